from pbem.scoring.polls import Ballot, Placing, Void, count, void_marks


def test_the_worked_poll():
    ballots = [
        Ballot("voter-1", {"X": 8, "Y": 10, "Z": 10}),
        Ballot("voter-2", {"X": 8, "Y": 7, "Z": 10}),
        Ballot("voter-3", {"X": 8, "Y": 7}),
        Ballot("voter-4", {"X": "8"}),
    ]
    expected = (Placing("X", 8, 4, 1), Placing("Y", 8, 3, 2), Placing("Z", 10, 2, None))
    assert count(ballots) == expected
    assert count(ballots, least_marks=2)[0] == Placing("Z", 10, 2, 1)


def test_the_last_ballot_counts_and_equals_share_a_rank():
    ballots = [Ballot("voter-1", {"X": 9, "Z": 9}), Ballot("voter-1", {"Y": 0, "X": 0})]
    assert count(ballots, least_marks=1) == (Placing("X", 0, 1, 1), Placing("Y", 0, 1, 1))


def test_a_bad_mark_is_void_alone():
    marks = {"A": 11, "B": "7.5", "C": -1, "D": 6, "E": 10, "voter-1": 10}
    ballot = Ballot("voter-1", marks, own={"E"})
    own = {"E": Void.OWN, "voter-1": Void.OWN}
    assert void_marks(ballot) == dict.fromkeys("ABC", Void.NOT_A_MARK) | own
    assert count([ballot]) == (Placing("D", 6, 1, None),)
