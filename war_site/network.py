"""Listening, and finding this machine's addresses without sending anything."""

import socket
import sys
from ipaddress import ip_address

import psutil

# Containers, virtual machines and VPNs: real addresses, but seldom ones that a tablet can reach.
VIRTUAL_INTERFACES = ("br-", "docker", "tailscale", "tun", "utun", "vbox", "veth", "virbr", "vmnet")
OPEN_FILES = 10_240  # The most that macOS grants.


def listen(host: str, port: int, count: int) -> list[socket.socket]:
    """A listener on one port for each of so many processes.

    Linux deals connections evenly among separate listeners. With a shared one, the process that
    wakes first gets most of them, and keeps them for as long as their games last.
    """
    alone = _listener(host, port, shares_port=False)  # Fails if another server has the port.
    if count == 1 or sys.platform != "linux":
        return [alone, *(alone.dup() for _ in range(count - 1))]
    with alone:
        port = alone.getsockname()[1]
    return [_listener(host, port, shares_port=True) for _ in range(count)]


def _listener(host: str, port: int, *, shares_port: bool) -> socket.socket:
    listener = socket.create_server(
        (host, port),
        family=socket.AF_INET6 if ":" in host else socket.AF_INET,
        backlog=socket.SOMAXCONN,
        reuse_port=shares_port,
        dualstack_ipv6=host == "::",
    )
    listener.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
    return listener


def allow_many_connections() -> None:
    if sys.platform != "win32":
        import resource

        soft, hard = resource.getrlimit(resource.RLIMIT_NOFILE)
        wanted = OPEN_FILES if hard == resource.RLIM_INFINITY else hard
        if soft != resource.RLIM_INFINITY:
            resource.setrlimit(resource.RLIMIT_NOFILE, (max(soft, wanted), hard))


def reachable_addresses(bound_to: str) -> list[str]:
    """Where other devices can reach a socket that is bound to this address, likeliest first."""
    address = ip_address(bound_to)
    if address.is_unspecified:
        return own_addresses()
    return [] if address.is_loopback else [bound_to]


def own_addresses() -> list[str]:
    running = {name for name, stats in psutil.net_if_stats().items() if stats.isup}
    found = [
        (interface.lower().startswith(VIRTUAL_INTERFACES), ip_address(entry.address))
        for interface, entries in psutil.net_if_addrs().items()
        for entry in entries
        if interface in running and entry.family == socket.AF_INET
    ]
    found.sort(key=lambda pair: (pair[0], pair[1].is_link_local, not pair[1].is_private))
    return [str(address) for _, address in found if not address.is_loopback]


def own_names() -> list[str]:
    name = socket.gethostname().lower()
    return [name, f"{name.partition('.')[0]}.local"]


def as_host(address: str) -> str:
    """An address as it is written in a URL."""
    return f"[{address}]" if ":" in address else address
