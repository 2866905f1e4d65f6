"""A wish in plain words gets its command written out. Only a yes carries it out."""

import re
from collections.abc import Sequence
from dataclasses import dataclass

from pbem.judge.commands import common, naming, teaching
from pbem.judge.commands.dispatch import obey
from pbem.judge.open_game import OpenGame
from pbem.judge.play import founding, votes
from pbem.judge.request.call import Call
from pbem.judge.text import days
from pbem.judge.text.script import TextLine
from pbem.judge.text.topics import features, words_of
from pbem.judge.transaction import say
from pbem.store import people
from pbem.store.games import Game, Status

_FOR_ANYONE = {
    "practice": "PRACTICE",
    "subscribe": "SUBSCRIBE",
    "unsubscribe": "UNSUBSCRIBE",
    "newcode": "NEWCODE",
}
_FOR_A_SEAT = {
    "resign": "RESIGN",
    "draw": "DRAW",
    "no_draw": "VOTE NO",
    "clear": "CLEAR",
    "wait": "WAIT",
    "ready": "READY",
    "undo": "UNDO",
    "back": "NOABSENCE",
}
_FOR_THE_GM = ("invite", "nudge", "manage")
PLAIN = 0.5  # the chance from which a topic is more than a guess
NO_MORE = re.compile(r"\b(?:no|not|stop|quit|off|without)\b|n.t\b", re.I)
_NAME = re.compile(r"(?i:call me|name is|name to|known as|me as) ((?:[A-ZÀ-Þ][\w'-]* ?){1,3})")
ADDRESS = re.compile(r"[\w.+-]+@[\w-]+(?:\.[\w-]+)+")


@dataclass(frozen=True)
class Question:
    topic: str  # empty if it is not known
    text: str
    named: Game | None  # a public game that it seems to name
    is_refused: bool = False  # the reader of orders took it for one, and will say what is wrong
    second: str = ""  # another topic that it may have
    chance: float = 1  # that it has the first
    is_asked: bool = False  # and not only stated
    is_last_resort: bool = False  # the mail asks nothing, and nothing else could be made of it


def make(call: Call, question: Question) -> bool:
    """False if its topic is not one that changes something."""
    topic, text, role = question.topic, question.text, call.sender.role
    seated = bool(role and role.seat)
    if topic in ("join", "observe", "standby"):
        _come_in(call, question)
    elif topic in _FOR_ANYONE:
        _for_anyone(call, topic)
    elif topic == "resign" and not role and (game := _joined(call)):
        offer(call, "leave", f"LEAVE {game.name}")
    elif topic == "clear" and seated and _names_place(call, text):
        call.tell(say("questions.take_back"))
    elif topic == "no_draw" and seated and not votes.announced(call.game):
        call.tell(say("votes.none_open", ""))
    elif topic in _FOR_A_SEAT and seated and (topic != "undo" or call.game.row.is_practice):
        offer(call, topic, _FOR_A_SEAT[topic] + (_sharers(call, text) if topic == "draw" else ""))
    elif {"name": True, "absence": role, "zone": role, "reminders": seated}.get(topic):
        offer(call, topic, _written_out(call, topic, text))
    elif topic == "create":
        call.tell(say("offers.create", common.may_found(call)), "answer")
    elif topic == "address" and role:
        call.tell(say("offers.address", (ADDRESS.findall(text) or [""])[-1]), "answer")
    elif topic in ("gm", "extension", "absence", "address", *_FOR_THE_GM, *_FOR_A_SEAT):
        pass_on(call, [text], topic)
    else:
        return False
    return True


def _for_anyone(call: Call, topic: str) -> None:
    role = call.sender.role
    if topic == "unsubscribe" and role and role.seat:
        call.tell(say("offers.less_mail", call.game))
    if topic == "newcode" and not call.cause:
        call.tell(say("offers.no_code_yet"))
    offer(call, topic, _FOR_ANYONE[topic])
    if topic == "practice" and not (role or _joined(call)) and (games := teaching.open_games(call)):
        call.tell(say("offers.or_with_people", games))


def _names_place(call: Call, text: str) -> bool:
    tutor = teaching.tutor_of(call)
    return bool(tutor and "place" in tutor.mentions(text))


def _come_in(call: Call, question: Question) -> None:
    topic = question.topic
    if _is_for_another(call, question.text):
        call.tell(say("offers.for_another"), "answer")
        obey(call, TextLine("LIST"))
    elif topic == "join":
        _join(call, question)
    elif row := question.named or _only(naming.public_games(call)):
        offer(call, topic, f"{topic.upper()} {row.name}")
    else:
        obey(call, TextLine("LIST"))


def _is_for_another(call: Call, text: str) -> bool:
    """As in "Can my wife watch?", but not "Can I watch my wife's game?"."""
    ideas = features(text, ())
    return bool(call.sender.role) and "#friend" in ideas and "i" not in ideas


def _sharers(call: Call, text: str) -> str:
    """Those that he names for a draw, where the house rules let it leave some out."""
    game = call.game
    titles = seats_in(game, text)
    named = [each for each in game.survivors() if game.title(each) in titles]
    if game.rules.draws == "survivors" or not named:
        return ""
    return " " + ", ".join(map(game.title, dict.fromkeys([call.seat, *named])))


def seats_in(game: OpenGame, text: str) -> list[str]:
    """The titles of those that it names."""
    return [title for title in map(game.title, game.seats) if title.lower() in words_of(text)]


