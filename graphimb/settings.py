"""Typed settings. Each setting is declared together with its default, its limits and its search range."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import Any, ClassVar, Self, TypeVar

from pydantic import BaseModel, ConfigDict, Field, ValidationError

from graphimb.errors import InputError, unknown_name

T = TypeVar("T")


@dataclass(frozen=True)
class Range:
    """An interval of real numbers in which tuning searches for the value of a hyperparameter.

    To search among integers or other discrete values, give a list of choices instead of a `Range`.

    Args:
        low: The lowest value.
        high: The highest value.
        log: Whether to sample on a logarithmic scale, as is usual for a learning rate.

    Example:
        ```python
        from graphimb import Range, Settings, setting


        class Optimiser(Settings):
            lr: float = setting(0.01, "Learning rate", search=Range(1e-4, 1e-1, log=True))
        ```
    """

    low: float
    high: float
    log: bool = False

    def __post_init__(self) -> None:
        if not self.low <= self.high or (self.log and self.low <= 0):
            raise InputError(f"{self} needs low <= high, and with log=True it needs low > 0.")


Search = Range | list[Any]


def setting(default: T, about: str, *, search: Search | None = None, **limits: Any) -> T:
    """Declare one field of a `Settings` class.

    Args:
        default: The value that is used if the setting is neither given nor tuned.
        about: A short description, which `graphimb describe` prints.
        search: The values that tuning may try, as a `Range` or as a list of choices. If this is `None`, the
            setting is not tuned.
        **limits: Limits on the value, which are passed to `pydantic.Field`: `ge`, `gt`, `le`, `lt` and so on.

    Returns:
        The declaration, to be assigned to an annotated class attribute.

    Example:
        ```python
        from graphimb import Range, Settings, setting


        class Smoothing(Settings):
            amount: float = setting(0.1, "Weight of the uniform label", ge=0, lt=1, search=Range(0, 0.3))
            hops: int = setting(2, "Number of propagation steps", ge=1, search=[1, 2, 4])


        assert Smoothing(hops=3).amount == 0.1
        ```
    """
    field = Field(default, description=about, **limits)
    if search is not None:
        field.metadata.append(_Searched(search))
    return field


@dataclass(frozen=True)
class _Searched:
    search: Search


class Settings(BaseModel):
    """An immutable group of validated settings. It is a pydantic model.

    Subclass it, and declare each field with `setting`. To create an instance, pass values as keyword
    arguments, or call `parse`. Unknown names, NaN and infinity are rejected.

    Attributes:
        unused: The names of inherited settings that have no effect in this class. They are not tuned.

    Example:
        ```python
        from graphimb import Range, Settings, setting


        class Focal(Settings):
            gamma: float = setting(2.0, "Focusing exponent", ge=0, search=Range(0.5, 4.0))


        assert Focal().gamma == 2.0
        assert Focal.parse({"gamma": "1.5"}, owner="focal").gamma == 1.5
        assert Focal.search_space() == {"gamma": Range(0.5, 4.0)}
        ```
    """

    model_config = ConfigDict(
        frozen=True, extra="forbid", allow_inf_nan=False, defer_build=True, validate_default=True
    )
    unused: ClassVar[frozenset[str]] = frozenset()

    @classmethod
    def parse(cls, values: Mapping[str, object], owner: str) -> Self:
        """Create the settings from values that may be strings, as on the command line.

        Args:
            values: The values by name. A setting that is not given keeps its default.
            owner: The name of the method, data set or split, for error messages.

        Returns:
            The validated settings.

        Raises:
            InputError: A name is unknown, or a value is invalid.
        """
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
        """Declare an inherited setting again with another default, for use in a subclass.

        Args:
            name: The name of the setting.
            default: Its new default.

        Returns:
            A declaration with the same description, limits and search range.
        """
        declared = cls.model_fields[name]
        field = Field(default, description=declared.description)
        field.metadata = list(declared.metadata)
        return field

    @classmethod
    def search_space(cls) -> dict[str, Search]:
        """Return the search range or the list of choices of each setting that is tuned, by name."""
        return {
            name: mark.search
            for name, field in cls.model_fields.items()
            for mark in field.metadata
            if isinstance(mark, _Searched) and name not in cls.unused
        }
