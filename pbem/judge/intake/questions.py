"""Finding plain questions and wishes in a mail. The reader of orders always has the first word."""

import re
from collections.abc import Sequence
from dataclasses import replace
from itertools import pairwise, takewhile

from pbem.judge.commands import dispatch, naming, teaching
from pbem.judge.faults import recovery
from pbem.judge.intake import answers, managing, offers
from pbem.judge.intake.offers import PLAIN, Question
from pbem.judge.request.call import Call
from pbem.judge.text import assent, days
from pbem.judge.text.script import ScriptItem, TextLine
from pbem.judge.text.topics import is_question, likely_topics, sentences, words_of
from pbem.judge.transaction import say
from pbem.store import games

_MOST_SENTENCES, _MOST_ANSWERS = 30, 4
_LONGEST = 400  # characters in a sentence
_LIKELY = 0.3  # the chance that a topic needs; where it may be chat or an order, it must be PLAIN
_SURE, _OF_ORDERS = 0.8, ("options", "ruling")  # for a remark that names an order and asks nothing
_CERTAIN, _SIMPLE = 0.9, 60  # a less likely or a longer question is offered the GM too
_POSSIBLE = 0.2  # for a guess at a mail that asks nothing
_RIVAL = 0.2  # of the best topic's chance, with which the next is answered too
_WAYS_IN = ("join", "subscribe", "observe", "standby", "practice")


def find(call: Call, items: Sequence[ScriptItem]) -> tuple[list[Question], Sequence[ScriptItem]]:
    """The questions, and what is left to obey. Only a mail that is all talk loses any line."""
    if not _may_ask(call):
        return [], items
    above_blocks = takewhile(lambda item: not _opens_block(call, item), items)
    lines = [item for item in above_blocks if isinstance(item, TextLine) and item.line]
    talk = [item for item in lines if not _is_command(call, item)]
    prose = [_is_prose(item.line) for item in talk]
    # Orders from an unknown address must be told, above all, that they are not filed.
    if not (any(prose) if call.cause else all(prose)):
        return [], items
    everything = [item for item in items if item != TextLine("")]
    only_talk = talk == everything and not _has_orders(call, "\n".join(it.line for it in talk))

    if _is_playing(call) and call.game.turn_info.runs_on_receipt and not only_talk:
        return [], items  # it is a move, and its questions are for the opponent

    text = "".join((" " if item.wrapped else "\n") + item.line for item in talk)
    said = [each for line in text.splitlines() for each in sentences(line)][:_MOST_SENTENCES]
    found = _questions(call, said, only_talk)
    if only_talk and all(q.topic == "hello" for q in found):
        found += _in_subject(call, is_blank=not talk)
    if not only_talk:
        return found, items
    if not found and _is_small_talk(call, text):
        found = [Question("hello", each, None) for each in said]
    # The reader says how to write what looks like an order, even if it was put as a question.
    asked = (q for q in found if not q.is_last_resort)
    answered = [q.text for q in asked if q.topic not in ("options", "advice") or not q.is_refused]
    return found, [item for item in items if not _is_among(item, answered)]


def answer(call: Call, found: Sequence[Question]) -> None:
    """What can be answered is. Of what needs a yes, only the first is offered."""
    if any(q.is_last_resort for q in found):
        _answer_in_case(call, found)
    elif found:
        _answer(call, found)


def _answer_in_case(call: Call, found: Sequence[Question]) -> None:
    """It may as well be a try at orders, so above all he is told that none was filed."""
    if not (call.reply.understood or call.reply.asides):
        game, filed = call.as_seen(call.game), answers.on_file(call)
        call.tell(say("offers.perhaps_asked", game, call.writer, filed, found[0].topic))
        _answer(call, found)
        call.reply.headline = ""


