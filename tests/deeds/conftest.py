import pytest

from tests.moments import Table


@pytest.fixture
def table():
    """Ada, Ben and Cleo at a real board, with Ada about to start."""
    return Table()


@pytest.fixture
def screen():
    """The same three on the screen board."""
    return Table(screen_board=True)
