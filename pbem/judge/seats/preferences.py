"""Dealing seats by preference lists, as postal GMs do."""

import random
import re
from collections.abc import Mapping, Sequence

from pbem.errors import Mistake
from pbem.judge.transaction import say

TIE = "/"


def read(titles: Sequence[str], text: str) -> list[str]:
    """From "France, England or Italy", or the old judges' "F[EI]*"."""
    if re.fullmatch(r"[A-Z\[\]*]+", text.strip()) and not _named(titles, text.strip(), whole=True):
        groups = [list(group.strip("[]")) for group in re.findall(r"\[\w+\]|\w", text)]
    else:
        text = re.sub(r"\s*(?:/|\bor\b)\s*", TIE, text, flags=re.I)
        words = re.findall(r"[^\W\d][\w/-]*", text)
        groups = [word.split(TIE) for word in words if word.lower() not in ("and", "then", "as")]
    return [TIE.join(title_named(titles, name) for name in group if name) for group in groups]


def deal(titles: Sequence[str], lists: Sequence[Sequence[str]], lot: random.Random) -> list[str]:
    """Each joiner's seat. Best remaining choices are met first, and lots settle contests."""
    dealt: dict[int, str] = {}
    while wanted := _best_choices(lists, dealt, lot):
        for title, rivals in sorted(wanted.items()):
            dealt[lot.choice(rivals)] = title
    left = [title for title in titles if title not in dealt.values()]
    lot.shuffle(left)
    return [dealt[joiner] if joiner in dealt else left.pop() for joiner in range(len(lists))]


def _best_choices(
    lists: Sequence[Sequence[str]], dealt: Mapping[int, str], lot: random.Random
) -> dict[str, list[int]]:
    wanted: dict[str, list[int]] = {}
    for joiner, choices in enumerate(lists):
        free = ([t for t in choice.split(TIE) if t not in dealt.values()] for choice in choices)
        if joiner not in dealt and (best := next(filter(None, free), None)):
            wanted.setdefault(lot.choice(best), []).append(joiner)
    return wanted


def _named(titles: Sequence[str], name: str, *, whole: bool = False) -> list[str]:
    exact = [title for title in titles if title.lower() == name.lower()]
    return exact if whole or exact else [t for t in titles if t.lower().startswith(name.lower())]


def title_named(titles: Sequence[str], name: str) -> str:
    if len(found := _named(titles, name)) != 1:
        raise Mistake(say("forming.bad_preference", titles))
    return found[0]
