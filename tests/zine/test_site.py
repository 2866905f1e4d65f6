"""The archive as a visitor finds it, kept up to date by the judge."""

from urllib.parse import parse_qs, urlsplit

import pytest
from lxml import etree, html

from pbem.judge.open_game import OpenGame
from pbem.judge.play import turns
from pbem.raster import png
from pbem.service.site_keeper import SiteKeeper
from pbem.store import games
from pbem.zine.site import archive
from tests.browser import DESKTOP, PHONE, chromium
from tests.world import JUDGE
from tests.zine.editing import EDITOR, publish, set_up, with_editor

URL = "https://example.org/zine/"


@pytest.fixture
def site(world, monkeypatch):
    maps = []

    def first_map_for_all(step):
        maps[:] = maps or [png(step.draw())]
        return maps[0]

    monkeypatch.setattr(archive, "_png", first_map_for_all)
    return world.folder / "site"


def page(site, name):
    return html.fromstring((site / name).read_text("utf-8"))


def standings(root):
    return [[cell.text_content() for cell in row] for row in root.find_class("standings")[0]]


def check_links(site):
    pages = {path.name: page(site, path.name) for path in site.glob("*.html")}
    pages.pop("order.html", None)
    for name, root in pages.items():
        ids = root.xpath("//@id")
        assert len(ids) == len(set(ids))
        links = [urlsplit(link) for link in root.xpath("//a/@href")]
        mails = [link for link in links if link.scheme == "mailto"]
        assert {link.path for link in mails} == {JUDGE} and JUDGE in root.text_content()
        words = {parse_qs(link.query)["body"][0].split()[0] for link in mails}
        assert words >= {"SUBSCRIBE", "JOIN", "PRACTICE"}
        for link in set(links) - set(mails):
            assert (site / (link.path or name)).exists()
            assert not link.fragment or link.fragment in pages[link.path or name].xpath("//@id")


def test_the_judge_keeps_a_site_whose_addresses_outlast_a_rollback(world, site):
    game = world.create("next").start()
    game.play(France="A Mar-Spa\nPRESS\nVive <la> France\nENDPRESS")
    publish(game)
    set_up(game, archive_folder="site", archive_url=URL)
    check_links(site)
    root = page(site, "game-1978im.html")
    spring = root.get_element_by_id("spring-1901")
    assert "issue-1.html#1978im" in spring.xpath(".//a/@href")
    assert "A Spa" in spring.find(".//details").text_content()
    links = page(site, "issue-1.html").xpath("//a/@href")
    assert {"#1978im", "game-1978im.html", "game-1978im.html#spring-1901"} <= set(links)

    entry = etree.parse(site / "feed.xml").findall("{*}entry/{*}content")[1]
    content = html.fromstring(entry.text)
    assert (site / content.find(".//img").get("src").removeprefix(URL)).exists()
    assert "Vive <la> France" in content.text_content()
    assert "The deadline for Fall 1901 is" in content.text_content()

    (join,) = root.xpath("//a[text()='Join a game']/@href")
    fields = {name: value for name, (value,) in parse_qs(urlsplit(join).query).items()}
    assert fields["body"] == "JOIN next"
    assert "confirm" in game.ask("stranger", fields["body"], fields["subject"], code=None).subject

    assert "JOIN next" in game.ask("phone", "JOIN", "JOIN", code=None)

    game.gm("ROLLBACK")
    undone = page(site, "game-1978im.html").get_element_by_id("spring-1901")
    assert "rolled back" in undone.text_content()
    game.gm("ORDERS FOR France\nA Par-Pic\nPROCESS")
    again = page(site, "game-1978im.html").get_element_by_id("spring-1901")
    assert "A Par-Pic" in again.text_content()


def test_issues_link_to_their_neighbours_whatever_their_numbers(game, site):
    with_editor(game, archive_folder="site")
    for number in (25, 30):
        game.ask(EDITOR, f"NEXT ISSUE {number}")
        game.play(France="A Par H")
        publish(game)
    check_links(site)
    assert page(site, "issue-25.html").xpath("//a[@rel='next']/@href") == ["issue-30.html"]
    assert page(site, "issue-30.html").xpath("//a[@rel='prev']/@href") == ["issue-25.html"]


def test_the_site_is_written_only_after_a_change_and_a_fault_is_told(game, site, monkeypatch):
    monkeypatch.setattr("pbem.service.site_keeper._REST", 0)
    set_up(game, archive_folder="site")
    keeper = SiteKeeper(game.app.judge)
    keeper.keep()
    (site / "index.html").unlink()
    keeper.keep()
    assert not (site / "index.html").exists()
    with game.app.transaction() as tx:
        turns.play(OpenGame(tx, games.game_named(tx.db, game.game).id), tx.now)
    keeper.keep()
    assert "Fall 1901" in (site / "index.html").read_text("utf-8")

    (site / archive.MANIFEST).unlink()
    sent = game.run(healthy=False)
    assert "is not the archive's" in sent.one("host") and sent.to("France", "results")


@pytest.mark.parametrize("database", ["sqlite:///pbem.db"])
def test_a_long_anonymous_game_to_its_end(world, site, tmp_path):
    game = world.start("long", 'anonymous = true\nseasons = "us"\ndisorder_after = 0')
    game.post("France", "CALL ME Richelieu")
    game.play(France="A Mar-Spa", Turkey="A Con-Bul", Germany="F Kie-Den, A Mun-Ruh")
    game.play()
    game.play(Germany="Build A Mun")
    game.play(Germany="A Ruh-Hol")
    with game.app.transaction() as tx:
        opened = OpenGame(tx, games.game_named(tx.db, "long").id)
        while opened.turn.title != "Fall 1915":
            state = opened.ruleset.resolve(opened.state, {})
            turns._open_next(opened, state, tx.now, {})
    archive.write(game.app.judge, site)
    assert "Richelieu" not in page(site, "game-long.html").text_content()
    game.gm("END GAME DRAW")
    archive.write(game.app.judge, site)
    check_links(site)
    root = page(site, "game-long.html")
    assert "Richelieu" in root.text_content() and "CENTRES BY YEAR" not in root.text_content()
    assert "Finished games" in page(site, "index.html").text_content()
    rows = {name: counts for name, *counts in standings(root)}
    assert rows[""] == ["Start", *map(str, range(1901, 1915))]
    assert rows["Germany"][:4] == ["3", "4", "5", "5"] and set(rows["Russia"]) == {"4"}

    with chromium() as browser:
        for width in (DESKTOP, PHONE):
            browser.open(site / "game-long.html", width)
            assert browser.overflow == 0 and len(browser.images) == 1
            browser.screenshot(tmp_path / f"long-{width}.png")
