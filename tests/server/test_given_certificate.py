import pytest
from cryptography import x509
from cryptography.hazmat.primitives.asymmetric import rsa
from cryptography.hazmat.primitives.serialization import BestAvailableEncryption, Encoding

from tests.server.tls import connect, key_bytes, new_key, refusal, write_certificate


def health(server, name):
    with connect(server, server.folder / "cert.pem", name) as connection:
        connection.sendall(b"GET /healthz HTTP/1.1\r\nHost: %s\r\n\r\n" % name.encode())
        return connection.makefile().readline().strip()


def test_it_serves_under_the_certificates_name_and_links_use_it(fieldapp, tmp_path):
    key = rsa.generate_private_key(65537, 2048)
    server = fieldapp.start(*write_certificate(tmp_path, ["*.larp.test", "Larp.test"], key=key))
    assert server.url == f"https://larp.test:{server.port}"
    assert health(server, "larp.test") == "HTTP/1.1 200 OK"
    assert "The certificate" not in server.printed
    assert not (tmp_path / "data" / "https").exists()
    server.run("new-game", "A night")
    assert server.run("invite", "--role=head").stdout.startswith(f"{server.url}/join")


def test_one_file_may_hold_both(fieldapp, tmp_path):
    write_certificate(tmp_path)
    both = b"".join((tmp_path / name).read_bytes() for name in ("key.pem", "cert.pem"))
    (tmp_path / "both.pem").write_bytes(both)
    assert health(fieldapp.start("--cert=both.pem", "--key=both.pem"), "larp.test").endswith("OK")


@pytest.mark.parametrize(("host", "warns"), [("a.larp.test", False), ("a.b.larp.test", True)])
def test_the_public_address_is_used_and_held_to_the_certificate(fieldapp, tmp_path, host, warns):
    fieldapp.env["FIELDAPP_PUBLIC_URL"] = f"https://{host}:8443"
    server = fieldapp.start(*write_certificate(tmp_path, ["*.larp.test"]))
    assert server.url == f"https://{host}:8443"
    assert (f"Phones will refuse it at {host}" in server.printed) == warns


def test_it_warns_of_an_expiry_that_is_near(fieldapp, tmp_path):
    server = fieldapp.start(*write_certificate(tmp_path, days=(-80, 3)))
    assert "The certificate expires on" in server.printed


@pytest.mark.parametrize(
    ("made", "said"),
    [
        ({"days": (-90, -1)}, "cert.pem expired on"),
        ({"days": (2, 90)}, "cert.pem is not valid until"),
        ({"names": []}, "names no host in a subjectAltName"),
        ({"names": ["*.larp.test"]}, "Set FIELDAPP_PUBLIC_URL"),
    ],
)
def test_a_certificate_that_phones_could_not_use_is_refused(fieldapp, tmp_path, made, said):
    assert said in refusal(fieldapp, *write_certificate(tmp_path, **made))


def test_a_weak_key_is_refused(fieldapp, tmp_path):
    arguments = write_certificate(tmp_path, key=rsa.generate_private_key(65537, 1024))
    assert "2048 bits" in refusal(fieldapp, *arguments)


@pytest.mark.parametrize(
    ("arguments", "said"),
    [
        ("--cert cert.pem", "--cert needs --key"),
        ("--key key.pem", "--key needs --cert"),
        ("--https --cert cert.pem --key key.pem", "--https makes its own certificate"),
        ("--cert gone.pem --key key.pem", "Cannot read the certificate gone.pem"),
        ("--cert cert.pem --key gone.pem", "Cannot read the key gone.pem"),
        ("--cert . --key key.pem", "Cannot read the certificate ."),
        ("--cert cert.der --key key.pem", "cert.der holds no PEM certificate"),
        ("--cert key.pem --key cert.pem", "key.pem holds no PEM certificate"),
        ("--cert cert.pem --key cert.pem", "cert.pem holds no PEM private key"),
        ("--cert cert.pem --key other.pem", "other.pem does not match"),
        ("--cert cert.pem --key locked.pem", "locked.pem is encrypted"),
    ],
)
def test_the_wrong_files_are_named(fieldapp, tmp_path, arguments, said):
    key = new_key()
    write_certificate(tmp_path, key=key)
    certificate = x509.load_pem_x509_certificate((tmp_path / "cert.pem").read_bytes())
    (tmp_path / "cert.der").write_bytes(certificate.public_bytes(Encoding.DER))
    (tmp_path / "other.pem").write_bytes(key_bytes(new_key()))
    (tmp_path / "locked.pem").write_bytes(key_bytes(key, BestAvailableEncryption(b"sesame")))
    assert said in refusal(fieldapp, *arguments.split())


def test_a_renewal_is_taken_up_with_no_restart_and_a_bad_one_is_not(fieldapp, tmp_path):
    quick = "from fieldapp.server import given_certificate as given; given.POLL_SECONDS = 0.05"
    server = fieldapp.after(quick).start(*write_certificate(tmp_path))
    (tmp_path / "first.pem").write_bytes((tmp_path / "cert.pem").read_bytes())

    def wait_for(words):
        assert any(words in line for line in server.process.stdout)

    for made, said in [({"days": (-9, -1)}, "expired on"), ({"names": ["a.test"]}, "is not for")]:
        write_certificate(tmp_path, **made)
        wait_for(said)
        connect(server, tmp_path / "first.pem", "larp.test").close()
    write_certificate(tmp_path, key=rsa.generate_private_key(65537, 2048))
    wait_for("The renewed certificate is in use")
    assert health(server, "larp.test") == "HTTP/1.1 200 OK"
