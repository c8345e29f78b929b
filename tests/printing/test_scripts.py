"""Names in any script, and the printed words in other languages."""

import random
import subprocess
import sys
from io import BytesIO
from xml.etree import ElementTree

import cv2
import pytest
from bidi import get_display
from msgspec.structs import replace
from reportlab.graphics import renderPDF
from svglib.svglib import svg2rlg

from hub import words
from hub.folders import ROOT
from hub.games.deeds.cards import BANK_CARDS
from hub.games.deeds.default_edition import DEFAULT_EDITION
from hub.printing import fonts, letters, runs, wording
from hub.printing.board import board_sheets
from hub.printing.box import make_pdf, stand_ins
from hub.printing.direction import ISOLATES, isolated
from hub.printing.lettering import lettering
from hub.printing.order import Order
from hub.printing.palette import BLACK, INK, Palette
from hub.printing.pdf import write_pdf
from hub.printing.shapes import Box
from hub.printing.svg import write_svg
from tests.printing.paper import MM, codes_on, extent, inked, rasters, words_of

WIDE, NAME = Box(0, 0, 500, 12), Box(4, 4, 34.5, 9.5)
ASTRONAUT, FAMILY = "👩🏽\u200d🚀", "👨\u200d👩\u200d👧\u200d👦"
WORDS = [
    "Gate",
    "Женя",
    "Ήρα",
    "gęślą",
    "東京",
    "北京烤鸭",
    "ラーメン",
    "서울",
    "שלום",
    "דן",
    "قلعة",
    "السلام",
]
WORDS += ["12", "١٢", "(7)", "3.94", "1,500", "2-1", "5%", "!", "円60", "🦄"]
CLUSTERS = [ASTRONAUT, FAMILY, "🇯🇵", "1\ufe0f\u20e3", "مُحَمَّد", "שָׁלוֹם", "می\u200cروم", "a" + "\u0316" * 20]


def line_of(text, fill=INK):
    [line] = lettering(text, WIDE, 5, fill)
    return line


def drawn(line):
    return "".join(run.text[::-1] if run.backwards else run.text for run in line.runs)


def glyphs(text, fill=INK):
    return [glyph.number for run in line_of(text, fill).runs for glyph in run.glyphs]


def picture_of(lines):
    return rasters(write_pdf([lines], 43, 18, ""))[0]


def mixed_names(count, parts):
    chance = random.Random(7)
    for _ in range(count):
        chosen = chance.choices(parts, k=chance.randint(1, 7))
        yield "".join(part + chance.choice(("", " ", " ")) for part in chosen)[:40].strip()


@pytest.mark.parametrize(
    ("name", "font"),
    [
        ("北京烤鸭臺灣", fonts.CHINESE),
        ("直子のラーメン", fonts.JAPANESE),
        ("똠방각하", fonts.KOREAN),
        ("שלום", fonts.FREDOKA),
        ("Zażółć", fonts.FREDOKA),
        ("پارکٹھیک", fonts.ARABIC),
        ("Phở", fonts.DEJAVU),
    ],
)
def test_a_word_is_set_in_one_font_and_can_be_found_in_the_pdf(name, font):
    line = line_of(name)
    assert ([run.font for run in line.runs], line.lacking) == ([font], "")
    assert name in words_of(write_pdf([[line]], WIDE.width, WIDE.height, ""))


def test_a_rare_character_comes_from_the_font_that_has_it():
    assert [run.font for run in line_of("𠮷").runs] == [fonts.JAPANESE]


def test_arabic_letters_join():
    assert len({*glyphs("ععع"), *glyphs("ع")}) == 4


def test_brackets_face_their_words_from_right_to_left():
    assert drawn(line_of("א(ב)")) == "(ב)א"


def test_a_joined_emoji_stays_whole_between_right_to_left_words():
    assert drawn(line_of(f"דן {FAMILY}🇯🇵 אב")) == f"בא 🇯🇵{FAMILY} ןד"


