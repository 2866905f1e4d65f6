"""The club's mail commands."""

from importlib import import_module

from pbem.club.rounds import close_those_over
from pbem.judge import hooks

hooks.CHORES.append(close_those_over)


def declare_all() -> None:
    """After the judge's own, which HELP lists first."""
    for family in ("ratings", "entering", "directing"):
        import_module(f"pbem.club.commands.{family}")
