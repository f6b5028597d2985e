"""One download over HTTP. It is repeated if the connection fails or the server is busy."""

import sys
from contextlib import suppress
from pathlib import Path

import pooch
from requests import exceptions
from tenacity import RetryCallState, retry, retry_if_exception, stop_after_attempt, wait_exponential
from tqdm import tqdm
from urllib3.exceptions import InvalidHeader
from urllib3.util import Retry

ATTEMPTS = 5
LONGEST_WAIT = 300  # seconds
TEMPORARY_STATUSES = {408, 429, 500, 502, 503, 504}


def _is_temporary(error: BaseException) -> bool:
    if isinstance(error, exceptions.HTTPError):
        return error.response is not None and error.response.status_code in TEMPORARY_STATUSES
    interruptions = exceptions.ConnectionError, exceptions.ChunkedEncodingError, exceptions.Timeout
    return isinstance(error, interruptions) and "CERTIFICATE_VERIFY_FAILED" not in str(error)


def _seconds_to_wait(state: RetryCallState) -> float:
    """As long as the server asks for, or else 2, 4, 8 and 16 seconds."""
    response = getattr(state.outcome and state.outcome.exception(), "response", None)
    with suppress(InvalidHeader):
        if response is not None and (asked := response.headers.get("Retry-After")):
            return min(Retry().parse_retry_after(asked), LONGEST_WAIT)
    return wait_exponential(2)(state)


def _announce(state: RetryCallState) -> None:
    error = state.outcome and state.outcome.exception()
    print(f"A download failed, and is tried again in {state.upcoming_sleep:.0f} s: {error}", file=sys.stderr)


@retry(
    retry=retry_if_exception(_is_temporary),
    stop=stop_after_attempt(ATTEMPTS),
    wait=_seconds_to_wait,
    before_sleep=_announce,
    reraise=True,
)
def transfer(url: str, path: Path, title: str) -> None:
    with tqdm(desc=title, total=1, unit="B", unit_scale=True, leave=False) as bar:
        pooch.HTTPDownloader(progressbar=bar, chunk_size=2**16)(url, path, None)
