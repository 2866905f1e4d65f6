"""Plain words from those who run things: a GM, the editor, a tournament's director."""

import re
from collections import Counter
from collections.abc import Sequence
from dataclasses import replace

from pbem.judge.commands import dispatch, teaching
from pbem.judge.commands.registry import COMMANDS, Who
from pbem.judge.intake import answers, offers
from pbem.judge.intake.offers import Question
from pbem.judge.play import founding
from pbem.judge.request.call import Call
from pbem.judge.text import days
from pbem.judge.text.script import ScriptItem, TextLine
from pbem.judge.text.topics import features, stems_of, words_of
from pbem.judge.transaction import say
from pbem.store.games import RoleKind

WISHES = ("start", "invite", "nudge", "extension", "ready", "create", "absence", "zone", "join")
_PERSONAL = ("absence", "name", "address")
_MOST_COMMANDS = 3
_NAME_COUNTS = 3  # times as much as a word of the help


def is_manager(call: Call) -> bool:
    return call.sender.is_gm or call.sender.officer is not None


def whole_invitations(items: Sequence[ScriptItem]) -> list[ScriptItem]:
    """The addresses of an INVITE may run on below it, as a list or as a mail program wraps them."""
    whole: list[ScriptItem] = []
    for item in items:
        match whole[-1:], item:
            case [TextLine() as above], TextLine() if _runs_on(above.line, item.line):
                whole[-1] = replace(above, line=f"{above.line.rstrip(':')} {item.line}")
            case _:
                whole.append(item)
    return whole


def _runs_on(above: str, line: str) -> bool:
    if not ("@" in line and re.match(r"(?i)invite\b", above)):
        return False
    return all("@" in word or word == "and" for word in re.findall(r"[^\s,;]+", line))


def meet(call: Call, question: Question) -> bool:
    """False if he is to be answered as anyone would be."""
    topic = question.topic
    if not is_manager(call) or topic.startswith("lesson.") or topic in ("help", "create", "games"):
        return False
    is_director = call.sender.officer and call.sender.officer.duty is RoleKind.DIRECTOR
    if is_director and topic in ("waiting", "players", "position", "results"):
        return dispatch.obey(call, TextLine("STATUS"))
    if call.sender.is_gm:
        if line := _command_for(call, question):
            offers.offer(call, "gm_start" if line.startswith("START") else f"gm_{topic}", line)
            if line == "START" and (seats := founding.seats_for_these(call.game)):
                call.tell(say("offers.shared_out", seats))
            return True
        is_his_own = topic in _PERSONAL and not {"i", "my"}.isdisjoint(words_of(question.text)[:2])
        if topic == "join" and not call.game.started:
            call.tell(say("offers.gm_plays", call.writer.address), "answer")
            return True
        if is_his_own or topic in ("zone", "newcode"):
            return False
        if answers.only_reads(topic) and topic != "ordering":
            is_guess = question.chance < offers.PLAIN
            return is_guess and point(call, [question.text]) and answers.give(call, question)
    return point(call, [f"{question.text} {topic}"])


def point(call: Call, texts: Sequence[str]) -> bool:
    """Explain those of his commands whose help has most of his rarer words."""
    if not is_manager(call):
        return False
    holder = call.sender.officer or call.writer
    own = [it for it in COMMANDS if it.help and Who[holder.duty.name] in it.who]
    words = {it: _terms(f"{it.name} {it.help}") for it in own}
    spread = Counter(word for each in words.values() for word in each)
    asked = _terms(" ".join(texts))
    fits = {
        it: sum(
            (_NAME_COUNTS if word in _terms(it.name) else 1) / spread[word]
            for word in sorted(asked & words[it])
        )
        for it in own
        if Who.STRANGER not in it.who
    }
    best = sorted(fits, key=fits.__getitem__, reverse=True)[:_MOST_COMMANDS]
    if near := [it for it in best if fits[it] >= max(0.5, fits[best[0]] / 2)]:
        call.tell(say("questions.commands", near), "help")
    else:
        teaching.help(call)
    return True


def _terms(text: str) -> set[str]:
    return {each for each in features(text, ()) if " " not in each}


def _command_for(call: Call, question: Question) -> str:
    game, text = call.game, question.text
    match question.topic, game.started:
        case "start" | "ready", False:
            named = {"computer", "bot"} & {*stems_of(text)} and not offers.NO_MORE.search(text)
            wants_computers = named or not founding.can_start(game)
            can = game.facts().has_computer_player
            return "START WITH COMPUTERS" if wants_computers and can else "START"
        case "invite", False if addresses := offers.ADDRESS.findall(text):
            return f"INVITE {', '.join(addresses)}"
        case "extension", True if spans := days.spans_in(text):
            return f"EXTEND {spans[0]}"
        case "absence", True if (seats := offers.seats_in(game, text)) and (
            dates := days.written_out(text, call.tx.now, game.rules.zone)
        ):
            return f"ABSENCE FOR {seats[0]} {dates}"
        case "nudge", True:
            return "NUDGE"
        case "ready", True:
            return "PROCESS"
    return ""
