"""Taking orders from a mail: they are filed, or held and echoed."""

from datetime import datetime

from pbem.judge import buttons, codes
from pbem.judge.faults import recovery
from pbem.judge.mailed_orders import attachments, earlier, ignored
from pbem.judge.open_game import OpenGame
from pbem.judge.orders import advance, submit
from pbem.judge.orders.lateness import MailedOrders, lateness
from pbem.judge.orders.submit import Lateness, RefusalReason
from pbem.judge.request.call import Call
from pbem.judge.transaction import say
from pbem.ruleset import Compared, Reading, UnsureTexts
from pbem.store.games import RoleKind, Status
from pbem.store.outbox import MailKind
from pbem.store.submissions import HoldReason, Letter, Origin, Submission

_ENOUGH_TO_TELL = 500  # characters, of whose orders a text is


def take_lines(call: Call, *, in_doubt: bool = False) -> None:
    """Read the lines gathered so far. `in_doubt` says that they may be a letter."""
    # Masked again as a whole, since a code may be wrapped over two lines.
    text = codes.mask("\n".join(call.state.order_lines)).rstrip().lstrip("\n")
    seat = call.state.order_seat
    call.state.order_lines = []
    if not text:
        return
    if call.sender.role is None or not call.game.started:
        call.reply.unused.append(text)
    elif seat is None and call.sender.is_gm:
        _without_seat(call, text)
    elif seat is None:
        ignored.warn(call, text)
        call.reply.unused.append(text)
    elif in_doubt:
        take_in_doubt(call, seat, text)
    elif not attachments.refuse_if_too_big(call) and (text := call.within_limit(text)):
        _take(call, seat, text)


def take_in_doubt(call: Call, seat: str, text: str) -> None:
    """Hold any orders in a text that may have been meant as a letter."""
    text = call.within_limit(text)
    if (reading := call.game.try_out(seat, text)).taken:
        hold(call, seat, text)
        call.tell(say("orders.maybe_letter", reading), "which")
        call.reply.unused += reading.unused
    else:
        call.reply.unused.append(text)


def hold(call: Call, seat: str, text: str, letter: Letter | None = None) -> None:
    """Keep what may be orders or a letter, until its writer says which."""
    new = submission(call, seat, text)
    late = _lateness(call, seat, text)
    new.letter = letter
    submit.hold(call.game, new, HoldReason.MAYBE_PRESS, late)
    _note_held(call)


def _note_held(call: Call) -> None:
    call.reply.holds = True
    call.state.failed |= call.sender.is_gm
    attachments.keep(call)
    call.reply.rise_to_echo()


def submission(call: Call, seat: str, text: str | None) -> Submission:
    return Submission(
        seat=seat,
        standby=call.writer.is_standby,
        role_id=call.writer.id,
        mail_id=call.arrival.mail.id,
        origin=Origin.GM if call.sender.is_gm else Origin.MAIL,
        text=text,
        received_at=call.arrival.mail.received_at,
        written_at=_written_at(call),
        vouched=call.sender.has_code,
        answers_reminder=_answers_reminder(call),
        unsure=bool(call.sender.copies.others),
    )


def _answers_reminder(call: Call) -> bool:
    arrival, thread = call.arrival, call.arrival.thread
    if not (thread and thread.kind is MailKind.REMINDER and arrival.proven):
        return False
    his = thread.role_id == call.writer.id and thread.turn_id == call.game.turn_id
    passed_on = arrival.incoming.envelope.is_forward or call.sender.copies.others
    return his and not passed_on and call.game.rules.code != "always"


def _written_at(call: Call) -> datetime | None:
    """A Date in the future would make all later mail look overtaken."""
    date = call.arrival.incoming.envelope.date
    return date and min(date, call.arrival.mail.received_at)


def filed(call: Call, seat: str, text: str, reading: Reading) -> None:
    """Report orders that have just been filed."""
    game = call.game
    if call.sender.is_gm:
        send_copy(game, seat, game.record("record.entered", seat), reading)
        # Read afresh, since remarks on the whole filing would show him the player's own orders.
        call.tell(say("gm.entered", game, seat, game.try_out(seat, text)), "entered", seat)
    else:
        call.reply.show_filed(reading)


def send_copy(game: OpenGame, seat: str, why: str, reading: Reading) -> None:
    """Show a player orders that were filed for him by another's doing."""
    if not (role := game.roles[seat]).until:
        post = game.post(MailKind.NOTICE, role, "mails.copy", why, reading)
        post.asks_about = submit.to_ask_about(game, role)
        if game.row.status is Status.ROLLED_BACK and isinstance(game.ruleset, Compared):
            game.hold_back(post)
        buttons.offer_answers(game.tx, post)


