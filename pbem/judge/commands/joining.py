"""Creating a game and getting into one. A From line can be forged, so joiners confirm by reply."""

import re

from pbem.errors import Mistake
from pbem.judge import houserules, limits
from pbem.judge.commands.arguments import game_named
from pbem.judge.commands.common import founder, sender_of, variant_and_rules
from pbem.judge.commands.registry import Takes, Who, command
from pbem.judge.open_game import OpenGame
from pbem.judge.play import founding, invitations, standbys
from pbem.judge.request.call import Call
from pbem.judge.seats import preferences, seating
from pbem.judge.transaction import say
from pbem.mail.reading.incoming import LineKind
from pbem.store import games, people
from pbem.store.games import COMPUTER, NOBODY, Status
from pbem.store.people import Enlistment, Wish
from pbem.text import textfile

_FOUNDERS = Who.GM | Who.FOUNDER


@command(
    "CREATE <name> [<variant>] [<rules>]",
    Who.ANYONE,
    "Opens a game for players to JOIN, with you as its GM, if the host allows you to. "
    "Its name is one word. SET lines below it change its house rules.",
    common_word=True,
    leads=True,
)
def create(call: Call, name: str, variant: str = "", rules: str = "") -> None:
    tx, sender = call.tx, founder_of_game(call)
    variants = [*tx.rulesets.names(), *tx.rulesets.hosted()]
    if not (chosen := variant_and_rules(variants, variant, rules)):
        raise Mistake(say("forming.choices", variants, list(houserules.shipped())))
    variant, rules = chosen
    note_created(call, founding.create(tx, name.lstrip("?"), sender, variant=variant, rules=rules))


def founder_of_game(call: Call) -> str:
    sender = founder(call)
    forming = [r for r in games.roles_at(call.tx.db, sender) if r.game.status is Status.FORMING]
    if len(forming) >= limits.GAMES_FORMING:
        raise Mistake(say("forming.too_many", limits.GAMES_FORMING))
    return sender


def note_created(call: Call, game: OpenGame) -> None:
    game.record("record.created")
    call.state.deferred.append(lambda: seating.welcome(game, game.gm))  # after any SET below it
    call.state.founded = call.reply.listed = game
    call.tell(say("forming.created", game), "created")


@command(
    "POSITION",
    _FOUNDERS,
    "Moves a game in progress here: below it, up to END, its phase, units and centres, "
    "or another judge's listing, which may also be attached.",
    takes=Takes.LINES,
    takes_file=True,
)
def position(call: Call, below: str) -> None:
    game = forming(call.state.founded or call.game)
    text = below if below.strip() else call.state.command.attached or _brought(call)
    call.tell(founding.describe_start(game, text), "position")
    game.row.position = text


def _brought(call: Call) -> str:
    """The mail's one file of any kind, or else the mail that it forwards."""
    incoming = call.arrival.incoming
    if len(incoming.files) == 1:
        call.reply.relays_files = True  # so it is not named as unread
        return textfile.decode(incoming.files[0].data())
    return "" if incoming.envelope.is_reply else call.arrival.text(LineKind.QUOTED)


@command(
    "PLAYER <name> <address>",
    _FOUNDERS,
    "Gives a power in a forming game to someone, who may have several. In place of an address, "
    '"computer" seats the computer player, "nobody" leaves it unplayed and "open" frees it again.',
)
def give_seat(call: Call, name: str, address: str) -> None:
    """A second seat for one address is held beside the first."""
    game = forming(call.state.founded or call.game)
    title = [*_wishes(game, name, address), ""][0]
    if not title or preferences.TIE in title:
        raise Mistake(say("forming.bad_preference", founding.seating_of(game).seats))
    given = founding.given_seats(game)
    if any(title in titles for holder, titles in given.items() if holder != address):
        raise Mistake(say("forming.taken", game, title))
    titles = [*dict.fromkeys([*given.get(address, ()), title])]
    if not founding.seating_of(game).seats:  # a new name for his one side
        titles = [title]
    founding.check_holding(game, address, titles)
    place = _enlist(call, game, address, Wish.PLAY, titles)
    place.placed, place.preferences = True, titles
    call.tell(say("forming.placed", address, titles), "" if call.state.founded else "placed")
    call.state.deferred.append(lambda: start_unless_failed(call, game))
    if address not in (COMPUTER, NOBODY, game.gm.address):
        call.state.deferred.append(lambda: _tell_seated(call, game, address))


