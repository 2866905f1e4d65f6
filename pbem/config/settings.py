"""Turns pydantic's complaints about a settings file into one line that its author can act on."""

import re
from collections.abc import Iterator, Mapping, Sequence
from difflib import get_close_matches
from typing import Any, TypeVar, get_args

from pydantic import AfterValidator, BaseModel, ValidationError

from pbem.errors import Mistake

M = TypeVar("M", bound=BaseModel)

_SECRET_KEY = re.compile("password|passwd|secret|token", re.IGNORECASE)
_TABLE_ERRORS = ("model_type", "dict_type", "model_attributes_type")


def validated(
    model: type[M], data: object, *, source: str, prefix: str = "", context: object = None
) -> M:
    """`data` as a `model`, or Mistake. `source` names the file, `prefix` the table within it."""
    try:
        return model.model_validate(data, context=context)
    except ValidationError as error:
        # The cause is dropped because pydantic's own text quotes the values.
        raise mistake_from(error, source=source, prefix=prefix, model=model) from None


def mistake_from(
    error: ValidationError, *, source: str, prefix: str = "", model: type[BaseModel] | None = None
) -> Mistake:
    """The first thing to mend. Given the model, it can name the key that was probably meant."""
    problems = error.errors(include_url=False)
    # A misspelt key also shows up as a missing one; the misspelling is the cause.
    problem = next((each for each in problems if each["type"] == "extra_forbidden"), problems[0])
    place = problem["loc"]
    key = _dotted(prefix, place)
    if problem["type"] == "extra_forbidden":
        missing = [
            str(each["loc"][-1])
            for each in problems
            if each["type"] == "missing" and each["loc"][:-1] == place[:-1]
        ]
        known = _keys_at(model, place[:-1]) if model else []
        text = f"{key} is not a known setting{_hint(str(place[-1]), known, missing)}"
    elif problem["type"] == "missing":
        text = f"{key} is missing"
    else:
        text = _bad_value(key, problem)
    return Mistake(" ".join(f"{source}: {text}".split()))


def shaped(pattern: str, in_words: str) -> AfterValidator:
    """In place of pydantic's own `pattern`, which it would show to the user."""

    def check(text: str) -> str:
        if not re.fullmatch(pattern, text):
            raise ValueError(f"Input should be {in_words}")
        return text

    return AfterValidator(check)


def _dotted(prefix: str, place: Sequence[int | str]) -> str:
    key = prefix.rstrip(".")
    for step in place:
        if isinstance(step, int):
            key += f" (item {step + 1})"
        elif "[" not in step:  # pydantic's label for a branch of a union
            key += f".{step}"
    return key.lstrip(".")


def _hint(key: str, known: list[str], missing: list[str]) -> str:
    if nearest := get_close_matches(key, known or missing, n=1):
        return f"; did you mean {nearest[0]}?"
    return f"; the settings there are {', '.join(known)}" if known else ""


def _keys_at(model: type[BaseModel], place: Sequence[int | str]) -> list[str]:
    for step in place:
        if field := model.model_fields.get(str(step)):
            model = next(_models_in(field.annotation), model)
    return [field.alias or name for name, field in model.model_fields.items()]


def _models_in(annotation: object) -> Iterator[type[BaseModel]]:
    if arguments := get_args(annotation):
        for argument in arguments:
            yield from _models_in(argument)
    elif isinstance(annotation, type) and issubclass(annotation, BaseModel):
        yield annotation


def _bad_value(key: str, problem: Mapping[str, Any]) -> str:
    value = problem["input"]
    allowed: str = problem["msg"].removeprefix("Value error, ").removeprefix("Assertion failed, ")
    if problem["type"] in _TABLE_ERRORS:
        return f"{key or 'the file'} should be a table of settings"
    if problem["type"] in ("tuple_type", "list_type"):
        return f'{key} should be a list in square brackets, as in ["one"] or ["one", "another"]'
    if problem["type"] in ("bool_type", "bool_parsing"):
        allowed = "Input should be true or false"
    # A URL may carry a password too.
    secret = _SECRET_KEY.search(key) or (isinstance(value, str) and "://" in value)
    if secret and str(value):
        allowed = allowed.replace(str(value), "...")
    if not allowed.startswith("Input should"):
        return f"{key}: {allowed}" if key else allowed
    allowed = allowed.removeprefix("Input ").split(", unable to")[0]
    if secret or not isinstance(value, str | int | float):
        return f"{key} {allowed}"
    return f"{key} {allowed}, not {value!r:.60}"