def _answer(call: Call, found: Sequence[Question]) -> None:
    done = []
    known = [question for question in found if question.topic not in ("", "hello")]
    seconds = [replace(q, topic=q.second) for q in found if q.second]
    distinct: dict[tuple[str, str], Question] = {}
    for q in (*known, *seconds):
        distinct.setdefault((q.topic, q.text if q.topic in _OF_ORDERS else ""), q)
    for q in list(distinct.values())[:_MOST_ANSWERS]:
        is_met = q in known and (managing.meet(call, q) or offers.make(call, q))
        if is_met or answers.give(call, q):
            done += [q.text, *(each.text for each in known if each.topic == q.topic)]
    unknown = [q.text for q in found if not q.topic and q.text not in done]
    if unknown and (managing.point(call, unknown) or offers.pass_on(call, unknown)):
        done += unknown
    elif guessed := [q.text for q in found if _is_guess(q)]:
        offers.in_case(call, guessed, warn=not found[0].is_last_resort)
    if not (call.reply.understood or call.state.answers_request):
        offers.greet(call)
        done += [question.text for question in found]
    elif done and not call.cause:
        offers.show_way_in(call)
    left = (line for piece in call.reply.unused for line in piece.splitlines())
    call.reply.unused = [_less(line, done) for line in left]


def _is_guess(question: Question) -> bool:
    is_plain = question.topic and question.chance >= _CERTAIN and len(question.text) <= _SIMPLE
    return question.topic != "hello" and not is_plain


def _may_ask(call: Call) -> bool:
    if call.sender.copies.is_letter or call.arrival.answers_letter or recovery.is_repeat(call):
        return False
    if call.sender.typed_code and not call.sender.has_code:
        return False
    # One who has several seats is asked for his code, which says which he means.
    return bool(call.sender.role or not call.sender.possible_roles)


def _is_small_talk(call: Call, text: str) -> bool:
    """A stranger's, who is then shown the way in. What names a place may be orders."""
    if call.cause or call.sender.typed_code or call.state.answers_request or call.reply.understood:
        return False
    tutor = teaching.tutor_of(call)
    is_answer = text.strip().upper() in ("YES", "NO")  # he is told that nothing waits for one
    return not (is_answer or (tutor and tutor.mentions(text)))


def _is_playing(call: Call) -> bool:
    return bool(call.sender.role and call.sender.role.seat and call.game.started)


def _is_prose(line: str) -> bool:
    """Which spares a mail in plain notation all this."""
    return not re.match(r"(?:[AF]|Build|Disband) [A-Z]", line) or "?" in line


def _opens_block(call: Call, item: ScriptItem) -> bool:
    return isinstance(item, TextLine) and dispatch.block_opened_by(call, item.line) is not None


def _is_command(call: Call, item: TextLine) -> bool:
    """Or a try at one. "Join thurs" is neither, if it names no game but comes close to one."""
    line = item.line
    if item.wrapped or (line.endswith("?") and not item.below):
        return False
    name = dispatch.game_in(line)
    if name and not (games.game_named(call.tx.db, name.strip("[]?")) or naming.called(call, name)):
        if not dispatch.is_meant_as_command(line):
            return False
        means_one = naming.mentioned(call, line, naming.public_games(call))
        return not (means_one or _names_zine(call, line) or name.lower() in ("a", "the", "game"))
    return bool(item.below) or dispatch.is_meant_as_command(line) or dispatch.is_attempt(line)


def _names_zine(call: Call, text: str) -> bool:
    telling = {*words_of(call.tx.zine.title), "zine"} - {"the", "a", "of", "diplomacy"}
    return not telling.isdisjoint(words_of(text))


def _has_orders(call: Call, text: str) -> bool:
    """Also for the last turn, as they may be late."""
    if not _is_playing(call):
        return False
    game = call.game
    turns = filter(None, (game.turn, game.last_played))
    return any(game.try_out(call.seat, text, turn).taken for turn in turns)


