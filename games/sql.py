"""Reading and saving models with plain SQL, for the few queries that run on every tap.

The ORM takes several times as long to build a join as the database takes to run it.
"""

from collections.abc import Callable, Collection, Iterator, Sequence
from datetime import UTC, datetime, timedelta
from itertools import islice
from typing import Any, Generic, TypeVar

import msgspec
from django.db import DEFAULT_DB_ALIAS, connection, connections
from django.db.models import Field, Model

M = TypeVar("M", bound=Model)


def select(sql: str, params: Sequence[Any]) -> list[tuple[Any, ...]]:
    with connection.cursor() as cursor:
        cursor.execute(sql, params)
        return list(cursor.fetchall())


def execute(sql: str, params: Sequence[Any]) -> None:
    with connection.cursor() as cursor:
        cursor.execute(sql, params)


def placeholders(values: Collection[object]) -> str:
    """Return "(%s, %s)", with a place for each value."""
    return f"({', '.join(['%s'] * len(values))})"


def aware(time: datetime) -> datetime:
    """Return a time that was read from the database. SQLite stores UTC, with no zone."""
    return time if time.tzinfo else time.replace(tzinfo=UTC)


def stored(time: datetime) -> object:
    """Return a time as a query's parameter."""
    return connection.ops.adapt_datetimefield_value(time)


def _duration(value: timedelta | int) -> timedelta:
    return value if isinstance(value, timedelta) else timedelta(microseconds=value)


_CONVERTERS: dict[str, Callable[[Any], Any]] = {
    "DateTimeField": aware,
    "DurationField": _duration,
    "JSONField": msgspec.json.decode,
}


class Columns(Generic[M]):
    """A model's columns in a SELECT. Formatted as a string, it is the list of them.

    Fields that are left out are deferred, as with `QuerySet.only`.
    """

    def __init__(
        self, model: type[M], alias: str, *, only: Collection[str] = (), defer: Collection[str] = ()
    ) -> None:
        fields = [
            each
            for each in model._meta.get_fields()
            if isinstance(each, Field) and not each.many_to_many
            if each.name not in defer and (not only or each.name in only)
        ]
        self._model, self._names = model, [each.attname for each in fields]
        self._sql = ", ".join(f'{alias}."{each.column}"' for each in fields)
        self._saved = [each for each in fields if not each.primary_key]
        places = ", ".join(f'"{each.column}" = %s' for each in self._saved)
        self._update = f"UPDATE {model._meta.db_table} SET {places} WHERE id = %s"
        self._converters = [
            (index, _CONVERTERS[each.get_internal_type()])
            for index, each in enumerate(fields)
            if each.get_internal_type() in _CONVERTERS
        ]

    def __str__(self) -> str:
        return self._sql

    def read(self, cells: Iterator[Any]) -> M:
        """Make an instance from the next of a row's cells."""
        values = list(islice(cells, len(self._names)))
        for index, convert in self._converters:
            if values[index] is not None:
                values[index] = convert(values[index])
        return self._model.from_db(DEFAULT_DB_ALIAS, self._names, values)

    def save(self, instance: M) -> None:
        """Write these columns of an instance that is already stored. No signal is sent."""
        database = connections[DEFAULT_DB_ALIAS]
        values = [
            each.get_db_prep_save(getattr(instance, each.attname), database) for each in self._saved
        ]
        execute(self._update, [*values, instance.pk])
