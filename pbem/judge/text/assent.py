"""Whether a few words say yes or no. Every one must be accounted for, except on joining."""

import re
from collections.abc import Collection, Sequence

_LONGEST = 300  # characters; a longer line says something more
_IT = r"it|them|they|all|(?:that|this|those|these|the|my)(?: (?:request|orders?|subscription))?"
_YES = (
    r"y|ye+s+|yeah?|yep|yup|aye|ja|oui|s[ií]|ok|okay|okey|k|sure(?: thing)?|why not|alright"
    r"|all right"
    r"|absolutely|certainly|definitely|indeed|of course|by all means|affirmative|roger|gladly"
    r"|exactly|no problem|with pleasure|\+1|[👍👌✅✔]|go ahead|go on(?: then)?|go for it|proceed"
    r"|please do|i do|i am|i would (?:like|love) (?:that|it|to)|that would be (?:good|great|nice)"
    rf"|(?:i (?:do |hereby )?)?(?:confirm|agree|accept|approve)(?:e?d|ing)?(?: (?:{_IT}))?"
    rf"|(?:let us )?(?:do|file|play|use) (?:{_IT})|(?:{_IT}) (?:is|was|are|were) (?:me|mine)"
    rf"|(?:(?:{_IT}) )?(?:(?:is|are|sounds?|looks?) )?(?:all )?(?:correct|right|fine|good|ok)"
    r"(?: (?:to|by|with) me)?|i (?:did|sent it)|(?:it|that) is what i (?:meant|want|wanted)"
)
# After a yes these add nothing, in whatever order: "OK for me", "yes I want".
_AFTER_YES = "i|me|for|by|with|to|it|that|want|will|would|like|love|really|then|works|suits|mate"
# These would be a no to someone who had asked to leave.
_COMING_IN = (
    r"(?:count|deal|put) me in|sign me up|add me|put me down|i am in|let us (?:play|go)"
    r"|(?:happy|glad|ready) to (?:play|join)|i (?:want|wish|would (?:like|love)) to (?:play|join)"
    r"|(?:i am )?looking forward(?: to (?:it|playing|the game))?|can not wait"
)
_WISHING = (
    r"(?:can|could|may) i (?:please )?(?:be|have|play)(?: as)?"
    r"|i(?:'?d| would) (?:like|love|prefer)(?: to (?:be|play))?|i(?:'?ll| will) (?:be|take)|as"
)
_HOPING = r"please|if (?:possible|i can|i may|it(?:'?s| is) free)"
_NO = (
    rf"n|no+|nope|nah|nein|non|[👎❌]|(?:cancel|stop|drop|forget|unsubscribe)(?: (?:me|{_IT}))?"
    rf"|(?:(?:{_IT}) (?:is|was|are|were) )?(?:not (?:me|mine|right|correct)|wrong)"
    rf"|i did not(?: (?:ask for|send|write|request) (?:{_IT}))?"
)
_HEDGES = (
    r"no\w*|never|but|if|unless|until|when|once|after|only|though|although|except|however|maybe"
    r"|perhaps|probably|might|think|later|next|first|wait|out|\w+n'?t|wh\w+|how|\?"
)
_GREETING = r"hi|hello|hey|dear|greetings|good (?:morning|afternoon|evening|day)"
_CLOSING = (
    r"(?:many )?(?:thanks|thank you)(?: (?:a lot|again|(?:very|so) much))?|thx|ta|cheers|bye"
    r"|(?:(?:with )?(?:best|kind|warm) )?(?:regards|wishes)|(?:all the )?best"
    r"|yours(?: (?:sincerely|truly|faithfully))?|sincerely"
)
_POLITE = (
    rf"{_GREETING}|{_CLOSING}|please|pls|sorry|great|perfect|oh|well|and|there|judge|gm|sir"
    r"|[🙂😊😀🙏]"
)
_PHRASE = re.compile(f"{_YES}|(?P<no>{_NO})|(?P<polite>{_POLITE})")
_SHORT_FORMS = {"i'm": "i am", "i'd": "i would", "it's": "it is", "that's": "that is"}
_SHORT_FORMS |= {"they're": "they are", "didn't": "did not", "wasn't": "was not"}
_SHORT_FORMS |= {"let's": "let us", "can't": "can not"}
_SHORT_FORMS |= {short.replace("'", ""): full for short, full in _SHORT_FORMS.items()}
_WORD = re.compile(r"\+1|[\w']+|[^\w\s.,!;:()*\"\-–—\ufe0f\U0001f3fb-\U0001f3ff]")
_LONGEST_PHRASE = 7  # words
_NAME = r"[A-ZÀ-Þ][\w'.-]*(?: [A-ZÀ-Þ][\w'.-]*){0,2}"
_NAMED = re.compile(rf"(?i:\b({_GREETING}|{_CLOSING}))[, -]+({_NAME})[,.!]?$")
_SIGNED = re.compile(rf"[-–—~ ]*({_NAME})")


