"""Drawing a round, starting its games, and noticing that they are over."""

from collections import Counter
from collections.abc import Sequence

from pbem.club import entries, knockout, seated
from pbem.club.conduct import players_of
from pbem.club.results import Scores
from pbem.errors import Mistake
from pbem.judge.open_game import OpenGame
from pbem.judge.transaction import Transaction, say
from pbem.ruleset import Ruleset
from pbem.scoring.boards import Draw, Player, draw_by_lot, draw_by_standing
from pbem.store import club
from pbem.store.club import Board, Entrant, Round, Tournament
from pbem.store.outbox import MailKind


def ruleset(tx: Transaction, variant: str | None = None) -> Ruleset:
    return tx.rulesets.ruleset(tx.db, tx.rulesets.keep(tx.db, variant or seated.STANDARD))


def start_next(tx: Transaction, tournament: Tournament, seed: int) -> Round:
    """Draw the next round and start its games. Nothing has changed if it raises Mistake."""
    if tournament.is_knockout:
        return knockout.start_next(tx, tournament, seed)
    number = len(tournament.rounds) + 1
    round = Round(number=number, seed=seed, by_standing=1 < number == tournament.length)
    draw = _draw(tx, tournament, round)
    tournament.rounds.append(round)
    by_id = {str(each.number): each for each in tournament.entries}
    busy = Counter(player for seats in draw.boards for player in seats.values())
    reserves = entries.reserves(tournament)
    for at, seats in enumerate(draw.boards, 1):
        drawn = {country: by_id[player] for country, player in seats.items()}
        game = seated.create_board(tx, tournament, at)
        round.boards.append(
            Board(
                game=game.row,
                number=at,
                seats={country: entry.number for country, entry in drawn.items()},
                standbys=[entry.number for entry in drawn.values() if entry.standby],
                unmet=_unmet(draw, at),
            )
        )
        seated.start(game, [(country, entry.address) for country, entry in drawn.items()])
        # Each board calls first on another standby, and on those who have no game yet.
        reserves = [*reserves[1:], *reserves[:1]]
        entries.put_on_call(game, sorted(reserves, key=lambda each: busy[str(each.number)]))
    return round


def close_those_over(tx: Transaction) -> None:
    for round in club.rounds_just_over(tx.db):
        close(tx, round)


def close(tx: Transaction, round: Round) -> None:
    """Tell each entrant his own score, and the director all of them."""
    tournament, round.ended_at = round.tournament, tx.now
    follow_addresses(tx, round)
    if tournament.is_knockout:
        knockout.close(tx, round)
        return
    scores, gone = Scores(tx, tournament), []
    for result in scores.results:
        entry = scores.entry(result.player)
        if result.round == round.number:
            # Drawn again, one who has fallen silent would spoil another board.
            if result.dropped and round.number < tournament.length and not entry.withdrawn_at:
                entries.withdraw(tx, tournament, entry)
                gone.append(entry)
            mail = say("club:mails.own_score", tournament, entry, scores, entry in gone)
            tx.post(MailKind.NOTICE, entry.address, mail)
    mail = say("club:mails.round_over", tournament, scores, gone)
    tx.post(MailKind.NOTICE, tournament.director.address, mail, role_id=tournament.director_id)


def follow_addresses(tx: Transaction, round: Round) -> None:
    """An ADDRESS that was sent in a game holds for the tournament too."""
    for board in round.boards:
        game = OpenGame(tx, board.game_id, lock=False)
        for seat in game.seats:
            entry = round.tournament.entries[board.seats[game.title(seat)] - 1]
            for role in players_of(game, seat):
                if role.person_id == entry.person_id:
                    entry.address = role.address


def _draw(tx: Transaction, tournament: Tournament, round: Round) -> Draw:
    countries = ruleset(tx).seating(tournament.options).seats
    field, reserves = entries.entrants(tournament), entries.reserves(tournament)
    boards, vacant = -(-len(field) // len(countries)), -len(field) % len(countries)
    if not field:
        raise Mistake(say("club:directing.no_entrants", tournament))
    if len(reserves) * boards < vacant:
        wanted = -(-vacant // boards) - len(reserves)
        raise Mistake(say("club:directing.too_few", tournament, len(field), vacant, wanted))
    players = _players(tournament, field), _players(tournament, reserves)
    if not round.by_standing:
        return draw_by_lot(*players, countries, round.seed)
    totals = {each.player: each.total for each in Scores(tx, tournament).standings}
    return draw_by_standing(*players, countries, round.seed, totals)


def _players(tournament: Tournament, some: Sequence[Entrant]) -> list[Player]:
    played: dict[int, list[str]] = {each.number: [] for each in tournament.entries}
    for board in (board for round in tournament.rounds for board in round.boards):
        for country, number in board.seats.items():
            played[number].append(country)
    return [Player(str(e.number), e.family, e.locality, tuple(played[e.number])) for e in some]


def _unmet(draw: Draw, board: int) -> dict[str, list[list[int]]]:
    unmet: dict[str, list[list[int]]] = {}
    for each in draw.unmet:
        if each.board == board:
            unmet.setdefault(each.wish.name, []).append([int(id) for id in each.players])
    return unmet
