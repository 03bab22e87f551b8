"""Listening, and finding this machine's addresses without sending anything."""

import socket
import sys
from ipaddress import ip_address, ip_network

import psutil

# Containers, virtual machines and VPNs: real addresses, but seldom ones that a tablet can reach.
VIRTUAL_INTERFACES = ("br-", "docker", "tailscale", "tun", "utun", "vbox", "veth", "virbr", "vmnet")
OPEN_FILES = 10_240  # The most that macOS grants.


def listen(host: str, port: int) -> socket.socket:
    listener = socket.create_server(
        (host, port),
        family=socket.AF_INET6 if ":" in host else socket.AF_INET,
        backlog=socket.SOMAXCONN,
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


def in_both_families(networks: list[str]) -> list[str]:
    """These, and the IPv4 ones again as a listener on `::` sees them."""
    ipv4 = [network for network in map(ip_network, networks) if network.version == 4]
    return networks + [f"::ffff:{each.network_address}/{96 + each.prefixlen}" for each in ipv4]


def as_host(address: str) -> str:
    """An address as it is written in a URL."""
    return f"[{address}]" if ":" in address else address
