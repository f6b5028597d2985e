"""Typed settings, each with its default, its limits and its search range side by side."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import Any, ClassVar, Self, TypeVar

from pydantic import BaseModel, ConfigDict, Field, ValidationError

from graphimb.errors import InputError, unknown_name

T = TypeVar("T")


@dataclass(frozen=True)
class Range:
    """Search between two real numbers."""

    low: float
    high: float
    log: bool = False


Search = Range | list[Any]


def setting(default: T, about: str, *, search: Search | None = None, **limits: Any) -> T:
    """Declare a setting. `search` is a `Range` or a list of choices; `limits` are pydantic's `ge`, `lt`..."""
    field = Field(default, description=about, **limits)
    if search is not None:
        field.metadata.append(_Searched(search))
    return field


@dataclass(frozen=True)
class _Searched:
    search: Search


class Settings(BaseModel):
    """An immutable, validated group of settings."""

    model_config = ConfigDict(
        frozen=True, extra="forbid", allow_inf_nan=False, defer_build=True, validate_default=True
    )
    # Inherited settings that have no effect, and are not searched.
    unused: ClassVar[frozenset[str]] = frozenset()

    @classmethod
    def parse(cls, values: Mapping[str, object], owner: str) -> Self:
        """Build from values that may be text, as on a command line. Errors name `owner`."""
        for name in values:
            if name not in cls.model_fields:
                raise unknown_name(f"setting of {owner}", name, cls.model_fields)
        try:
            return cls.model_validate(values)
        except ValidationError as error:
            first = error.errors()[0]
            where = f" {first['loc'][0]}={first['input']}" if first["loc"] else ""
            raise InputError(f"{owner}{where}: {first['msg'].removeprefix('Value error, ')}.") from None

    @classmethod
    def with_default(cls, name: str, default: Any) -> Any:
        """The declaration of `name`, for a subclass that changes its default and nothing else."""
        declared = cls.model_fields[name]
        field = Field(default, description=declared.description)
        field.metadata = list(declared.metadata)
        return field

    @classmethod
    def search_space(cls) -> dict[str, Search]:
        """The settings that tuning may change."""
        return {
            name: mark.search
            for name, field in cls.model_fields.items()
            for mark in field.metadata
            if isinstance(mark, _Searched) and name not in cls.unused
        }
