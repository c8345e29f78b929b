"""An amount is read in one place, in its reader's way, and shown before it moves."""

import json
import re

import pytest
from markupsafe import Markup

from hub import words
from hub.games.deeds import commands as c
from hub.games.shared.amounts import MILLION, THOUSAND, typed_amount
from hub.table import requests as r
from tests.table.room_driver import ADA, BEN
from tests.web.test_bank import bank


def previewed(web, **command):
    answer = web.host.post("/host/preview", data={"message": json.dumps({"command": command})})
    assert answer.status_code == 200
    return Markup(answer.text).striptags()


@pytest.mark.parametrize(
    ("reader", "currency", "typed", "amount"),
    [
        ("en-GB", "$", "1,500K", 1_500_000),
        ("en-GB", "$", "1.125M", 1_125_000),
        ("en-GB", "$", "1,5M", 1_500_000),
        ("en-GB", "$", ".5M", 500_000),
        ("en-GB", "$", "$15M", 15_000_000),
        ("en-GB", "$", "2k", 2000),
        ("en-GB", "kr", "2kr", 2),
        ("en-GB", "M", "M2", 2),
        ("en-GB", "M", "M2M", 2_000_000),
        ("en-GB", "$", "1.500.000", 1_500_000),
        ("de", "€", "1.500Tsd", 1_500_000),
        ("de", "€", "1,5 Mio. €", 1_500_000),
        ("de", "€", "1.500.000", 1_500_000),
        ("de-CH", "Fr.", "1.500", 1500),
        ("es-MX", "$", "1,500", 1500),
        ("es-MX", "$", "1.5M", 1_500_000),
        ("ar", "$", "١٥ألف", 15_000),
        ("ar", "$", "١٫٥M", 1_500_000),
        *(
            ("en-GB", "$", typed, None)
            for typed in ("", ".", "K", "1.5", "1.2345K", "2K500", "2KM", "1,50,000", "1,500,00", "1,500.000")
        ),
    ],
)
def test_an_amount_is_read_with_its_unit_or_not_at_all(reader, currency, typed, amount):
    with words.speaking(reader):
        assert typed_amount(typed, currency) == amount


@pytest.mark.parametrize("reader", words.languages())
@pytest.mark.parametrize("currency", ["$", "M", "K", "k", ""])
def test_the_keys_for_thousands_and_millions_work_in_any_language_and_currency(reader, currency):
    with words.speaking(reader):
        number = f"1{words.customs().decimal_sign}5"
        read = [typed_amount(number + unit.as_typed(currency), currency) for unit in (THOUSAND, MILLION)]
    assert read == [1500, 1_500_000]


@pytest.mark.parametrize(
    ("typed", "why"),
    [
        ("2M", "the “M” could make it 2 or 2,000,000."),
        ("1.500", "the “.” could make it 1.5 or 1,500."),
        ("2000Million", "up to M100,000,000."),
    ],
)
def test_an_amount_that_is_unclear_or_too_large_moves_nothing_and_says_why(web, typed, why):
    bank(web, currency="M", start_cash=15_000_000)
    assert why in web.send(web.host, "send", seat=ADA, party=BEN, cash=typed).json["why"]
    assert (previewed(web, do="send", seat=ADA, party=BEN, cash=typed), web.cash(BEN)) == ("", 15_000_000)


def test_a_keypads_buttons_show_the_whole_sum_for_whoever_is_at_the_table_now(web):
    to_all = {"do": "send", "seat": ADA, "party": "everyone", "cash": "0.1K"}
    assert previewed(bank(web), **to_all) == "$200 in all"
    assert previewed(web.do(c.Join("Dee")), **to_all) == "$300 in all"
    assert previewed(web, do="start_auction", seat=ADA, cash="1,500K") == "$1,500,000"
    assert previewed(web, do="send", seat=ADA, party=BEN) == ""


@pytest.mark.parametrize(
    ("wishes", "language", "shown"),
    [
        ("es-MX,es", "es-MX", "$1,500"),
        ("es-419", "es-419", "$1,500"),
        ("es-ES,es-MX", "es", "1.500 $"),
        ("es-ZZ", "es", "1.500 $"),
        ("de-CH", "de-CH", "$ 1'500"),
        ("en-US", "en-GB", "$1,500"),
    ],
)
def test_numbers_follow_the_browsers_region_and_the_tv_follows_the_laptop(web, wishes, language, shown):
    tv, asking = web.starts().phone(), {"Accept-Language": wishes}
    for page in web.host.get("/host", headers=asking).text, tv.get("/tv").text:
        assert re.search('<html lang="(.*?)"', page)[1] == language
        assert shown in Markup(page.replace("\xa0", " ").replace("’", "'")).striptags()
    assert "regions" in tv.get(f"/tv/poll?lang={language}").json


def test_a_mexican_phone_types_and_reads_its_own_numbers_until_another_language_is_chosen(web):
    ada = web.do(r.ChooseGame("bank")).phone("Ada")
    ada.environ_base["HTTP_ACCEPT_LANGUAGE"] = "es-MX"
    web.do(c.Join("Ben"), c.StartGame(), r.Prefer(ADA, language="es"))
    assert "refused" not in web.send(ada, "ask_for", seat=ADA, party="bank", cash="1,500").json
    assert "$3,000" in ada.get("/play/poll?lang=es-MX").json["regions"]["balance"]
    assert re.search('lang="es" aria-pressed="true"', ada.get("/play/sheet/language").text)
    web.do(r.Prefer(ADA, language="de"))
    assert "3.000" in ada.get("/play").text
