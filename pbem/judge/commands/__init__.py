"""Mail commands, a module for each family. Importing one declares its commands."""

from pbem.judge.commands import account, gm_clock, gm_misses, player, public

FAMILIES = (public, player, account, gm_misses, gm_clock)
