"""Finding, downloading and verifying the files of a data set."""

import hashlib
import os
import shutil
import tarfile
from collections.abc import Callable
from functools import cache
from importlib.resources import files
from pathlib import Path

from filelock import FileLock

from graphimb.cache import cache_folder, writing_cache
from graphimb.errors import InputError, ManualDownloadError

Checksum = Callable[[Path], str]


@cache
def checksums() -> dict[str, str]:
    """Return the SHA-256 of each known file, by its path inside the data folder."""
    lines = files(__package__).joinpath("checksums.txt").read_text().splitlines()
    return {name: checksum for checksum, name in (line.split() for line in lines if line[0] != "#")}


def sha256(path: Path) -> str:
    with path.open("rb") as file:
        return hashlib.file_digest(file, "sha256").hexdigest()


def fetch(name: str, url: str, checksum: Checksum = sha256) -> Path:
    """Return the verified file `name`, such as `Cora/raw/ind.cora.x`. Download it if it is missing.

    A `url` that ends in `.tar.gz` is an archive that contains the file. The function `checksum` may hash the
    decoded content of a file instead of its bytes. It must raise `InputError` if it cannot decode the file.
    """
    path = _find(name)
    if not path.exists():
        with writing_cache():
            cache_folder().mkdir(parents=True, exist_ok=True)
            lock = FileLock(cache_folder() / "download.lock").acquire()
        with lock:
            if not path.exists():
                _download(name, url, checksum)
                return path
    if not _is_intact(path, name, checksum):
        raise InputError(f"{path} has the wrong checksum. Delete it, or replace it from {url}")
    return path


def find_verified(name: str, page: str) -> Path:
    """Return the verified file `name`. It has no direct URL, so the user must download it from `page`."""
    if not _find(name).exists():
        raise ManualDownloadError(f"{name} has no known download address. {_advice(name, page)}")
    return fetch(name, page)


def find_by_hand(name: str, url: str) -> Path:
    """Return a file that the user must download, because no checksum is known for verifying it."""
    path = _find(name)
    if not path.exists():
        raise ManualDownloadError(
            f"{name} is not downloaded automatically, because no checksum is known for verifying it. "
            f"{_advice(name, url)}"
        )
    return path


def _cached(name: str) -> Path:
    return cache_folder() / "data" / name


def _find(name: str) -> Path:
    folder = os.environ.get("GRAPHIMB_DATA")
    if folder and (path := Path(folder, name).expanduser()).exists():
        return path
    return _cached(name)


def _advice(name: str, url: str) -> str:
    return f"Get it from {url} and save it as {_cached(name)}, or as {name} under GRAPHIMB_DATA."


def _is_intact(path: Path, name: str, checksum: Checksum) -> bool:
    try:
        return checksum(path) == checksums()[name]
    except InputError:
        return False


def _download(name: str, url: str, checksum: Checksum) -> None:
    """Download and verify files, then move them into the cache. The caller holds the download lock."""
    from graphimb.data.real.transfer import transfer  # It is slow to import, and only a download needs it.

    with writing_cache():
        (staging := cache_folder() / "download.part").mkdir(exist_ok=True)
    try:
        download = staging / "download"
        transfer(url, download, title=name)
        found = _unpack(download, name) if url.endswith(".tar.gz") else {name: download}
        if name not in found or not all(_is_intact(path, known, checksum) for known, path in found.items()):
            raise InputError(f"The download has the wrong checksum and was discarded. {_advice(name, url)}")
        for known, path in found.items():
            _cached(known).parent.mkdir(parents=True, exist_ok=True)
            path.replace(_cached(known))
    except (OSError, EOFError, tarfile.TarError) as error:  # The errors of requests are OSErrors.
        raise InputError(f"The download failed: {error}\n{_advice(name, url)}") from error
    finally:
        shutil.rmtree(staging)


def _unpack(archive: Path, name: str) -> dict[str, Path]:
    """Extract the known files that belong in the same folder as `name`.

    Only the last part of each member's path is used, so that no file is written outside the staging folder.
    """
    found = {}
    with tarfile.open(archive) as tar:
        for member in tar:
            last_name = Path(member.name).name
            known = Path(name).with_name(last_name).as_posix() if member.isfile() else None
            if known in checksums() and (content := tar.extractfile(member)):
                found[known] = archive.parent / last_name
                with found[known].open("wb") as file:
                    shutil.copyfileobj(content, file)
    return found
