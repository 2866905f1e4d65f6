"""When a turn need not wait for its deadline."""

from datetime import datetime

from pbem.judge.open_game import OpenGame


def is_possible(game: OpenGame) -> bool:
    return game.rules.early or any(role.ready_in == game.turn.id for role in game.players)


def all_agree(game: OpenGame) -> bool:
    """Each has said READY or, where the house rules take that for it, has ordered in full."""
    turn = game.turn.id
    if any(role.waits_in == turn for role in game.players) or not is_possible(game):
        return False
    return all(
        game.roles[seat].ready_in == turn or (game.rules.early and game.on_file(seat).complete)
        for seat in game.awaited()
    )


def moment(game: OpenGame, now: datetime) -> datetime:
    """The last to order may be given time to read his receipt."""
    if not (wait := game.rules.time_to_read):
        return now
    return max([now, *(each.received_at + wait for each in game.filed())])
