"""How a named tuple gains a field without breaking the programs that unpack it."""

from typing import Any, ClassVar, NoReturn, Self


class LaterFields:
    """Fields that are reached only by name, like the later ones of `os.stat_result`.

    Each has a default in its class and is set with `_replace`. They count in `==`, but are no part
    of the constructor, the length or `_asdict`.
    """

    later_fields: ClassVar[tuple[str, ...]]

    def _replace(self, /, **changes: Any) -> Self:
        later = {name: changes.pop(name) for name in self.later_fields if name in changes}
        changed: Self = super()._replace(**changes)  # type: ignore[misc]
        vars(changed).update(vars(self), **later)
        return changed

    __replace__ = _replace

    def __setattr__(self, name: str, value: object) -> NoReturn:
        raise AttributeError(f"a {type(self).__name__} is frozen: can't set {name!r}")

    def __eq__(self, other: object) -> bool:
        if type(other) is type(self) and any(
            getattr(self, name) != getattr(other, name) for name in self.later_fields
        ):
            return False
        return super().__eq__(other)

    def __ne__(self, other: object) -> bool:
        return not self == other

    def __hash__(self) -> int:
        return super().__hash__()

    def __repr__(self) -> str:
        later = "".join(f", {name}={value!r}" for name, value in vars(self).items())
        return f"{super().__repr__().removesuffix(')')}{later})"
