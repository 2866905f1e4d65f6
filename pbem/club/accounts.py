"""Tournaments as the zine and its archive tell of them, from entry to awards."""

from collections.abc import Iterator
from dataclasses import dataclass
from datetime import datetime

from pbem.club.bracket import Pairing, bracket
from pbem.club.results import Scores
from pbem.judge import houserules
from pbem.judge.transaction import Transaction, say
from pbem.scoring.figures import show
from pbem.store.club import Board, Entrant, Round, Tournament
from pbem.store.games import Game, Status
from pbem.text import document as doc
from pbem.text.document import Block, Blocks
from pbem.text.marks import paragraphs


@dataclass(frozen=True)
class Account:
    """All of it may be shown to anyone."""

    key: str
    title: str
    state: str  # a sentence or two
    entry: str  # the command that enters it, while one can
    latest: Blocks  # its terms, its newest round, or its awards
    whole: Blocks
    games: frozenset[str]  # keys


def changed_at(tournament: Tournament) -> datetime:
    """When it was opened, last drawn or awarded."""
    drawn = (board.game.created_at for round in tournament.rounds[-1:] for board in round.boards)
    return tournament.ended_at or next(drawn, tournament.director.since)


def terms(tournament: Tournament) -> str:
    if tournament.is_knockout:
        return say("club:knockout.terms", tournament)
    return say("club:tournament.terms", tournament, houserules.stored(tournament.rules))


def account(tx: Transaction, tournament: Tournament) -> Account:
    opening, rounds = paragraphs(terms(tournament)), tournament.rounds
    if tournament.is_knockout:
        draws, final = [], tuple(_bracket(tournament, bracket(tx, tournament)))
    else:
        draws = [tuple(_draw(tournament, round)) for round in reversed(rounds)]
        final = tuple(_final(tournament, Scores(tx, tournament))) if tournament.ended_at else ()
    return Account(
        key=tournament.key,
        title=say("club:accounts.title", tournament),
        state=say("club:tournament.stage", tournament),
        entry=say("club:accounts.entry", tournament) if tournament.takes_entrants else "",
        latest=final or next(iter(draws), opening),
        whole=(*opening, *final, *(block for draw in draws for block in draw)),
        games=frozenset(board.game.key for round in rounds for board in round.boards),
    )


def _link(game: Game) -> doc.Text:
    return doc.Link(f"{doc.ARCHIVE}game-{game.key}.html", game.name)


def _bracket(tournament: Tournament, rounds: list[list[Pairing]]) -> Iterator[Block]:
    yield from paragraphs(say("club:knockout.champion", tournament, rounds))
    for number, pairings in enumerate(rounds, 1):
        yield doc.Heading(say("club:knockout.heading", tournament, number), 2)
        lines = []
        for each in pairings:
            is_shown = each.board and not each.board.game.rules["private"]
            link = (_link(each.board.game), ": ") if each.board and is_shown else ()
            lines.append(doc.Entry((*link, say("club:knockout.pairing", each))))
        yield doc.Orders(tuple(lines))
    if rounds:
        yield doc.Paragraph(say("club:knockout.draw", tournament), "quiet")


def _draw(tournament: Tournament, round: Round) -> Iterator[Block]:
    yield doc.Heading(say("club:accounts.round", round), 2)
    for board in round.boards:
        if not board.game.rules["private"]:
            label = doc.Span("label", say("club:accounts.board", board))
            yield doc.Paragraph((label, " ", _link(board.game), "\n", _seats(tournament, board)))


def _seats(tournament: Tournament, board: Board) -> str:
    is_secret = board.game.rules["anonymous"] and board.game.status is not Status.ENDED
    seats = {} if is_secret else board.seats
    names = {country: _name(tournament.entries[number - 1]) for country, number in seats.items()}
    return say("club:accounts.seats", board, names)


def _final(tournament: Tournament, scores: Scores) -> Iterator[Block]:
    awards = scores.awards
    rows = [
        (say("club:accounts.place", each.rank), _name(scores.entry(each.player)), show(each.total))
        for each in awards.overall
    ]
    rows += [
        (say("club:accounts.best", country), _name(scores.entry(game.player)), show(game.score))
        for country, games in awards.best_country.items()
        for game in games
    ]
    yield doc.Heading(say("club:accounts.awards"), 2)
    yield doc.Table((), tuple(rows), "llr")
    table = []
    for each in scores.standings:
        entry = scores.entry(each.player)
        own = {result.round: show(result.score) for result in scores.of(entry)}
        by_round = [own.get(round.number, "–") for round in tournament.rounds]
        shown = by_round if by_round[1:] else []
        table.append((str(each.rank), _name(entry), *shown, show(each.total)))
    header = tuple(say("club:accounts.columns", tournament).split())
    yield doc.Heading(say("club:accounts.standings"), 2)
    yield doc.Table(header, tuple(table), "rl".ljust(len(header), "r"))


def _name(entry: Entrant) -> str:
    return say("club:tournament.name", entry)
