"""The case files and tools that lie beside the checkout, where there are any."""

import json
import os
from pathlib import Path

import pytest

ROOT = Path(__file__).parents[1]
SHARED = ROOT.parent / "shared"


def require(met, reason):
    """Skip a test that cannot run here. Under `.ci/run` nothing may be skipped."""
    if not met:
        (pytest.fail if os.environ.get("PBEM_SKIP_NOTHING") else pytest.skip)(reason)


def shared_file(name):
    require((SHARED / name).exists(), f"needs ../shared/{name}")
    return SHARED / name


def records(name):
    lines = shared_file(f"cases/{name}").read_text("utf-8").splitlines()
    return [json.loads(line) for line in lines]