def _written_out(call: Call, topic: str, text: str) -> str:
    """The command with what the sentence gives for it. Empty if it gives too little."""
    match topic:
        case "absence":
            zone = call.game.facts(call.writer).zone
            command, words = "ABSENCE", days.written_out(text, call.tx.now, zone)
        case "zone":
            command, words = "ZONE", days.zone_in(text)
        case "reminders":
            leads = ", ".join(days.spans_in(text))
            command, words = "REMINDERS", "none" if NO_MORE.search(text) else leads
        case _:
            command, words = "CALL ME", name[1].strip() if (name := _NAME.search(text)) else ""
    return words and f"{command} {words}"


def offer(call: Call, topic: str, line: str) -> None:
    """With no line to offer, he is told how to write one."""
    if not line:
        call.tell(say("offers.how", topic), "answer")
    elif _can_ask(call):
        call.state.unconfirmed, call.state.offered = [line], True
        call.tell(say("offers.command", topic, line, call.tx.zine, True), "please_confirm")
    else:
        call.tell(say("offers.command", topic, line, call.tx.zine, False))


def pass_on(call: Call, texts: Sequence[str], topic: str = "") -> bool:
    """Offer to send the GM what the judge cannot answer."""
    named = naming.mentioned(call, " ".join(texts), naming.public_games(call))
    game = game_meant(call, Question(topic, "", named))
    if game is None or (call.state.answers_request and not call.sender.role):
        return False
    if game.row.is_practice:
        call.tell(say("offers.no_gm"))
        teaching.help(call)
        return True
    if can_ask := _can_ask(call):
        call.state.unconfirmed, call.state.offered = list(texts), True
        call.state.for_gm_of = game
    # A stranger's words are not repeated, or the judge would carry spam for forgers.
    shown = "\n".join(texts) if call.sender.role else ""
    headline = "please_confirm" if can_ask and not call.reply.reading else ""
    call.tell(say("offers.to_gm", game, shown, topic, can_ask), headline)
    return True


def in_case(call: Call, texts: Sequence[str], *, warn: bool) -> None:
    """An answer that is only a guess leaves the way to the GM open."""
    has_gm = teaching.seat_of(call) and not call.game.row.is_practice
    if has_gm and _can_ask(call) and not call.reply.reading:
        call.state.unconfirmed, call.state.offered = list(texts), True
        call.state.for_gm_of = call.game
        call.tell(say("offers.in_case", warn))


def greet(call: Call) -> None:
    """A stranger is offered the one game that he can join, or else a game for practice."""
    if call.cause:
        teaching.help(call)
        return
    if game := _joined(call):
        call.tell(say("offers.joined_already", game), "hello")
        offer(call, "practice", "PRACTICE")
        return
    _offer_way_in(call, "offers.hello", "hello")


def show_way_in(call: Call) -> None:
    """Below the answer to a stranger's question."""
    if game := _joined(call):
        if not any(game.name in note for note in call.reply.notes):
            call.tell(say("offers.while_waiting", game))
    elif _can_ask(call) and not (call.arrival.thread or call.state.founded):
        _offer_way_in(call, "offers.way_in", "")


def _offer_way_in(call: Call, phrase: str, headline: str) -> None:
    forming = teaching.open_games(call)
    game = forming[0][0] if len(forming) == 1 and _is_open_to_all(forming[0][0]) else None
    call.tell(say(phrase, forming, game, call.tx.zine), headline)
    call.state.unconfirmed = [f"JOIN {game.name}" if game else "PRACTICE"]
    call.state.offered, call.state.joining, call.reply.wants_yes = True, game, True


def game_meant(call: Call, question: Question) -> OpenGame | None:
    """His own, or else the one that he names, has joined, or cannot but mean."""
    if call.sender.role:
        return call.game
    row = question.named or (None if _joined(call) else _only(naming.public_games(call)))
    return OpenGame(call.tx, row.id, lock=False) if row else _joined(call)


def _join(call: Call, question: Question) -> None:
    if call.state.joining:
        return  # he is being asked already
    forming = [row for row in naming.public_games(call) if row.status is Status.FORMING]
    row = naming.mentioned(call, question.text, forming) or question.named or _only(forming)
    if row is None or call.state.unconfirmed or not _is_free_to_ask(call):
        call.tell(say("offers.which_game", teaching.open_games(call)), "games")
        if not forming and common.may_found(call):
            call.tell(say("offers.create", True))
        if not forming:
            offer(call, "practice", "PRACTICE")
        return
    game, words = OpenGame(call.tx, row.id, lock=False), words_of(question.text)
    seats = () if game.started else founding.seating_of(game).seats
    wishes = sorted((e for e in seats if e.lower() in words), key=lambda e: words.index(e.lower()))
    password = [game.rules.join_word] if game.rules.join_word.lower() in words else []
    # JOIN asks for its own yes.
    obey(call, TextLine(" ".join(["JOIN", game.name, *password, ", ".join(wishes)]).strip()))


def _can_ask(call: Call) -> bool:
    return _is_free_to_ask(call) and not (call.state.unconfirmed or call.state.answers_request)


def _is_free_to_ask(call: Call) -> bool:
    """A yes must have one meaning, and a question about orders comes first."""
    role = call.sender.role
    if call.reply.holds or call.reply.asks_again or call.reply.entered:
        return False
    return not (role and role.seat and call.game.on_file(role.seat, role.is_standby).unsure)


def _is_open_to_all(game: OpenGame) -> bool:
    return bool(founding.seating_of(game).seats) and not game.rules.join_word


def _joined(call: Call) -> OpenGame | None:
    places = people.enlistments_of(call.tx.db, call.arrival.sender or "")
    return OpenGame(call.tx, places[-1].game_id, lock=False) if places else None


def _only(rows: Sequence[Game]) -> Game | None:
    return rows[0] if len(rows) == 1 else None
