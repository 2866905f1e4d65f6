"""The editor puts an issue together, and sends it."""

import re

from pbem.errors import Mistake
from pbem.judge.commands.registry import Who, command
from pbem.judge.request.call import Call
from pbem.judge.transaction import say
from pbem.store import readers, zine
from pbem.store.outbox import MailKind
from pbem.store.zine import Genre, Piece
from pbem.zine import layout, publishing
from pbem.zine.commands.common import pieces_numbered
from pbem.zine.pieces import printing, running_order


@command(
    "CONTENTS",
    Who.EDITOR,
    "Shows what the next issue holds, and the pieces that wait for your word.",
    basic=True,
    common_word=True,
    only_shows=True,
)
def contents(call: Call) -> None:
    call.arrival.effort.spend(layout.WORK)
    tx = call.tx
    pieces = [*zine.unprinted_pieces(tx.db), *zine.standing_pages(tx.db)]
    faults = [fault for each in pieces if each.accepted_at for fault in printing.faults(tx, each)]
    listed = len(readers.subscribers(tx.db))
    text = say("zine:pieces.contents", _sections(call), pieces, faults, listed)
    call.tell(text, "zine:headlines.contents")


@command(
    "SHOW PIECE <number>",
    Who.EDITOR,
    "Sends you a piece as it stands, with its pictures.",
    only_shows=True,
)
def show_piece(call: Call, number: str) -> None:
    tx, piece = call.tx, pieces_numbered(call, number)[0]
    shown = printing.shown(tx, piece)
    call.reply.enclosures += [each.id for each in shown]
    text = say("zine:pieces.in_full", piece, shown, printing.faults(tx, piece))
    call.tell(text, "zine:headlines.piece")


@command(
    "ACCEPT PIECE <numbers>",
    Who.EDITOR,
    'Has those articles or letters printed in the next issue, as in "ACCEPT PIECE 3, 1".',
    also=(r"ACCEPT (?:PIECES )?(?=#?\d)<numbers>",),
    basic=True,
)
def accept(call: Call, numbers: str) -> None:
    tx, pieces = call.tx, pieces_numbered(call, numbers)
    for piece in pieces:
        if not piece.accepted_at:
            piece.place = max(each.place for each in zine.unprinted_pieces(tx.db)) + 1
            piece.accepted_at = tx.now
            tx.post(MailKind.COURTESY, piece.address, say("zine:pieces.accepted", tx.zine, piece))
    call.tell(say("zine:pieces.taken", pieces), "zine:headlines.noted")


@command(
    "RUNNING ORDER <parts>",
    Who.EDITOR,
    'Puts those parts first, in this issue and the next, as in "column, 3, games, letters". '
    "Numbers alone order the pieces among their own kind, and USUAL undoes it.",
    also=("RUNNING ORDER: <parts>",),
)
def set_running_order(call: Call, parts: str) -> None:
    call.arrival.effort.spend(2 * layout.WORK)
    db, keys = call.tx.db, [section.key for section in layout.lay_out(call.tx).sections]
    style, named = zine.house_style(db), [_part(call, word, keys) for word in _words(parts, keys)]
    first = [each for each in named if isinstance(each, Piece)]
    if waiting := [piece.id for piece in first if not piece.accepted_at]:
        raise Mistake(say("zine:pieces.not_accepted", waiting))
    pieces = [*first, *zine.unprinted_pieces(db), *zine.standing_pages(db)]
    for place, piece in enumerate(dict.fromkeys(pieces)):
        piece.place = place
    if first != named:
        style.running_order = [each if isinstance(each, str) else _key(each) for each in named]
    else:
        moved = {_key(piece) for piece in first if piece.genre in (Genre.ARTICLE, Genre.STANDING)}
        style.running_order = [key for key in style.running_order if key not in moved]
    db.add(style)
    call.tell(_sections(call), "zine:headlines.noted")


@command(
    "DROP PIECE <numbers>",
    Who.EDITOR,
    "Turns down those pieces, or ends a standing page. Their writers are not told.",
    also=(r"DROP (?:PIECES )?(?=#?\d)<numbers>",),
    basic=True,
)
def drop(call: Call, numbers: str) -> None:
    pieces = pieces_numbered(call, numbers)
    for piece in pieces:
        piece.dropped_at = call.tx.now
    call.tell(say("zine:pieces.dropped", pieces), "zine:headlines.noted")


@command(
    "PROOF",
    Who.EDITOR,
    "Sends the next issue as it stands, to you alone.",
    basic=True,
    common_word=True,
)
def proof(call: Call) -> None:
    editor = call.sender.officer
    assert editor is not None
    call.arrival.effort.spend(layout.WORK)
    call.state.deferred.append(lambda: publishing.send_proof(call.tx, editor.address))
    call.tell(say("zine:pieces.proof_sent"), "zine:headlines.proof")


@command(
    "PUBLISH",
    Who.EDITOR,
    "Sends the next issue to the subscribers, once the rest of your mail has been obeyed.",
    basic=True,
    common_word=True,
)
def publish(call: Call) -> None:
    def last_of_all() -> None:
        # An issue cannot be called back, so any slip in the mail holds it up.
        if call.reply.asides or call.reply.bad_news:
            call.tell(say("zine:pieces.held_back"), "not_done")
        elif not layout.lay_out(call.tx).has_news:
            call.tell(say("zine:pieces.nothing_new"), "not_done")
        else:
            issue, copies = publishing.publish(call.tx)
            told = say("zine:pieces.published", issue, copies)
            call.tell(told, "zine:headlines.published", issue)

    call.arrival.effort.spend(layout.WORK)
    call.reply.understood = True
    call.state.deferred.append(last_of_all)


def _sections(call: Call) -> str:
    draft = layout.lay_out(call.tx)
    named = [(section.title, running_order.name_of(section)) for section in draft.sections]
    return say("zine:pieces.sections", draft.number, named)


def _words(parts: str, keys: list[str]) -> list[str]:
    """Commas are needed only after a name of two words, such as "poll 2"."""
    phrases = [each.strip() for each in re.split(r"(?i)[,;]|\b(?:and|then|first|the)\b", parts)]
    return [w for it in phrases for w in ([it] if running_order.key_for(it, keys) else it.split())]


def _part(call: Call, word: str, keys: list[str]) -> Piece | str:
    if word.lstrip("#").isdecimal() and f"game {word}" not in keys:
        return pieces_numbered(call, word)[0]
    if word.lower() == "usual":
        return ""
    if key := running_order.key_for(word, keys):
        return key
    raise Mistake(say("zine:pieces.no_such_part", word))


def _key(piece: Piece) -> str:
    return {
        Genre.COLUMN: "column",
        Genre.ARTICLE: f"article {piece.id}",
        Genre.LETTER: "letters",
        Genre.STANDING: f"page {piece.id}",
    }[piece.genre]
