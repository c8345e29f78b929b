import pytest

from tests.running_hub import RunningHub


@pytest.fixture
def running_hub(tmp_path):
    hub = RunningHub(tmp_path / "data")
    yield hub
    hub.stop()
    assert "Traceback" not in hub.terminal, hub.terminal
