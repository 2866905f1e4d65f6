"""Private games of one person against the computer, which have no GM."""

from collections.abc import Sequence
from secrets import choice

from pbem.errors import Mistake
from pbem.judge import houserules
from pbem.judge.open_game import OpenGame
from pbem.judge.orders import computer
from pbem.judge.orders.computer import Task
from pbem.judge.play import founding, turns
from pbem.judge.transaction import Transaction, say
from pbem.store import games
from pbem.store.games import COMPUTER, Role, Status
from pbem.store.outbox import MailKind
from pbem.store.submissions import SubmissionStatus

# Its deadline is how long it may be left.
_RULES = {
    "private": "yes",
    "early": "yes",
    "reminders": "none",
    "perpetual": "no",
    "longest_absence": "none",
    "scoring": "none",
    "period.retreat": "7 days",
    "period.adjustment": "7 days",
}


def powers(tx: Transaction) -> Sequence[str]:
    return tx.rulesets.first().seating({}).seats


def check_room(tx: Transaction, address: str) -> None:
    his = [role.game for role in games.roles_at(tx.db, address) if role.game.is_practice]
    his = [game for game in his if game.status is not Status.ENDED]
    running = [game for game in games.practice_games(tx.db) if game.status is not Status.ENDED]
    if not (tx.practice.games and tx.practice.games_each):
        raise Mistake(say("practice.not_offered"))
    if len(his) >= tx.practice.games_each:
        raise Mistake(say("practice.has_one", [game.name for game in his]))
    if len(running) >= tx.practice.games:
        raise Mistake(say("practice.no_room"))


def start(tx: Transaction, address: str, power: str | None = None) -> OpenGame:
    number = len(games.practice_games(tx.db)) + 1
    while games.game_named(tx.db, f"practice-{number}"):
        number += 1
    variant, rules = tx.rulesets.names()[0], houserules.DEFAULT
    game = founding.create(
        tx, f"practice-{number}", COMPUTER, variant=variant, rules=rules, practice=True
    )
    for key, value in (_RULES | {"computer": tx.practice.level}).items():
        founding.change_setting(game, key, value)
    power = power or choice(powers(tx))
    founding.start(game, [(it, address if it == power else COMPUTER) for it in powers(tx)], None)
    return game


def go_on(game: OpenGame) -> None:
    """Once the computer has ordered: play a turn that asks nothing of the player."""
    if game.row.status is not Status.RUNNING:
        return
    if not any(role.seat in game.survivors() for role in game.players):
        end(game)
    elif not game.awaited():
        turns.play(game, game.tx.now)


def end(game: OpenGame, why: str = "practice.ended") -> None:
    turns.conclude(game, (), game.tx.now, why)


def take_back(game: OpenGame, player: Role) -> None:
    """Return to the last turn in which he had orders to give, with none of his on file."""
    played = games.latest_turns(game.db, game.row)[1:]
    his = (turn for turn in played if player.seat in game.ruleset.turn(turn.state).owing)
    if (turn := next(his, None)) is None:
        raise Mistake(say("practice.nothing_played"))
    while game.turn.id != turn.id:
        turns.roll_back(game, quietly=True)
    for each in game.filed(player.seat, turn=turn):
        each.standing = SubmissionStatus.SPENT
    game.run_until()
    game.record("practice.taken_back")


def ask_for_hint(game: OpenGame) -> None:
    game.turn.hint_wanted = game.row.to_think = True


def hint_wanted(game: OpenGame) -> Task | None:
    """Its seed is not that of any seat's orders."""
    seats = (role.seat for role in game.players if game.turn.hint_wanted)
    seat = next(seats, None)
    return computer.task_for(game, seat, purpose="hint") if seat else None


def give_hint(game: OpenGame, task: Task, text: str) -> None:
    if game.turn.id == task.turn_id:
        game.turn.hint_wanted = False
        game.post(MailKind.NOTICE, game.roles[task.seat], "practice.hint", text)