def _questions(call: Call, said: Sequence[str], only_talk: bool) -> list[Question]:
    """A sentence that says little is read with the one before it, and at last with all."""
    found = []
    for before, sentence in pairwise(["", *said]):
        alone = _question(call, sentence, only_talk)
        if only_talk and before and alone and alone.chance < PLAIN and is_question(sentence):
            both = _question(call, f"{before} {sentence}", only_talk, asks=True)
            alone = both if both and both.chance > alone.chance else alone
        found += [alone] if alone else []
    if only_talk and any(map(is_question, said)):  # so the rest may only lead up to it
        return [q for q in found if q.chance >= _SURE or q.is_asked]
    is_open = not (call.state.answers_request or call.reply.understood)
    if only_talk and is_open and call.sender.has_code and _is_playing(call):
        whole = _question(call, " ".join(said), only_talk, asks=True)
        topics = {q.topic for q in found}
        if whole and topics == {whole.topic}:
            return [replace(found[0], text=whole.text)]  # a later sentence may name the day
        if whole and not found and likely_topics(whole.text, ())[0].name != "chat":
            topic = whole.topic if whole.chance >= _POSSIBLE else ""
            return [replace(whole, topic=topic, second="", is_last_resort=True)]
    return found


def _question(call: Call, sentence: str, only_talk: bool, *, asks: bool = False) -> Question | None:
    if len(sentence) > _LONGEST or not _is_prose(sentence) or assent.verdict(sentence) is not None:
        return None
    tutor, asks = teaching.tutor_of(call), asks or is_question(sentence)
    given = [*(tutor.mentions(sentence) if tutor else ()), *["date"] * days.has_day(sentence)]
    given += ["zine"] * _names_zine(call, sentence)
    ranked = likely_topics(sentence, given)
    if asks and only_talk:
        ranked = [each for each in ranked if each.name != "chat"]
    (topic, chance), second = ranked[:2]
    if asks and only_talk:
        needed = 0.0 if answers.only_reads(topic) else _LIKELY
    else:
        may_be_order = call.cause and "place" in given
        needed = _LIKELY if only_talk and not may_be_order else PLAIN
    if topic == "chat":
        return None
    topic = "" if chance < needed or topic == "other" else topic

    is_asked = asks and (topic or only_talk or "?" in sentence)
    is_stated = topic and (only_talk or topic == "absence")
    if managing.is_manager(call):  # whose other lines are likelier to be commands gone wrong
        is_asked = asks and (only_talk or "?" in sentence)
        is_stated = only_talk and topic in ("hello", "help", *managing.WISHES)
    if not (is_asked or is_stated) or _has_orders(call, sentence):
        return None
    is_refused = _is_playing(call) and bool(call.game.try_out(call.seat, sentence).refused)
    is_no_order = is_asked or "place" not in given or (topic in _OF_ORDERS and chance >= _SURE)
    if is_refused and not (topic and chance >= _LIKELY and is_no_order):
        return None
    if not (only_talk or assent.without_courtesies([sentence.rstrip("?")])):
        return None
    has_second = only_talk and is_asked and answers.only_reads(second.name)
    rival = second.name if has_second and second.chance >= chance * _RIVAL else ""
    named = naming.mentioned(call, sentence, naming.public_games(call))
    return Question(topic, sentence, named, is_refused, rival, chance, asks)


def _in_subject(call: Call, *, is_blank: bool) -> list[Question]:
    """Where the text says nothing more than hello."""
    subject = call.arrival.subject
    if is_blank and subject and _is_command(call, TextLine(subject)):
        return []
    found = _question(call, subject, only_talk=True) if subject else None
    if found and ("?" in subject or (not call.sender.role and found.topic in _WAYS_IN)):
        return [found]
    is_news = is_blank and not (call.sender.role or call.arrival.thread)
    return [Question("hello", "", None)] if is_news else []


def _less(line: str, answered: Sequence[str]) -> str:
    left = [each for each in sentences(line) if not _is_among(TextLine(each), answered)]
    return line if left == sentences(line) else " ".join(left)


def _is_among(item: ScriptItem, said: Sequence[str]) -> bool:
    """Whether each sentence of a line is one of these, or a part of one."""
    own = sentences(item.line) if isinstance(item, TextLine) else []
    return bool(own) and all(any(each in whole for whole in said) for each in own)
