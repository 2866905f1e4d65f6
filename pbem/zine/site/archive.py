"""The archive: a static site with no remote content, and no script but the order page's."""

import logging
import uuid
from collections.abc import Callable, Collection, Iterator, Mapping
from dataclasses import dataclass
from datetime import datetime
from functools import cache, partial
from pathlib import Path

from jinja2 import Environment, PackageLoader, StrictUndefined
from markupsafe import Markup, escape
from PIL import Image

from pbem import raster
from pbem.club import accounts
from pbem.club.ratings import beside_ratings, rating_table
from pbem.config.host import ZineConfig
from pbem.errors import Mistake
from pbem.judge.buttons import ORDER_PAGE
from pbem.judge.faults import failed_mail
from pbem.judge.frozen import freeze
from pbem.judge.open_game import OpenGame
from pbem.judge.transaction import Judge, say
from pbem.mail.link import mailto
from pbem.store import club, enclosures, zine
from pbem.text import as_html, marks
from pbem.text import document as doc
from pbem.zine import news, printing, prose, tournaments
from pbem.zine.site import order_page, records
from pbem.zine.site.records import GameRecord, IssueRecord, Step

log = logging.getLogger(__name__)

MANIFEST = ".pbem-archive"  # the files that are ours to replace and remove
FEED_ENTRIES = 50


@dataclass(frozen=True)
class FeedEntry:
    at: datetime
    title: str
    link: str
    summary: str
    name: str  # from which its id is made, as in the first release
    step: Step | None = None
    issue: IssueRecord | None = None


def write(judge: Judge, folder: Path) -> Path:
    """Bring the site up to date, and give its front page. Maps that are there are kept."""
    with judge.transaction() as tx:
        opened = news.public_games(tx)
        started = [game.row.id for game in opened if game.started]
        wanted = list(filter(None, map(records.vacancy, opened)))
        asked = club.opponents_wanted(tx.db) if tx.opponents.referee else ()
        requests = {say("club:opponents.take", e): say("club:opponents.request", e) for e in asked}
        issues = [records.of_issue(tx, issue) for issue in zine.issues(tx.db)]
        ratings = rating_table(tx)
        beside = beside_ratings(tx, ratings[1])
        told = (accounts.account(tx, each) for each in club.public_tournaments(tx.db))
        events = {tournaments.page(each): each for each in told}
    games = []
    for game_id in started:  # a transaction for each, so that the judge is never held up long
        with judge.transaction() as tx:
            games.append(records.of_game(OpenGame(tx, game_id, lock=False)))

    steps = [step for row in games for step in row.steps]
    newer, older = [None, *issues], [*issues[1:], None]
    pages: dict[str, tuple[str, dict[str, object]]] = {
        **{row.file: ("game.html", {"game": row}) for row in games},
        **{file: ("tournament.html", {"tournament": each}) for file, each in events.items()},
        **{
            issue.file: ("issue.html", {"after": after, "issue": issue, "before": before})
            for after, issue, before in zip(newer, issues, older, strict=False)
        },
        **{name: (name, {}) for name in ("style.css", "feed.xml", "index.html")},
    }
    enclosed = {file: each for issue in issues for file, each in issue.files.items()}
    makers = {step.map: partial(_map, judge, step) for step in steps}
    makers |= {file: partial(_enclosed, judge, at) for file, at in enclosed.items()}
    _claim(folder, {*pages, *makers, *(issue.pdf for issue in issues), ORDER_PAGE})
    _save(folder / ORDER_PAGE, order_page.html(judge).encode())
    sizes = {file: size for file, make in makers.items() if (size := _picture(folder / file, make))}
    printed = {issue.pdf for issue in issues if _print(judge, issue, folder)}
    entries = sorted(_entries(judge.zine, games, issues), key=lambda entry: entry.at, reverse=True)
    site = uuid.UUID(judge.key.fingerprint[:32])
    shared = {
        "zine": judge.zine,
        "now": judge.clock(),
        "games": games,
        "issues": issues,
        "wanted": wanted,
        "requests": requests,
        "join": next((place.command for place in wanted if place.forming), "JOIN"),
        # As markup, since every other address is masked.
        "judge": escape(judge.address),
        "writing": lambda command: escape(mailto(judge.address, command, command)),
        "typeset": _typeset,
        "typeset_issue": lambda issue: _typeset(issue.blocks, _images(issue, sizes)),
        "ratings": ratings,
        "beside_ratings": beside,
        "tournaments": events,
        "sizes": sizes,
        "printed": printed,
        "entries": entries[:FEED_ENTRIES],
        "urn": lambda name: uuid.uuid5(site, name).urn,
    }
    shared = freeze(shared)
    for file, (template, own) in pages.items():
        _save(folder / file, _jinja().get_template(template).render(shared, **freeze(own)).encode())
    return folder / "index.html"


