"""Shows what `predict` is doing: as one changing line on a terminal, and every few seconds in a log."""

import sys
import time
from threading import Event, Thread
from typing import Self

from tqdm import tqdm

SECONDS_PER_LOG_LINE = 10


class Stages:
    def __init__(self) -> None:
        self._text, self._started, self._ended = "Starting", time.monotonic(), Event()
        self._line = tqdm(disable=None, leave=False, bar_format="{elapsed} {desc}")
        self._thread = Thread(target=self._keep_showing, daemon=True)

    def __enter__(self) -> Self:
        self._thread.start()
        return self

    def __exit__(self, *_: object) -> None:
        self._ended.set()
        self._thread.join()
        self._line.close()

    def __call__(self, text: str) -> None:
        self._text = text
        self._line.set_description_str(text)

    def _keep_showing(self) -> None:
        while not self._ended.wait(SECONDS_PER_LOG_LINE if self._line.disable else 1):
            if self._line.disable:
                print(
                    f"{tqdm.format_interval(time.monotonic() - self._started)} {self._text}", file=sys.stderr
                )
            else:
                self._line.refresh()
