"""Queries for every tap. Django takes ten times as long to build one as SQLite does to run it.

So these are built once. They send no signals, and a delete follows no relations.
"""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from datetime import datetime
from functools import cache
from typing import Any, Generic, TypeVar

from django.db import DEFAULT_DB_ALIAS, connections
from django.db.backends.utils import CursorWrapper
from django.db.models import Expression, Field, Model, QuerySet
from django.db.models import query as djangos_queries

from classrooms.recent import Recent

Row = TypeVar("Row")
Argument = int | str | datetime


class _Slot(Expression):
    """Stands for the argument with this number."""

    def __init__(self, number: int) -> None:
        super().__init__()
        self.number = number

    def as_sql(self, compiler: Any, connection: Any) -> tuple[str, Any]:
        return "%s", [self]


@dataclass(frozen=True)
class _Compiled:
    sql: str
    parameters: tuple[Any, ...]
    converters: list[tuple[int, Callable[..., Any], Any]]
    make: Callable[[list[Any]], Any]


class Query(Generic[Row]):
    """Decorates a function that gives a queryset, of objects or of `values_list` tuples.

    It is called once, with stand-ins for its arguments, so it may only compare fields with them.
    """

    def __init__(self, build: Callable[..., QuerySet[Any, Row]]) -> None:
        self._build = build
        self._by_vendor: dict[str, _Compiled] = {}
        self._recent: Recent[Row] = Recent()

    def __call__(self, *arguments: Argument, shared: bool = False) -> list[Row]:
        """With `shared`, an unchanged row gives the object that it gave before. Never change it."""
        connection = connections[DEFAULT_DB_ALIAS]
        if (query := self._by_vendor.get(connection.vendor)) is None:
            query = self._by_vendor[connection.vendor] = self._compile()
        adapt = connection.ops.adapt_datetimefield_value
        values = [adapt(each) if isinstance(each, datetime) else each for each in arguments]
        with _cursor() as cursor:
            cursor.execute(
                query.sql,
                [values[each.number] if type(each) is _Slot else each for each in query.parameters],
            )
            rows = cursor.fetchall()

        def made_from(row: tuple[Any, ...]) -> Any:
            cells = list(row)
            for column, convert, expression in query.converters:
                cells[column] = convert(cells[column], expression, connection)
            return query.make(cells)

        if shared:
            return [self._recent.made_from(row, made_from, key=row[0]) for row in rows]
        return list(map(made_from, rows))

    def first(self, *arguments: Argument) -> Row | None:
        return next(iter(self(*arguments)), None)

    def _compile(self) -> _Compiled:
        queryset = self._build(*map(_Slot, range(self._build.__code__.co_argcount)))
        compiler: Any = queryset.query.get_compiler(DEFAULT_DB_ALIAS)
        sql, parameters = compiler.as_sql()
        columns = [expression for expression, _, _ in compiler.select]
        converters = [
            (column, convert, expression)
            for column, (functions, expression) in compiler.get_converters(columns).items()
            for convert in functions
        ]
        make = _object_maker(compiler) if queryset.query.default_cols else tuple
        return _Compiled(sql, parameters, converters, make)


def _object_maker(compiler: Any) -> Callable[[list[Any]], Model]:
    """As a queryset does it, `select_related` included."""
    found, select = compiler.klass_info, compiler.select
    model: type[Model] = found["model"]
    names = [select[column][0].target.attname for column in found["select_fields"]]
    relatives = djangos_queries.get_related_populators(found, select, DEFAULT_DB_ALIAS)  # type: ignore[call-arg]

    def make(row: list[Any]) -> Model:
        made = model.from_db(DEFAULT_DB_ALIAS, names, row[: len(names)])
        for relative in relatives:
            relative.populate(row, made)
        return made

    return make


def insert(rows: Sequence[Model]) -> None:
    """Rows of one model, in one statement. They are not told their ids."""
    if rows:
        table, columns, fields = _layout(type(rows[0]))
        places = ", ".join([f"({', '.join(['%s'] * len(fields))})"] * len(rows))
        values = [value for row in rows for value in _values(row, fields)]
        _execute(f"INSERT INTO {table} ({', '.join(columns)}) VALUES {places}", values)


def update(row: Model, *, but: tuple[str, ...] = ()) -> None:
    table, columns, fields = _layout(type(row), but)
    changes = ", ".join(f"{column} = %s" for column in columns)
    _execute(f"UPDATE {table} SET {changes} WHERE id = %s", [*_values(row, fields), row.pk])


def delete(rows: Sequence[Model]) -> None:
    if rows:
        table, places = _layout(type(rows[0]))[0], ", ".join(["%s"] * len(rows))
        _execute(f"DELETE FROM {table} WHERE id IN ({places})", [row.pk for row in rows])


@cache
def _layout(
    model: type[Model], but: tuple[str, ...] = ()
) -> tuple[str, list[str], list[Field[Any, Any]]]:
    quote = connections[DEFAULT_DB_ALIAS].ops.quote_name
    fields = [each for each in model._meta.fields if not each.primary_key and each.name not in but]
    return quote(model._meta.db_table), [quote(str(each.column)) for each in fields], fields


def _values(row: Model, fields: list[Field[Any, Any]]) -> list[Any]:
    connection = connections[DEFAULT_DB_ALIAS]
    return [field.get_db_prep_save(getattr(row, field.attname), connection) for field in fields]


def _execute(sql: str, values: list[Any]) -> None:
    with _cursor() as cursor:
        cursor.execute(sql, values)


def _cursor() -> CursorWrapper:
    """PostgreSQL plans a statement only once if its values are sent apart. Django's are not."""
    connection = connections[DEFAULT_DB_ALIAS]
    cursor = connection.cursor()
    if connection.vendor == "postgresql":
        from psycopg import Cursor  # which a laptop never loads

        cursor.cursor = Cursor(connection.connection)
    return cursor
