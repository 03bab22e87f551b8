"""The SQL of a flip, put together once.

The ORM takes several times longer to build it than the database takes to run it, and a flip
is nearly all that the site does. Columns and conversions still come from the models' own fields.
"""

from collections.abc import Sequence
from functools import cache
from typing import Any, NamedTuple, TypeAlias, TypeVar

from django.db import DEFAULT_DB_ALIAS, connection, connections
from django.db.models import Field, Model

Parent = TypeVar("Parent", bound=Model)
Child = TypeVar("Child", bound=Model)
Fields: TypeAlias = "Sequence[Field[Any, Any]]"


class Write(NamedTuple):
    """A change that is yet to be `run`."""

    sql: str
    values: list[Any]


def select_family(
    parent: type[Parent], child: type[Child], link: str, pk: object, *, for_update: bool
) -> tuple[Parent, list[Child]]:
    """A row and those whose `link` points at it, as of one moment. It must have at least one.

    With `for_update` they are locked, the parent first.
    """
    database = connections[DEFAULT_DB_ALIAS]
    locks = for_update and database.features.has_select_for_update
    with database.cursor() as cursor:
        key = parent._meta.pk.get_db_prep_value(pk, database)
        cursor.execute(_select(parent, child, link, locks), [key])
        rows = cursor.fetchall()
    if not rows:
        raise parent.DoesNotExist  # type: ignore[attr-defined]
    split = len(_fields(parent))
    return _read(parent, rows[0][:split]), [_read(child, row[split:]) for row in rows]


def insert(row: Model) -> Write:
    """Adds a row, without reading back its id."""
    model = type(row)
    return Write(_insert(model), _values([row], _fields(model)[1:]))


def update(rows: Sequence[Model], names: Sequence[str]) -> Write:
    """Like `bulk_update`."""
    model = type(rows[0])
    fields = _fields(model, (model._meta.pk.name, *names))
    values = _values(rows, fields)
    return Write(_update(model, tuple(names), len(rows)), values + values[:: len(fields)])


def run(*writes: Write) -> None:
    """Make changes to different tables. PostgreSQL takes them in one statement, and so one trip."""
    database = connections[DEFAULT_DB_ALIAS]
    if database.vendor == "postgresql" and len(writes) > 1:
        parts = ", ".join(f"w{number} AS ({sql})" for number, (sql, _) in enumerate(writes[:-1]))
        values = [value for write in writes for value in write.values]
        writes = (Write(f"WITH {parts} {writes[-1].sql}", values),)
    with database.cursor() as cursor:
        for write in writes:
            cursor.execute(*write)


def _values(rows: Sequence[Model], fields: Fields) -> list[Any]:
    database = connections[DEFAULT_DB_ALIAS]
    return [f.get_db_prep_save(getattr(row, f.attname), database) for row in rows for f in fields]


def _read(model: type[Parent], stored: Sequence[Any]) -> Parent:
    database, values = connections[DEFAULT_DB_ALIAS], list(stored)
    for place, column, convert in _converters(model):
        values[place] = convert(values[place], column, database)
    return model.from_db(DEFAULT_DB_ALIAS, (), values)


@cache
def _converters(model: type[Model]) -> list[tuple[int, Any, Any]]:
    columns = [field.get_col(model._meta.db_table) for field in _fields(model)]
    return [
        (place, column, convert)
        for place, column in enumerate(columns)
        for convert in [
            *connection.ops.get_db_converters(column),
            *column.get_db_converters(connection),
        ]
    ]


@cache
def _fields(model: type[Model], names: tuple[str, ...] = ()) -> Fields:
    """The named fields, or all of them, the primary key first."""
    by_name = {field.name: field for field in model._meta.concrete_fields}
    return [by_name[name] for name in names or by_name]


@cache
def _select(parent: type[Model], child: type[Model], link: str, locks: bool) -> str:
    columns = [f"p.{c}" for c in _columns(parent)] + [f"c.{c}" for c in _columns(child)]
    (pointer,), pk = _columns(child, (link,)), _columns(parent)[0]
    return (
        f"SELECT {', '.join(columns)} FROM {_table(parent)} p JOIN {_table(child)} c "
        f"ON c.{pointer} = p.{pk} WHERE p.{pk} = %s ORDER BY c.{_columns(child)[0]}"
        f"{' FOR UPDATE OF p, c' if locks else ''}"
    )


@cache
def _insert(model: type[Model]) -> str:
    columns = _columns(model)[1:]
    return f"INSERT INTO {_table(model)} ({', '.join(columns)}) VALUES {_places(len(columns))}"


@cache
def _update(model: type[Model], names: tuple[str, ...], rows: int) -> str:
    """Takes each row's id and new values, and then the ids again."""
    fields, pk = _fields(model, (model._meta.pk.name, *names)), _columns(model)[0]
    row = f"({', '.join(map(_typed_place, fields))})"
    picked = ", ".join(f"column{number}" for number in range(2, len(fields) + 1))
    return (
        f"UPDATE {_table(model)} SET ({', '.join(_columns(model, names))}) = "
        f"(SELECT {picked} FROM (VALUES {', '.join([row] * rows)}) v WHERE column1 = {pk}) "
        f"WHERE {pk} IN {_places(rows)}"
    )


def _places(count: int) -> str:
    return f"({', '.join(['%s'] * count)})"


def _typed_place(field: "Field[Any, Any]") -> str:
    """PostgreSQL would take a column of NULLs for text. A cast with a length would cut text."""
    kind = str(field.cast_db_type(connection)).partition("(")[0]
    return f"CAST(%s AS {kind})" if connection.vendor == "postgresql" else "%s"


def _table(model: type[Model]) -> str:
    return connection.ops.quote_name(model._meta.db_table)


def _columns(model: type[Model], names: tuple[str, ...] = ()) -> list[str]:
    return [connection.ops.quote_name(str(field.column)) for field in _fields(model, names)]
