"""The local certificate authority. It can vouch for local names and private addresses only.

A client need not apply a root's own limits, but must apply those of a certificate below it. So
the root that phones trust signs one limited certificate, the signer, and its key is never stored.
"""

import os
import secrets
import tempfile
from collections.abc import Iterable
from dataclasses import dataclass
from datetime import UTC, datetime, timedelta
from ipaddress import ip_address, ip_network
from pathlib import Path

from cryptography import x509
from cryptography.exceptions import InvalidSignature
from cryptography.hazmat.primitives import hashes
from cryptography.hazmat.primitives.asymmetric import ec
from cryptography.hazmat.primitives.serialization import Encoding, NoEncryption, PrivateFormat
from cryptography.x509.oid import ExtendedKeyUsageOID, NameOID

from fieldapp.play.events import clock
from fieldapp.play.games import wrong_clock
from fieldapp.refusal import Refusal
from fieldapp.server import pem
from fieldapp.server.address import is_numeric

# None of these can be registered on the internet.
LOCAL_DOMAINS = ("local", "localhost", "home.arpa", "internal", "lan", "test")
PRIVATE_NETWORKS = tuple(
    ip_network(network)
    for network in (
        *("10.0.0.0/8", "172.16.0.0/12", "192.168.0.0/16", "169.254.0.0/16", "127.0.0.0/8"),
        *("fc00::/7", "::1/128"),
    )
)
AUTHORITY_LIFE = timedelta(days=3650)
SERVER_LIFE = timedelta(days=800)  # Apple refuses more than 825.
BACKDATED = timedelta(days=30)  # Allows for clocks that are wrong, with no internet to set them.


def may_vouch_for(host: str) -> bool:
    if is_numeric(host):
        return any(ip_address(host) in network for network in PRIVATE_NETWORKS)
    return host.isascii() and any(f".{host}".endswith(f".{end}") for end in LOCAL_DOMAINS)


@dataclass(frozen=True)
class Keyed:
    certificate: x509.Certificate
    key: ec.EllipticCurvePrivateKey

    def as_pem(self) -> bytes:
        key = self.key.private_bytes(Encoding.PEM, PrivateFormat.PKCS8, NoEncryption())
        return key + self.certificate.public_bytes(Encoding.PEM)


@dataclass(frozen=True)
class Authority:
    folder: Path
    root: x509.Certificate
    signer: Keyed

    @property
    def label(self) -> str:
        """The authority's name in a phone's settings. The server's local name starts with it."""
        return str(self.root.subject.get_attributes_for_oid(NameOID.COMMON_NAME)[0].value)

    @property
    def fingerprint(self) -> str:
        return self.root.fingerprint(hashes.SHA256()).hex(" ").upper()

    def issue(self, hosts: Iterable[str]) -> Path:
        """Writes a new server key and its certificate chain to a file, and returns the path."""
        names = x509.SubjectAlternativeName(
            x509.IPAddress(ip_address(host)) if is_numeric(host) else x509.DNSName(host)
            for host in dict.fromkeys(hosts)
        )
        file = self.folder / "server.pem"
        start = _backdated()
        if clock.is_unset():  # Phones know the date, and would find a certificate of 1970 expired.
            last = pem.read_certificate(file) if file.exists() else self.signer.certificate
            start = max(last.not_valid_before_utc, self.signer.certificate.not_valid_before_utc)
        server = _certify(f"{self.label} server", names, self.signer, start)
        above = (one.public_bytes(Encoding.PEM) for one in (self.signer.certificate, self.root))
        _write_privately(file, server.as_pem() + b"".join(above))
        return file


def kept_in(folder: Path) -> Authority:
    """Loads the authority from a folder, and makes it there on first use.

    A damaged one is refused and not replaced, since every phone would have to trust a new one.
    """
    root_file, signer_file = folder / "authority.crt", folder / "signer.pem"
    if not root_file.exists() and not signer_file.exists():
        _found(root_file, signer_file)
    try:
        authority = Authority(folder, *_read(root_file, signer_file))
    except Refusal as refusal:
        raise Refusal(
            refusal.code,
            f"The local authority cannot be used. {refusal.message}\n"
            f"Restore {folder} from a backup. Or delete that folder to make a new authority, "
            "which every phone must then trust, and join again.",
        ) from None
    if not clock.is_unset():
        _check_dates(authority.signer.certificate, signer_file)
    if signer_file.stat().st_mode & 0o077:  # A copied folder may have lost its permissions.
        signer_file.chmod(0o600)
    return authority


