"""What the pictures of positions, results and orders show."""

from itertools import combinations

import pytest

from pbem.diplomacy import Position, adjudicate
from pbem.diplomacy.picture import draw_orders, draw_position, draw_results
from pbem.diplomacy.picture.chart import UNIT_SIZE, artwork_for
from pbem.diplomacy.picture.geometry import Box
from pbem.diplomacy.picture.scene import of_results
from pbem.diplomacy.picture.stage import FALLEN_SIZE, Stage
from tests.diplomacy.picture.seeing import failures, fits_a_mail, marks, words
from tests.diplomacy.tables import fight, parse, play, position
from tests.shared import records

CONVOY = "A YOR - NWY, F NTH C A YOR - NWY"
ATTACK = {"FRANCE": "A BUR - MUN, A RUH S A BUR - MUN", "GERMANY": "A MUN H"}


def test_the_opening_has_its_title_units_and_counts():
    picture = draw_position(Position.opening())
    assert {"Spring 1901", "Russia", "4", "StP", "NTH", "sc"} <= set(words(picture))
    assert words(picture).count("Ru") == 4 + 1  # and one in the legend
    assert "Spring 1901" in picture.description
    assert "Russia 4, Turkey 3." in picture.description


def test_every_picture_of_a_board_has_the_same_base():
    assert draw_position(Position.opening()).base == draw_results([fight(**ATTACK)]).base


def test_a_convoy_that_held_is_not_crossed_because_its_army_bounced():
    picture = draw_results([fight(ENGLAND=CONVOY, RUSSIA="A STP - NWY")])
    assert failures(picture, "move") == [True, True]
    assert failures(picture, "convoy") == [False]


def test_a_convoy_that_was_dislodged_is_crossed():
    picture = draw_results([fight(ENGLAND=CONVOY, GERMANY="F HEL - NTH, F DEN S F HEL - NTH")])
    assert failures(picture, "convoy") == [True]
    assert failures(picture, "move") == [False, True]
    assert len(marks(picture, "dislodged")) == 1


def test_an_army_is_drawn_through_the_convoy_that_held():
    played = fight(
        ENGLAND="A LON - BEL, F ENG C A LON - BEL, F NTH C A LON - BEL",
        FRANCE="F BRE - ENG, F MAO S F BRE - ENG",
    )
    assert [act.through for act in of_results([played]).acts if act.through] == [("NTH",)]


def test_only_the_support_that_was_cut_is_crossed():
    played = fight(
        FRANCE="A BUR - MUN, A RUH S A BUR - MUN, A PAR S A GAS, A GAS H", GERMANY="A KIE - RUH"
    )
    assert failures(draw_results([played]), "support") == [False, True]


def test_an_impossible_order_draws_nothing():
    assert marks(draw_results([fight(FRANCE="A PAR - MOS")]), "move") == []


@pytest.mark.parametrize(
    ("order", "fate", "arrows"),
    [("A MUN R BOH", "retreated", [False]), ("A MUN D", "destroyed", [])],
)
def test_a_retreat_is_shown_with_or_without_its_movement(order, fate, arrows):
    moved = fight(**ATTACK)
    retreated = play(moved.position, GERMANY=order)
    for picture in (draw_results([moved, retreated]), draw_results([retreated])):
        assert len(marks(picture, fate)) == 1
        assert marks(picture, "dislodged") == []
        assert failures(picture, "retreat") == arrows


def test_a_position_shows_who_has_to_retreat():
    assert len(marks(draw_position(fight(**ATTACK).position), "dislodged")) == 1


def test_builds_and_removals_are_shown_with_the_moves_that_follow():
    winter = position("W1901A", {"FRANCE": "PAR", "ITALY": "ROM"}, ITALY="A ROM, A VEN")
    built = play(winter, FRANCE="A PAR B", ITALY="A VEN D")
    played = [built, play(built.position, FRANCE="A PAR - BUR")]
    picture = draw_results(played)
    assert [len(marks(picture, kind)) for kind in ("built", "removed", "move")] == [1, 1, 1]
    assert list(map(str, of_results(played).built)) == ["A BUR"]
    assert {"Spring 1902", "Results, with builds"} <= set(words(picture))


def test_results_show_the_ownership_that_follows():
    assert (
        "France 4, Germany 3" in draw_results([fight("F1901M", FRANCE="A PIC - BEL")]).description
    )


def test_orders_on_file_are_shown_unplayed():
    at = position(ENGLAND="A YOR, F NTH, F NWG, F LON", RUSSIA="A STP, F BAR")
    texts = [*CONVOY.split(", "), "F NWG S A STP - NWY", "F LON H"]
    picture = draw_orders(at, [parse(at, "ENGLAND", text) for text in texts])
    assert [len(marks(picture, kind)) for kind in ("move", "support", "convoy")] == [2, 1, 1]
    assert marks(picture, "failure") == []
    assert "Orders on file for England" in words(picture)
    assert "No orders on file" in words(draw_orders(at, []))


def test_winter_orders_on_file():
    at = position("W1901A", {"FRANCE": "PAR BRE", "ITALY": "ROM"}, ITALY="A ROM, A VEN")
    builds = draw_orders(at, [parse(at, "FRANCE", text) for text in ("A PAR B", "WAIVE")])
    assert len(marks(builds, "built")) == 1
    assert len(marks(draw_orders(at, [parse(at, "ITALY", "A VEN D")]), "removed")) == 1


def turns(game):
    """Each movement with the retreats and builds that follow it."""
    at, played = Position.from_dict(game), []
    for step in game["steps"]:
        if step["phase"].endswith("M"):
            played.append([])
        orders = [
            parse(at, power, text) for power in step["orders"] for text in step["orders"][power]
        ]
        played[-1].append(adjudicate(at, orders))
        at = played[-1][-1].position
    return played


@pytest.mark.parametrize("number", [5, 11])
def test_every_turn_of_a_real_game_draws_with_room_for_the_fallen(number):
    played = turns(records("games.jsonl")[number])
    for turn in played:
        moves = [each for each in turn[0].rulings if type(each.order).__name__ == "Move"]
        assert failures(draw_results(turn), "move") == sorted(not each.succeeded for each in moves)
        scene = of_results(turn)
        chart = artwork_for(scene.position.board)
        boxes = [Box(at, *FALLEN_SIZE) for at in Stage(chart, scene).fallen.values()]
        boxes += [Box(chart.spot(unit.place), *UNIT_SIZE) for unit in scene.units]
        boxes += chart.lettering(scene.position.board)
        assert max(one.overlap(other) for one, other in combinations(boxes, 2)) < 1
    busiest = max(played, key=lambda turn: sum(len(phase.rulings) for phase in turn))
    assert fits_a_mail(draw_results(busiest))
