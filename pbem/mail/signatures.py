"""What programs and employers add below a mail: sign-offs and legal disclaimers."""

import re
from collections.abc import Sequence

_MAX_SIGN_OFF = 200
_MAX_DISCLAIMER_LINES = 30
_MAX_DISCLAIMER = 3000

# A sign-off has a word of each of the first two kinds, and none from outside all three, so that
# an order typed on the same line is never taken for part of it.
_SENT = re.compile(
    "sent|get|gesendet|envoyé|enviad[oa]|inviato|verzonden|verstuurd|skickat|sendt|lähetetty"
    "|wysłane|odesláno|отправлено|obtenir|télécharger|obtener|obter|ottieni|herunterladen"
)
_DEVICE = re.compile(
    r"i(?:phone|pad|pod)\w{0,4}|android|blackberry|galaxy|samsung|huawei|xperia|pixel|outlook|yahoo"
    "|aol|gmail|proton(?:mail)?|windows|(?:smart)?phone|mobile|tablet|handy|thunderbird|fastmail"
)
_FILLER = re.compile(
    r"[a-z]?\d{1,2}g?|from|my|for|on|with|using|via|the|all|new|mail|app|device|ios|mac|secure|email"
    "|verizon|wireless|lte|at|t|sprint|network|please|excuse|my|typos|any|and|brevity|k|pro|von"
    "|meinem|für|mit|gerät|de|mon|depuis|pour|appareil|desde|mi|para|do|meu|da|dal|mio|per|vanaf"
    "|mijn|voor|från|fra|min|z|mojego|с|моего"
)
_LINK = re.compile(r"<https?://[^<>\s]*>")

_DISCLAIMER_START = re.compile(
    r"\W{0,10}(?:(?:legal |e-?mail )?disclaimer|confidential|privileged"
    r"|(?:important |legal )?notice|este (?:mensaje|correo)|ce (?:message|courriel)"
    r"|this (?:e-?mail|message|communication|transmission|electronic)|the (?:information|contents?)"
    r"|if you (?:are not the|have received this)|diese (?:e-?mail|nachricht))",
    re.IGNORECASE,
)
_LEGAL_PHRASES = tuple(
    re.compile(phrase, re.IGNORECASE)
    for phrase in (
        r"confiden[tc]i|vertraulich",
        r"privileged|legally|rechtlich",
        r"intended (?:recipient|solely|only|for the)|addressee|adressat|destinata(?:ire|rio)",
        r"in error|by mistake|irrtümlich|par erreur|por error",
        r"(?:notify|contact|inform) the sender|absender|expéditeur|remitente",
        r"prohibited|unauthori[sz]ed|unlawful|nicht gestattet|interdite|prohibid",
        r"attachments?\b|files transmitted|viruses|liability",
    )
)


def is_delimiter(line: str) -> bool:
    """The standard "-- ", which often loses its space on the way."""
    return line.rstrip() == "--"


def is_sign_off(line: str) -> bool:
    """Such as "Sent from my iPhone"."""
    if len(line) > _MAX_SIGN_OFF or not _DEVICE.search(line := line.lower()):
        return False
    words = re.findall(r"\w+", _LINK.sub("", line))
    telling = [word for word in words if not _FILLER.fullmatch(word)]
    devices = [word for word in telling if not _SENT.fullmatch(word)]
    return 0 < len(devices) < len(telling) and all(map(_DEVICE.fullmatch, devices))


def disclaimer_at(lines: Sequence[str], index: int) -> int:
    """How many lines from here are a legal disclaimer."""
    if not _DISCLAIMER_START.match(lines[index]):
        return 0
    paragraph = [lines[index][:_MAX_DISCLAIMER].strip()]
    size = len(paragraph[0])
    for whole in lines[index + 1 : index + _MAX_DISCLAIMER_LINES]:
        line, above = whole[:_MAX_DISCLAIMER].strip(), paragraph[-1]
        runs_on = 50 <= len(above) <= 100 and not above.endswith((".", "!", "*"))
        if not line or line.startswith(">") or size > _MAX_DISCLAIMER:
            break
        if not (runs_on or _DISCLAIMER_START.match(line) or _legal_phrases(line)):
            break
        paragraph.append(line)
        size += len(line)
    # One or two such phrases may be a player swearing an ally to silence.
    text = " ".join(paragraph)
    needed = 2 if re.search(r"(?i)e-?mail|notice|disclaimer|recipient", text) else 3
    return len(paragraph) if _legal_phrases(text) >= needed else 0


def _legal_phrases(text: str) -> int:
    return sum(1 for phrase in _LEGAL_PHRASES if phrase.search(text))
