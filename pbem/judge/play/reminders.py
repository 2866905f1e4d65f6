"""Reminding those who owe orders, and playing what they answer without their code."""

from collections.abc import Iterable
from datetime import datetime

from pbem.judge import buttons, schedule
from pbem.judge.open_game import OpenGame
from pbem.judge.orders import submit
from pbem.store.games import Role, Status
from pbem.store.outbox import MailKind
from pbem.store.submissions import HoldReason, Submission


def send(game: OpenGame, roles: Iterable[Role]) -> list[Role]:
    """To those of these who have something left to do, and they are given back."""
    owing, awaited, reminded = game.turn_info.owing, game.awaited(), []
    for role in roles:
        if role.seat and role.seat in game.turn_info.may_file:
            reading = game.on_file(role.seat, role.is_standby)
            owes = role.seat in (owing if role.is_standby else awaited)
            if reading.unsure or (owes and not reading.complete):
                held = [each for each in submit.held_for(game, role.seat) if each.writer is role]
                post = game.post(MailKind.REMINDER, role, "mails.reminder", reading, held)
                post.asks_about = submit.to_ask_about(game, role)
                buttons.offer_sheet(game, post, role, reading.filing)
                buttons.offer_answers(game.tx, post)
                reminded.append(role)
    return reminded


def send_due(game: OpenGame, by: datetime) -> None:
    """At the house's times, or at those that a player has chosen instead."""
    row, now, due = game.row, game.tx.now, []
    assert row.deadline is not None
    if row.remind_at and row.remind_at < by:
        row.remind_at = schedule.next_reminder(game.rules.reminders, row.deadline, now)
        due = [role for role in game.everyone if role.reminders is None]
    for role in game.all_roles:
        if role.remind_at and role.remind_at < by:
            role.remind_at = schedule.own_reminder(role.reminders or (), row.deadline, now)
            due += [] if role.until or row.in_grace else [role]
    send(game, due)


def file_answers(game: OpenGame) -> None:
    """As a turn closes. They displace nothing, so a forger gains at most what silence gives."""
    if game.rules.code == "always" or game.row.status is Status.ROLLED_BACK:
        return
    held = game.held()
    answers = [each for each in held if each.answers_reminder and each.doubt is HoldReason.NO_CODE]
    alone = [each for each in answers if _is_all_he_has(game, each)]
    for each in alone:
        submit.release(game, each)
    for seat in dict.fromkeys(each.seat for each in alone):
        game.record("clockwork.answer_played", seat)


def _is_all_he_has(game: OpenGame, held: Submission) -> bool:
    filed = game.filed(held.seat, held.standby)
    displaced = filed and (filed[-1].filing or filed[-1].received_at >= held.received_at)
    return not (held.writer.until or displaced)
