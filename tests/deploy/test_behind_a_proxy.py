"""Forwarded headers, and the shipped Caddyfile in a real Caddy on loopback."""

import os
import shutil
import subprocess
from contextlib import suppress

import httpx
import pytest

from fieldapp.server.authority import kept_in
from tests.server.tls import refusal
from tests.support.crowds import client, over_http, stream_of, until
from tests.support.postgres import free_port
from tests.support.servers import ROOT
from tests.support.tables import LUCIA, new_id, sql

FORWARDED = {"X-Forwarded-For": "198.51.100.1, 203.0.113.9", "X-Forwarded-Proto": "https"}


def guess(phone):
    return phone.post("/api/v1/join/code", json={"code": "WRONG", "attempt": new_id()})


def guessers(table):
    return {address for (address,) in sql(table.app, "SELECT address FROM wrong_codes")}


def join(phone, table):
    return phone.post(
        "/api/v1/join/invite", json={"invite": table.invite(LUCIA), "attempt": new_id()}
    )


@pytest.mark.parametrize(
    ("proxies", "address"),
    [("", "127.0.0.1"), ("10.0.0.0/8", "127.0.0.1"), ("10.0.0.1, 127.0.0.1", "203.0.113.9")],
)
def test_forwarded_headers_count_only_from_a_trusted_proxy(table, fieldapp, proxies, address):
    fieldapp.env |= {
        "FIELDAPP_PUBLIC_URL": "https://larp.test",
        "FIELDAPP_TRUSTED_PROXIES": proxies,
    }
    fieldapp.port = port = free_port()
    fieldapp.start()
    phone = client(f"http://127.0.0.1:{port}", headers=FORWARDED)
    guess(phone)
    assert guessers(table) == {address}
    assert ("Secure" in join(phone, table).headers["Set-Cookie"]) == (address != "127.0.0.1")
    phone.headers["Host"] = "larp.test"
    assert "Secure" in join(phone, table).headers["Set-Cookie"]


@pytest.mark.parametrize(
    ("proxies", "cause"), [("*", "is '*'. Give the addresses"), ("::1", "Set FIELDAPP_PUBLIC_URL")]
)
def test_a_proxy_setting_that_cannot_work_is_refused(fieldapp, proxies, cause):
    fieldapp.env["FIELDAPP_TRUSTED_PROXIES"] = proxies
    assert cause in refusal(fieldapp)


@pytest.fixture
def caddy(fieldapp, tmp_path):
    """As shipped, but on loopback and with a certificate of the test's own."""
    if not shutil.which("caddy"):
        pytest.skip("Caddy is not installed")
    url, fieldapp.port = f"https://127.0.0.1:{free_port()}", free_port()
    upstream = f"127.0.0.1:{fieldapp.port}"
    authority = kept_in(tmp_path / "authority")
    pem = authority.issue(["127.0.0.1"])
    shipped = (ROOT / "deploy" / "Caddyfile").read_text()
    assert shipped.count("\tadmin off\n") == shipped.count("\treverse_proxy") == 1
    local = shipped.replace("\tadmin off\n", "\tadmin off\n\tauto_https off\n\tocsp_stapling off\n")
    local = local.replace(
        "\treverse_proxy", f"\tbind 127.0.0.1\n\ttls {pem} {pem}\n\treverse_proxy"
    )
    (tmp_path / "Caddyfile").write_text(local)
    fieldapp.env |= {"FIELDAPP_PUBLIC_URL": url, "FIELDAPP_TRUSTED_PROXIES": "127.0.0.1"}
    fieldapp.start("--workers=2")
    env = {"PATH": os.environ["PATH"], "HOME": tmp_path, "FIELDAPP_PUBLIC_URL": url}
    with (tmp_path / "caddy.log").open("w") as log:
        process = subprocess.Popen(
            ["caddy", "run"], cwd=tmp_path, env=env | {"FIELDAPP_UPSTREAM": upstream}, stderr=log
        )

    def answers():
        assert process.poll() is None, (tmp_path / "caddy.log").read_text()
        with suppress(httpx.TransportError):
            return client(url).get("/healthz").is_success

    try:
        until(answers)
        yield url
    finally:
        process.kill()
        process.wait()


def test_a_game_is_played_through_caddy(table, fieldapp, caddy, tmp_path):
    soren, lucia, head = (over_http(one, caddy) for one in (table.soren, table.lucia, table.head))
    with stream_of(soren) as calls:
        next(calls)
        roll = lucia.challenge(soren, trait="Wits")
        next(calls)
        assert soren.get("roll", roll)["state"] == "open"
        head.do("device.revoked", device=soren.me["id"])
        assert list(calls)

    link = head.post("/invites", {"role": "storyteller"}).json()["link"]
    assert link.startswith(f"{caddy}/join#")
    elsewhere = httpx.HTTPTransport(local_address="127.0.0.2", verify=False)
    phone = client(caddy, transport=elsewhere, headers=FORWARDED)
    assert "Secure" in join(phone, table).headers["Set-Cookie"]
    assert {guess(phone).status_code for _ in range(4)} == {404}
    assert guessers(table) == {"127.0.0.2"}

    fieldapp.process.terminate()
    fieldapp.process.wait(timeout=60)
    assert lucia.client.get("/setup/QQ~token").status_code == 502
    log = tmp_path / "caddy.log"
    until(lambda: '"status":502' in log.read_text())
    for secret in ("QQ~token", lucia.client.cookies["fieldapp"]):
        assert secret not in log.read_text()
