"""Running a tournament of matches, in which each round's winners go on."""

import re
from collections.abc import Iterator
from datetime import timedelta

from pbem.club import entries, seated
from pbem.club.bracket import bracket, lead_in, pairings, time_limit
from pbem.errors import Mistake
from pbem.judge.faults import hearing
from pbem.judge.open_game import OpenGame
from pbem.judge.play import turns
from pbem.judge.transaction import Transaction, say
from pbem.scoring import brackets
from pbem.store import club, inbox
from pbem.store.club import Board, Entrant, Round, Tournament
from pbem.store.games import Game, Status
from pbem.store.judge_state import station
from pbem.store.outbox import MailKind

ROUND_DAYS, _MOST_DAYS = 180, 1000
OWN_SETTINGS = ("seeds", "round_days", "rounds", "scoring", "anonymous", "standbys")


def change(tx: Transaction, tournament: Tournament, setting: str, value: str) -> None:
    if setting == "round_days":
        _set_days(tx, tournament, value)
    elif setting == "seeds" and not tournament.rounds:
        known = {str(each.number): each.number for each in entries.entrants(tournament)}
        seeds = [] if value.lower() == "none" else re.findall(r"[^\s,]+", value)
        if not set(seeds) <= set(known):
            raise Mistake(say("club:knockout.bad_seeds"))
        tournament.seeds = [known[each] for each in dict.fromkeys(seeds)]
    else:
        raise Mistake(say("club:knockout.fixed", setting))


def _set_days(tx: Transaction, tournament: Tournament, value: str) -> None:
    in_play = [OpenGame(tx, game.id) for game in entries.games_in_play(tournament)]
    least = max(
        ((tx.now - game.row.created_at) // timedelta(days=1) for game in in_play), default=0
    )
    if value not in map(str, range(least + 1, _MOST_DAYS + 1)):
        raise Mistake(say("club:knockout.bad_days", least + 1, _MOST_DAYS))
    tournament.round_days = int(value)
    for game in in_play:
        told = game.record("club:knockout.new_limit", time_limit(tournament.rounds[-1]))
        game.announce("rule_changed", told, but=[game.gm])


def start_next(tx: Transaction, tournament: Tournament, lot: int) -> Round:
    """Nothing has changed if it raises Mistake."""
    field = [each.number for each in entries.entrants(tournament)]
    if tournament.rounds:
        winners = (each.winner for each in pairings(tx, tournament.rounds[-1]))
        places = [each.number if each and each.number in field else 0 for each in winners]
    elif len(field) < 2:
        raise Mistake(say("club:knockout.too_few", tournament))
    else:
        tournament.seeds = brackets.ranked(field, tournament.seeds or [], lot)
        places = brackets.places(tournament.seeds)
        tournament.length = len(places).bit_length() - 1
    round = Round(number=len(tournament.rounds) + 1, seed=lot, by_standing=False, places=places)
    tournament.rounds.append(round)
    for pair in zip(places[::2], places[1::2], strict=True):
        if all(pair):
            ranked = sorted(pair, key=(tournament.seeds or []).index)
            _start_match(tx, round, [tournament.entries[number - 1] for number in ranked])
        elif any(pair) and round.number < tournament.length:
            entry = tournament.entries[max(pair) - 1]
            tx.post(MailKind.NOTICE, entry.address, say("club:knockout.bye", tournament))
    tx.db.flush()
    return round


def _start_match(tx: Transaction, round: Round, players: list[Entrant]) -> None:
    number = len(round.boards) + 1
    game = seated.create_board(tx, round.tournament, number)
    own = [say("club:tournament.name", each) for each in players]
    plain = [say("club:knockout.entrant", each) for each in players]
    sides = dict(zip(seated.side_names(game, own, plain), players, strict=True))
    seats = {" ".join(side.split()): entry.number for side, entry in sides.items()}
    round.boards.append(Board(game=game.row, number=number, seats=seats, standbys=[], unmet={}))
    seated.start(game, [(side, entry.address) for side, entry in sides.items()])


def sequel(tx: Transaction, game: Game) -> Iterator[str]:
    for round, board in club.places_of(tx.db, game):
        if round.tournament.is_knockout:
            own = next(each for each in pairings(tx, round) if each.board is board)
            yield say("club:knockout.sequel", round.tournament, round.number, own)


def close(tx: Transaction, round: Round) -> None:
    """Tell the round's players who goes on. After the final, tell everyone who has won."""
    tournament, rounds = round.tournament, bracket(tx, round.tournament)
    playing = [entry for pairing in rounds[-1] for entry in pairing.players]
    if round.number == tournament.length:
        tournament.ended_at = tx.now
        playing = [tournament.entries[number - 1] for number in tournament.seeds or ()]
    for entry in playing:
        tx.post(
            MailKind.NOTICE, entry.address, say("club:knockout.over", tournament, rounds, entry)
        )
    mail = say("club:knockout.over", tournament, rounds, None)
    tx.post(MailKind.NOTICE, tournament.director.address, mail, role_id=tournament.director_id)


def call_time(tx: Transaction) -> None:
    """End the matches that have outlasted their round, once all mail until then has been read."""
    for round in club.open_knockout_rounds(tx.db):
        limit, looked_at = time_limit(round), station(tx.db).looked_at
        if not (limit and looked_at and limit < looked_at):
            continue
        if hearing.is_deaf(tx) or inbox.waiting(tx.db, 1):
            return
        for board in round.boards:
            if board.game.status is not Status.RUNNING:  # one that the director holds is his to end
                continue
            if (game := OpenGame(tx, board.game_id)).turn_info.owing:
                board.timed_out, lead = True, lead_in(game)
                turns.conclude(game, [lead.seat], limit, "club:knockout.time_up", lead)
