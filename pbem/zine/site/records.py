"""What the archive shows, copied out of the database so that no transaction waits on drawing."""

import zlib
from collections.abc import Callable, Collection, Mapping
from dataclasses import dataclass
from datetime import datetime
from functools import partial

from pbem.judge.open_game import OpenGame
from pbem.judge.play import endgame, founding
from pbem.judge.transaction import Transaction, say
from pbem.ruleset import Picture, Rated
from pbem.store import zine
from pbem.store.games import Game, Turn
from pbem.store.zine import Issue
from pbem.text import document as doc
from pbem.text import marks
from pbem.zine import back_issues, news
from pbem.zine.news import Story
from pbem.zine.site import standings
from pbem.zine.site.standings import Standings


@dataclass(frozen=True)
class Step:
    story: Story
    anchor: str
    position: str  # in words
    deadline: str  # a sentence on that of the turn that these results opened
    map: str  # its file
    draw: Callable[[], Picture | None]


@dataclass(frozen=True)
class GameRecord:
    key: str
    file: str
    title: str
    kind: str
    state: str
    over: bool
    steps: list[Step]
    open_turn: str | None  # the anchor that the next results will have
    standings: Standings | None
    summary: str


@dataclass(frozen=True)
class Vacancy:
    text: str
    command: str
    forming: bool


@dataclass(frozen=True)
class IssueRecord:
    file: str
    pdf: str  # named after what it holds, so that nothing withdrawn stays in it
    number: int
    at: datetime
    day: str
    blocks: doc.Blocks
    contents: Mapping[str, str]  # the titles of its sections, by anchor
    maps: Mapping[str, str]  # files, by the names that the blocks have for them
    files: Mapping[str, int]  # the enclosure for each of those that is no turn's map
    turns: Collection[int]  # those opened by the results that it printed


def vacancy(game: OpenGame) -> Vacancy | None:
    if not (text := founding.vacancies(game)):
        return None
    command = say("words.door", game, "STANDBY" if game.started else "JOIN")
    return Vacancy(say("zine:issue.wanted", game, text), command, forming=not game.started)


def of_game(game: OpenGame) -> GameRecord:
    stories = [news.story(game, played, turn) for played, turn in news.course(game)]
    *anchors, open_turn = doc.anchors([*(story.title for story in stories), game.turn.title])
    # Not the judge's sentence on the clock, whose "in 2 days" would not stay true.
    state = say("zine:archive.state", game)
    steps = [
        Step(
            story,
            anchor,
            game.view(None, story.turn).position,
            state if story.turn is game.turn else say("zine:archive.closed", game, story.turn),
            _map_file(game.row, story.turn),
            partial(game.picture, story.turn),
        )
        for story, anchor in zip(stories, anchors, strict=True)
    ]
    return GameRecord(
        key=game.row.key,
        file=news.page(game.row),
        title=news.billed(game),
        kind=game.ruleset.title,
        state=state,
        over=game.outcome is not None,
        steps=steps,
        open_turn=None if game.outcome else open_turn,
        standings=standings.of_game(game, [story.turn for story in stories]),
        summary=_summary(game, state),
    )


def of_issue(tx: Transaction, issue: Issue) -> IssueRecord:
    blocks = back_issues.reprint(tx, issue)
    maps, files = {}, {}
    for picture in back_issues.pictures_in(tx, issue.sheet.enclosures, blocks):
        if turn := picture.turn_id and tx.db.get_one(Turn, picture.turn_id):
            game = tx.db.get_one(Game, turn.game_id)
            if not (turn.voided_at or game.rules["private"]):
                maps[picture.name] = _map_file(game, turn)
        else:
            file = f"maps/{picture.id}-{picture.name}"
            maps[picture.name], files[file] = file, picture.id
    contents = zlib.crc32(repr((blocks, maps, tx.zine.paper)).encode())
    return IssueRecord(
        file=news.issue_page(issue.number),
        pdf=f"issue-{issue.number}-{contents:08x}.pdf",
        number=issue.number,
        at=issue.published_at,
        day=say("zine:issue.day", issue.published_at),
        blocks=blocks,
        contents={at: doc.words(it.text) for at, it in doc.sections(blocks).items()},
        files=files,
        maps=maps,
        turns={
            each.turn_id
            for each in zine.passages(tx.db, issue)
            if each.turn_id and each.end > each.start
        },
    )


def _map_file(game: Game, turn: Turn) -> str:
    """With the time, since a restored database may give a turn's id to another."""
    return f"maps/{game.key}-{turn.id}-{turn.opened_at:%Y%m%d%H%M%S}.png"


def _summary(game: OpenGame, state: str) -> str:
    text, clock = marks.source(news.summary(game)), say("words.clock", game)
    if isinstance(game.ruleset, Rated):  # the standings show its centres by year
        text = text.replace(marks.source(endgame.chronicle(game)), "")
    return marks.marked(text.replace(clock, state))
