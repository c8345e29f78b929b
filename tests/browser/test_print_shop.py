from playwright.sync_api import expect

from hub.folders import ROOT
from tests.browser.night import press
from tests.printing.paper import codes_on, rasters, words_of


def follow(page, name):
    page.get_by_role("link", name=name, exact=True).last.click()


def open_from_menu(page, name):
    press(page, "Menu")
    follow(page, name)
    expect(page.get_by_role("heading", level=1)).to_have_text(name)
    page.wait_for_load_state()
    return page


def downloaded(page, name):
    with page.expect_download() as download:
        press(page, name)
    return download.value.path().read_bytes()


def serious_findings(page):
    page.evaluate((ROOT / "node_modules/axe-core/axe.min.js").read_text())
    found = page.evaluate("axe.run({resultTypes: ['violations']})")["violations"]
    return [finding["id"] for finding in found if finding["impact"] in ("serious", "critical")]


def test_a_lost_card_takes_three_clicks_in_mid_game(night):
    night.start("Ada", "Ben")
    host = open_from_menu(night.host(), "Print shop")
    assert [codes_on(page) for page in rasters(downloaded(host, "PDF of Treehouse"))] == [["CB-D02"]]

    host.get_by_role("checkbox", name="Owl", exact=True).check()
    host.get_by_label("Players’ names on Bank cards").check()
    preview = host.get_by_role("img", name="Owl", exact=True)
    expect(preview).to_contain_text("Ben")
    name = host.get_by_role("textbox", name="Owl", exact=True)
    name.fill("東")
    name.blur()
    expect(host.get_by_role("alert")).to_contain_text("the character '東' (U+6771) cannot be printed")
    name.fill("Женя")
    name.blur()
    expect(preview).to_contain_text("Женя")
    expect(host.get_by_role("alert")).to_have_count(0)
    assert host.evaluate("async () => (await document.fonts.load('1em \"DejaVu Sans\"')).length") == 1
    assert "Женя" in words_of(downloaded(host, "PDF of picked cards"))
    assert serious_findings(host) == []
    assert night.errors == []
