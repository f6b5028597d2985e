"""Decides what kind of values each column holds, and turns the column into numbers."""

from collections.abc import Iterator
from typing import Any, NamedTuple

import numpy as np
import pyarrow as pa
import pyarrow.compute as pc
import scipy.sparse as sp
from numpy.typing import NDArray

from graphimb.data.io.encoders import values
from graphimb.data.io.encoding import Encoding
from graphimb.data.io.named import some
from graphimb.data.io.notes import note
from graphimb.data.io.table import TEXT, Table, filled, matching, positions, sample, share, words
from graphimb.errors import InputError

FEW_CATEGORIES = 32
CODE_WORDS = {"id", "code", "zip", "zipcode", "postcode", "phone", "mcc"}  # numbers that are only names
PHONE_NUMBER = r"^\+\d+ |^0\d|^\d{2,}( \d{2,}){1,4}$"
UNSPACED = "([\u3040-\u30ff\u4e00-\u9fff])"  # each such character counts as a word

Plan = dict[str, Any]  # a column's title and kind, and what was learned about its values


class Encoded(NamedTuple):
    """The features of one column: (rows, len(names)), with NaN in the gaps."""

    title: str
    kind: str
    names: list[str]
    values: Any


def encode(table: Table, places: list[int], max_values: int, encoding: Encoding) -> Iterator[Encoded]:
    """Encodes the given columns or, if the encoding is fitted, the columns of the fit.

    Args:
        max_values: The greatest number of categories or words of one column that get a feature.
    """
    width, plans = encoding.learn("width", lambda: len(table.columns)), encoding.stored("columns")
    places = places if plans is None else _find_again(table, plans, width)
    samples = [sample(table.columns[place]) for place in places]
    mark = values.decimal_mark(samples, table.name, encoding.stored("decimal mark"))
    encoding.learn("decimal mark", lambda: mark)
    if plans is None:
        plans = [_plan(table, *each, mark, max_values) for each in zip(places, samples, strict=True)]
        if unused := [plan["place"] for plan in plans if plan["kind"] == "names"]:
            note(f"{table.name}: left out, as their values never repeat: {table.titles(unused)}.")
        plans = encoding.learn("columns", lambda: [plan for plan in plans if plan["kind"] != "names"])
        places = [plan["place"] for plan in plans]
    for place, plan in zip(places, plans, strict=True):
        name = f"{table.name}, column {table.titles([place])}"
        yield from _apply(plan, table.columns[place], mark, name, encoding.is_fitted)


def by_name(matrix: Any, names: pa.Array, wanted: list[str]) -> sp.csr_array:
    """The `wanted` columns of a matrix whose columns have `names`. A column that it lacks is 0."""
    known = np.flatnonzero((found := positions(names, pa.array(wanted, TEXT))) >= 0)
    return matrix @ sp.csr_array((np.ones(len(known)), (known, found[known])), (len(names), len(wanted)))


def _find_again(table: Table, plans: list[Plan], width: int) -> list[int]:
    if table.header is None and len(table.columns) != width and plans:
        raise InputError(
            f"{table.name} has no header, and not the {width} filled columns that the model needs."
        )
    titles = [table.title(place) for place in range(len(table.columns))]
    if all(titles[plan["place"] : plan["place"] + 1] == [plan["title"]] for plan in plans):
        return [plan["place"] for plan in plans]  # two columns may share a name
    known = {name: at for names in (table.keys, titles) for at, name in reversed(list(enumerate(names)))}
    places = [known.get(plan["title"], known.get(plan["key"] or plan["title"], -1)) for plan in plans]
    if missing := [plan["title"] for plan, place in zip(plans, places, strict=True) if place < 0]:
        raise InputError(
            f"{table.name} has no column {some(missing, 8)}, which the model needs. It has {some(titles, 8)}."
        )
    return places


