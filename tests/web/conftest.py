import pytest

from tests.web.parlour import Parlour


@pytest.fixture
def parlour(tmp_path):
    parlour = Parlour(tmp_path / "data")
    yield parlour
    parlour.close()