def verdict(text: str, request: Sequence[str] = ()) -> bool | None:
    """True for a yes and False for a no. To repeat the commands of `request` is to say yes."""
    found = _meanings(text, request)
    if found is None and _gladly_comes_in(text, request):
        return True
    return found.pop() if found and len(found) == 1 else None


def wishes_in(text: str, seats: Sequence[str]) -> tuple[str, list[str]]:
    """Parts "Yes, and can I be France?" into the rest and the seats, the best first."""
    seat = "|".join(map(re.escape, seats))
    wish = rf"(?i)\b(?:{_WISHING}) ((?:(?:{seat})\b(?:,? or |, )?)+)(?:,? (?:{_HOPING}))*\??"
    found = re.search(wish, text.replace("’", "'")) if seats and len(text) <= _LONGEST else None
    if not found:
        return text, []
    return text[: found.start()] + text[found.end() :], re.findall(f"(?i){seat}", found[1])


def without_courtesies(lines: Sequence[str]) -> list[str]:
    """Less blank lines, greetings and thanks, and the name with which the writer signs off."""
    said = [line.strip() for line in lines if line.strip()]
    return [line for line in said[: -1 if signature(said) else None] if _meanings(line) != set()]


def signature(lines: Sequence[str]) -> str:
    """The last of several lines, if it is a name."""
    said = [line.strip() for line in lines if line.strip()]
    signed = _SIGNED.fullmatch(said[-1]) if len(said) > 1 else None
    return signed[0] if signed and _is_name(signed[1]) else ""


def sure_signature(lines: Sequence[str]) -> str:
    """Not "Conquer France", unless a dash or a closing such as "Regards" marks it as a name."""
    said = [line for line in lines if line.strip()]
    name = signature(said)
    is_marked = name and (not name[0].isalpha() or _meanings(said[-2]) == set())
    return name if is_marked or " " not in name else ""


def is_signature(line: str, names: Collection[str]) -> bool:
    """Whether a line is only some of these names."""
    known = {word for name in names for word in re.findall(r"[^\W\d_]+", name.lower())}
    words = re.findall(r"\w+", line.lower())
    return bool(words) and known.issuperset(words)


def _gladly_comes_in(text: str, request: Sequence[str]) -> bool:
    """Joining is easily undone, so there "Yes, sounds fun" will do: no hedge, and no name."""
    if len(request) != 1 or request[0].upper().split()[:1] not in (["JOIN"], ["PRACTICE"]):
        return False
    said = re.fullmatch(r"(?i:yes|yeah|yep|yup)\b(.{0,60})", text)
    if not said or re.search(r"\d|(?<![.!] )\b(?!I\b)[A-Z]|[A-Z]{2}", said[1]):
        return False
    return not any(re.fullmatch(f"{_HEDGES}|{_NO}", word) for word in _words(said[1]))


def _is_name(words: str) -> bool:
    shouted = words.isupper() and len(words) > 3
    is_sentence = words.endswith(".") and len(words.split()[-1]) > 2
    negates = re.search(r"(?i)\bno[t]?\b|n't", words)
    return not (shouted or is_sentence or negates or re.search(r"\d|-|^\w ", words)) and not any(
        _meanings(word) for word in words.split() if len(word) > 1
    )


def _meanings(text: str, request: Sequence[str] = ()) -> set[bool] | None:
    """What its phrases say, if it is made of known phrases and nothing else."""
    if len(text) > _LONGEST:
        return None
    if (named := _NAMED.search(text)) and _is_name(named[2]):
        text = text[: named.end(1)]
    words = _words(text)
    phrase = re.compile(f"{_repeating(request)}|{_PHRASE.pattern}") if request else _PHRASE
    reached: dict[int, set[bool]] = {0: set()}
    for end in range(1, len(words) + 1):
        for at in range(max(0, end - _LONGEST_PHRASE), end):
            if at in reached and (found := phrase.fullmatch(" ".join(words[at:end]))):
                reached[end] = reached[at] | (set() if found["polite"] else {not found["no"]})
                break
        else:
            if reached.get(end - 1) == {True} and re.fullmatch(_AFTER_YES, words[end - 1]):
                reached[end] = {True}
    return reached.get(len(words))


def _words(text: str) -> list[str]:
    words = _WORD.findall(text.lower().replace("’", "'"))
    return " ".join(_SHORT_FORMS.get(word, word) for word in words).split()


def _repeating(request: Sequence[str]) -> str:
    verb, *rest = (re.escape(word) for word in _words(" ".join(request)))
    again = rf"(?:i (?:want|wish|would like) to )?{verb}(?: (?:{'|'.join(['me', *rest])}))*"
    leaves = {"leave", "unsubscribe", "off"} & {verb, *rest}
    return again if leaves else f"{again}|{_COMING_IN}"
