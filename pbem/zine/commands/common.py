"""What the zine's commands share."""

import re

from pbem.errors import Mistake
from pbem.judge import seating
from pbem.judge.call import Call
from pbem.judge.desk import say


def own_address(call: Call) -> str:
    """The sender's. With another's code the answer would go to that person too."""
    if call.from_elsewhere or call.arrival.sender is None:
        raise Mistake(say("answers.from_own_address"))
    return seating.usable_address(call.desk, call.arrival.sender)


def whole_number(written: str) -> int:
    if not (found := re.fullmatch(r"#?([0-9]{1,6})", written)):
        raise Mistake(say("zine:pieces.bad_number"))
    return int(found[1])
