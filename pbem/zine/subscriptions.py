"""Getting on the mailing list, and off it."""

import logging
import re

from pbem.judge.desk import Desk, close_post
from pbem.store import outbox, people, readers
from pbem.store.games import Game, Turn
from pbem.store.outbox import Kind, Post, Progress
from pbem.store.people import Enlistment, Wish
from pbem.store.readers import Listing, Reader, Return
from pbem.zine import books

log = logging.getLogger(__name__)

RETURNS, AMONG = 3, 5  # an address is suspended when so many of its last few bulletins came back

TOKENED = re.compile(r"\bunsubscribe(?:\s|%20|\+)+([0-9a-z]{5}-[0-9a-z]{5})\b", re.I)


def subscriber(desk: Desk, address: str) -> Reader | None:
    reader = desk.db.get(Reader, address)
    return reader if reader and reader.listing is Listing.SUBSCRIBED else None


def subscribe(desk: Desk, address: str) -> Reader:
    reader = books.account_of(desk, address)
    reader.listing, reader.since = Listing.SUBSCRIBED, desk.now
    return reader


def unsubscribe(desk: Desk, address: str, listing: Listing = Listing.UNSUBSCRIBED) -> None:
    """Copies that have yet to leave are stopped too."""
    reader = desk.db.get(Reader, address)
    if reader and reader.listing is not Listing.UNSUBSCRIBED:
        reader.listing, reader.since = listing, desk.now
    for post in readers.bulletins_queued(desk.db, address):
        if post.turn_id is None:
            close_post(post, Progress.VOID)


def watched(desk: Desk, address: str, game: Game | None = None) -> list[Enlistment]:
    """The single games that an address has subscribed to."""
    places = people.enlistments_of(desk.db, address, game)
    return [place for place in places if place.wish is Wish.OBSERVE]


def stop_watching(desk: Desk, address: str, game: Game | None = None) -> None:
    for place in watched(desk, address, game):
        place.until = desk.now


def bulletin_named_in(desk: Desk, text: str) -> Post | None:
    """The mail whose token follows the word UNSUBSCRIBE."""
    found = TOKENED.search(text)
    post = outbox.with_reference(desk.db, [found[1].upper()]) if found else None
    return post if post and post.kind is Kind.BULLETIN else None


def game_of(desk: Desk, post: Post) -> Game | None:
    """The one game that a bulletin is about; None for the zine."""
    turn = desk.db.get_one(Turn, post.turn_id) if post.turn_id else None
    return desk.db.get_one(Game, turn.game_id) if turn else None


def stop_the_like_of(desk: Desk, post: Post) -> bool:
    """End what brought its receiver this bulletin. Returns whether that was still running."""
    if game := game_of(desk, post):
        running = bool(watched(desk, post.recipient, game))
        stop_watching(desk, post.recipient, game)
    else:
        running = subscriber(desk, post.recipient) is not None
        unsubscribe(desk, post.recipient)
    return running


def note_return(desk: Desk, post: Post) -> None:
    db = desk.db
    if post.kind is not Kind.BULLETIN or post.progress is Progress.QUEUED:
        return
    if db.get(Return, post.id) is None:
        db.add(Return(post_id=post.id))
    if len(returns := readers.latest_returns(db, post.recipient, AMONG)) >= RETURNS:
        log.warning("%s is suspended: its mail keeps coming back", post.recipient)
        unsubscribe(desk, post.recipient, Listing.SUSPENDED)
        stop_watching(desk, post.recipient)
        for each in returns:  # he starts afresh if he subscribes again
            db.delete(each)
