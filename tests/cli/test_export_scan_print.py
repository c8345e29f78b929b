import json
import subprocess

import pypdfium2
import pytest
from msgspec.structs import replace
from PIL import Image
from segno import make_qr

from hub.cli.main import main
from hub.editions.file import export_edition
from hub.folders import ROOT
from hub.games.deeds.default_edition import DEFAULT_EDITION
from hub.storage.taught import ShownCard, TaughtCards
from tests.card_pictures import card_picture
from tests.running_hub import CLI
from tests.table.room_driver import RoomDriver


@pytest.fixture
def run(capsys):
    return lambda *arguments: (main(list(map(str, arguments))), *capsys.readouterr())


def test_export_leaves_out_undone_steps_while_the_hub_runs_and_after_it_is_killed(running_hub, run):
    host = running_hub.host().do("join", name="Zoë").do("join", name="Ben").do("start_game")
    statement = host.do("correct_cash", seat=0, cash=7).do("correct_cash", seat=1, cash=9).undo().statement()
    assert [row["cash"] for row in statement["standings"]] == [7, 1500]
    assert [entry["kind"] for entry in statement["entries"]] == ["start", "correction"]
    assert json.loads(run("export", "--data-dir", running_hub.folder)[1]) == statement
    running_hub.process.kill()
    running_hub.process.wait()
    assert json.loads(run("--data-dir", running_hub.folder, "export")[1]) == statement


def test_export_with_nothing_saved_says_so_and_makes_no_folder(tmp_path, run):
    folder = tmp_path / "data"
    assert run("export", "--data-dir", folder) == (1, "", f"There is no saved game in {folder}.\n")
    assert not folder.exists()


def test_export_to_a_reader_that_has_gone_is_silent(tmp_path):
    RoomDriver(tmp_path).starts().close()
    pipes = {"stdout": subprocess.PIPE, "stderr": subprocess.PIPE}
    with subprocess.Popen([*CLI, "export", "--data-dir", tmp_path], cwd=ROOT, **pipes) as export:
        export.stdout.close()
        assert export.stderr.read() == b""


def test_ctrl_c_in_any_command_gives_one_sentence(run, monkeypatch):
    def interrupted(args):
        raise KeyboardInterrupt

    monkeypatch.setattr("hub.cli.main.export", interrupted)
    assert run("export") == (130, "", "\nCrownbank has stopped.\n")


def test_scan_gives_a_line_an_image_and_goes_on_past_bad_ones(tmp_path, run):
    driver = RoomDriver(tmp_path / "data")
    driver.room.store.taught.teach("CB-A02", ShownCard(("our own code",)))
    driver.close()
    images = missing, text, ours, taught = [tmp_path / f"{name}.png" for name in "abcd"]
    text.write_text("no picture")
    Image.fromarray(card_picture("CB-D06")).save(ours)
    make_qr("our own code").save(taught, scale=10)
    status, out, errors = run("scan", *images, "--data-dir", driver.folder)
    assert (status, out) == (1, f"{missing}\t\n{text}\t\n{ours}\tCB-D06\n{taught}\tCB-A02\n")
    assert [line.split(": ")[0] for line in errors.splitlines()] == [str(missing), str(text)]
    assert run("scan", ours, "--data-dir", tmp_path / "none") == (0, f"{ours}\tCB-D06\n", "")


def test_print_takes_its_names_from_an_edition_file(tmp_path, run):
    deeds = replace(DEFAULT_EDITION.deeds[0], name="Dragon Cave"), *DEFAULT_EDITION.deeds[1:]
    file, pdf = tmp_path / "ours.toml", tmp_path / "cards.pdf"
    file.write_text(export_edition(replace(DEFAULT_EDITION, deeds=deeds), TaughtCards()), encoding="utf-8")
    assert run("print", "Dragon Cave", "--edition", file, "-o", pdf)[0] == 0
    assert "Dragon" in pypdfium2.PdfDocument(pdf)[0].get_textpage().get_text_bounded()


@pytest.mark.parametrize("content", [None, b"\xff\xfe", b"name = 3"])
def test_print_says_what_is_wrong_with_an_edition_file(tmp_path, run, content):
    file, pdf = tmp_path / "ours.toml", tmp_path / "cards.pdf"
    if content:
        file.write_bytes(content)
    status, _, errors = run("print", "--edition", file, "-o", pdf)
    assert (status, pdf.exists()) == (2, False)
    assert errors.startswith(f"{file}: ")
    assert len(errors.split()) > 4