def _check_dates(signer: x509.Certificate, file: Path) -> None:
    try:
        pem.check_dates(signer, file)
    except Refusal as refusal:
        raise Refusal(
            refusal.code,
            f"The local authority cannot be used. {refusal.message}\n"
            f"Only if the clock is right, delete {file.parent} to make a new authority, "
            "which every phone must then trust, and join again.",
        ) from None


def _backdated() -> datetime:
    return datetime.fromtimestamp(clock.now() / 1000, UTC) - BACKDATED


def _found(root_file: Path, signer_file: Path) -> None:
    if clock.is_unset():
        raise Refusal(
            "unavailable",
            f"This computer's clock says {wrong_clock.written(clock.now())}, and phones would "
            f"refuse a certificate with that date, so none was made.\n{wrong_clock.REMEDY}",
        )
    label = f"fieldapp-{secrets.token_hex(2)}"  # Random, so that two servers' names differ.
    permitted = [*map(x509.DNSName, LOCAL_DOMAINS), *map(x509.IPAddress, PRIVATE_NETWORKS)]
    limits = x509.NameConstraints(permitted, excluded_subtrees=None)
    root = _certify(label, limits, issuer=None, start=_backdated())
    root_file.parent.mkdir(mode=0o700, exist_ok=True)
    signer = _certify(f"{label} signer", limits, root, _backdated())
    _write_privately(signer_file, signer.as_pem())
    _write_privately(root_file, root.certificate.public_bytes(Encoding.PEM))


def _read(root_file: Path, signer_file: Path) -> tuple[x509.Certificate, Keyed]:
    root = pem.read_certificate(root_file)
    signer, key = pem.read_pair(signer_file, signer_file)
    foreign = Refusal("conflict", f"{signer_file} does not belong with {root_file}.")
    try:
        signer.verify_directly_issued_by(root)
    except (ValueError, TypeError, InvalidSignature):
        raise foreign from None
    if not isinstance(key, ec.EllipticCurvePrivateKey):
        raise foreign
    return root, Keyed(signer, key)


def _certify(
    subject: str,
    names: x509.NameConstraints | x509.SubjectAlternativeName,
    issuer: Keyed | None,
    start: datetime,
) -> Keyed:
    """Makes a key and its certificate: an authority's if given constraints, else a server's.

    With no issuer, the certificate is self-signed.
    """
    signs = isinstance(names, x509.NameConstraints)
    key = ec.generate_private_key(ec.SECP256R1())
    name = x509.Name([x509.NameAttribute(NameOID.COMMON_NAME, subject)])
    issuer_name, issuer_key = (issuer.certificate.subject, issuer.key) if issuer else (name, key)
    issuer_id = x509.AuthorityKeyIdentifier.from_issuer_public_key(issuer_key.public_key())
    authorities_below = (0 if issuer else 1) if signs else None
    certificate = (
        x509.CertificateBuilder()
        .subject_name(name)
        .issuer_name(issuer_name)
        .public_key(key.public_key())
        .serial_number(x509.random_serial_number())
        .not_valid_before(start)
        .not_valid_after(start + (AUTHORITY_LIFE if signs else SERVER_LIFE))
        .add_extension(names, critical=signs)
        .add_extension(x509.BasicConstraints(signs, authorities_below), critical=True)
        .add_extension(_usage(signs), critical=True)
        .add_extension(x509.ExtendedKeyUsage([ExtendedKeyUsageOID.SERVER_AUTH]), critical=False)
        .add_extension(x509.SubjectKeyIdentifier.from_public_key(key.public_key()), critical=False)
        .add_extension(issuer_id, critical=False)
        .sign(issuer_key, hashes.SHA256())
    )
    return Keyed(certificate, key)


def _usage(signs: bool) -> x509.KeyUsage:
    return x509.KeyUsage(
        digital_signature=not signs,
        key_cert_sign=signs,
        crl_sign=signs,
        content_commitment=False,
        key_encipherment=False,
        data_encipherment=False,
        key_agreement=False,
        encipher_only=False,
        decipher_only=False,
    )


def _write_privately(file: Path, content: bytes) -> None:
    """Writes a file atomically, so that only its owner can ever read it."""
    descriptor, name = tempfile.mkstemp(dir=file.parent, prefix=".")
    try:
        with os.fdopen(descriptor, "wb") as draft:
            draft.write(content)
            draft.flush()
            os.fsync(descriptor)
        Path(name).replace(file)
    finally:
        Path(name).unlink(missing_ok=True)
