import pytest

from tests.table.evening import Evening


@pytest.fixture
def lobby(tmp_path):
    evening = Evening(tmp_path)
    yield evening
    evening.close()


@pytest.fixture
def evening(lobby):
    return lobby.starts()