def test_stray_tag_characters_do_not_disturb_the_order():
    assert drawn(line_of("\U000e0051דן \u200e\U000e0052 Ada")) == drawn(line_of("דן \u200e Ada"))


def test_each_line_of_a_long_paragraph_keeps_the_paragraph_s_direction():
    lines = lettering("שלום Ada! " * 30, Box(0, 0, 90, 60), 4, INK)
    assert len(lines) > 1
    assert all(drawn(line) == get_display(line.text, base_dir="R") for line in lines)


@pytest.mark.parametrize("emoji", [ASTRONAUT, FAMILY, "🇯🇵", "👍🏿", "❤\ufe0f"])
def test_an_emoji_is_one_picture_and_in_colour_unless_ink_is_saved(emoji):
    for fill in INK, BLACK:
        assert line_of(emoji, fill).width < 1.4 * 5
    colour, grey = (picture_of(lettering(emoji, NAME, 8, fill)).astype(int) for fill in (INK, BLACK))
    assert (colour[..., 2] - colour[..., 0]).max() > 30
    assert (grey[..., 2] == grey[..., 0]).all()
    assert inked(grey).any()


def test_a_styled_alphabet_is_printed_plain():
    assert line_of("𝓐𝓭𝓪").text == "Ada"


def test_mixed_names_are_drawn_in_unicode_s_order():
    for name in mixed_names(300, WORDS):
        assert drawn(line_of(name)) == get_display(name), name


def test_isolated_values_are_drawn_in_unicode_s_order():
    for name in mixed_names(200, [*WORDS, *map(isolated, WORDS)]):
        assert drawn(line_of(name)) == get_display(name).translate(dict.fromkeys(map(ord, ISOLATES))), name


def test_mixed_names_keep_every_letter_and_stay_in_their_box():
    names = list(mixed_names(120, WORDS + CLUSTERS))
    pages = [lettering(name, NAME, 5.4, INK) for name in names]
    for name, lines, page in zip(names, pages, rasters(write_pdf(pages, 43, 18, "")), strict=True):
        kept, asked = ([c for c in text if c.isalnum()] for text in ("".join(x.text for x in lines), name))
        assert kept == asked
        assert all(glyph.number for line in lines for run in line.runs for glyph in run.glyphs), name
        assert all(line.size > 1.5 and not line.lacking for line in lines), name
        left, top, right, bottom = extent(inked(page))
        assert min(left - 4, 38.5 - right) > -0.7, name
        assert min(top - 4, 13.5 - bottom) > -3, name  # marks may stand out, but not as far as the code


def test_cards_with_mixed_names_still_scan_and_stay_small():
    names = dict(zip(BANK_CARDS, mixed_names(6, WORDS + CLUSTERS), strict=True))
    order = Order(replace(DEFAULT_EDITION, currency="円"), BANK_CARDS, names=names)
    pdf = make_pdf(order)
    assert codes_on(rasters(pdf)[0]) == sorted(BANK_CARDS)
    assert (len(pdf) < 100_000, stand_ins(order)) == (True, ())


@pytest.mark.parametrize("name", ["قلعة السلام", "北京烤鸭", "שָׁלוֹם", "gęślą", ASTRONAUT + FAMILY])
def test_a_preview_draws_what_the_pdf_does(name):
    lines = lettering(name, NAME, 8, INK)
    svg = ElementTree.fromstring(write_svg(lines, 43, 18))
    svg.attrib |= {"width": "43mm", "height": "18mm"}
    preview = rasters(renderPDF.drawToString(svg2rlg(BytesIO(ElementTree.tostring(svg)))))[0]
    blurred = (cv2.blur(each, (round(MM),) * 2) for each in (preview, picture_of(lines)))
    assert cv2.absdiff(*blurred).max() < 70


