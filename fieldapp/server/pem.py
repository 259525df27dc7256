"""Reads a certificate and its key, and says exactly what is wrong with them."""

from datetime import UTC, datetime
from pathlib import Path

from cryptography import x509
from cryptography.exceptions import UnsupportedAlgorithm
from cryptography.hazmat.primitives.asymmetric.types import PrivateKeyTypes
from cryptography.hazmat.primitives.serialization import load_pem_private_key

from fieldapp.refusal import Refusal


def read_pair(certificate_file: Path, key_file: Path) -> tuple[x509.Certificate, PrivateKeyTypes]:
    """Reads the file's first certificate and its key, which must match."""
    certificate, key = read_certificate(certificate_file), _key(key_file)
    if certificate.public_key() != key.public_key():
        raise Refusal(
            "conflict",
            f"The key in {key_file} does not match the first certificate in {certificate_file}. "
            "Use the key that the certificate was issued for.",
        )
    return certificate, key


def read_certificate(file: Path) -> x509.Certificate:
    try:
        return x509.load_pem_x509_certificates(_read(file, "certificate"))[0]
    except (ValueError, x509.InvalidVersion):
        raise Refusal(
            "unreadable-file",
            f"{file} holds no PEM certificate. Use a text file with a BEGIN CERTIFICATE line.",
        ) from None


def _key(file: Path) -> PrivateKeyTypes:
    try:
        return load_pem_private_key(_read(file, "key"), password=None)
    except TypeError:
        raise Refusal(
            "unreadable-file",
            f"The key in {file} is encrypted. Use a copy with no passphrase: "
            f"openssl pkey -in {file} -out plain.key",
        ) from None
    except (ValueError, UnsupportedAlgorithm):
        raise Refusal(
            "unreadable-file",
            f"{file} holds no PEM private key. Use a text file with a BEGIN PRIVATE KEY line.",
        ) from None


def _read(file: Path, what: str) -> bytes:
    try:
        return file.read_bytes()
    except OSError as error:
        raise Refusal(
            "unreadable-file",
            f"Cannot read the {what} {file}: {error.strerror}. "
            "Check the path, and that this user may read it.",
        ) from None


def check_dates(certificate: x509.Certificate, file: Path) -> None:
    now = datetime.now(UTC)
    start, end = certificate.not_valid_before_utc, certificate.not_valid_after_utc
    clock = f"this computer's clock, which says {now:%Y-%m-%d %H:%M} UTC"
    if end < now:
        problem = f"expired on {end:%Y-%m-%d}. Replace it, or correct {clock}"
    elif now < start:
        problem = f"is not valid until {start:%Y-%m-%d %H:%M} UTC. Check {clock}"
    else:
        return
    raise Refusal("unavailable", f"The certificate in {file} {problem}.")
