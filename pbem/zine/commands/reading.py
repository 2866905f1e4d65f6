"""Subscribing, unsubscribing, and back issues."""

from pbem.errors import Mistake
from pbem.judge import limits
from pbem.judge.call import Call
from pbem.judge.commands import joining
from pbem.judge.commands.registry import Who, command
from pbem.judge.desk import say
from pbem.judge.table import Table
from pbem.store import games, outbox, zine
from pbem.store.games import Game
from pbem.store.outbox import Kind, Post
from pbem.store.zine import Issue
from pbem.zine import books, publishing, subscriptions
from pbem.zine.commands.common import own_address, whole_number

BULLETINS_A_DAY = 20  # past which back issues are refused, since anyone can ask in a reader's name

_POLITELY = r"(?:ME|PLEASE|ME,? PLEASE|ZINE|ALL|(?:ME )?(?:TO|FROM) THE ZINE)"


@command(
    "SUBSCRIBE [<game>] [<word>]",
    Who.ANYONE,
    "Has each issue of the zine sent to you or, with a game's name, only that game's results.",
    also=(f"SUBSCRIBE {_POLITELY}", "PLEASE SUBSCRIBE ME", "SUBSCRIBE TO <game> [<word>]"),
    basic=True,
)
def subscribe(call: Call, game: Table | None = None, word: str = "") -> None:
    desk, address = call.desk, own_address(call)
    if game:
        joining.observe(call, game, word)
    elif reader := subscriptions.subscriber(desk, address):
        if not call.answers_request or call.confirmed:  # or he has just been told
            lapsed = books.has_lapsed(desk, reader)
            call.tell(say("zine:readers.already", desk.zine, lapsed), "zine:headlines.subscribed")
    elif not call.needs_confirming(say("zine:readers.confirm", desk.zine)):
        reader = subscriptions.subscribe(desk, address)
        number, lapsed = zine.next_number(desk.db), books.has_lapsed(desk, reader)
        welcome = say("zine:readers.welcome", desk.zine, reader, number, lapsed)
        call.tell(welcome, "zine:headlines.subscribed")


@command(
    "UNSUBSCRIBE [<word>]",
    Who.ANYONE,
    "Stops the zine or, with a game's name, that game's results. With the token from the foot of "
    "an issue it works at once. It never stops the mail of a game that you play in.",
    also=(f"UNSUBSCRIBE {_POLITELY}", "PLEASE UNSUBSCRIBE ME", "UNSUBSCRIBE FROM <word>"),
    after_restore=True,
)
def unsubscribe(call: Call, word: str = "") -> None:
    desk = call.desk
    game = games.game_named(desk.db, word.strip("[]"))
    if not game and (post := _bulletin_shown(call)):
        _stop_at_once(call, post)
        return
    address = own_address(call)
    if call.arrival.recovered:  # his token, or the question that he answered, is lost
        _stop(call, address, game)
        return
    if game and not subscriptions.watched(desk, address, game):
        game = None  # and nothing is said that would show a private game to exist
    if word and not game:
        raise Mistake(say("zine:readers.bad_token"))
    if not (subscriptions.subscriber(desk, address) or subscriptions.watched(desk, address)):
        call.tell(say("zine:readers.not_listed", desk.zine), "zine:headlines.unsubscribed")
    elif not call.needs_confirming(say("zine:readers.confirm_stop", desk.zine, game)):
        _stop(call, address, game)


@command(
    "BACK ISSUE [<number>]",
    Who.ANYONE,
    "Sends a subscriber that issue of the zine. Without a number, lists the issues.",
    also=("BACK ISSUES", r"ISSUE (?=#?\d)<number>"),
    common_word=True,
)
def back_issue(call: Call, number: str = "") -> None:
    desk = call.desk
    if not number:
        listed = say("zine:readers.issues", desk.zine, zine.issues(desk.db))
        call.tell(listed, "zine:headlines.back_issues")
        return
    if (issue := desk.db.get(Issue, whole_number(number))) is None:
        raise Mistake(say("zine:readers.no_such_issue", zine.next_number(desk.db) - 1))
    if (reader := subscriptions.subscriber(desk, own_address(call))) is None:
        raise Mistake(say("zine:readers.subscribers_only"))
    yesterday = desk.now - limits.DAY
    _, today = outbox.queued_to(desk.db, reader.address, Kind.BULLETIN, desk.now, yesterday)
    if today >= BULLETINS_A_DAY:
        raise Mistake(say("zine:readers.enough_today"))
    publishing.send_back_issue(desk, reader, issue)
    call.tell(say("zine:readers.on_its_way", issue), "zine:headlines.back_issues")


def _stop(call: Call, address: str, game: Game | None) -> None:
    subscriptions.stop_watching(call.desk, address, game)
    if not game:
        subscriptions.unsubscribe(call.desk, address)
    call.tell(say("zine:readers.stopped", call.desk.zine, game), "zine:headlines.unsubscribed")


def _bulletin_shown(call: Call) -> Post | None:
    """By its token, or by a reply to it from the address that it went to."""
    arrival, thread = call.arrival, call.arrival.thread
    for text in (call.text.line, arrival.incoming.envelope.subject):
        if post := subscriptions.bulletin_named_in(call.desk, text):
            return post
    his = thread and arrival.proven and thread.recipient == arrival.sender
    return thread if thread and his and thread.kind is Kind.BULLETIN else None


def _stop_at_once(call: Call, post: Post) -> None:
    """An issue may have been forwarded, so its own receiver is told too, and is never named."""
    desk = call.desk
    elsewhere = post.recipient != call.arrival.sender
    game = subscriptions.game_of(desk, post)
    if subscriptions.stop_the_like_of(desk, post) and elsewhere:
        desk.post(Kind.COURTESY, post.recipient, say("zine:readers.stopped_for", desk.zine, game))
    told = say("zine:readers.stopped", desk.zine, game, elsewhere)
    call.tell(told, "zine:headlines.unsubscribed")
