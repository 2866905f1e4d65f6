"""From a game's creation to its first turn."""

import random
import re
import secrets
from collections.abc import Mapping, Sequence
from datetime import datetime

from pbem import ruleset
from pbem.errors import Mistake
from pbem.judge import houserules
from pbem.judge.houserules import Settings
from pbem.judge.open_game import OpenGame
from pbem.judge.seats import lineup, seating, teams
from pbem.judge.transaction import Transaction, say
from pbem.ruleset import AND, Audience, FromPosition, Grouped, Seating, State
from pbem.store import games, people
from pbem.store.games import COMPUTER, NOBODY, Game, RoleKind, Status
from pbem.store.people import Enlistment, Wish

GAME_NAME = r"[A-Za-z0-9][A-Za-z0-9_.-]{0,31}"


def start_game(
    tx: Transaction,
    name: str,
    gm: str,
    players: Sequence[tuple[str, str]],
    *,
    variant: str,
    rules: str,
    deadline: datetime | None = None,
    position: str | None = None,
) -> OpenGame:
    """Create a game, seat its players, each given as (seat, address), and welcome everyone."""
    game = create(tx, name, gm, variant=variant, rules=rules)
    game.row.position = position
    start(game, players, deadline)
    seating.welcome(game, game.gm)
    return game


def create(
    tx: Transaction, name: str, gm: str, *, variant: str, rules: str, practice: bool = False
) -> OpenGame:
    """A game with a GM and no players yet. It has changed nothing if it raises Mistake."""
    if not re.fullmatch(GAME_NAME, name):
        raise Mistake(say("seating.bad_name", name))
    if games.game_named(tx.db, name):
        raise Mistake(say("seating.name_taken", name))
    gm = gm if practice else seating.usable_address(tx, gm)
    digest = tx.rulesets.keep(tx.db, variant)
    settings = houserules.load(rules, tx.rulesets.ruleset(tx.db, digest))
    game = Game(
        name=name, key=name.lower(), variant=digest, created_at=tx.now, is_practice=practice
    )
    game.status, game.rules, game.options = Status.FORMING, settings.rules, settings.options
    seating.appoint(tx, RoleKind.GM, gm, game=game)
    return OpenGame(tx, game.id)


def change_setting(game: OpenGame, key: str, value: str) -> None:
    row, own = game.row, game.ruleset
    settings = houserules.changed(Settings(row.rules, row.options), own, key, value)
    if (players := houserules.stored(settings.rules).players) not in (0, game.rules.players):
        _check_number(game, players)
    # Filled in, since the game may be older than some option.
    if (
        game.started
        and isinstance(own, ruleset.Configurable)
        and settings.options != own.check_options(row.options)
    ):
        game.turn.state = own.with_options(game.state, settings.options)
        game.turn.title = game.turn_info.title
    row.rules, row.options = settings.rules, settings.options


def _check_number(game: OpenGame, players: int) -> None:
    if game.started:
        raise Mistake(say("starting.number_is_settled", game))
    wanted, count = seating_of(game), len(joined(game))
    possible = [*_for_fewer(game), wanted.most]
    if wanted.least == wanted.most and players not in possible:
        raise Mistake(say("starting.no_such_number", game, players, sorted(possible)))
    if wanted.least == wanted.most and players < count:
        raise Mistake(say("starting.more_have_joined", count))


def can_start(game: OpenGame) -> bool:
    """With those who have joined, and no computer player."""
    enough = min(seating_of(game).least, most(game))
    return len(joined(game)) >= enough or bool(seats_for_these(game))


def seats_for_these(game: OpenGame) -> tuple[str, ...]:
    """Those of the game for so few as have joined, if there is one."""
    return _for_fewer(game).get(len(joined(game)), ())


def describe_start(game: OpenGame, position: str) -> str:
    """The position that a game would be moved in with; raises Mistake if it cannot be."""
    state = first_state(game, game.ruleset.seating(game.row.options).seats, position)
    shown = game.ruleset.view(state, Audience.PUBLIC).position
    remarks = from_position(game).remarks_on(position)
    return say("forming.position", game.ruleset.turn(state).title, shown, remarks)


def from_position(game: OpenGame) -> FromPosition:
    if not isinstance(game.ruleset, FromPosition):
        raise Mistake(f"A game of {game.ruleset.title} cannot start from a position.")
    return game.ruleset


def first_state(
    game: OpenGame, seats: Sequence[str], position: str | None, unplayed: Sequence[str] = ()
) -> State:
    own, options, seed = game.ruleset, game.row.options, secrets.randbits(256)
    if isinstance(own, Grouped):
        state = own.start_grouped(seats, unplayed, options, seed)
    else:
        state = own.start(seats, options, seed)
    return from_position(game).move_in(state, position) if position else state


