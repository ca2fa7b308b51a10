"""Listens, says where, and runs until Ctrl-C."""

import errno
import socket
import sys
from collections.abc import Sequence
from contextlib import suppress
from functools import partial
from ipaddress import ip_address

import uvicorn

from ruleslawyer.base.errors import InputError
from ruleslawyer.base.language import Language, Text
from ruleslawyer.referee import registry
from ruleslawyer.web import api, house
from ruleslawyer.web.app import create_app
from ruleslawyer.web.pool import Pool

LOCALHOST = "127.0.0.1"

_SERVING = Text(
    "The page is at {address} (Ctrl-C stops it).", "Stránka běží na {address} (ukončí ji Ctrl-C)."
)
_ALSO = Text("Also at {address}", "Také na {address}")
_ONLY_HERE = Text(
    "Only this computer can open it. For phones on the same network: --host 0.0.0.0",
    "Otevře ji jen tento počítač. Pro telefony ve stejné síti: --host 0.0.0.0",
)
_NO_NETWORK = Text(
    "This computer is on no network, so phones cannot open it.",
    "Tento počítač není v žádné síti, takže ji telefony neotevřou.",
)
_OPEN = Text("Anyone on this network can use it.", "Použít ji může kdokoli v této síti.")


class _Server(uvicorn.Server):
    def __init__(self, pool: Pool, lang: Language, with_code: bool) -> None:
        super().__init__(
            uvicorn.Config(create_app(pool, lang), log_level="error", timeout_graceful_shutdown=3)
        )
        self._pool, self._lang, self._with_code = pool, lang, with_code

    async def startup(self, sockets: list[socket.socket] | None = None) -> None:
        await super().startup(sockets)
        for listener in sockets or ():
            bound, port = listener.getsockname()[:2]
            announce(bound, port, self._lang, self._with_code)

    async def shutdown(self, sockets: list[socket.socket] | None = None) -> None:
        self._pool.close()  # or it would wait for the slowest request
        await super().shutdown(sockets)


def run(host: str | None, port: int, seconds: float, house_files: Sequence[str], lang: Language) -> None:
    for name in registry.NAMES.all if house_files else ():
        house.amended(registry.get(name), house_files)  # a fault in them is reported now, not at each request
    pool = Pool(partial(api.answer, house_files=tuple(house_files)), seconds)
    with listen(host or LOCALHOST, port) as listener, suppress(KeyboardInterrupt):
        _Server(pool, lang, with_code=host is not None).run([listener])


def listen(host: str, port: int) -> socket.socket:
    address = host.strip("[]")
    try:
        return socket.create_server(
            (address, port), family=socket.AF_INET6 if ":" in host else socket.AF_INET
        )
    except (OSError, TypeError) as error:
        if getattr(error, "errno", None) == errno.EADDRINUSE:
            raise InputError(
                f"Port {port} is in use. Choose another with --port, or --port 0 for any free one.",
                f"Port {port} je obsazený. Zvolte jiný volbou --port, nebo --port 0 pro kterýkoli volný.",
            ) from None
        cause = str(getattr(error, "strerror", None) or error).partition(" (while")[0]
        raise InputError(
            f"Cannot listen on '{host}', port {port}: {cause}.",
            f"Na „{host}“, portu {port}, nelze naslouchat: {cause}.",
        ) from None


def announce(bound: str, port: int, lang: Language, with_code: bool) -> None:
    everywhere = ip_address(bound).is_unspecified
    hosts = _own_addresses(six=":" in bound) if everywhere else [bound]
    first, *others = (
        f"http://[{each}]:{port}/" if ":" in each else f"http://{each}:{port}/" for each in hosts
    )
    print(_SERVING.say(lang, address=first))
    for address in others:
        print(_ALSO.say(lang, address=address))
    local = ip_address(hosts[0]).is_loopback
    print((_OPEN if not local else _NO_NETWORK if everywhere else _ONLY_HERE).say(lang))
    if with_code:
        _print_code(first)
    sys.stdout.flush()


def _own_addresses(six: bool) -> list[str]:
    """Read from the interfaces, those of a home network first. With none, the loopback."""
    import ifaddr

    written = (each.ip for adapter in ifaddr.get_adapters() for each in adapter.ips)
    found = (ip_address(each if isinstance(each, str) else each[0]) for each in written)
    usable = [str(each) for each in found if (each.version == 6) == six and not each.is_link_local]
    usable = [each for each in usable if not ip_address(each).is_loopback]
    usable.sort(key=lambda each: (not each.startswith("192.168."), not each.startswith("10.")))
    return usable or ["::1" if six else LOCALHOST]


def _print_code(address: str) -> None:
    import segno

    # Half blocks make the code small enough for any window, where the terminal has them.
    compact = (sys.stdout.encoding or "").lower().replace("-", "") == "utf8"
    segno.make_qr(address).terminal(sys.stdout, border=2, compact=compact)
