import socket
from contextlib import ExitStack, contextmanager

import httpx

from fieldapp import limits
from fieldapp.server.address import listen
from fieldapp.store.opening import THREADS
from tests.support.servers import ROSTER
from tests.support.tables import Table, die, new_id


def news_in(lines):
    """Leaves out the pings that a slow run gets, and gives up at the third."""
    pings = 0
    for line in lines:
        pings += line == "data: ping"
        assert pings < 3, "The stream has nothing to say."
        if line != "data: ping":
            yield line


@contextmanager
def stream_of(server, caller, installation="", pings=False):
    cookie = caller.client.get_cookie("fieldapp")
    headers = {"Cookie": f"fieldapp={cookie.value}"} if cookie else {}
    url = f"{server.url}/api/v1/stream?installation={installation}"
    with httpx.stream("GET", url, headers=headers, timeout=30, trust_env=False) as response:
        lines = filter(None, response.iter_lines())
        yield response, lines if pings else news_in(lines)


def test_the_stream_tells_a_phone_to_sync_and_ends_when_it_is_revoked(table, server):
    with stream_of(server, table.soren) as (response, lines):
        assert response.headers["Content-Type"] == "text/event-stream"
        assert next(lines) == "data: sync"
        table.lucia.challenge(table.soren, trait="Wits")
        assert next(lines) == "data: sync"
        table.head.do("device.revoked", device=table.soren.me["id"])
        assert list(lines) == ["data: sync"]
    with stream_of(server, table.soren) as (response, _):
        assert response.status_code == 403


def test_a_phone_that_opens_one_stream_too_many_loses_its_oldest(table, server):
    with ExitStack() as streams:
        opened = []
        for _ in range(limits.STREAMS_FROM_A_PHONE + 1):
            _, lines = streams.enter_context(stream_of(server, table.soren))
            assert next(lines) == "data: sync"
            opened.append(lines)
        assert list(opened[0]) == ["data: sync"]
        table.lucia.challenge(table.soren, trait="Wits")
        assert [next(lines) for lines in opened[1:]] == ["data: sync"] * limits.STREAMS_FROM_A_PHONE


def test_the_stream_is_silent_about_other_peoples_affairs(app, table, server):
    with (
        stream_of(server, table.thorne) as (_, bystander),
        stream_of(server, table.head) as (_, head),
    ):
        assert next(bystander) == next(head) == "data: sync"
        Table(app, "Another game")
        table.lucia.challenge(table.soren, die(3), trait="Wits")
        assert next(head) == "data: sync"
        table.head.do("device.revoked", device=table.thorne.me["id"])
        assert list(bystander) == ["data: sync"]


def test_a_phone_is_not_woken_by_its_own_sync_but_its_other_installation_is(table, fieldapp):
    server = fieldapp.after("from fieldapp.web import stream; stream.POLL_SECONDS = 3600").start()

    def over_http(caller, event):
        body = {"installation": caller.installation, "events": [event]}
        cookies = {"fieldapp": caller.client.get_cookie("fieldapp").value}
        httpx.post(
            f"{server.url}/api/v1/sync", json=body, cookies=cookies, trust_env=False
        ).raise_for_status()

    lucia = table.lucia
    roll = lucia.event("roll.made", **lucia.solo(7, trait="Wits"))
    revoke = table.head.event("device.revoked", device=lucia.me["id"])
    with (
        stream_of(server, lucia, lucia.installation) as (_, sender),
        stream_of(server, lucia, new_id()) as (_, twin),
    ):
        assert next(sender) == next(twin) == "data: sync"
        over_http(lucia, roll)
        assert next(twin) == "data: sync"
        over_http(table.head, revoke)
        assert list(sender) == ["data: sync"]


def test_a_stranger_gets_no_stream(table, server):
    with stream_of(server, table.stranger()) as (response, _):
        assert response.status_code == 401


def test_a_change_made_at_the_command_line_wakes_phones(table, server, tmp_path):
    (tmp_path / "more.csv").write_bytes(ROSTER.read_bytes().replace(b"Brother", b"Father"))
    with stream_of(server, table.head) as (_, lines):
        next(lines)
        server.run("import", "more.csv")
        assert next(lines) == "data: sync"


def test_a_body_sent_in_chunks_is_read(table, server):
    chunks = iter(
        [b'{"code": "%s",' % table.head.game["join_code"].encode(), b'"attempt": "attempt-1"}']
    )
    joined = httpx.post(f"{server.url}/api/v1/join/code", content=chunks, trust_env=False)
    assert joined.json() == {"game": table.id}


@contextmanager
def half_sent(server):
    with socket.create_connection(("127.0.0.1", server.port), timeout=30) as phone:
        phone.sendall(b"POST /api/v1/join/code HTTP/1.1\r\nHost: a\r\nContent-Length: 2\r\n\r\n{")
        yield phone


def test_phones_that_lose_signal_in_the_middle_of_a_request_hold_up_nobody(server):
    with ExitStack() as stack:
        phones = [stack.enter_context(half_sent(server)) for _ in range(3 * THREADS)]
        assert httpx.get(f"{server.url}/healthz", timeout=30, trust_env=False).status_code == 200
        phones[0].sendall(b"}")
        assert phones[0].recv(100).startswith(b"HTTP/1.1 400")


def test_a_request_that_falls_silent_is_given_up(fieldapp):
    fieldapp.after("from fieldapp.server import bodies; bodies.SILENCE_SECONDS = 0.1")
    with half_sent(fieldapp.start()) as phone:
        said = phone.makefile("rb").read()
    assert said.startswith(b"HTTP/1.1 408") and b"Send it again" in said


def test_a_reply_is_not_held_back_for_an_acknowledgement():
    with listen("127.0.0.1", 0) as listener, socket.create_connection(listener.getsockname()):
        accepted, _ = listener.accept()
        with accepted:
            assert accepted.getsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY)


def test_an_idle_phone_is_told_to_sync_now_and_then(table, fieldapp):
    quickly = "stream.PING_SECONDS, stream.PINGS_BETWEEN_SYNCS = 0.05, 2"
    server = fieldapp.after(f"from fieldapp.web import stream; {quickly}").start()
    with stream_of(server, table.soren, pings=True) as (_, lines):
        heard = [next(lines).removeprefix("data: ") for _ in range(7)]
    assert heard == ["sync", "ping", "ping", "sync", "ping", "ping", "sync"]
