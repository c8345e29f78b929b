import pytest
from playwright.sync_api import sync_playwright

from tests.browser.night import ROUTINE, Night, launch
from tests.scanner.clips import write_clip


@pytest.fixture(scope="module")
def playwright():
    with sync_playwright() as started:
        yield started


@pytest.fixture(scope="module")
def browser(playwright):
    with launch(playwright) as launched:
        yield launched


@pytest.fixture
def host_with_camera(playwright, night, tmp_path):
    """Opens the host screen in a browser whose camera plays those scenes."""
    browsers = []

    def open_host(scenes):
        browsers.append(launch(playwright, camera=write_clip(tmp_path / "camera.mjpeg", scenes)))
        return night.host(browser=browsers[-1])

    yield open_host
    night.close()
    for browser in browsers:
        browser.close()


@pytest.fixture
def night(browser, running_hub):
    night = Night(browser, running_hub)
    yield night
    night.close()
    assert [error for error in night.errors if not error.startswith(ROUTINE)] == []
