from argparse import ArgumentParser

import pypdfium2
import pytest
from msgspec.structs import replace

from hub.cli import print_cards
from hub.editions.file import export_edition
from hub.games.deeds.default_edition import DEFAULT_EDITION
from hub.storage.taught import TaughtCards
from tests.printing.paper import codes_on, rasters, words_of
from tests.pseudo_language import installed


@pytest.fixture
def pdf(tmp_path):
    return tmp_path / "cards.pdf"


def crownbank_print(pdf, *words):
    parser = ArgumentParser()
    print_cards.add_arguments(parser)
    return print_cards.run(parser.parse_args([*words, "-o", str(pdf)]))


def printed_codes(pdf):
    return [code for sheet in rasters(pdf.read_bytes(), grey=True, dpi=50) for code in codes_on(sheet)]


def test_all_34_cards_are_the_default(pdf):
    assert crownbank_print(pdf) == 0
    assert sorted(printed_codes(pdf)) == sorted(DEFAULT_EDITION.cards)


def test_codes_may_be_typed_as_people_type_them(pdf):
    assert crownbank_print(pdf, "cb-d01,", "d3,B06", "CB–A2", " cbd22 ", "DO4", "treehouse", "go") == 0
    assert printed_codes(pdf) == [
        "CB-A01",
        "CB-A02",
        "CB-B06",
        "CB-D01",
        "CB-D02",
        "CB-D03",
        "CB-D04",
        "CB-D22",
    ]


@pytest.mark.parametrize(
    ("words", "sheets"),
    [
        (["--box", "--save-ink"], 13),
        (["--part", "board"], 6),
        (["d1", "--part", "stand"], 2),
        (["--stickers"], 5),
        (["d1", "--backs"], 2),
        (["d1", "--backs", "--stickers"], 1),
    ],
)
def test_options_choose_the_sheets(pdf, words, sheets):
    assert crownbank_print(pdf, *words, "--paper", "Letter") == 0
    assert [page.get_size() for page in pypdfium2.PdfDocument(pdf)] == [pytest.approx((792, 612))] * sheets


def test_stickers_hold_the_code_and_name_alone(pdf):
    crownbank_print(pdf, "d2", "--stickers")
    assert printed_codes(pdf) == ["CB-D02"]
    assert "Rent" not in words_of(pdf.read_bytes())


def test_the_language_is_one_of_ours_however_it_is_typed(pdf, capsys):
    with installed():
        for typed, price in ("EN_ie", "⟦Price $60⟧"), ("en", " Price $60 "):
            assert crownbank_print(pdf, "d1", "--language", typed) == 0
            assert price in words_of(pdf.read_bytes())
        with pytest.raises(SystemExit):
            crownbank_print(pdf, "--language", "tlh")
    assert "invalid choice: 'tlh'" in capsys.readouterr().err


def test_a_character_that_no_font_has_is_named_and_the_file_is_written(pdf, capsys):
    edition = pdf.with_suffix(".toml")
    edition.write_text(
        export_edition(replace(DEFAULT_EDITION, currency="ก"), TaughtCards()), encoding="utf-8"
    )
    assert crownbank_print(pdf, "d2", "--edition", str(edition)) == 0
    assert "Treehouse: no font has ก" in capsys.readouterr().err
    assert printed_codes(pdf) == ["CB-D02"]


def test_an_unknown_card_is_named_and_nothing_is_written(pdf, capsys):
    assert crownbank_print(pdf, "d1", "d23") == 2
    assert (
        "no card 'CB-D23'. This edition has CB-D01–D22, CB-B01–B06 and CB-A01–A06." in capsys.readouterr().err
    )
    assert not pdf.exists()


def test_a_file_that_cannot_be_written_is_named(tmp_path, capsys):
    assert crownbank_print(tmp_path / "nowhere" / "cards.pdf", "d1") == 1
    assert "nowhere" in capsys.readouterr().err


@pytest.mark.parametrize("earlier", [None, b"last week's cards"])
def test_a_disk_that_fills_up_leaves_no_half_of_a_pdf(pdf, capsys, earlier):
    resource = pytest.importorskip("resource")
    if earlier:
        pdf.write_bytes(earlier)
    before = resource.getrlimit(resource.RLIMIT_FSIZE)
    resource.setrlimit(resource.RLIMIT_FSIZE, (2000, before[1]))
    try:
        status = crownbank_print(pdf, "d1")
    finally:
        resource.setrlimit(resource.RLIMIT_FSIZE, before)
    assert (status, "Could not write" in capsys.readouterr().err) == (1, True)
    assert [file.read_bytes() for file in pdf.parent.iterdir()] == [earlier] * bool(earlier)
