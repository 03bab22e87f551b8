"""Lists the names that deployments and admins' scripts may use, and how each is called.

`python tests/promises/surface.py` describes the release that PYTHONPATH leads to.
"""

import ast
import enum
import inspect
import json
import os
import pkgutil
from importlib import import_module

import django
from django.db import models

MODULES = ("war_site.settings", "war_site.wsgi", "war_site.asgi")
PACKAGES = ("games.models", "games.services")
NEVER_PROMISED = {"games.models.statements"}  # Hand-written SQL, which only the package called.


def parameters(function):
    """Each as its name, kind and default."""
    return [
        [each.name, each.kind.name, None if each.default is each.empty else str(each.default)]
        for each in inspect.signature(function).parameters.values()
    ]


def describe(thing):
    if isinstance(thing, enum.Enum):
        return {"value": thing.value}
    if inspect.isclass(thing) and issubclass(thing, tuple):
        return {"parameters": parameters(thing), "unpacks_into": list(thing._fields)}
    is_function = inspect.isfunction(thing) or inspect.ismethod(thing)
    return {"parameters": parameters(thing)} if is_function else {}


def names_in(module):
    """Those that it exports, or else those that it defines."""
    if hasattr(module, "__all__"):
        return module.__all__
    names = []
    for statement in ast.parse(inspect.getsource(module)).body:
        targets = getattr(statement, "targets", [getattr(statement, "target", statement)])
        names += [getattr(target, "id", getattr(target, "name", "_")) for target in targets]
    # In the settings, only capitals make a setting.
    is_public = str.isupper if module.__name__ == "war_site.settings" else lambda n: n[0] != "_"
    return filter(is_public, names)


def members_of(cls):
    if issubclass(cls, enum.Enum):
        return [*cls.__members__, *(n for n, v in vars(cls).items() if isinstance(v, property))]
    names = [name for name in vars(cls) if not name.startswith("_")]
    if issubclass(cls, models.Model):
        queries = set(dir(cls.objects)) - set(dir(models.Manager()))
        names += [f"objects.{name}" for name in queries if not name.startswith("_")]
    return names


def surface():
    modules = [*MODULES, *PACKAGES]
    for package in PACKAGES:
        inside = pkgutil.iter_modules(import_module(package).__path__, f"{package}.")
        modules += [each.name for each in inside if each.name not in NEVER_PROMISED]
    paths = []
    for module in map(import_module, modules):
        for name in names_in(module):
            thing = getattr(module, name)
            paths.append(f"{module.__name__}:{name}")
            if inspect.isclass(thing) and thing.__module__ == module.__name__:
                paths += [f"{module.__name__}:{name}.{member}" for member in members_of(thing)]
    return {path: describe(pkgutil.resolve_name(path)) for path in sorted(paths)}


if __name__ == "__main__":
    os.environ.setdefault("DJANGO_SETTINGS_MODULE", "war_site.settings")
    django.setup()
    for path, description in surface().items():
        print(json.dumps({"path": path, **description}))
