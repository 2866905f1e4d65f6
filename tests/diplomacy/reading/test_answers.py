"""What the reader says beside the orders: problems, notes, and what strict rules change."""

import pytest

from pbem.diplomacy import Position, read_orders
from pbem.diplomacy.reading.problems import Cause, ProblemKind, explain
from pbem.diplomacy.reading.prose import MOST_PROBLEMS
from pbem.diplomacy.rules.in_force import fault
from pbem.diplomacy.rules.legality import Fault
from pbem.errors import Mistake
from tests.diplomacy.reading.positions import SEATS


def read(text, seat="france", **options):
    return read_orders(*SEATS[seat], text, **options)


def test_every_build_is_offered_to_a_writer_who_does_not_say_where():
    (problem,) = read("A fleet, please", "one-build").problems
    assert str(problem).endswith(
        "Build A Mos, Build A Sev, Build F Sev, Build A StP, Build F StP(nc) or Build F StP(sc)."
    )


REFUSALS = [
    ("A Par hmph", Cause.GARBLED, "A Par-Bur"),
    ("A Par-Narnia", Cause.UNKNOWN_PLACE, 'no province called "Narnia"'),
    ("A Par", Cause.INCOMPLETE, "A Par H"),
    ("F Mao-Spa", Cause.SEVERAL_READINGS, "Write F MAO-Spa(nc) or F MAO-Spa(sc)."),
    ("F Mid-Spa", Cause.SEVERAL_READINGS, "the fleet can reach both coasts of Spain."),
    ("A Par-Bur or Pic", Cause.ALTERNATIVES, "one order for each unit"),
    ("A Par-Bur, A Par-Pic", Cause.ORDERED_TWICE, "different orders for Paris"),
    ("Marseilles supports it", Cause.UNCLEAR_REFERENCE, "which unit or move"),
    ("A Par-Mun", Cause.IMPOSSIBLE, "Paris does not border Munich"),
    ("A Mun-Bur", Cause.NOT_YOURS, "no unit in Munich"),
    ("A Par-Bur-Mun", Cause.BAD_ROUTE, "one province a turn"),
    ("Should I play A Par-Bur?", Cause.QUESTION, "a line with only A Par-Bur"),
    ("Don't play A Par-Bur", Cause.NEGATION, "a line with only A Par-Bur"),
    ("A Par-Bur if he agrees", Cause.CONDITION, "a line with only A Par-Bur"),
    ("Germany expects A Par-Bur", Cause.THOUGHT, "a line with only A Par-Bur"),
    ("Last turn:\nA Par-Bur", Cause.OTHER_HEADING, 'under "Last turn"'),
    ("Hi Germany, Paris to Picardy", Cause.LETTER, "PRESS TO Germany"),
    ("Parish to Picardy", Cause.UNKNOWN_PLACE, "If you mean Paris, write A Par-Pic."),
    ("A Par-Bur. Scratch that.", Cause.WITHDRAWN, '"Scratch that"'),
]


@pytest.mark.parametrize(("text", "cause", "advice"), REFUSALS)
def test_a_refusal_quotes_the_piece_and_says_its_kind_and_what_to_write(text, cause, advice):
    reading = read(text)
    problem = reading.problems[0]
    assert (reading.orders, problem.cause) == ((), cause)
    assert problem.text in text
    assert str(problem).startswith(f'"{problem.text}" is {problem.kind}: ')
    assert advice in str(problem)


@pytest.mark.parametrize(
    ("seat", "text", "said"),
    [
        ("france", "F Mao-Nor", "it may mean North Africa or North Atlantic Ocean."),
        ("builds", "Build Brest", "it may mean an army or a fleet."),
        ("one-build", "Build F StP", "either coast of St"),
    ],
)
def test_an_ambiguous_order_is_told_what_it_may_mean(seat, text, said):
    assert said in str(read(text, seat).problems[0])


def test_a_problem_names_the_writers_unit():
    mine, theirs = read("A Par-Mun, A Mun-Bur").problems
    assert (str(mine.unit), theirs.unit) == ("A PAR", None)


def test_the_first_legal_builds_count():
    reading = read("Build F Par, A Mar, F Bre, A Par", "builds")
    assert [str(order) for order in reading.orders] == ["A MAR B", "F BRE B"]
    assert [problem.cause for problem in reading.problems] == [Cause.IMPOSSIBLE, Cause.SURPLUS]
    assert "only 2 builds" in str(reading.problems[1])


def test_problems_are_few_and_short_however_long_the_text():
    lines = [f"A Par-Bur {'blah ' * 50}", *(f"{n}th idea: A Par-Zq{'x' * n}" for n in range(80))]
    problems = read("\n".join(lines)).problems
    assert len(problems) == MOST_PROBLEMS + 1
    assert max(len(problem.text) for problem in problems) == 100
    assert "40 more pieces" in str(problems[-1])


