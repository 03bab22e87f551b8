"""The four SQL statements of a flip, each put together once.

The ORM takes several times longer to build these than the database takes to run them, and a flip
is nearly all that the site does. Columns and conversions still come from the models' own fields.
"""

from collections.abc import Sequence
from functools import cache
from typing import Any, TypeAlias, TypeVar

from django.db import DEFAULT_DB_ALIAS, connection, connections
from django.db.models import Field, Model

Parent = TypeVar("Parent", bound=Model)
Child = TypeVar("Child", bound=Model)
Fields: TypeAlias = "Sequence[Field[Any, Any]]"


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


def insert(row: Model) -> None:
    """Add a row, without reading back its id."""
    model = type(row)
    _execute(_insert(model, with_pk=False, rows=1), [row], _fields(model)[1:])


def update(row: Model, names: Sequence[str]) -> None:
    model = type(row)
    _execute(_update(model, tuple(names)), [row], _fields(model, (*names, model._meta.pk.name)))


def update_all(rows: Sequence[Model], names: Sequence[str]) -> None:
    """Like `bulk_update`, as an insert in which every row conflicts with itself."""
    model = type(rows[0])
    _execute(_upsert(model, tuple(names), len(rows)), rows, _fields(model))


def _execute(sql: str, rows: Sequence[Model], fields: Fields) -> None:
    database = connections[DEFAULT_DB_ALIAS]
    values = [f.get_db_prep_save(getattr(row, f.attname), database) for row in rows for f in fields]
    with database.cursor() as cursor:
        cursor.execute(sql, values)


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
def _insert(model: type[Model], *, with_pk: bool, rows: int) -> str:
    columns = _columns(model)[0 if with_pk else 1 :]
    row = f"({', '.join(['%s'] * len(columns))})"
    return f"INSERT INTO {_table(model)} ({', '.join(columns)}) VALUES {', '.join([row] * rows)}"


@cache
def _update(model: type[Model], names: tuple[str, ...]) -> str:
    changes = ", ".join(f"{column} = %s" for column in _columns(model, names))
    return f"UPDATE {_table(model)} SET {changes} WHERE {_columns(model)[0]} = %s"


@cache
def _upsert(model: type[Model], names: tuple[str, ...], rows: int) -> str:
    changes = ", ".join(f"{column} = EXCLUDED.{column}" for column in _columns(model, names))
    inserting = _insert(model, with_pk=True, rows=rows)
    return f"{inserting} ON CONFLICT ({_columns(model)[0]}) DO UPDATE SET {changes}"


def _table(model: type[Model]) -> str:
    return connection.ops.quote_name(model._meta.db_table)


def _columns(model: type[Model], names: tuple[str, ...] = ()) -> list[str]:
    return [connection.ops.quote_name(str(field.column)) for field in _fields(model, names)]
