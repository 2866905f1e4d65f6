"""The zine: subscribers, issues, polls and the archive. It is made from public views only."""

from importlib import import_module

_FAMILIES = "reading contributing voting presenting editing bookkeeping"


def install() -> None:
    """Declare the zine's commands, in the order that HELP lists them, and its hooks."""
    for family in _FAMILIES.split():
        import_module(f"pbem.zine.commands.{family}")
    import_module("pbem.zine.chores")
