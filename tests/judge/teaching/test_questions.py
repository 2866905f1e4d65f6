"""The topics of plain questions, against model-labelled examples that were not learnt from."""

import json
from pathlib import Path

import pytest

from pbem.app import declare_commands
from pbem.judge.commands import dispatch
from pbem.judge.text.topics import likely_topics
from tests.judge.teaching import learn
from tests.world import Batch


def topic_of(text):
    name = likely_topics(text, learn.given(text))[0].name.removeprefix("lesson.")
    return "-" if name in ("chat", "other") else name


def test_nine_questions_in_ten_get_a_useful_topic():
    lines = Path(__file__).with_name("questions.txt").read_text("utf-8").splitlines()
    cases = [line.split(" | ") for line in lines if not line.startswith("#")]
    wrong = {text: topic_of(text) for labels, text in cases if topic_of(text) not in labels.split()}
    assert len(cases) >= 200 and len(wrong) <= len(cases) / 10, wrong


def test_the_weights_were_learnt_from_the_present_examples():
    learnt = json.loads((learn.FOLDER / "weights.json").read_text())
    assert learnt["checksum"] == learn.checksum(), "run `make questions`"


def test_no_question_is_a_command_that_changes_something():
    declare_commands()
    lines = Path(__file__).with_name("fresh.txt").read_text("utf-8").splitlines()[1:]
    asked = [line.split(" | ")[1] for line in lines]
    commands = {text for text in asked if dispatch.is_meant_as_command(text)}
    assert commands <= {"map pls"}  # MAP only shows


@pytest.mark.parametrize("who", ["France", "GM"])
def test_every_topic_gets_an_answer(game, who):
    """`World.run` fails on a mail that the judge had to set aside."""
    asked = {
        game.post(who, f"{text.rstrip('.?!')}?")["Message-ID"]: topic
        for topic, text in dict(learn.examples()).items()
    }
    sent = game.run()
    for question, topic in asked.items():
        assert Batch(mail for mail in sent if mail.answers == question).one(who).text, topic
