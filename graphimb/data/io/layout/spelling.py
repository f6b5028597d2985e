"""Checks that all files spell the node ids alike."""

import numpy as np
import pyarrow as pa
import pyarrow.compute as pc

from graphimb.data.io.layout.ids import FOOTER, Ids
from graphimb.data.io.named import some
from graphimb.data.io.notes import note
from graphimb.data.io.table import count_in, matching, occurs, positions, row_numbers
from graphimb.errors import InputError

ROUNDED = r"^[1-9][.,][0-9]+E\+[0-9][0-9]$"


def check_no_footer(ids: Ids, nodes: pa.Array) -> None:
    """Refuses a last row such as "Total" or "(150 rows)", unless its id is one of the known `nodes`."""
    for code in ids.codes[ids.codes >= 0][-1:]:
        last = ids.values[code].as_py()
        if FOOTER.fullmatch(last) and (ids.codes == code).sum() == 1 and not occurs(last, nodes):
            raise InputError(f"{ids.table.name} ends in a row {some([last])}, which is no node. Delete it.")


def check_match(ids: Ids, linked: pa.Array) -> None:
    """Refuses a table whose ids match none of the linked nodes, or spell some of them differently."""
    name, count, found = ids.table.name, len(ids.values), positions(ids.values, linked)
    is_unlisted = np.bincount(found + 1, minlength=len(linked) + 1)[1:] == 0
    strangers, unlisted = ids.values.filter(found < 0), linked.filter(is_unlisted)
    if not count:
        raise InputError(f"{name}: the column of ids is empty.")
    if len(strangers) == count:
        raise InputError(
            f"The ids in {name} ({some(strangers)}) match no node of the graph ({some(linked)}). Spell the "
            "ids alike, or name their columns with --id-column and --edge-columns."
        )
    check_no_footer(ids, linked)
    for start, lacking, surplus in ((0, str(count), "0"), (1, "0", str(count))):
        is_shifted = count >= 10 and unlisted[:2].to_pylist() == [lacking] and occurs(surplus, strangers)
        if is_shifted and count_in(ids.values, row_numbers(count, start)) == count:
            raise InputError(
                f"{name} numbers the nodes from {start}, but the edges seem to number them from "
                f"{1 - start}. Number them alike or, if they already are, add a row for the node {lacking}."
            )
    # If the table lists nearly all nodes, a node that it lacks may be a misspelling of one that it has.
    suspects = ids.values if 0 < len(unlisted) <= len(linked) / 10 else strangers
    twins = positions(_loosely(suspects), _loosely(unlisted)) if len(suspects) else np.empty(0, int)
    if len(close := np.flatnonzero(twins >= 0)):
        raise InputError(
            f"{name} has the id {some([suspects[close[0]]])}, but not the id "
            f"{some([unlisted[twins[close[0]]]])}, which the edges have (ids like this: {len(close):,}). "
            "Spell them alike, or give each its own row if they are different nodes."
        )
    if len(strangers):
        note(
            f"{name}: {len(strangers):,} of its {count:,} ids are in no edge, and are kept as isolated "
            f"nodes: {some(strangers)}."
        )


def check_spelling(nodes: pa.Array) -> None:
    """Looks for ids that a spreadsheet or a typist has changed."""
    if matching(nodes, r"^(0|[1-9]\d*)$").all():
        return
    if len(rounded := nodes.filter(matching(nodes, ROUNDED))):
        raise InputError(
            f"Ids such as {some(rounded[:1])} are numbers that a spreadsheet has rounded. Format their "
            "column as text, and export it again from the original."
        )
    loose = _loosely(nodes).dictionary_encode().indices.to_numpy()
    if len(shared := np.flatnonzero(np.bincount(loose) > 1)):
        alike = some(nodes.filter(loose == shared[0]))
        note(f"Ids that look alike are different nodes: {alike} (such groups: {len(shared):,}).")


def _loosely(ids: pa.Array) -> pa.Array:
    """The ids without their letter case, typography, leading zeros, and final point or .0."""
    lower = pc.utf8_lower(pc.utf8_normalize(ids, "NFKC"))
    plain = pc.replace_substring_regex(lower, r"[\p{Pi}\p{Pf}\p{Pd}'\"]", "'")
    return pc.replace_substring_regex(plain, r"^0*([0-9]+)(?:[.,]0+)?$|\.$", r"\1")
