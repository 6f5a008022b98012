"""The optional libraries, which have no wheels on some platforms."""

import os
import sys
from importlib import import_module

import pytest

_RELEASED_FOR_THIS_PYTHON = sys.version_info < (3, 15)  # as in pyproject.toml's `dev` extra


def library(name):
    """A module. Without it the tests are skipped, but CI never skips one that it could install."""
    required = os.environ.get("CI") and _RELEASED_FOR_THIS_PYTHON
    return import_module(name) if required else pytest.importorskip(name)