def _take(call: Call, seat: str, text: str) -> None:
    game, new, copies = call.game, submission(call, seat, text), call.sender.copies
    copied = copies.is_letter or (bool(copies.others) and not takes_unsure_orders(game))
    if game.awaits_replay and call.sender.has_code and not call.sender.is_gm:
        if not copied:
            recovery.keep_for_lost_turn(call, new)
        return
    late = _lateness(call, seat, text)
    read = submit.as_meant(game, new, late)
    call.reply.unused += read.unused if read.taken or read.refused else read.unused or [text]
    match submit.submit(game, new, late, HoldReason.COPIED if copied else None):
        case RefusalReason.NO_ORDERS if not call.sender.is_gm:
            pass
        case RefusalReason.GAME_OVER:
            call.tell(say("orders.game_over", game), "nothing")
        case RefusalReason():
            _refused(call, seat, text)
        case HoldReason():
            _report_held(call, new, read, late)
        case Reading() as reading:
            supersedes = not (new.unsure or game.is_minor()) and read.taken > read.unsure
            lapsed = supersedes and advance.lapse(game, call.writer, only_perpetual=True)
            filed(call, seat, text, reading)
            if call.sender.is_gm and (new.unsure or read.unsure):
                call.state.failed = True
                call.reply.entered.append(new)
                call.tell(say("gm.unsure", game, seat, new.unsure))
            attachments.keep(call)
            if lapsed:
                call.reply.asides.append(say("later.superseded"))


def _report_held(call: Call, held: Submission, read: Reading, late: Lateness | None) -> None:
    game, sender = call.game, call.sender
    _note_held(call)
    if held.doubt is HoldReason.COPIED:
        call.tell(say("orders.copied", read, sender.copies), "confirm")
    elif held.doubt is HoldReason.LATE:
        is_player = sender.has_code and call.writer.duty is RoleKind.PLAYER
        gm_told = is_player and _tell_gm(game, held, held_up=bool(late and late.why == "held_up"))
        closed = game.is_closed(held.received_at)
        call.tell(
            say("late.held", call.as_seen(game), late, read, sender.is_gm, gm_told, closed),
            "late",
            late,
        )
    elif held.doubt is HoldReason.NO_CODE:
        if read.swept:
            read = submit.if_released(game, *earlier.taken_up(call, held), held)
        call.tell(
            say("orders.no_code", call.as_seen(game), held.seat, read, held.answers_reminder),
            "confirm",
        )
    else:
        call.tell(say("orders.overtaken", read), "confirm")


def takes_unsure_orders(game: OpenGame) -> bool:
    return isinstance(game.ruleset, UnsureTexts)


def _tell_gm(game: OpenGame, late: Submission, *, held_up: bool) -> bool:
    """Of the first late orders from a seat that had none on file, or that came in time."""
    about_to_be_played = late.turn is game.turn and game.row.status is Status.RUNNING
    if about_to_be_played or late.turn not in (game.turn, game.last_played):
        return False
    first = not any(each.vouched and each is not late for each in game.held(late.seat, late.turn))
    had_some = game.filed(late.seat, turn=late.turn)
    if not first or (had_some and not held_up):
        return False
    notice = game.post(MailKind.NOTICE, game.gm, "gm.late_orders", late, held_up)
    steps = ["ROLLBACK"] * (late.turn is not game.turn) + [f"ACCEPT {game.title(late.seat)}"]
    label = say("buttons.accept", game, late.seat)
    buttons.offer_commands(game, notice, {label: "\n".join([*steps, "PROCESS"])})
    return True


def _refused(call: Call, seat: str, text: str) -> None:
    game = call.game
    if call.sender.has_code and not call.sender.is_gm:
        # Read against the filing, to say which earlier orders still stand.
        on_file = game.filing(seat, call.writer.is_standby)
        limited = game.read_as_commander(call.writer.id, text, on_file)
        call.reply.show_filed(limited or game.ruleset.read(game.state, seat, on_file, text))
        return
    call.reply.kind = MailKind.RECEIPT if call.sender.has_code else MailKind.ECHO
    call.state.failed = True
    read = game.read_as_commander(call.writer.id, text, None) or game.try_out(seat, text)
    call.tell(say("orders.none_taken", game, seat, read), "nothing")


def _without_seat(call: Call, text: str) -> None:
    """The GM has written orders, but not whose they are."""
    game = call.game
    top, _ = call.arrival.effort.stray.take(text[:_ENOUGH_TO_TELL])
    seats = [seat for seat in game.turn_info.may_file if game.try_out(seat, top).taken]
    is_heeded = not (call.state.stopped_by or call.sender.copies.is_letter)
    if seats and call.sender.has_code and is_heeded:
        call.state.failed = True
        call.tell(say("gm.whose_orders", game, seats, call.writer.address), "nothing")
    call.reply.unused.append(text)


def _lateness(call: Call, seat: str, text: str) -> Lateness | None:
    arrival = call.arrival
    thread, by_link = arrival.thread, arrival.incoming.envelope.by_link
    orders = MailedOrders(seat, text, arrival.subject, call.writer, arrival.mail, thread, by_link)
    return lateness(call.game, orders)
