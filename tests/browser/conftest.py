import pytest
from playwright.sync_api import sync_playwright

from tests.browser.night import ROUTINE, Night, launch


@pytest.fixture(scope="module")
def playwright():
    with sync_playwright() as started:
        yield started


@pytest.fixture(scope="module")
def browser(playwright):
    with launch(playwright) as launched:
        yield launched


@pytest.fixture
def night(browser, running_hub):
    night = Night(browser, running_hub)
    yield night
    night.close()
    assert [error for error in night.errors if not error.startswith(ROUTINE)] == []
