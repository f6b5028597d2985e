"""Decides what kind of values each column holds, and turns the column into numbers."""

from collections.abc import Callable, Iterator
from typing import Any, NamedTuple

import numpy as np
import pyarrow as pa
import pyarrow.compute as pc
import scipy.sparse as sp
from numpy.typing import NDArray

from graphimb.data.io.encoders import values
from graphimb.data.io.encoding import Encoding
from graphimb.data.io.named import some
from graphimb.data.io.table import TEXT, Table, filled, matching, positions, sample, share, words
from graphimb.errors import InputError

USUAL_SHARE = 0.8  # of a column's values, that must be of one kind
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


def encode(
    table: Table, choose: Callable[[], list[int]], max_values: int, encoding: Encoding, notes: list[str]
) -> Iterator[Encoded]:
    """Encodes the columns that `choose` returns or, if the encoding is fitted, the columns of the fit.

    Args:
        max_values: The greatest number of categories or words of one column that get a feature.
    """
    if encoding.is_fitted:
        plans = encoding.stored("columns")
        places = _find_again(table, plans, encoding.stored("width"))
    else:
        places = choose()
    samples = [sample(table.columns[place]) for place in places]
    mark = values.decimal_mark(samples, table.name, encoding.stored("decimal mark"))
    if not encoding.is_fitted:
        plans = [_plan(table, *each, mark, max_values) for each in zip(places, samples, strict=True)]
        if unused := [place for place, plan in zip(places, plans, strict=True) if plan is None]:
            notes.append(f"{table.name}: left out, as their values never repeat: {table.titles(unused)}.")
        places = [place for place, plan in zip(places, plans, strict=True) if plan]
        plans = encoding.learn("columns", lambda: list(filter(None, plans)))
        encoding.learn("decimal mark", lambda: mark)
        encoding.learn("width", lambda: len(table.columns))
    for place, plan in zip(places, plans, strict=True):
        name = f"{table.name}, column {table.titles([place])}"
        yield from _apply(plan, table.columns[place], mark, name, encoding.is_fitted, notes)


def _find_again(table: Table, plans: list[Plan], width: int) -> list[int]:
    if table.header is None and len(table.columns) != width and plans:
        raise InputError(f"{table.name} has no header, and not the {width} columns that the model needs.")
    titles = [table.title(place) for place in range(len(table.columns))]
    known = {
        name: place for names in (table.keys, titles) for place, name in reversed(list(enumerate(names)))
    }
    places = [known.get(plan["title"], known.get(plan["key"] or plan["title"], -1)) for plan in plans]
    if missing := [plan["title"] for plan, place in zip(plans, places, strict=True) if place < 0]:
        raise InputError(
            f"{table.name} has no column {some(missing, 8)}, which the model needs. "
            f"Its columns are {some(titles, 8)}."
        )
    same_layout = all(titles[plan["place"] : plan["place"] + 1] == [plan["title"]] for plan in plans)
    return [plan["place"] for plan in plans] if same_layout else places  # two columns may share a name


def _plan(table: Table, place: int, examples: pa.Array, mark: str, max_values: int) -> Plan | None:
    """None if the column is of no use."""
    cells, title = table.columns[place], table.title(place)
    plan: Plan = {"title": title, "key": table.keys[place], "place": place}
    is_code = bool(CODE_WORDS.intersection(words(title)[-1:])) and share(examples, r"^\+?\d+(\.0)?$") > 0.9
    if not is_code:
        if values.plain_numbers(examples) is not None:
            return plan | {"kind": "numbers"}
        examples = values.without_type_names(values.without_gaps(examples))
        if (
            not filled(examples).any()
            or share(values.tidy(examples), values.WRITTEN_NUMBER[mark]) >= USUAL_SHARE
        ):
            return plan | {"kind": "numbers"}
        if share(examples, values.BOOLEAN) == 1:
            return plan | {"kind": "truth values"}
        if share(examples, values.DATE) >= USUAL_SHARE:
            day_first = values.is_day_first(cells, f"{table.name}, column {table.titles([place])}")
            return plan | {"kind": "dates", "day first": day_first, "hours": share(examples, r"\d:\d\d") > 0}
        if share(examples, values.VECTOR) >= USUAL_SHARE and not share(examples, PHONE_NUMBER):
            lengths = pc.list_value_length(values.split_vectors(examples)).drop_null()
            if len(pc.unique(lengths)) == 1 or share(examples, r"\d\.\d") > 0.5:  # otherwise, lists of tags
                return plan | {"kind": "vectors", "length": pc.max(lengths).as_py()}
    distinct, codes = _categories(cells)
    counts = np.bincount(codes[codes >= 0], minlength=len(distinct))
    many = len(distinct) > FEW_CATEGORIES or 2 * (counts == 1).sum() > counts.sum()
    is_list = share(examples, r"[|;]|^\[") > 0.2
    is_text = is_list or bool(many and share(examples, rf"\w\W+\w|{UNSPACED}{{4}}") > 0.5)
    if is_text:
        distinct, occurrences = _words(distinct)
        frequency = occurrences.T @ counts
    else:
        frequency = counts
    # A threshold on the count, unlike a cut in a ranking, does not depend on the order of the rows.
    least = max(
        2, len(cells) // 1000 * many, np.sort(np.append(frequency, [0] * max_values))[-max_values] + 1
    )
    kept = sorted(distinct.filter((frequency >= least) & (frequency < len(cells))).to_pylist())
    counted = bool(many and counts.max(initial=0) > 1)
    if not kept and not counted:
        return None if many else plan | {"kind": "categories", "values": [], "counted": False}
    return plan | {"kind": "text" if is_text else "categories", "values": kept, "counted": counted}


