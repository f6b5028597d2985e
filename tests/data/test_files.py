"""Downloads, against servers on this machine."""

import hashlib
import io
import ipaddress
import socket
import ssl
import tarfile
import threading
from concurrent.futures import ThreadPoolExecutor
from datetime import UTC, datetime, timedelta
from http.server import BaseHTTPRequestHandler, HTTPServer

import pytest
from cryptography import x509
from cryptography.hazmat.primitives import hashes, serialization
from cryptography.hazmat.primitives.asymmetric import ec

from graphimb.data.real import files
from graphimb.data.real.transfer import transfer
from graphimb.errors import InputError

HOST = "127.0.0.1"
NAME, CONTENT = "toy/raw/a.txt", b"0 1\n" * 50_000
SIBLING, SIBLING_CONTENT = "toy/raw/b.txt", b"1 2\n"


@pytest.fixture(autouse=True)
def cache(tmp_path, monkeypatch):
    """An empty cache, two known files, and no host but this one."""
    known = {NAME: CONTENT, SIBLING: SIBLING_CONTENT}
    monkeypatch.setattr(
        files, "checksums", lambda: {n: hashlib.sha256(c).hexdigest() for n, c in known.items()}
    )
    monkeypatch.setenv("GRAPHIMB_CACHE", str(tmp_path / "cache"))
    monkeypatch.setenv("GRAPHIMB_DATA", str(tmp_path / "data"))
    monkeypatch.setenv("no_proxy", HOST)
    resolve = socket.getaddrinfo
    monkeypatch.setattr(
        socket, "getaddrinfo", lambda host, *rest: resolve(host, *rest) if host == HOST else pytest.fail(host)
    )
    return tmp_path / "cache"


@pytest.fixture(autouse=True)
def waits(monkeypatch):
    monkeypatch.setattr(transfer.retry, "sleep", (seconds := []).append)
    return seconds


class Handler(BaseHTTPRequestHandler):
    def do_GET(self):
        server = self.server
        server.requests += 1
        if server.refusals:
            status, wait = server.refusals.pop(0)
            self.send_response(status)
            self.send_header("Retry-After", wait)
            self.end_headers()
            return
        self.send_response(server.status)
        self.send_header("Content-Length", str(len(server.body) + server.withheld))
        self.end_headers()
        self.wfile.write(server.body)

    def log_message(self, *_):
        pass


@pytest.fixture
def server():
    with HTTPServer((HOST, 0), Handler) as server:
        server.body, server.status, server.withheld, server.requests = CONTENT, 200, 0, 0
        server.refusals = []
        server.url = f"http://{HOST}:{server.server_port}/a.txt"
        threading.Thread(target=server.serve_forever, args=(0.01,)).start()
        yield server
        server.shutdown()


def leftovers(cache):
    return [path.name for path in cache.rglob("*") if path.suffix != ".lock"]


def put(path, content):
    path.parent.mkdir(parents=True)
    path.write_bytes(content)
    return path


def tar_of(members):
    buffer = io.BytesIO()
    with tarfile.open(fileobj=buffer, mode="w:gz") as tar:
        for name, content in members.items():
            info = tarfile.TarInfo(name)
            info.size = len(content)
            tar.addfile(info, io.BytesIO(content))
    return buffer.getvalue()


def test_downloads_once_with_progress_on_stderr(server, cache, capsys):
    paths = {files.fetch(NAME, server.url) for _ in range(2)}
    assert paths == {cache / "data" / NAME}
    assert (paths.pop().read_bytes(), server.requests) == (CONTENT, 1)
    out, err = capsys.readouterr()
    assert not out
    assert NAME in err


def test_simultaneous_workers_share_one_download(server):
    with ThreadPoolExecutor(4) as pool:
        contents = set(pool.map(lambda _: files.fetch(NAME, server.url).read_bytes(), range(4)))
    assert (contents, server.requests) == ({CONTENT}, 1)


@pytest.mark.parametrize(
    ("fault", "message"),
    [
        ({"body": CONTENT[:-1] + b"!"}, "wrong checksum"),
        ({"body": CONTENT[:100]}, "wrong checksum"),
        ({"body": CONTENT[:100], "withheld": 100}, "download failed"),
        ({"status": 404}, "404"),
    ],
    ids=["altered", "short", "cut off", "missing"],
)
def test_bad_download_is_refused_and_leaves_nothing(server, cache, fault, message):
    vars(server).update(fault)
    with pytest.raises(InputError, match=message) as error:
        files.fetch(NAME, server.url)
    assert server.url in str(error.value)
    assert str(cache / "data" / NAME) in str(error.value)
    assert not leftovers(cache)


