"""How every figure is labelled and saved."""

from collections.abc import Sequence
from pathlib import Path
from typing import Any

import numpy as np
import textalloc
from matplotlib import rc_context
from matplotlib.axes import Axes
from matplotlib.backends.backend_agg import FigureCanvasAgg
from matplotlib.figure import Figure
from matplotlib.font_manager import get_font_names
from numpy.typing import ArrayLike

from graphimb.atomic import replacing

# Fonts for Chinese, Japanese and Korean on Linux, macOS and Windows. Matplotlib includes none.
CJK_FONTS = (
    *("Noto Sans CJK JP", "Noto Sans CJK SC", "Source Han Sans", "WenQuanYi Zen Hei", "WenQuanYi Micro Hei"),
    *("Droid Sans Fallback", "Arial Unicode MS", "Hiragino Sans GB", "Hiragino Sans", "Apple SD Gothic Neo"),
    *("Microsoft YaHei", "Microsoft JhengHei", "Yu Gothic", "Malgun Gothic"),
)
PLAIN_TEXT: dict[Any, Any] = {
    "text.parse_math": False,  # a `$` in a name must not start a formula
    # Each character is taken from the first font that has it.
    "font.family": ["sans-serif", *sorted(set(get_font_names()) & set(CJK_FONTS), key=CJK_FONTS.index)],
}
# Without these entries, equal figures give equal files.
NO_METADATA = {"png": {"Software": None}, "pdf": {"CreationDate": None, "Creator": None, "Producer": None}}


def save_figure(figure: Figure, folder: Path, name: str, dpi: int = 100) -> None:
    """Write `name.png` and `name.pdf`. The PDF has TrueType fonts, which publishers require."""
    for suffix, metadata in NO_METADATA.items():
        with replacing(folder / f"{name}.{suffix}") as unfinished, rc_context({"pdf.fonttype": 42}):
            figure.savefig(unfinished, dpi=dpi, metadata=metadata)


def label_points(
    figure: Figure,
    axes: Axes,
    x: ArrayLike,
    y: ArrayLike,
    names: Sequence[str],
    colours: Any = "black",
) -> None:
    """Write each name beside its point, clear of names and lines. Call this last, as it fixes the layout."""
    FigureCanvasAgg(figure).draw()
    figure.set_layout_engine("none")
    lines = [np.asarray(line.get_xydata()) for line in axes.lines if line.get_linestyle() == "-"]
    style: dict[str, Any] = {"textsize": 9, "linecolor": "gray", "linewidth": 0.5, "max_distance": 0.3}
    if lines:
        style |= {"x_lines": [each[:, 0] for each in lines], "y_lines": [each[:, 1] for each in lines]}
    points = np.asarray(x), np.asarray(y)
    textalloc.allocate(
        axes, *points, list(names), x_scatter=points[0], y_scatter=points[1], textcolor=colours, **style
    )