def start(game: OpenGame, players: Sequence[tuple[str, str]], deadline: datetime | None) -> None:
    """Open the first turn. A deadline without a zone is in the game's."""
    tx, row = game.tx, game.row
    players = [(title, _holder(tx, address)) for title, address in players]
    players, commanders = _chiefs_apart(game, players)
    nobodys = _out_already(game, [name for title, _ in players for name in title.split(AND)])
    for address in dict.fromkeys(address for _, address in players):
        if address in (COMPUTER, NOBODY) or isinstance(game.ruleset, Grouped):
            check_holding(game, address, [title for title, his in players if his == address])
    unplayed = [title for title, address in players if address == NOBODY]
    players = [each for each in players if each[1] != NOBODY]
    # One address with every seat is a GM trying the game out, who needs them apart.
    if isinstance(game.ruleset, Grouped) and len({address for _, address in players}) > 1:
        players = lineup.one_seat_each(players)
    state = first_state(game, [*(title for title, _ in players), *nobodys], row.position, unplayed)
    if len(players) < 2 and unplayed + [title for title, _ in players if AND in title]:
        raise Mistake(say("starting.no_opponent"))
    if deadline and deadline.tzinfo is None:
        deadline = deadline.replace(tzinfo=game.rules.zone)
    if deadline and deadline <= tx.now:
        raise Mistake(say("gm.past", game, deadline))
    for title, address in players:
        seat = game.ruleset.seat_named(state, title)
        seating.appoint(tx, RoleKind.PLAYER, address, game=row, seat=seat)
    for seat in (game.ruleset.seat_named(state, title) for title in nobodys):
        seating.appoint(tx, RoleKind.PLAYER, game.gm.address, game=row, seat=seat, until=tx.now)
    game.add_turn(state)
    for title, address in commanders:
        seat = game.seat_named(title) or title
        teams.check_room(game, seat, seating.usable_address(tx, address))
        seating.appoint(tx, RoleKind.COMMANDER, address, game=row, seat=seat)
        game.reload()
    game.run_until(deadline)
    row.unannounced_since = tx.now
    game.record("record.started")
    for role in (*game.players, *game.commanders):
        seating.welcome(game, role)


def _chiefs_apart(
    game: OpenGame, players: Sequence[tuple[str, str]]
) -> tuple[list[tuple[str, str]], list[tuple[str, str]]]:
    """Where a side may be a team, the first named for it is its chief."""
    sides = [title.casefold() for title, _ in players]
    chiefs: list[tuple[str, str]] = []
    commanders: list[tuple[str, str]] = []
    for at, player in enumerate(players):
        is_under = isinstance(game.ruleset, ruleset.Teamed) and sides[at] in sides[:at]
        (commanders if is_under else chiefs).append(player)
    return chiefs, commanders


def _holder(tx: Transaction, written: str) -> str:
    word = written.strip().lower()
    return word if word in (COMPUTER, NOBODY) else seating.usable_address(tx, written)


def check_holding(game: OpenGame, address: str, titles: Sequence[str]) -> None:
    """Whether this game lets these seats go to one address, to the computer or to nobody."""
    if address == COMPUTER:
        if not isinstance(game.ruleset, ruleset.ComputerPlayed):
            raise Mistake(say("computer.unavailable", game))
    elif (address == NOBODY or titles[1:]) and not isinstance(game.ruleset, Grouped):
        raise Mistake(say("starting.one_each", game))


def seating_of(game: OpenGame) -> Seating:
    """A game that is moved here needs no players for the powers that are out."""
    wanted, out = game.ruleset.seating(game.row.options), _out_already(game, ())
    alive = tuple(title for title in wanted.seats if title not in out)
    return Seating(alive, len(alive), len(alive)) if out else wanted


def _out_already(game: OpenGame, but: Sequence[str]) -> list[str]:
    if not game.row.position:
        return []
    own = game.ruleset
    state = first_state(game, own.seating(game.row.options).seats, game.row.position)
    given = {own.seat_named(state, title) for title in but}
    out = (seat for seat, tally in own.tallies(state).items() if tally.out_in is not None)
    return [own.seats(state)[seat] for seat in out if seat not in given]


def places(game: OpenGame) -> int | None:
    """How many players fill a forming game, unless it waits for the GM's START."""
    wanted = seating_of(game)
    if wanted.least == wanted.most:
        given = given_seats(game)
        people = [titles for address, titles in given.items() if address not in (COMPUTER, NOBODY)]
        room = wanted.most - sum(map(len, given.values())) + len(people)
        return min(game.rules.players, room) if game.rules.players in _for_fewer(game) else room
    return max(wanted.least, min(game.rules.players, wanted.most)) if game.rules.players else None


