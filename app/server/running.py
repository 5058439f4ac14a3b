"""Listening on an address, with the protection that the address needs."""

import ipaddress
import secrets
import socket
from collections.abc import Callable, Sequence
from contextlib import suppress
from dataclasses import replace
from functools import partial
from urllib.parse import quote

import click
import uvicorn
from uvicorn.protocols.http.httptools_impl import HttpToolsProtocol
from uvicorn.supervisors import Multiprocess

from app.imports import without_unused_libraries
from app.server.api import application
from app.server.settings import MAX_HEAD_BYTES, Settings
from indexer.errors import RedletterError
from ranking.archive import Archive

LOOPBACK_NAMES = frozenset({"localhost", "127.0.0.1", "::1"})


class BoundedHead(HttpToolsProtocol):
    """uvicorn's fast parser, which by itself would keep headers of any length in memory."""

    head_bytes: int | None = 0
    """None while a body is being read."""

    def data_received(self, data: bytes | memoryview) -> None:
        while self.head_bytes is not None and data and not self.transport.is_closing():
            room = MAX_HEAD_BYTES - self.head_bytes
            if not room:
                return self.send_400_response(f"The address and headers are over {MAX_HEAD_BYTES:,} bytes.")
            part, data = data[:room], data[room:]
            self.head_bytes += len(part)
            super().data_received(part)
        if data and not self.transport.is_closing():
            super().data_received(data)
        return None

    def on_headers_complete(self) -> None:
        self.head_bytes = None
        super().on_headers_complete()

    def on_message_complete(self) -> None:
        self.head_bytes = 0
        super().on_message_complete()


def protected(settings: Settings, address: str, names: Sequence[str], public: bool) -> Settings:
    """A server that others can reach, directly or by a proxy's name, needs a token unless the archive is public."""
    loopback = ipaddress.ip_address(address).is_loopback
    hosts = LOOPBACK_NAMES | {address, *(name.lower() for name in names)}
    token = settings.token or (secrets.token_urlsafe(24) if (names or not loopback) and not public else None)
    return replace(settings, token=token, hosts=hosts if loopback or names else None)


def run(given: Settings, host: str, port: int, workers: int, names: Sequence[str], public: bool) -> None:
    with _listen(host, port) as listener:
        address, port = listener.getsockname()[:2]
        settings = protected(given, address, names, public)
        app = application(settings) if workers == 1 else _factory(settings)
        shown = "localhost" if ipaddress.ip_address(address).is_unspecified else address
        link = f"http://{f'[{shown}]' if ':' in shown else shown}:{port}/"
        if settings.token and not given.token:
            link += f"?token={quote(settings.token)}"
        click.echo(f"Serving {settings.index} at {link}")
        click.echo("Press Ctrl-C to stop.")
        config = uvicorn.Config(
            app,
            factory=workers > 1,
            http=BoundedHead,
            ws="none",
            lifespan="on",
            workers=workers,
            log_level="warning",
            access_log=False,  # addresses hold queries, and may hold the token
            server_header=False,
            timeout_graceful_shutdown=5,
            timeout_worker_healthcheck=60,
        )
        if workers > 1:
            Multiprocess(config, [listener]).run()
        else:
            with suppress(KeyboardInterrupt):  # uvicorn raises it again once it has shut down
                uvicorn.Server(config).run([listener])


@without_unused_libraries()
def _factory(settings: Settings) -> Callable[[], object]:
    """What each worker calls. The index is tried first, so that a bad one is one line, not a traceback from each."""
    Archive(settings.index, settings.ranker)
    return partial(application, settings)


def _listen(host: str, port: int) -> socket.socket:
    try:
        return socket.create_server((host, port), family=socket.AF_INET6 if ":" in host else socket.AF_INET)
    except OSError as error:
        cause = str(error.strerror).partition(" (")[0]
        raise RedletterError(f"Cannot listen on {host} port {port}: {cause}. Try another --host or --port.") from error