def _tell_seated(call: Call, game: OpenGame, address: str) -> None:
    """Unless this mail has brought him a welcome or an invitation already."""
    caused = call.tx.posted[call.arrival.effort.posted_before :]
    has_room = len(people.invitations(game.db, game.row)) < invitations.MOST
    is_news = address in founding.given_seats(game) and all(
        it.recipient != address for it in caused
    )
    if game.row.status is Status.FORMING and has_room and is_news:
        invitations.invite(game, address)


def start_unless_failed(call: Call, game: OpenGame) -> None:
    """Once for a mail, however many of its lines may have filled the game."""
    if game in call.state.tried_to_start:
        return
    call.state.tried_to_start.append(game)
    if not call.state.failed:
        founding.start_if_full(game)
    elif len(founding.joined(game)) >= founding.most(game):
        call.reply.asides.append(say("answers.start_waits"))


@command(
    "START",
    Who.GM,
    "Starts a forming game with those who have joined: in Diplomacy, two or more.",
    common_word=True,
    leads=True,
    final=True,
)
def start(call: Call) -> None:
    game = forming(call.game)
    founding.check_choice_made(game)
    founding.start_with_joiners(game)
    call.tell(say("forming.begun", game), "started")


@command(
    "JOIN <game> [<wishes>]",
    Who.ANYONE,
    'Joins a forming game, with the powers you like best first: "JOIN 1978IM France, Italy". '
    "If it has a password, put that after its name.",
    basic=True,
    common_word=True,
)
def join(call: Call, game: OpenGame, wishes: str = "") -> None:
    wishes = _past_the_door(game, wishes, name_will_do=game.row.status is Status.FORMING)
    opened, sender = forming(game), sender_of(call)
    choices = _wishes(opened, wishes, sender)
    call.reply.listed = call.state.joining = opened
    if call.needs_confirming(say("forming.confirm_join", opened, choices)):
        return
    _enlist(call, opened, sender, Wish.PLAY, choices)
    call.tell(say("forming.joined", opened, choices), "joined")
    call.state.deferred.append(lambda: founding.start_if_full(opened))  # after any PREFER below it
    call.retell(lambda: opened.started, lambda: say("forming.joined_last", opened))
    count = len(founding.joined(opened))
    if count == founding.seating_of(opened).least and not opened.fills_itself:
        opened.notify(opened.gm, "joiner", say("forming.to_gm", opened, sender, count))


@command(
    "PREFER <wishes>",
    Who.ANYONE,
    "Below a JOIN, lists the powers that you like best.",
    also=("SET PREFERENCES? <wishes>", "PREFERENCES?: <wishes>"),
    common_word=True,
)
def prefer(call: Call, wishes: str) -> None:
    if call.state.joining is None:
        raise Mistake(say("forming.prefer_alone"))
    game, sender = call.state.joining, sender_of(call)
    choices = _wishes(game, wishes, sender)
    if not call.needs_confirming(say("forming.preferences", choices)):
        _enlist(call, game, sender, Wish.PLAY, choices)
        call.tell(say("forming.preferences", choices))


@command(
    "STANDBY <game> [<word>]",
    Who.ANYONE,
    "Puts you on a game's list of standbys. The GM can give an address instead of the game.",
)
def standby(call: Call, game: OpenGame, word: str = "") -> None:
    _wait_on_list(call, game, word, Wish.STAND_BY)


@command(r"STANDBY (?=\S+@)<address>", Who.GM, "")
def add_standby(call: Call, address: str) -> None:
    _enlist(call, call.game, address, Wish.STAND_BY, [])
    call.tell(say("forming.standby_added", address), "listed")
    standbys.fill_empty_seats(call.game)


