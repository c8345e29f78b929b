import json

import numpy as np
import pytest
from PIL import Image

from hub.cli.main import main
from tests.running_hub import eventually
from tests.scanner.scenes import foreign_card
from tests.scanner.teaching import held_up
from tests.web.teaching_driver import FAR, WITH_CODES, WITH_MARKERS, frame, still


@pytest.fixture
def run(capsys, tmp_path):
    def crownbank(*arguments):
        return main([*map(str, arguments), "--data-dir", str(tmp_path / "data")]), *capsys.readouterr()

    return crownbank


@pytest.fixture
def photo(tmp_path):
    def saved(box, code):
        (path := tmp_path / f"{box.name} {code}.jpg").write_bytes(frame(box, code))
        return path

    return saved


def test_scan_knows_another_photo_of_a_taught_card_and_no_untaught_one(run, photo, tmp_path):
    status, out, _ = run("teach", "d7", photo(WITH_MARKERS, "CB-D07"))
    assert (status, out.splitlines()[0]) == (0, "Ice Cream Parlor (CB-D07) is taught.")
    again, untaught = tmp_path / "again.jpg", photo(WITH_MARKERS, "CB-D08")
    again.write_bytes(held_up(WITH_MARKERS.card("CB-D07"), np.random.default_rng(1), distance_cm=40).jpeg)
    assert run("scan", again, untaught) == (0, f"{again}\tCB-D07\n{untaught}\t\n", "")


def test_twins_are_named_and_one_code_for_two_cards_is_refused(run, photo):
    run("teach", "d1", photo(WITH_MARKERS, "CB-D01"))
    assert "looks too like Lemonade Stand" in run("teach", "Treehouse", photo(WITH_MARKERS, "CB-D01"))[1]
    run("teach", "d3", photo(WITH_CODES, "CB-D03"))
    status, _, why = run("teach", "d4", photo(WITH_CODES, "CB-D03"))
    assert (status, "stands for Duck Pond, so it can’t be Pony Farm too" in why) == (1, True)


def test_a_photo_from_too_far_for_the_look_teaches_the_code_and_says_so(run, tmp_path):
    (far := tmp_path / "far.jpg").write_bytes(still(foreign_card("our box 7"), FAR))
    assert "Only its code could be read" in run("teach", "d7", far)[1]
    assert run("scan", far)[1] == f"{far}\tCB-D07\n"


def test_bad_input_says_why_and_makes_no_folder(run, photo, tmp_path):
    Image.new("RGB", (800, 600), "white").save(blank := tmp_path / "blank.png")
    (text := tmp_path / "text.png").write_text("no picture")
    for arguments, status, why in [
        (("d23", photo(WITH_MARKERS, "CB-D01")), 2, "There is no card 'CB-D23'"),
        (("d1", blank), 1, "No card was found"),
        (("d1", text), 1, "not a picture"),
        (("d1", tmp_path / "missing.png"), 1, "missing.png: "),
    ]:
        found, out, errors = run("teach", *arguments)
        assert (found, out, why in errors) == (status, "", True)
    assert not (tmp_path / "data").exists()


def test_a_running_hub_plays_what_the_command_has_just_taught(running_hub, run, photo):
    host = running_hub.host().do("join", name="Ada").do("join", name="Ben").do("start_game")
    for _ in range(2):
        host.request("POST", "/host/frame", frame())
    assert run("teach", "CB-D07", photo(WITH_MARKERS, "CB-D07"))[0] == 0
    eventually(
        lambda: json.loads(host.request("POST", "/host/frame", frame(WITH_MARKERS, "CB-D07"))[1])["read"]
    )
    assert host.do("buy", seat=0).statement()["entries"][-1]["moves"][1]["deed"] == "CB-D07"
