import signal
import socket
import sqlite3
from contextlib import closing

import httpx
import pytest

from tests.server.tls import authority_file, client, connect, refusal
from tests.support.servers import FRESH


def test_a_port_in_use_is_named(fieldapp):
    with socket.create_server(("127.0.0.1", 0)) as other:
        port = other.getsockname()[1]
        assert f"Port {port} is in use" in refusal(fieldapp, f"--port={port}")


@pytest.mark.parametrize("host", ["127.0.0.1:8000", "http://127.0.0.1", "[::1]"])
def test_a_host_with_more_than_an_address_is_refused(fieldapp, host):
    assert f"--host is '{host}'. Give an address alone" in refusal(fieldapp, f"--host={host}")


@pytest.mark.parametrize(
    "url", ["larp.test", "ftp://larp.test", "https://larp.test/game", "https://larp.test:many"]
)
def test_a_public_address_that_is_no_origin_is_refused(fieldapp, url):
    fieldapp.env["FIELDAPP_PUBLIC_URL"] = url
    assert f"FIELDAPP_PUBLIC_URL is '{url}'" in refusal(fieldapp)


def test_a_plain_public_address_is_refused_for_https(fieldapp):
    fieldapp.env["FIELDAPP_PUBLIC_URL"] = "http://larp.test"
    assert "Begin it with https://" in refusal(fieldapp, "--https")


def test_a_change_of_address_is_pointed_out_once(fieldapp):
    plain = fieldapp.start().url
    assert "has changed" not in fieldapp.printed
    fieldapp.kill()
    assert f"The address has changed from {plain}\n" in fieldapp.start("--https").printed
    fieldapp.kill()
    assert "has changed" not in fieldapp.start("--https").printed


@pytest.mark.parametrize("secure", [False, True])
def test_ctrl_c_ends_an_open_stream_and_stops_quietly(table, fieldapp, secure):
    """The phone is in a pocket: it reads nothing more, and closes nothing."""
    fieldapp.command = FRESH
    if secure:
        phone = connect(fieldapp.start("--https"), authority_file(fieldapp), "localhost")
    else:
        phone = socket.create_connection(("127.0.0.1", fieldapp.start().port), timeout=30)
    cookie = table.soren.client.get_cookie("fieldapp").value
    request = f"GET /api/v1/stream HTTP/1.1\r\nHost: localhost\r\nCookie: fieldapp={cookie}\r\n\r\n"
    with phone, phone.makefile("rb") as stream:
        phone.sendall(request.encode())
        assert b"data: sync\n" in stream
        fieldapp.process.send_signal(signal.SIGINT)
        assert fieldapp.process.wait(timeout=60) == 0
        assert stream.read().endswith(b"\r\n0\r\n\r\n")
    assert fieldapp.errors.read_text() == ""


def test_a_body_of_many_tls_records_arrives_whole(table, fieldapp):
    server = fieldapp.start("--https")
    code = table.head.game["join_code"]
    body = f'{{"attempt": "attempt-1",{" " * 500_000}"code": "{code}"}}'
    with client(server, authority_file(server)) as phone:
        assert phone.post("/api/v1/join/code", content=body).json() == {"game": table.id}


def test_a_failure_in_a_request_is_logged_to_standard_error(server, tmp_path):
    with closing(sqlite3.connect(tmp_path / "data" / "fieldapp.sqlite")) as database:
        database.execute("ALTER TABLE games RENAME TO mislaid")
    assert httpx.get(f"{server.url}/healthz", trust_env=False).status_code == 503
    assert "The database failed" in server.errors.read_text()


def test_plain_http_sent_to_the_secure_port_does_no_harm(fieldapp):
    server = fieldapp.start("--https")
    with pytest.raises(httpx.TransportError):
        httpx.get(f"http://127.0.0.1:{server.port}", trust_env=False)
    with client(server, authority_file(server)) as phone:
        assert phone.get("/healthz").status_code == 200
    assert server.errors.read_text() == ""