def _plan(table: Table, place: int, examples: pa.Array, mark: str, max_values: int) -> Plan:
    cells, title = table.columns[place], table.title(place)
    plan: Plan = {"title": title, "key": table.keys[place], "place": place}
    if not CODE_WORDS.intersection(words(title)[-1:]) or share(examples, r"^\+?\d+(\.0)?$") <= 0.9:
        if values.plain_numbers(examples) is not None:
            return plan | {"kind": "numbers"}
        examples = values.without_type_names(values.without_gaps(examples))
        if not filled(examples).any() or values.mostly(values.tidy(examples), values.WRITTEN_NUMBER[mark]):
            return plan | {"kind": "numbers"}
        if share(examples, values.BOOLEAN) == 1:
            return plan | {"kind": "truth values"}
        if values.mostly(examples, values.DATE):
            day_first = values.is_day_first(cells, f"{table.name}, column {table.titles([place])}")
            return plan | {"kind": "dates", "day first": day_first, "hours": share(examples, r"\d:\d\d") > 0}
        if values.mostly(examples, values.VECTOR) and not share(examples, PHONE_NUMBER):
            lengths = pc.list_value_length(values.split_vectors(examples)).drop_null()
            if len(pc.unique(lengths)) == 1 or share(examples, r"\d\.\d") > 0.5:  # otherwise, lists of tags
                return plan | {"kind": "vectors", "length": pc.max(lengths).as_py()}
    tokens, members = _categories(cells)
    frequency = counts = members.sum(axis=0)
    many = bool(len(tokens) > FEW_CATEGORIES or 2 * (counts == 1).sum() > counts.sum())
    has_words = many and share(examples, rf"\w\W+\w|{UNSPACED}{{4}}") > 0.5
    is_text = has_words or share(examples, r"[|;]|^\[") > 0.2
    if is_text:
        tokens, occurrences = _words(tokens)
        frequency = counts @ occurrences
    # A threshold on the count, unlike a cut in a ranking, does not depend on the order of the rows.
    cut = np.sort(np.append(frequency, [0] * max_values))[-max_values]
    least = max(2, len(cells) // 1000 * many, cut + 1)
    kept = sorted(tokens.filter((frequency >= least) & (frequency < len(cells))).to_pylist())
    counted = bool(many and counts.max(initial=0) > 1)
    kind = "names" if many and not kept and not counted else "text" if is_text else "categories"
    return plan | {"kind": kind, "values": kept, "counted": counted}


def _apply(plan: Plan, cells: pa.Array, mark: str, name: str, is_new: bool) -> Iterator[Encoded]:
    title, kind = plan["title"], plan["kind"]
    if kind == "vectors":
        vectors = values.parse_vectors(cells, plan["length"], name)
        yield Encoded(title, kind, [f"{title}[{place}]" for place in range(plan["length"])], vectors)
    elif kind in ("categories", "text"):
        distinct, members = _categories(cells)
        tokens, occurrences = _words(distinct) if kind == "text" else (distinct, sp.eye_array(len(distinct)))
        present = members @ by_name(occurrences, tokens, plan["values"])
        if is_new and plan["values"] and not plan["counted"] and members.nnz >= 10 and not present.nnz:
            raise _changed(name, some(plan["values"]), cells)
        yield Encoded(title, kind, [f"{title}: {each}" for each in plan["values"]], present)
        if plan["counted"]:
            others = members @ np.log(np.maximum(members.sum(axis=0), 1))
            yield Encoded(title, "counts", [f"{title}: log of the rows with the same value"], others[:, None])
    else:
        numbers = _as_numbers(plan, cells, mark, name, is_new)
        yield Encoded(title, kind, [title], numbers[:, None])
        if plan.get("hours"):
            angle = 2 * np.pi * np.round(numbers % 1, 8)
            names = [f"{title}: {part} of the time of day" for part in ("cosine", "sine")]
            yield Encoded(title, "hours", names, np.column_stack([np.cos(angle), np.sin(angle)]))


def _as_numbers(plan: Plan, cells: pa.Array, mark: str, name: str, is_new: bool) -> NDArray:
    if (kind := plan["kind"]) == "dates":
        numbers = values.parse_dates(cells, name, plan["day first"])
    elif kind == "numbers":
        numbers = values.parse_numbers(cells, mark)
    else:
        numbers = np.where(matching(cells, f"{values.BOOLEAN}|^[01]$"), matching(cells, values.TRUE), np.nan)
    is_gap = np.isnan(numbers)
    if is_gap.any() and len(odd := cells.filter(is_gap & ~matching(cells, values.GAP))):
        if is_new and len(odd) > (~is_gap).sum() and (is_gap.all() or len(pc.unique(odd)) > 2):
            raise _changed(name, kind, odd)
        note(f"{name}: {len(odd):,} cells are not {kind}, and count as gaps: {some(pc.unique(odd))}.")
    return numbers


def _changed(name: str, before: str, cells: pa.Array) -> InputError:
    now = some(pc.unique(sample(cells)))
    return InputError(f"{name} has changed: the model was fitted on {before}, but it now holds {now}.")


def _categories(cells: pa.Array) -> tuple[pa.Array, sp.csr_array]:
    """The distinct values in lower case, and which cells hold them: (cells, values)."""
    coded = cells.filter(filled(cells)).dictionary_encode()
    plain = pc.utf8_lower(pc.utf8_normalize(coded.dictionary, "NFKC"))
    merged = pc.replace_substring_regex(plain, r"^(\d+)\.0$", r"\1").dictionary_encode()
    return _one_hot(np.flatnonzero(filled(cells)), merged.take(coded.indices), len(cells))


def _words(texts: pa.Array) -> tuple[pa.Array, sp.csr_array]:
    """The distinct words, and which texts contain them: (texts, words)."""
    spaced = pc.replace_substring_regex(texts, UNSPACED, r" \1 ")
    lists = pc.utf8_split_whitespace(pc.replace_substring_regex(spaced, r"[^\pL\pM\pN_]+", " "))
    is_word = filled(lists.flatten())
    coded = lists.flatten().filter(is_word).dictionary_encode()
    return _one_hot(pc.list_parent_indices(lists).to_numpy()[is_word], coded, len(texts))


def _one_hot(rows: NDArray, coded: pa.DictionaryArray, count: int) -> tuple[pa.Array, sp.csr_array]:
    present = sp.csr_array((np.ones(len(rows), bool), (rows, coded.indices)), (count, len(coded.dictionary)))
    return coded.dictionary, present.astype(np.float64)
