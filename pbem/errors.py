"""The one kind of error that is shown to a person as it stands."""


class Mistake(ValueError):
    """Bad input that its author can put right. The message is one line and names the cause."""
