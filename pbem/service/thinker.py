"""The computer player's thinking, which is done between transactions."""

import multiprocessing
import signal
import threading
from collections.abc import Callable
from multiprocessing.pool import Pool
from typing import Any

from pbem.judge.faults import failed_mail
from pbem.judge.open_game import OpenGame
from pbem.judge.orders import computer
from pbem.judge.orders.computer import Task
from pbem.judge.play import practice, turns
from pbem.judge.transaction import Judge, say
from pbem.ruleset import ComputerPlayed, Ruleset
from pbem.service.processor import DATABASE_DOWN
from pbem.store import games

_LONGEST_THOUGHT_SECONDS = 120


class Thinker:
    def __init__(self, judge: Judge, stop: threading.Event) -> None:
        self._judge = judge
        self._stop = stop
        self._pool: Pool | None = None

    def think(self, *, apart: bool = False) -> bool:
        """Order for each seat that waits for it. Returns whether there was any.

        `apart` uses another process, since a busy thread would slow those that answer mail.
        """
        with self._judge.transaction() as tx:
            waiting = games.games_to_think_in(tx.db)
        thought = False
        for game_id in waiting:
            try:
                thought |= self._think_in(game_id, apart)
            except DATABASE_DOWN:
                raise
            except Exception as error:  # one game that fails holds up no other
                with self._judge.transaction() as tx:
                    fault = failed_mail.describe(error)
                    tx.trouble(f"think {game_id}", say("host.crashed", "think", fault))
        return thought

    def close(self) -> None:
        if self._pool:
            self._pool.terminate()
            self._pool = None

    def _think_in(self, game_id: int, apart: bool) -> bool:
        with self._judge.transaction() as tx:
            game = OpenGame(tx, game_id)
            tasks = [computer.task_for(game, seat) for seat in computer.due(game)]
            hint = practice.hint_wanted(game)
        answers = []
        for task in [*tasks, hint] if hint else tasks:
            if self._stop.is_set():
                return False
            answers.append((task, *self._answer(task, apart)))
        with self._judge.transaction() as tx:
            game = OpenGame(tx, game_id)
            for task, text, fault in answers:
                if task is hint:
                    practice.give_hint(game, task, text)
                elif not computer.file(game, task, text):
                    fault = say("computer.unreadable")
                if fault:
                    tx.trouble(f"think {game_id}", say("computer.crashed", game, task.seat, fault))
            if answers and not any(fault for _, _, fault in answers):
                tx.mended(f"think {game_id}")
            return _go_on(game) or bool(answers)

    def _answer(self, task: Task, apart: bool) -> tuple[str, str]:
        """Its orders, or else what went wrong."""
        build = self._judge.rulesets.build
        try:
            if not apart:
                return _orders(build, task), ""
            if self._pool is None:  # Ctrl-C is for the judge, which then ends the process
                spawning = multiprocessing.get_context("spawn")
                self._pool = spawning.Pool(1, signal.signal, (signal.SIGINT, signal.SIG_IGN))
            return self._pool.apply_async(_orders, (build, task)).get(_LONGEST_THOUGHT_SECONDS), ""
        except Exception as error:
            self.close()
            return "", failed_mail.describe(error)


def _orders(build: Callable[[dict[str, Any]], Ruleset], task: Task) -> str:
    ruleset = build(task.definition)
    assert isinstance(ruleset, ComputerPlayed)
    return ruleset.computer_orders(task.state, task.seat, task.seed, easy=task.easy)


def _go_on(game: OpenGame) -> bool:
    """Play a turn that has waited only for the computer. Returns whether one was."""
    if computer.due(game) or practice.hint_wanted(game):
        return False
    game.row.to_think, turn = False, game.turn
    if at := turn.play_at:
        turn.play_at = None
        turns.play(game, at)
    elif game.row.is_practice:
        practice.go_on(game)
    return game.turn is not turn
