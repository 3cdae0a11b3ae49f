"""Fails a test when one of Django's templates reads a variable that is not there.

pytest-django's own check sees only `{{ }}`. Django logs every failed lookup, so this listens to
that log. `{% if flag %}` may still ask about a name that was not passed, or about a part of None.
"""

import inspect
import logging
from contextlib import contextmanager

import pytest
from django.template.base import Node, VariableDoesNotExist
from django.template.context import BaseContext
from django.template.defaulttags import IfNode


def _check_lookup(record):
    """A log filter. It drops the records of failed lookups, which would bury a test's own log."""
    error = record.exc_info and record.exc_info[1]
    if isinstance(error, VariableDoesNotExist):
        name, owner = error.params
        node = _node_being_rendered()
        is_optional = isinstance(node, IfNode) and isinstance(owner, BaseContext | None)
        template = node.origin.template_name or ""
        if not is_optional and not template.startswith("django/"):
            pytest.fail(f"Undefined '{name}' in {template}:{node.token.lineno}")
    return record.levelno > logging.DEBUG


def _node_being_rendered():
    frame = inspect.currentframe()
    while not issubclass(type(frame.f_locals.get("self")), Node):
        frame = frame.f_back
    return frame.f_locals["self"]


@contextmanager
def undefined_variables_fail():
    logger = logging.getLogger("django.template")
    logger.setLevel(logging.DEBUG)
    logger.addFilter(_check_lookup)
    yield
    logger.removeFilter(_check_lookup)
