"""Each reader's own language, over one game."""

import re
from contextlib import closing
from random import Random
from typing import get_args

import pytest
from babel.messages import pofile
from msgspec.structs import replace

from hub import words
from hub.editions.file import export_edition, import_edition
from hub.editions.form import edition_from_form, edition_to_form
from hub.folders import LOCALES
from hub.games.deeds import commands as c
from hub.games.deeds.default_edition import DEFAULT_EDITION
from hub.games.deeds.game import HouseRules
from hub.games.shared.amounts import typed_amount
from hub.storage.taught import TaughtCards
from hub.table import requests as r
from hub.web.screens import Viewer
from scripts import catalogue
from tests.moments import code, edition_with
from tests.storage.stored_format import restore
from tests.web.app_driver import AppDriver

TRANSLATED = "ar", "de", "es", "fr", "it", "nl", "pl", "pt", "zh"


def read(name):
    with (LOCALES / name).open("rb") as file:
        return pofile.read_po(file)


def said(language, message, **values):
    with words.speaking(language):
        return words.say(message, **values)


def phone(web, accepts, name=None, **form):
    client = web.stranger()
    client.environ_base["HTTP_ACCEPT_LANGUAGE"] = accepts
    client.get(f"/join?room={web.settings.room_code}")
    if name or form:
        client.post("/join", data={"name": name, **form} if name else form)
    return client


def language_of(response):
    return re.search(r'<html lang="(.*?)"', response.text)[1]


@pytest.mark.parametrize("language", TRANSLATED)
def test_a_catalogue_is_whole_and_its_places_make_a_sound_edition(language):
    assert [*catalogue.mistakes(read(f"{language}.po"), read("crownbank.pot"))] == []
    assert (LOCALES / "glossaries" / f"{language}.md").exists()
    with words.speaking(language):
        edition = DEFAULT_EDITION.translated()
        assert edition_from_form(edition_to_form(edition)).untranslated() == DEFAULT_EDITION
    assert sum(ours == theirs for ours, theirs in zip(DEFAULT_EDITION.deeds, edition.deeds, strict=True)) < 5


def test_a_missing_or_stale_message_and_a_wrong_placeholder_or_tag_are_found():
    german, messages = read("de.po"), read("crownbank.pot")
    german["Roll"].string = ""
    german["Pay %(amount)s"].string = "%(betrag)s zahlen"
    german["Next bid <b>%(amount)s</b>"].string = "<b>%(amount)s"
    german["Undo"].string = "100%"
    german.add("No longer said", "Nicht mehr")
    found = sorted(it.partition(":")[0] for it in catalogue.mistakes(german, messages))
    assert found == ["missing", "stale", "wrong markup", "wrong placeholder", "wrong placeholder"]


@pytest.mark.parametrize(
    ("accepts", "language"),
    [
        ("es-MX,es;q=0.9,en;q=0.8", "es-MX"),
        ("pt-BR", "pt"),
        ("de-CH,en;q=0.5", "de-CH"),
        ("zh-Hans-CN", "zh"),
        ("en-US,fr;q=0.9", "en-GB"),
        ("la,nl-BE;q=0.7,en;q=0.3", "nl"),
        ("fr;q=0,ja", "en-GB"),
        ("../../x, *", "en-GB"),
    ],
)
def test_a_phone_starts_in_its_browsers_language(web, accepts, language):
    assert language_of(phone(web, accepts).get("/join")) == language


def test_a_language_is_chosen_at_the_door_changed_in_play_and_remembered_with_the_person(web):
    ada = phone(web, "fr")
    assert language_of(ada.post("/language", data={"language": "it"}, follow_redirects=True)) == "it"
    assert language_of(ada.post("/join", data={"name": "Ada"}, follow_redirects=True)) == "it"
    assert web.send(ada, "prefer", seat=0, language="../x").json["refused"] == "malformed"
    web.send(ada, "prefer", seat=0, language="ar")
    assert web.hub.screens.update(Viewer("play", web.table.seats[0].phone, "it")) == {"language": "ar"}
    web.do(r.NewGame())
    page = phone(web, "de", member=1).get("/play")
    assert (language_of(page), 'dir="rtl"' in page.text, "rtl.css" in page.text) == ("ar", True, True)
    assert "rtl.css" not in web.host.get("/host").text


def test_the_tv_and_the_workshop_follow_the_host(web):
    tv = phone(web, "nl")
    web.host.get("/host", headers={"Accept-Language": "fr-CA"})
    assert language_of(tv.get("/tv")) == "fr-CA"
    web.do(r.SetLanguage("pl")).restart()
    assert {
        language_of(web.host.get(path))
        for path in ("/host", "/tv?room=" + web.settings.room_code, "/host/print", "/host/editions")
    } == {"pl"}