@command(
    "OBSERVE <game> [<word>]",
    Who.ANYONE,
    "Has a game's results and public press sent to you.",
    also=("(?:WATCH|MONITOR) <game> [<word>]",),
    common_word=True,
)
def observe(call: Call, game: OpenGame, word: str = "") -> None:
    _wait_on_list(call, game, word, Wish.OBSERVE)


@command("LEAVE <game>", Who.ANYONE, "Undoes a JOIN, STANDBY or OBSERVE.", common_word=True)
def leave(call: Call, game: OpenGame) -> None:
    places = people.enlistments_of(call.tx.db, sender_of(call), game.row)
    if not places:
        raise Mistake(say("answers.no_such_game" if game.rules.private else "forming.not_listed"))
    call.reply.listed = game
    if not call.needs_confirming(say("forming.confirm_leave", game)):
        for place in places:
            place.until = call.tx.now
        call.tell(say("forming.left", game), "left")


@command("SIGNON <signon> [<words>]", Who.ANYONE, "", also=("SIGN ON <signon> [<words>]",))
def sign_on(call: Call, signon: str, words: str = "") -> None:
    """The old judges' first line. Its code, if it had one, has been taken out already."""
    if signon.startswith("?"):
        game = game_named(call, signon)
        password = game.rules.join_word
        join(call, game, password if password.lower() in words.lower().split() else "")
    elif call.sender.has_code:
        call.state.signed_on = call.sender.role is not None
    elif signon[0] in "Oo" and games.game_named(call.tx.db, signon[1:]):
        observe(call, game_named(call, signon[1:]), words)
    else:
        raise Mistake(say("old.signon"))


def _wait_on_list(call: Call, game: OpenGame, word: str, wish: Wish) -> None:
    _past_the_door(game, word, name_will_do=False)
    if game.row.status is Status.ENDED:
        raise Mistake(say("orders.game_over", game))
    call.reply.listed = game
    if not call.needs_confirming(say("forming.confirm_list", game, wish)):
        _enlist(call, game, sender_of(call), wish, [])
        call.tell(say("forming.on_list", game, wish), "listed")
        if wish is Wish.STAND_BY:
            standbys.fill_empty_seats(game)


def _past_the_door(game: OpenGame, words: str, *, name_will_do: bool) -> str:
    """The words without the password, which has to be among them if the game has one.

    A private game that has none takes players who know its name, and nobody else.
    """
    password = game.rules.join_word
    if game.rules.private and not (password or name_will_do):
        raise Mistake(say("answers.no_such_game"))
    rest, found = re.subn(rf"(?<!\S){re.escape(password)},?(?!\S)", "", words, flags=re.I)
    if password and not found:
        phrase = "answers.no_such_game" if game.rules.private else "forming.password"
        raise Mistake(say(phrase))
    return rest.strip() if password else words


def _wishes(game: OpenGame, written: str, address: str) -> list[str]:
    """The seats that a joiner would like or, where players name their own, his name for it."""
    if titles := founding.seating_of(game).seats:
        return preferences.read(titles, written)
    name = re.sub(r"^as\s+", "", written.replace("_", " "), flags=re.I).strip()
    if not re.fullmatch(r"[^\W\d_][\w '-]{0,29}", name):
        raise Mistake(say("forming.name_wanted", game))
    taken = [each.preferences[0] for each in founding.joined(game) if each.address != address]
    founding.first_state(game, [*(taken or ["Another"]), name], None)
    return [name]


def _enlist(call: Call, game: OpenGame, address: str, wish: Wish, choices: list[str]) -> Enlistment:
    db = call.tx.db
    for place in people.enlistments_of(db, address, game.row):
        if place.wish is wish:
            if call.sender.is_gm or not place.placed:
                place.preferences = choices
            return place
    takes_room = wish is Wish.PLAY and address not in (COMPUTER, NOBODY)
    if takes_room and len(founding.joined(game)) >= founding.most(game):
        raise Mistake(say("forming.full", game))
    return people.enlist(db, game.row, address, wish, call.tx.now, choices)


def forming(game: OpenGame) -> OpenGame:
    if game.row.status is not Status.FORMING:
        raise Mistake(say("forming.has_started", game))
    return game