def _apply(
    plan: Plan, cells: pa.Array, mark: str, name: str, is_new: bool, notes: list[str]
) -> Iterator[Encoded]:
    title, kind = plan["title"], plan["kind"]
    if kind == "vectors":
        vectors = values.parse_vectors(cells, plan["length"], name)
        yield Encoded(title, kind, [f"{title}[{i}]" for i in range(plan["length"])], vectors)
    elif kind in ("categories", "text"):
        distinct, codes = _categories(cells)
        rows = np.flatnonzero(codes >= 0)
        members = sp.csr_array((np.ones(len(rows)), (rows, codes[rows])), (len(cells), len(distinct)))
        tokens, occurrences = _words(distinct) if kind == "text" else (distinct, sp.eye_array(len(distinct)))
        found = positions(tokens, pa.array(plan["values"], TEXT))
        known = np.flatnonzero(found >= 0)
        if is_new and plan["values"] and not plan["counted"] and len(rows) >= 10 and not len(known):
            raise _changed(name, some(plan["values"]), cells)
        chosen = sp.csr_array(
            (np.ones(len(known)), (known, found[known])), (len(tokens), len(plan["values"]))
        )
        yield Encoded(
            title, kind, [f"{title}: {each}" for each in plan["values"]], members @ (occurrences @ chosen)
        )
        if plan["counted"]:
            others = np.append(np.log(np.maximum(members.sum(axis=0), 1)), 0)[codes]
            yield Encoded(title, "counts", [f"{title}: log of the rows with the same value"], others[:, None])
    else:
        if kind == "dates":
            numbers = values.parse_dates(cells, name, plan["day first"])
        elif kind == "numbers":
            numbers = values.parse_numbers(cells, mark)
        else:
            numbers = np.where(
                matching(cells, f"{values.BOOLEAN}|^[01]$"), matching(cells, values.TRUE), np.nan
            )
        _check_unread(cells, np.isnan(numbers), kind, name, is_new, notes)
        yield Encoded(title, kind, [title], numbers[:, None])
        if plan.get("hours"):
            angle = 2 * np.pi * np.round(numbers % 1, 8)
            names = [f"{title}: {part} of the time of day" for part in ("cosine", "sine")]
            yield Encoded(title, "hours", names, np.column_stack([np.cos(angle), np.sin(angle)]))


def _check_unread(
    cells: pa.Array, is_gap: NDArray, kind: str, name: str, is_new: bool, notes: list[str]
) -> None:
    if not is_gap.any():
        return
    odd = values.without_gaps(cells.filter(is_gap))
    if len(odd := odd.filter(filled(odd))):
        if is_new and len(odd) > (~is_gap).sum():
            raise _changed(name, kind, odd)
        notes.append(
            f"{name}: {len(odd):,} cells are not {kind}, and count as gaps: {some(odd[:4].to_pylist())}."
        )


def _changed(name: str, before: str, cells: pa.Array) -> InputError:
    now = some(pc.unique(sample(cells))[:4].to_pylist())
    return InputError(f"{name} has changed: the model was fitted on {before}, but it now holds {now}.")


def _categories(cells: pa.Array) -> tuple[pa.Array, NDArray]:
    """The distinct values in lower case, and each cell's position in them, or -1 if it is empty."""
    coded = pc.if_else(filled(cells), cells, None).dictionary_encode()
    plain = pc.utf8_lower(pc.utf8_normalize(coded.dictionary, "NFKC"))
    merged = pc.replace_substring_regex(plain, r"^(\d+)\.0$", r"\1").dictionary_encode()
    return merged.dictionary, np.append(merged.indices, -1)[coded.indices.fill_null(-1)].astype(np.int64)


def _words(texts: pa.Array) -> tuple[pa.Array, sp.csr_array]:
    """The distinct words, and which texts contain them: (texts, words), with entries of 0 and 1."""
    spaced = pc.replace_substring_regex(texts, UNSPACED, r" \1 ")
    lists = pc.utf8_split_whitespace(pc.replace_substring_regex(spaced, r"[^\pL\pM\pN_]+", " "))
    is_word = filled(lists.flatten())
    coded, rows = (
        lists.flatten().filter(is_word).dictionary_encode(),
        pc.list_parent_indices(lists).filter(is_word),
    )
    present = sp.csr_array(
        (np.ones(len(rows), bool), (rows, coded.indices)), (len(texts), len(coded.dictionary))
    )
    return coded.dictionary, present.astype(np.float64)