def _claim(folder: Path, files: Collection[str]) -> None:
    """Remove what we wrote before and no longer want. Nobody else's file is touched."""
    manifest = folder / MANIFEST
    ours = set(manifest.read_text("utf-8").splitlines()) if manifest.exists() else set()
    if theirs := sorted(file for file in files if file not in ours and (folder / file).exists()):
        raise Mistake(
            f"{folder / theirs[0]} is not the archive's. Move it, or name another folder."
        )
    (folder / "maps").mkdir(parents=True, exist_ok=True)
    for path in (*folder.glob("*"), *folder.glob("maps/*")):
        if (file := path.relative_to(folder).as_posix()) in ours and file not in files:
            path.unlink()
    _save(manifest, "\n".join(sorted(files)).encode())


def _picture(path: Path, make: Callable[[], bytes | None]) -> tuple[int, int] | None:
    """Have a picture in its file, and give its size."""
    if not path.exists():
        if not (data := make()):
            return None
        _save(path, data)
    with Image.open(path) as image:
        return image.size


def _map(judge: Judge, step: Step) -> bytes | None:
    """The results' own picture will do."""
    with judge.transaction() as tx:
        mailed = enclosures.picture_of(tx.db, step.story.turn, None)
    return (mailed and mailed.data) or _png(step)


def _enclosed(judge: Judge, enclosure_id: int) -> bytes | None:
    (data,) = printing.drawn(judge, [enclosure_id]).values()
    return data


def _print(judge: Judge, issue: IssueRecord, folder: Path) -> bool:
    """Have an issue's PDF in its file. The site does not wait for one that cannot be made."""
    path = folder / issue.pdf
    if not path.exists() and printing.is_installed():
        files = {name: folder / file for name, file in issue.maps.items()}
        pictures = {name: file.read_bytes() for name, file in files.items() if file.exists()}
        blocks = doc.reworded(issue.blocks, prose.masked)
        try:
            _save(path, printing.pdf(blocks, pictures, judge.zine, judge.address))
        except Mistake as mistake:
            log.error("%s: %s", issue.pdf, mistake)
    return path.exists()


def _png(step: Step) -> bytes | None:
    try:
        return raster.png(picture) if (picture := step.draw()) else None
    except Exception as error:
        log.error("%s could not be drawn: %s", step.map, failed_mail.describe(error))
        return None


def _entries(
    config: ZineConfig, games: list[GameRecord], issues: list[IssueRecord]
) -> Iterator[FeedEntry]:
    for issue in issues:
        title = say("zine:issue.subject", config, issue.number)
        summary = ", ".join(issue.contents.values())
        yield FeedEntry(issue.at, title, issue.file, summary, issue.file, issue=issue)
    for game in games:
        for at, step in list(enumerate(game.steps))[1:][-FEED_ENTRIES:]:
            story, link = step.story, f"{game.file}#{step.anchor}"
            title = say("zine:archive.results", game.title, story)
            name = f"{game.file}#turn-{at}"
            yield FeedEntry(story.turn.opened_at, title, link, story.report, name, step=step)


def _save(path: Path, data: bytes) -> None:
    """Whole or not at all, since a web server may be reading it."""
    if not (path.exists() and path.read_bytes() == data):
        draft = path.with_name(f".pbem-draft-{uuid.uuid4().hex}")  # the judge may be writing too
        draft.write_bytes(data)
        draft.replace(path)


@cache
def _jinja() -> Environment:
    return Environment(
        loader=PackageLoader("pbem.zine", "templates/site"),
        autoescape=True,
        finalize=_masked,
        undefined=StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
    )


def _typeset(said: str | doc.Blocks, images: Mapping[str, as_html.Image] | None = None) -> Markup:
    blocks = doc.reworded(marks.declared(said) if isinstance(said, str) else said, prose.masked)
    return Markup(as_html.Html(images or {}, ".").render(blocks))


def _images(issue: IssueRecord, sizes: Mapping[str, tuple[int, int]]) -> dict[str, as_html.Image]:
    return {
        name: as_html.Image(file, say("zine:archive.picture"), sizes[file])
        for name, file in issue.maps.items()
        if file in sizes
    }


def _masked(value: object) -> object:
    """Mask codes in every value on every page. Markup is built from values already masked."""
    return (
        prose.masked(value) if isinstance(value, str) and not isinstance(value, Markup) else value
    )