def test_a_busy_server_is_asked_again_after_the_time_that_it_names(server, waits, capsys):
    server.refusals = [(429, "7"), (503, ""), (429, "soon"), (429, "99999")]
    assert files.fetch(NAME, server.url).read_bytes() == CONTENT
    assert waits == [7, 4, 8, 300] and "tried again in 7 s" in capsys.readouterr().err


@pytest.mark.parametrize(
    ("fault", "requests"), [({"status": 404}, 1), ({"status": 429}, 5), ({"withheld": 1}, 5)]
)
def test_only_temporary_faults_are_tried_again(server, fault, requests):
    vars(server).update(fault)
    with pytest.raises(InputError, match="download failed"):
        files.fetch(NAME, server.url)
    assert server.requests == requests


def test_unreachable_server_is_a_clear_error(cache):
    with socket.socket() as deaf:
        deaf.bind((HOST, 0))
        with pytest.raises(InputError, match=r"(?s)download failed.*under GRAPHIMB_DATA"):
            files.fetch(NAME, f"http://{HOST}:{deaf.getsockname()[1]}/a.txt")
    assert not leftovers(cache)


def test_remains_of_a_killed_download_are_not_trusted(server, cache):
    put(cache / "download.part" / "download", CONTENT[:100])
    assert files.fetch(NAME, server.url).read_bytes() == CONTENT
    assert not (cache / "download.part").exists()


def self_signed_pem():
    key, now = ec.generate_private_key(ec.SECP256R1()), datetime.now(UTC)
    name = x509.Name.from_rfc4514_string("CN=test")
    certificate = (
        x509.CertificateBuilder(name, name, key.public_key(), 1, now - timedelta(1), now + timedelta(1))
        .add_extension(x509.SubjectAlternativeName([x509.IPAddress(ipaddress.ip_address(HOST))]), False)
        .sign(key, hashes.SHA256())
    )
    pem = serialization.Encoding.PEM
    private = key.private_bytes(pem, serialization.PrivateFormat.PKCS8, serialization.NoEncryption())
    return private + certificate.public_bytes(pem)


def test_self_signed_certificate_is_refused_until_trusted(server, cache, tmp_path, monkeypatch):
    pem = put(tmp_path / "tls" / "server.pem", self_signed_pem())
    context = ssl.SSLContext(ssl.PROTOCOL_TLS_SERVER)
    context.load_cert_chain(pem)
    server.socket = context.wrap_socket(server.socket, server_side=True)
    url = server.url.replace("http", "https")
    with pytest.raises(InputError, match="CERTIFICATE_VERIFY_FAILED"):
        files.fetch(NAME, url)
    assert not leftovers(cache)
    monkeypatch.setenv("REQUESTS_CA_BUNDLE", str(pem))
    assert files.fetch(NAME, url).read_bytes() == CONTENT


def test_data_folder_comes_first_and_nothing_is_written(server, cache, tmp_path):
    path = put(tmp_path / "data" / NAME, CONTENT)
    assert files.fetch(NAME, server.url) == path
    assert (server.requests, cache.exists(), list(path.parent.iterdir())) == (0, False, [path])


@pytest.mark.parametrize("folder", ["data", "cache/data"])
def test_altered_local_file_is_refused_and_kept(server, tmp_path, folder):
    path = put(tmp_path / folder / NAME, b"mine")
    with pytest.raises(InputError, match="wrong checksum") as error:
        files.fetch(NAME, server.url)
    assert str(path) in str(error.value)
    assert path.read_bytes() == b"mine"


def test_one_archive_gives_its_known_members_and_nothing_else(server, cache, tmp_path, monkeypatch):
    monkeypatch.delattr(tarfile.TarInfo, "replace", raising=False)  # as in Python 3.11.2
    server.body = tar_of({"any/folder/a.txt": CONTENT, "../../b.txt": SIBLING_CONTENT, "../../stray": b"x"})
    url = f"{server.url}.tar.gz"
    assert [files.fetch(name, url).read_bytes() for name in (NAME, SIBLING)] == [CONTENT, SIBLING_CONTENT]
    assert server.requests == 1
    assert set(leftovers(tmp_path)) == {"cache", "data", "toy", "raw", "a.txt", "b.txt"}


@pytest.mark.parametrize(
    "body",
    [
        tar_of({"a.txt": CONTENT, "b.txt": b"altered"}),
        tar_of({"b.txt": SIBLING_CONTENT}),
        tar_of({"a.txt": CONTENT})[:200],
        b"<html>",
    ],
    ids=["altered", "incomplete", "cut off", "no archive"],
)
def test_bad_archive_is_refused_and_leaves_nothing(server, cache, body):
    server.body = body
    with pytest.raises(InputError, match="download"):
        files.fetch(NAME, f"{server.url}.tar.gz")
    assert not leftovers(cache)
