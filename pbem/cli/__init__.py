"""The commands at the shell. Each imports what it needs when it runs, so that --help is quick."""

import atexit
import gc
import os
import sys

import click

from pbem.cli import club, games, host, score, variant, zine  # noqa: F401 (they add the commands)
from pbem.cli.shell import explain, pbem


def main(arguments: list[str] | None = None) -> int:
    """A mistake gives one line and a non-zero status, never a traceback."""
    if arguments is None:  # the process is ours
        # Most objects are modules and caches, in which the collector would search in vain.
        gc.set_threshold(50_000)
        atexit.register(gc.freeze)
        os.environ["PYDANTIC_DISABLE_PLUGINS"] = "1"  # or it reads every installed package's notes
    try:
        return int(pbem.main(arguments, "pbem", standalone_mode=False) or 0)
    except click.exceptions.NoArgsIsHelpError as error:
        error.show()
        return 2
    except click.UsageError as error:
        command = error.ctx.command_path if error.ctx else "pbem"
        return _fail(f'{error.format_message()} See "{command} --help".', 2)
    except click.Abort:
        return 130
    except Exception as error:
        return _fail(explain(error), 1)


def _fail(message: str, status: int) -> int:
    print("pbem:", " ".join(message.split()), file=sys.stderr)
    return status
