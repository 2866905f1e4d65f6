"""The assignment problem, by shortest augmenting paths."""

from collections.abc import Sequence


def cheapest(costs: Sequence[Sequence[int]]) -> list[int]:
    """A different column for each row, at the least total cost. Rows may not outnumber columns."""
    columns = range(len(costs[0]))
    holder: dict[int, int] = {}  # the row that has each column
    # Prices keep every row content with its column, so that no step of a path is negative.
    price = [0 for _ in columns]
    for newcomer, wants in enumerate(costs):
        distance = [wants[column] + price[column] for column in columns]
        previous: dict[int, int] = {}
        unseen, seen = list(columns), []
        while (nearest := min(unseen, key=lambda c: (distance[c], c in holder))) in holder:
            unseen.remove(nearest)
            seen.append(nearest)
            ousted = costs[holder[nearest]]
            so_far = distance[nearest] - ousted[nearest] - price[nearest]
            for column in unseen:
                if (further := so_far + ousted[column] + price[column]) < distance[column]:
                    distance[column], previous[column] = further, nearest
        for column in seen:
            price[column] += distance[nearest] - distance[column]
        while nearest in previous:
            holder[nearest] = holder[previous[nearest]]
            nearest = previous[nearest]
        holder[nearest] = newcomer
    return sorted(holder, key=holder.__getitem__)
