"""Vectors of floats that a Numba kernel keeps in registers, which Numba cannot do with an array.

LLVM divides such a vector among the registers of any processor. Offsets are not checked.
"""

from typing import Any

from llvmlite import ir
from numba import extending, types
from numba.core import cgutils
from numba.extending import models, register_model

LANES = 64  # eight AVX2 registers, which are enough to keep both multipliers of a core busy
GROUP = 8  # floats in an AVX2 register
LINE = 16  # floats in a line of the cache
_VECTOR, _GROUP = (ir.VectorType(ir.FloatType(), count) for count in (LANES, GROUP))

intrinsic: Any = extending.intrinsic  # the callers of an intrinsic do not pass its first argument


class _Lanes(types.Type):
    def __init__(self) -> None:
        super().__init__("Lanes")


@register_model(_Lanes)
class _LanesModel(models.PrimitiveModel):
    def __init__(self, manager: Any, kind: Any) -> None:
        super().__init__(manager, kind, _VECTOR)


def _data(context: Any, builder: Any, signature: Any, arguments: Any, place: int) -> Any:
    return context.make_array(signature.args[place])(context, builder, arguments[place]).data


def _address(
    context: Any, builder: Any, signature: Any, arguments: Any, place: int = 0, kind: Any = _VECTOR
) -> Any:
    """The argument at `place` is an array, and the next one is a flat offset."""
    first = builder.gep(_data(context, builder, signature, arguments, place), [arguments[place + 1]])
    return builder.bitcast(first, kind.as_pointer())


@intrinsic
def load(_: Any, array: Any, offset: Any) -> Any:
    """The `LANES` values of a contiguous array from a flat offset on."""

    def generate(context: Any, builder: Any, signature: Any, arguments: Any) -> Any:
        return builder.load(_address(context, builder, signature, arguments), align=4, typ=_VECTOR)

    return _Lanes()(array, types.int64), generate


@intrinsic
def store(_: Any, array: Any, offset: Any, lanes: Any) -> Any:
    def generate(context: Any, builder: Any, signature: Any, arguments: Any) -> None:
        builder.store(arguments[2], _address(context, builder, signature, arguments), align=4)

    return types.void(array, types.int64, lanes), generate


@intrinsic
def prefetch(_: Any, array: Any, offset: Any) -> Any:
    """Ask the processor to fetch the `LINE` values around a flat offset. Any offset is safe."""

    def generate(context: Any, builder: Any, signature: Any, arguments: Any) -> None:
        number, address = ir.IntType(32), ir.IntType(8).as_pointer()
        kind = ir.FunctionType(ir.VoidType(), [address, number, number, number])
        function = cgutils.get_or_insert_function(builder.module, kind, "llvm.prefetch.p0")
        first = builder.bitcast(_address(context, builder, signature, arguments), address)
        builder.call(function, [first, *map(number, (0, 3, 1))])  # data that will be read, into every cache

    return types.void(array, types.int64), generate


@intrinsic
def repeat(_: Any, value: Any) -> Any:
    """The same value in all lanes."""

    def generate(context: Any, builder: Any, signature: Any, arguments: Any) -> Any:
        return _repeated(builder, arguments)

    return _Lanes()(types.float32), generate


@intrinsic
def repeat_in_groups(_: Any, array: Any, offset: Any, places: Any) -> Any:
    """Each `GROUP` lanes get one value of a contiguous array: group g gets that at `offset + places[g]`."""

    def generate(context: Any, builder: Any, signature: Any, arguments: Any) -> Any:
        values, starts = (_data(context, builder, signature, arguments, each) for each in (0, 2))
        places = (builder.load(cgutils.gep(builder, starts, group)) for group in range(LANES // GROUP))
        first = builder.gep(values, [arguments[1]])
        return _repeated(builder, [builder.load(builder.gep(first, [place])) for place in places])

    return _Lanes()(array, types.int64, places), generate


def _repeated(builder: Any, values: Any, lanes: int = LANES) -> Any:
    """Each value fills an equal part of the lanes."""
    index, vector = ir.IntType(32), _VECTOR(None)
    for place, value in enumerate(values):
        vector = builder.insert_element(vector, value, index(place))
    sources = [lane * len(values) // lanes for lane in range(lanes)]
    return builder.shuffle_vector(vector, vector, ir.VectorType(index, lanes)(sources))


@intrinsic
def add_product(_: Any, total: Any, left: Any, right: Any) -> Any:
    """`total + left * right` in each lane."""

    def generate(context: Any, builder: Any, signature: Any, arguments: Any) -> Any:
        kind = ir.FunctionType(_VECTOR, [_VECTOR] * 3)
        function = cgutils.get_or_insert_function(builder.module, kind, f"llvm.fmuladd.v{LANES}f32")
        return builder.call(function, [*arguments[1:], arguments[0]])

    return _Lanes()(total, left, right), generate


@intrinsic
def add_scaled_group(_: Any, target: Any, at: Any, source: Any, start: Any, factor: Any) -> Any:
    """Add `factor` times the `GROUP` values of `source` from `start` on to those of `target` from `at` on."""

    def generate(context: Any, builder: Any, signature: Any, arguments: Any) -> None:
        places = [_address(context, builder, signature, arguments, place, _GROUP) for place in (0, 2)]
        old, values = (builder.load(each, align=4, typ=_GROUP) for each in places)
        scaled = builder.fmul(values, _repeated(builder, arguments[4:], GROUP))
        builder.store(builder.fadd(old, scaled), places[0], align=4)

    return types.void(target, types.int64, source, types.int64, types.float32), generate


@intrinsic
def dot_of_groups(_: Any, left: Any, at: Any, right: Any, start: Any) -> Any:
    """The inner product of `GROUP` values of each array, from these offsets on."""

    def generate(context: Any, builder: Any, signature: Any, arguments: Any) -> Any:
        places = (_address(context, builder, signature, arguments, place, _GROUP) for place in (0, 2))
        product = builder.fmul(*(builder.load(each, align=4, typ=_GROUP) for each in places))
        kind = ir.FunctionType(ir.FloatType(), [ir.FloatType(), _GROUP])
        total = cgutils.get_or_insert_function(builder.module, kind, f"llvm.vector.reduce.fadd.v{GROUP}f32")
        return builder.call(total, [ir.FloatType()(-0.0), product], fastmath=("reassoc",))

    return types.float32(left, types.int64, right, types.int64), generate