def test_chinese_wraps_without_spaces_and_no_line_starts_with_a_stop():
    rule = "掷骰子，移动，然后出示你到达的那一格的卡片。掷出对子？改为前往任意一格，途中没有工资。"
    for width in range(24, 60, 3):
        lines = lettering(rule, Box(0, 0, width, 24), 3, INK)
        assert "".join(line.text for line in lines) == rule
        assert all(line.size == 3 and line.text[0] not in "，。？" for line in lines)


def test_an_amount_is_not_parted_at_its_own_spaces():
    lines = lettering("Prix 1\u202f500\xa0€", Box(0, 0, 16, 20), 4, INK)
    assert [line.text for line in lines] == ["Prix", "1\xa0500\xa0€"]


@pytest.fixture
def arabic(monkeypatch):
    said = {wording.PRICE: "السعر %(price)s", wording.PLAYERS_BANK_CARD: "%(token)s · بطاقة"}
    monkeypatch.setattr(words, "translate", lambda message: said.get(message, message))
    with words.speaking("ar"):
        yield


def test_a_value_keeps_its_own_direction_inside_an_arabic_sentence(arabic):
    assert drawn(line_of(wording.with_values(wording.PRICE, price="$60"))).startswith("$60 ")
    assert drawn(line_of(wording.with_values(wording.PLAYERS_BANK_CARD, token="Owl"))).endswith(" · Owl")


def test_arabic_paragraphs_end_level_at_the_right_and_the_board_keeps_its_direction(arabic):
    lines = lettering(
        "ارمِ النرد وتحرك ثم أظهر بطاقة الخانة التي تصل إليها", Box(0, 0, 30, 20), 3, INK, flush=True
    )
    assert len(lines) > 1
    assert lines[0].text.startswith("ارم")
    assert [line.x + line.width for line in lines] == pytest.approx([30] * len(lines))
    edition = replace(DEFAULT_EDITION, currency="")  # whose side follows the language
    board = list(board_sheets(edition, Palette(False)))
    with words.speaking(words.ENGLISH):
        assert list(board_sheets(edition, Palette(False))) == board


@pytest.fixture
def without_harfbuzz(monkeypatch):
    for module in letters, runs:
        monkeypatch.setattr(module, "CAN_SHAPE", False)
    monkeypatch.setattr(runs, "_run", runs._run.__wrapped__)
    monkeypatch.setattr("hub.printing.lettering.letters_of", letters.letters_of.__wrapped__)
    monkeypatch.setitem(sys.modules, "hub.printing.shaping", None)


def test_without_harfbuzz_arabic_gets_a_warning_and_its_card_still_scans(without_harfbuzz):
    order = Order(DEFAULT_EDITION, BANK_CARDS[:1], names={BANK_CARDS[0]: "عُمر ١٢"})
    [warning] = stand_ins(order)
    assert "no font has ع م ر." in warning.sentence()
    assert codes_on(rasters(make_pdf(order))[0]) == [BANK_CARDS[0]]


def test_without_harfbuzz_every_other_script_still_prints(without_harfbuzz):
    assert drawn(line_of("דן (א) Ada")) == "Ada (א) ןד"
    assert drawn(line_of(f"東 ę {ASTRONAUT}")) == "東 ę 👩"
    for name in CLUSTERS:
        assert inked(picture_of(lettering(name, NAME, 5, INK))).any()


def test_english_reads_no_other_font_and_no_shaper():
    script = """
import sys
from hub.games.deeds.default_edition import DEFAULT_EDITION
from hub.printing import box, fonts, order
box.make_pdf(order.whole_box(DEFAULT_EDITION))
print(fonts.load.cache_info().currsize, {"hub.printing.shaping", "bidi", "regex", "babel"} & set(sys.modules))
"""
    assert subprocess.check_output([sys.executable, "-c", script], cwd=ROOT, text=True).strip() == "2 set()"