def most(game: OpenGame) -> int:
    count = places(game)
    return seating_of(game).most if count is None else count


def joined(game: OpenGame) -> Sequence[Enlistment]:
    """The people who are to play."""
    enlisted = people.enlisted(game.db, game.row, Wish.PLAY)
    return [each for each in enlisted if each.address not in (COMPUTER, NOBODY)]


def given_seats(game: OpenGame) -> dict[str, list[str]]:
    """What the GM has given to each address, to the computer and to nobody."""
    enlisted = people.enlisted(game.db, game.row, Wish.PLAY)
    return {each.address: each.preferences for each in enlisted if each.placed}


def _for_fewer(game: OpenGame) -> Mapping[int, tuple[str, ...]]:
    own = game.ruleset
    return own.seats_for_fewer() if isinstance(own, Grouped) and not _out_already(game, ()) else {}


def check_choice_made(game: OpenGame) -> None:
    """Two players have a choice of games, which the GM has to make."""
    if len(joined(game)) == 2 < most(game) and 2 in (fewer := _for_fewer(game)):
        raise Mistake(say("starting.for_two", fewer[2], games_for_two(game)))


def games_for_two(game: OpenGame) -> dict[str, str]:
    """The titles, by name, of this game's variants for just two players."""
    rulesets = game.tx.rulesets
    built = {name: rulesets.build(rulesets.define(name)) for name in rulesets.names()}
    return {
        name: own.title
        for name, own in built.items()
        if isinstance(own, Grouped) and own.seating({}).most == 2
    }


def vacancies(game: OpenGame) -> str:
    """Whom the game wants, and how to come forward. Empty if nobody."""
    if game.row.status is Status.FORMING:
        return say("forming.places", game, len(joined(game)), places(game))
    return say("forming.wanted", game, game.empty_seats())


def start_if_full(game: OpenGame) -> None:
    """If the seats that the GM has given make no game, he is told why, and it waits."""
    if game.row.status is Status.FORMING and len(joined(game)) >= most(game):
        try:
            start_with_joiners(game)
        except Mistake as mistake:
            game.notify(game.gm, "not_done", say("starting.waits", game, str(mistake)))


def _commanders_under(game: OpenGame, players: Sequence[tuple[str, str]]) -> list[tuple[str, str]]:
    """Of those named ahead, one who has since joined is a player instead."""
    sides, addresses = [side.casefold() for side, _ in players], dict(players).values()
    named = [each for each in teams.named_ahead(game) if each[1] not in addresses]
    for side, address in named:
        if side.casefold() not in sides:
            raise Mistake(say("teams.no_chief", side, address))
    return named


def start_with_joiners(game: OpenGame, *, computers: bool = False) -> None:
    """Deal the seats by preference and lot. The record has the seed, and names nobody."""
    joiners, seed = joined(game), secrets.randbits(32)
    wanted, fewer, given = seating_of(game), _for_fewer(game), given_seats(game)
    titles, count = wanted.seats, len(joiners)
    if titles and wanted.least == wanted.most:
        bots = given.get(COMPUTER, [])
        count += sum(len(given[each.address]) - 1 for each in joiners if each.placed)
        full = count + len(bots) + len(given.get(NOBODY, ())) >= wanted.most
        if not joiners or not (full or computers or len(joiners) + len(bots) in fewer):
            raise Mistake(
                say("forming.too_few", game, len(joiners), min(fewer, default=most(game)))
            )
        offered = titles if full or computers else fewer[len(joiners) + len(bots)]
    elif count < wanted.least:
        raise Mistake(say("forming.too_few", game, count, wanted.least))
    else:
        offered = titles
    if titles:
        seats, rest = lineup.dealt(titles, offered, joiners, given, random.Random(seed))
        spare = COMPUTER if computers else NOBODY if wanted.least == wanted.most else None
        others = [(title, holder or spare or "") for title, holder in rest if holder or spare]
    else:
        seats, others = [each.preferences[0] for each in joiners], []
    players = [*zip(seats, (each.address for each in joiners), strict=True), *others]
    start(game, [*players, *_commanders_under(game, players)], None)
    for wish in (Wish.PLAY, Wish.COMMAND):
        for each in people.enlisted(game.db, game.row, wish):
            each.until = game.tx.now
    dealt = list(zip(seats, joiners, strict=True))
    drawn = game.record("record.dealt", seed, dealt) if titles else ""
    game.notify(game.gm, "started", say("forming.started", game, drawn))
