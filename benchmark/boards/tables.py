"""Tables for Markdown, LaTeX and the terminal. Their content is always treated as text, never as markup."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, field
from typing import NamedTuple

import rich.table
from rich import box
from rich.console import Console
from rich.text import Text

LATEX = str.maketrans(
    {each: f"\\{each}" for each in "&%$#_{}"}
    | {each: f"{{{each}}}" for each in "[*"}  # LaTeX would read these as options of the previous \\
    | {"\\": r"\textbackslash{}", "~": r"\textasciitilde{}", "^": r"\textasciicircum{}", "|": r"\textbar{}"}
    | {"<": r"\textless{}", ">": r"\textgreater{}", "±": r"$\pm$", "†": r"\dag{}", "‡": r"\ddag{}"}
    | {"§": r"\S{}", "¶": r"\P{}"}
)


class Entry(NamedTuple):
    text: str
    strong: bool = False


@dataclass(frozen=True)
class Table:
    """The first column names the rows. The other columns hold numbers, unless `numeric` is false."""

    title: str
    header: list[str]
    rows: list[list[Entry]]
    numeric: bool = True
    label: str = ""  # for references in LaTeX

    def markdown(self) -> str:
        lines = [
            [escape(name) for name in self.header],
            ["---", *["---:" if self.numeric else "---"] * (len(self.header) - 1)],
            *(
                [f"**{escape(text)}**" if strong else escape(text) for text, strong in row]
                for row in self.rows
            ),
        ]
        return f"## {escape(self.title)}\n\n" + "\n".join(f"| {' | '.join(line)} |" for line in lines)

    def latex(self) -> str:
        """The result needs the LaTeX packages booktabs and adjustbox."""
        header = [
            r"\shortstack[r]{" + r"\\".join(map(_latex, name.split(" / "))) + "}" for name in self.header
        ]
        rows = [
            [rf"\textbf{{{_latex(text)}}}" if strong else _latex(text) for text, strong in row]
            for row in self.rows
        ]
        first, *others = (" & ".join(row) + r" \\" for row in (header, *rows))
        columns = "l" + ("r" if self.numeric else "l") * (len(header) - 1)
        lines = [r"\begin{table}", r"\centering", rf"\caption{{{_latex(self.title)}}}"]
        lines += [rf"\label{{{self.label}}}"] * bool(self.label)
        lines += [r"\begin{adjustbox}{max width=\linewidth}", rf"\begin{{tabular}}{{{columns}}}"]
        lines += [r"\toprule", first, r"\midrule", *others, r"\bottomrule"]
        return "\n".join([*lines, r"\end{tabular}", r"\end{adjustbox}", r"\end{table}"])

    def print(self, console: Console) -> None:
        if self.title:
            console.print(_plain(self.title, "bold"))
        for columns in self._pages(console.width) if self.numeric else [range(len(self.header))]:
            table = rich.table.Table(box=box.SIMPLE_HEAD, pad_edge=False)
            for column in columns:
                justify = "right" if column and self.numeric else "left"
                name = Text("\n").join(map(_plain, self.header[column].split(" / ")))
                table.add_column(name, justify=justify, overflow="fold")  # type: ignore[arg-type]
            for row in self.rows:
                table.add_row(
                    *(_plain(row[column].text, "bold" if row[column].strong else "") for column in columns)
                )
            console.print(table)

    def _pages(self, width: int) -> Iterator[list[int]]:
        """Split the columns into groups that fit the width. Every group starts with the first column."""
        widths = [
            3 + max(map(len, [*name.split(" / "), *(row[column].text for row in self.rows)]))
            for column, name in enumerate(self.header)
        ]
        page = [0]
        for column in range(1, len(widths)):
            if len(page) > 1 and sum(widths[each] for each in [*page, column]) > width:
                yield page
                page = [0]
            page.append(column)
        yield page


@dataclass(frozen=True)
class Section:
    title: str
    paragraphs: list[str]
    tables: list[Table]
    notes: list[str] = field(default_factory=list)

    def markdown(self) -> str:
        return f"# {escape(self.title)}\n\n{self.body()}\n"

    def body(self) -> str:
        """The Markdown without the title."""
        notes = "\n".join(f"- {escape(note)}" for note in self.notes)
        parts = [*map(escape, self.paragraphs), *(table.markdown() for table in self.tables), notes]
        return "\n\n".join(filter(None, parts))

    def latex(self) -> str:
        """The tables in LaTeX. The paragraphs and notes become comments."""
        texts = [r"Needs \usepackage{booktabs,adjustbox}.", self.title, *self.paragraphs, *self.notes]
        comments = "\n".join(f"% {_one_line(text).replace('^^', '^ ^')}" for text in texts)  # ^^M ends a line
        return "\n\n".join([comments, *(table.latex() for table in self.tables)]) + "\n"

    def print(self, console: Console) -> None:
        console.print(_plain(self.title, "bold underline"), *map(_plain, self.paragraphs), "", sep="\n")
        for table in self.tables:
            table.print(console)
        for note in self.notes:
            console.print(_plain(note, "dim"))


def escape(text: str) -> str:
    """Escape the text so that Markdown shows it unchanged, on one line."""
    inline = re.sub(r"([\\`*\[\]<>|~&$#]|(?<![^\W_])_|_(?![^\W_]))", r"\\\1", _one_line(text))
    return re.sub(r"^(\d+(?=[.)] )|(?=[-+] |--))", r"\1\\", inline)  # the start of a list or a rule


def _latex(text: str) -> str:
    return _one_line(text).translate(LATEX)


def _plain(text: str, style: str = "") -> Text:
    return Text(_one_line(text), style)


def _one_line(text: str) -> str:
    return re.sub(r"[\s\x00-\x1f\x7f-\x9f]+", " ", text).strip()
