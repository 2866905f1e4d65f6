"""Nuclear Destruction, by Rick Loomis, in its rules of 1970."""
