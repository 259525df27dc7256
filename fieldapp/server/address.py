"""The socket to listen on, and the address to hand out."""

import errno
import os
import socket
from ipaddress import ip_address

import ifaddr

from fieldapp.refusal import Refusal
from fieldapp.settings import Settings

DEFAULT_PORT = 8000
LAST_PORT = 65_535
EVERY_INTERFACE = "0.0.0.0"
LOOPBACK = "127.0.0.1"
# Containers, virtual machines and tunnels, which no phone at the venue is on.
VIRTUAL = ("docker", "br-", "veth", "virbr", "vmnet", "vbox", "tun", "utun", "tailscale", "wg")


def listen(host: str, port: int) -> socket.socket:
    if ":" in host and not is_numeric(host):
        raise Refusal(
            "malformed",
            f"--host is '{host}'. Give an address alone, such as 192.168.1.20. "
            "The port goes in --port.",
        )
    try:
        listener = socket.create_server(
            (host, port),
            family=socket.AF_INET6 if ":" in host else socket.AF_INET,
            dualstack_ipv6=host == "::",  # The address handed out is an IPv4 one.
            backlog=4096,
        )
    except (OSError, TypeError, ValueError) as error:
        raise Refusal("unavailable", _why_not(host, port, error)) from None
    # Connections inherit it. asyncio sets it only on sockets of its own making, and without it a
    # reply's body waits some 40 ms for its headers to be acknowledged.
    listener.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
    return listener


def _why_not(host: str, port: int, error: Exception) -> str:
    number = getattr(error, "errno", None) or 0
    if number == errno.EADDRINUSE:
        return f"Port {port} is in use. Stop what is using it, or give another with --port."
    if number == errno.EACCES:
        return f"This user may not listen on port {port}. Give one above 1023 with --port."
    if number == errno.EADDRNOTAVAIL or not is_numeric(host):
        own = ", ".join([*lan_addresses(), LOOPBACK])
        return (
            f"--host is '{host}', which is not an address of this computer. "
            f"Leave it out, or give one of: {own}."
        )
    cause = os.strerror(number) if number > 0 else error
    return f"Cannot listen on {host}, port {port}: {cause}. Check --host and --port."


def listen_beside(host: str, port: int) -> socket.socket:
    """Listens on the next port up, or on any free port if that one is taken."""
    try:
        return listen(host, port + 1 if port < LAST_PORT else 0)
    except Refusal:
        return listen(host, 0)


def is_numeric(host: str) -> bool:
    try:
        ip_address(host)
    except ValueError:
        return False
    return True


def lan_addresses() -> list[str]:
    """This computer's network addresses, with the likeliest for phones first.

    They are read from the interfaces, since a venue may have no route to the internet.
    """
    found = [
        (address, adapter.nice_name.lower().startswith(VIRTUAL))
        for adapter in ifaddr.get_adapters()
        for address in (ip_address(ip.ip) for ip in adapter.ips if isinstance(ip.ip, str))
        if not address.is_loopback and not address.is_link_local
    ]
    real = [address for address, virtual in found if not virtual]
    chosen = real or [address for address, _ in found]
    return [str(address) for address in sorted(chosen, key=lambda one: not one.is_private)]


def reachable_at(bound: str) -> list[str]:
    """The addresses at which other devices can reach a socket. On loopback there are none."""
    if ip_address(bound).is_unspecified:
        return lan_addresses()
    return [] if ip_address(bound).is_loopback else [bound]


def likeliest(bound: str) -> str:
    if ip_address(bound).is_unspecified:
        return next(iter(lan_addresses()), LOOPBACK)
    return bound


def origin(scheme: str, host: str, port: int) -> str:
    """The scheme, host and port, written as a browser writes them."""
    usual = port == {"http": 80, "https": 443}[scheme]
    return f"{scheme}://{f'[{host}]' if ':' in host else host}{'' if usual else f':{port}'}"


def url_for(host: str, port: int) -> str:
    every = host in (EVERY_INTERFACE, "::", "")
    return origin("http", likeliest(EVERY_INTERFACE) if every else host, port)


def last_served(settings: Settings) -> str | None:
    file = settings.address_file
    return file.read_text(encoding="utf-8", errors="replace").strip() if file.is_file() else None


def for_links(settings: Settings) -> str:
    return settings.public_url or last_served(settings) or url_for(EVERY_INTERFACE, DEFAULT_PORT)