def test_the_stage_adds_the_line_in_the_language_of_whoever_is_asked(web):
    phone(web, "es", "Ada"), phone(web, "en", "Ben")
    web.do(c.StartGame()).lands("Treehouse")
    regions = web.hub.screens.update(Viewer("tv"))["regions"]
    assert ("Treehouse" in regions["banker"], 'lang="es"' in regions["their_line"]) == (True, True)
    assert said("es", "Treehouse") in regions["their_line"]
    assert web.do(c.Buy(0)).hub.screens.update(Viewer("tv"))["regions"]["their_line"] == ""


def test_our_names_and_computers_are_translated_and_a_familys_never(web):
    deeds = list(DEFAULT_EDITION.deeds)
    deeds[0], deeds[1] = replace(deeds[0], name="Treehouse"), replace(deeds[1], name="Roll")
    web.table.play(c.SetEdition(edition_with(deeds=tuple(deeds))))
    web.do(
        c.SetRules(HouseRules(screen_board=True)),
        c.Join("Owl"),
        c.Join(token="CB-B04", computer="easy"),
        c.StartGame(),
    )
    web.do(c.CorrectOwner(code("Duck Pond"), 1))
    shown = "".join(web.hub.screens.update(Viewer("tv", None, "de"))["regions"].values())
    names = set(re.findall("<bdi.*?>(.*?)</bdi>", shown))
    assert names >= {"Treehouse", "Roll", "Owl", said("de", "Duck Pond"), said("de", "Frog")}
    assert not names & {"Duck Pond", "Frog"}


def test_a_chance_card_is_read_in_each_language(web):
    text = web.starts().lands("Chance").game.phase.text
    scene = web.hub.screens.update(Viewer("tv", None, "zh"))["regions"]["scene"]
    assert (said("zh", text) in scene, text in scene) == (True, False)


@pytest.mark.parametrize("language", TRANSLATED)
def test_every_game_of_the_first_release_is_told_in_each_language(tmp_path, language):
    with closing(AppDriver(restore(1, tmp_path))) as web:
        web.do(r.SetLanguage(language))
        for game in [*web.room.store.games.saved()]:
            web.room.resume(game)
            told = web.settle().host.get("/host/sheet/history").text + web.host.get("/host").text
            assert not re.search(
                r"\b(joined|bought|paid|Pirate Cove|Duck Pond)\b", re.sub("<[^>]*>", "", told)
            )


@pytest.mark.parametrize(
    ("language", "currency", "shown"),
    [
        ("en-GB", "kr ", "kr 15,000"),
        ("de", "€", "15.000 €"),
        ("de", "kr ", "15.000 kr"),
        ("de", "", "15.000"),
        ("fr", "$", "15\u202f000 $"),
        ("nl", "€", "€ 15.000"),
        ("zh", "¥", "¥15,000"),
        ("ar", "$", "15,000 $"),
    ],
)
def test_an_amount_is_written_as_its_reader_would(language, currency, shown):
    with words.speaking(language):
        assert edition_with(currency=currency).money(15_000).replace("\xa0", " ") == shown


@pytest.mark.parametrize("language", [*words.languages(), "es-MX", "de-CH", "en-IN", "en-ZA", "pt-PT"])
def test_whatever_amount_is_shown_can_be_typed_back(language):
    luck = Random(language)
    with words.speaking(language):
        for _ in range(300):
            amount, edition = (
                luck.randrange(10 ** luck.randint(1, 8)),
                edition_with(currency=luck.choice(["$", "zł", "円", ""])),
            )
            assert typed_amount(edition.money(amount), edition.currency) == amount


@pytest.mark.parametrize(
    ("language", "typed", "cash"),
    [
        ("de", "2.500 €", 2500),
        ("de", "2.500,00", 2500),
        ("de", "2,500", "unclear_amount"),
        ("en-GB", "2.500", "unclear_amount"),
        ("fr", "2 500", 2500),
        ("ar", "٢٬٥٠٠", 2500),
        ("zh", "２，５００", 2500),
        ("pl", "2,5", "not_an_amount"),
    ],
)
def test_a_typed_amount_is_read_in_the_typists_way_or_refused(web, language, typed, cash):
    answer = web.starts().do(r.SetLanguage(language)).send(web.host, "correct_cash", seat=0, cash=typed).json
    assert (answer.get("refused"), web.cash(0)) == ((cash, 1500) if isinstance(cash, str) else (None, cash))


def test_an_edition_file_means_the_same_to_every_reader():
    text = export_edition(DEFAULT_EDITION, TaughtCards()).replace("start_cash = 1500", 'start_cash = "1,500"')
    with words.speaking("de"):
        assert '"1,500"' in text
        assert import_edition(text.encode())[0] == DEFAULT_EDITION


@pytest.mark.parametrize("language", words.languages())
@pytest.mark.parametrize("style", get_args(words.ListStyle))
def test_a_list_of_any_length_can_be_said(language, style):
    with words.speaking(language):
        for items in "A", "AB", "ABC", "ABCDE":
            assert re.findall("[A-E]", words.listed(items, style)) == [*items]


def test_a_page_keeps_its_language_on_a_line_that_names_none(web):
    assert web.host.get("/host/poll?lang=it").json["language"] == "it"
