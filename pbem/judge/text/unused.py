"""The note on lines that the judge made no use of."""

import textwrap
from collections.abc import Sequence

from pbem.judge import codes, limits
from pbem.judge.text import assent
from pbem.judge.transaction import say
from pbem.mail.reference import mask_references


def note(pieces: Sequence[str], *, names: Sequence[str] = (), echo: bool = True) -> str:
    """`names` are those that the writer may sign with. Without `echo` the lines are counted."""
    lines = mask_references(codes.mask("\n".join(pieces))).splitlines()
    lines = list(dict.fromkeys(line for line in lines if any(map(str.isalnum, line))))
    first, rest = lines[: 5 * limits.UNUSED_LINES], lines[5 * limits.UNUSED_LINES :]
    said = [
        line
        for line in first
        if assent.without_courtesies([line])
        and not assent.is_signature(line, [*names, "end", "code"])
    ]
    shown = [_brief(line) for line in said[: limits.UNUSED_LINES]] if echo else []
    return say("answers.unused", shown, len(said) + len(rest) - len(shown)) if said else ""


def _brief(line: str) -> str:
    start = line[: 2 * limits.UNUSED_WIDTH].strip()
    first, *more = textwrap.wrap(start, limits.UNUSED_WIDTH) or [""]
    return f"{first} ..." if more else first
