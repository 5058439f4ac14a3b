"""Listening on an address, with the protection that the address needs."""

import ipaddress
import secrets
import socket
from collections.abc import Sequence
from contextlib import suppress
from dataclasses import replace
from functools import partial
from urllib.parse import quote

import click
import uvicorn
from uvicorn.protocols.http.httptools_impl import HttpToolsProtocol
from uvicorn.supervisors import Multiprocess

from app.server.api import application
from app.server.settings import MAX_HEAD_BYTES, Settings
from indexer.errors import RedletterError
from ranking.archive import Archive

LOOPBACK_NAMES = frozenset({"localhost", "127.0.0.1", "::1"})


class BoundedHead(HttpToolsProtocol):
    """uvicorn's fast parser, which by itself would keep headers of any length in memory."""

    head_bytes: int | None = 0
    """None while a body is being read."""

    def data_received(self, data: bytes) -> None:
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
    """On loopback the Host header is checked. Anywhere else a token is needed, unless the archive is public."""
    hosts = LOOPBACK_NAMES | {address, *(name.lower() for name in names)}
    if ipaddress.ip_address(address).is_loopback:
        return replace(settings, hosts=hosts)
    token = None if public else settings.token or secrets.token_urlsafe(24)
    return replace(settings, token=token, hosts=hosts if names else None)


def run(given: Settings, host: str, port: int, workers: int, names: Sequence[str], public: bool) -> None:
    Archive(given.index, given.ranker)  # so that a bad index or ranker is one line here, not a traceback in each worker
    with _listen(host, port) as listener:
        address, port = listener.getsockname()[:2]
        settings = protected(given, address, names, public)
        shown = "localhost" if ipaddress.ip_address(address).is_unspecified else address
        link = f"http://{f'[{shown}]' if ':' in shown else shown}:{port}/"
        if settings.token != given.token and settings.token:
            link += f"?token={quote(settings.token)}"
        click.echo(f"Serving {settings.index} at {link}")
        click.echo("Press Ctrl-C to stop.")
        config = uvicorn.Config(
            partial(application, settings),
            factory=True,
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


def _listen(host: str, port: int) -> socket.socket:
    try:
        return socket.create_server((host, port), family=socket.AF_INET6 if ":" in host else socket.AF_INET)
    except OSError as error:
        cause = str(error.strerror).partition(" (")[0]
        raise RedletterError(f"Cannot listen on {host} port {port}: {cause}. Try another --host or --port.") from error
