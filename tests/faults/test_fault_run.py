from tests.faults.fault_run import FAILURES, FaultRun


def test_kills_and_a_bad_network_lose_no_step_and_double_none(tmp_path):
    run = FaultRun(tmp_path / "data", seed=1)
    figures = run.play(kills=3, steps=40)
    assert [name for name in FAILURES if figures[name]] == [], (figures, run.hub.terminal)
