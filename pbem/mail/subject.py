"""The prefixes that mail programs and gateways put before a subject."""

import re
from typing import Literal

_REPLY = (
    "re|aw|sv|vs|antw|odp|res|rif|ynt|vá|atb|απ|σχετ|отв|ответ|השב|رد|回复|回覆|答复|返信|답장|회신"
)
_FORWARD = (
    "fwd?|wg|tr|rv|enc|vb|vl|pd|doorst|[iİ]lt|továbbítás|πρθ|пересл|הועבר|转发|轉寄|転送|전달"
)
_TAG = r"external(?: e?-?mail| sender)?|extern[aeo]?|ext|(?:possible |suspected )?spam|caution"
_PREFIX = re.compile(
    rf"""\s*(?:
        (?: (?P<reply>{_REPLY}|r) | (?P<forward>{_FORWARD}|i) )
        (?:\ ?[\[(^]\d{{1,3}}[\])]?)? \ ?[:：]
      | (?-x:[\[{{(*]{{1,5}} ?(?:{_TAG}) ?[\]}})*]{{1,5}}:?|(?:{_TAG}):)
    )""",
    re.IGNORECASE | re.VERBOSE,
)
_FORWARD_SUFFIX = "(fwd)"


def bare_subject(subject: str) -> str:
    """Without Re:, Fwd:, AW:, [EXTERNAL] and their like. Other tags in brackets stay."""
    position = 0
    while prefix := _PREFIX.match(subject, position):
        position = prefix.end()
    return subject[position:].strip().removesuffix(_FORWARD_SUFFIX).rstrip()


def subject_kind(subject: str, *, threaded: bool) -> Literal["reply", "forward"] | None:
    """What the latest prefix says. Italian's "R:" and "I:" count only in a thread."""
    if subject.endswith(_FORWARD_SUFFIX):
        return "forward"
    position = 0
    while prefix := _PREFIX.match(subject, position):
        word = prefix["reply"] or prefix["forward"]
        if word and (len(word) > 1 or threaded):
            return "reply" if prefix["reply"] else "forward"
        position = prefix.end()
    return None
