"""The positions that the reader's tests and the player's page are written against."""

from pbem.diplomacy import Position

_UNITS = {
    "FRANCE": ["A PAR", "A MAR", "F BRE", "A GAS", "F MAO"],
    "GERMANY": ["A MUN", "A RUH", "F HOL"],
    "ENGLAND": ["F NTH", "A YOR", "F NWG", "A NWY", "F SKA"],
    "ITALY": ["A PIE"],
}


def _winter(power, units, centres):
    data = {"phase": "W1901A", "units": {power: units}, "centers": {power: centres}}
    return Position.from_dict(data), power


_RETREAT = {
    "phase": "F1902R",
    "units": {"GERMANY": ["A BUR"], "FRANCE": ["A PAR"]},
    "dislodged": {"FRANCE": {"A BUR": ["GAS", "PIC"]}},
}

SEATS = {
    "france": (Position.from_dict({"phase": "S1902M", "units": _UNITS}), "FRANCE"),
    "england": (Position.from_dict({"phase": "F1902M", "units": _UNITS}), "ENGLAND"),
    "builds": _winter("FRANCE", ["A SPA", "F POR", "A BEL"], ["PAR", "MAR", "BRE", "SPA", "POR"]),
    "one-build": _winter("RUSSIA", ["A UKR", "F RUM", "F SWE"], ["STP", "MOS", "SEV", "RUM"]),
    "removal": _winter("GERMANY", ["A SIL", "F BAL", "A MUN", "A RUH"], ["MUN", "BER", "KIE"]),
    "retreat": (Position.from_dict(_RETREAT), "FRANCE"),
}