@pytest.mark.parametrize(
    ("text", "note"),
    [
        ("A Par-Burgandy", 'I read "Burgandy" as Burgundy'),
        ("F Mao-Nor Afr", None),
        ("A Bre-Eng", "the unit in Brest is a fleet"),
        ("A Mar S Russian A Pie", "the unit in Piedmont is Italian"),
        ("A Par-Par", "I read a move to its own province as a hold"),
        ("A Par suports A Gas", 'that is how I read "suports"'),
        ("The army goes to Piedmont", "I took you to mean A Mar"),
        ("A Par-Bur. Correction: A Par-Pic", 'in place of "A Par-Bur"'),
        ("Army Paris moves to Burgundy", None),
    ],
)
def test_whatever_is_read_loosely_has_a_note(text, note):
    reading = read(text)
    (order,) = reading.orders
    assert reading.notes.get(order) == note


@pytest.mark.parametrize(
    ("text", "bare"),
    [
        ("A PAR - BUR", True),
        ("Dear Sam,\nA Par-Bur, F Bre H\nYours, Dana", True),
        ("I will move Paris to Burgundy.", False),
        ("How about A Par-Bur?", False),
        ("", False),
    ],
)
def test_bare_tells_a_set_of_orders_from_a_letter(text, bare):
    assert read(text).bare is bare


@pytest.mark.parametrize(
    ("text", "filed"),
    [
        ("A Par-Mun", "A PAR - MUN"),
        ("F Mao-Spa", "F MAO - SPA"),
        ("A Bre-Gas", "A BRE - GAS"),
        ("A Par-Par", "A PAR - PAR"),
        ("A Par S A Pic", "A PAR S A PIC"),
    ],
)
def test_strict_rules_file_a_misorder_as_written_and_in_silence(text, filed):
    reading = read(text, strict=True)
    (order,) = reading.orders
    assert (str(order), reading.problems, dict(reading.notes)) == (filed, (), {})
    position = SEATS["france"][0]
    assert explain(position, order)


def test_strict_rules_mend_no_spelling_or_slip_but_take_abbreviations():
    assert read("A Par-Burgandy", strict=True).problems[0].kind is ProblemKind.UNREADABLE
    assert str(read("A Par-Burg", strict=True).orders[0]) == "A PAR - BUR"
    assert str(read("A Yor-Nwg", "england", strict=True).orders[0]) == "A YOR - NWG"
    assert read("A Mun-Bur", strict=True).orders == ()


@pytest.mark.parametrize(
    ("seat", "text", "why", "words"),
    [
        ("france", "A Gas-Mao", Fault.ARMY_AT_SEA, "an army cannot stand at sea"),
        ("france", "F Bre-Par", Fault.FLEET_INLAND, "Paris is inland"),
        ("france", "A Par S A Par", Fault.OWN_PROVINCE, "cannot support itself"),
        ("france", "A Par S A Mar", Fault.SUPPORT_OUT_OF_REACH, "could not move to Marseilles"),
        ("france", "A Par S A Mar-Pic", Fault.SUPPORTED_MOVE_IMPOSSIBLE, "cannot get to Picardy"),
        ("france", "A Gas-Lon", Fault.NO_CONVOY_ROUTE, "from Gascony to London"),
        ("france", "F Bre C A Gas-Pic", Fault.CONVOY_NOT_AT_SEA, "only a fleet at sea"),
        ("france", "F Mao C F Bre-Por", Fault.CONVOY_OF_FLEET, "only an army"),
        ("france", "F Mao C A Par-Por", Fault.NOT_ON_ROUTE, "from Paris to Portugal"),
        ("france", "Build A Par", Fault.WRONG_PHASE, "Spring 1902 is for moves"),
        ("retreat", "A Bur-Mun", Fault.RETREAT_BARRED, "Munich is not open"),
        ("retreat", "A Par-Pic", Fault.NOT_DISLODGED, "A Par was not dislodged"),
        ("builds", "Build A Spa", Fault.NOT_HOME_CENTRE, "Spain is not a"),
        ("builds", "Remove A Spa", Fault.NO_REMOVALS, "no removal is due"),
        ("one-build", "Build A War", Fault.CENTRE_NOT_OWNED, "Russia does not own Warsaw"),
    ],
)
def test_each_fault_is_put_in_words(seat, text, why, words):
    position = SEATS[seat][0]
    (order,) = read(text, seat).problems[0].readings
    assert fault(position, order) is why
    assert words in explain(position, order)


def test_a_power_may_be_in_any_case_but_has_to_exist():
    assert read_orders(Position.opening(), "france", "A Par H").orders
    with pytest.raises(Mistake, match="not a power"):
        read_orders(Position.opening(), "Narnia", "A Par H")
