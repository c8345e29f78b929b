import pytest

from hub.scanner.faces import choice
from tests.web.app_driver import AppDriver
from tests.web.teaching_driver import Parent

_outlines = {}


@pytest.fixture
def web(tmp_path):
    web = AppDriver(tmp_path / "data")
    yield web
    web.close()


@pytest.fixture
def parent(web, monkeypatch):
    """The tests hold the same few frames up again and again, and finding outlines is most of their cost."""
    find = choice.outlines

    def remembered(picture):
        if (key := picture.tobytes()) not in _outlines:
            _outlines[key] = list(find(picture))
        return _outlines[key]

    monkeypatch.setattr(choice, "outlines", remembered)
    return Parent(web)
