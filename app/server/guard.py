"""What every request passes first: the Host check, the token and the limits. Plain ASGI, since it must cost nothing."""

import asyncio
import hashlib
import hmac
import os
import re
from pathlib import Path
from urllib.parse import parse_qsl, urlencode

from starlette.requests import HTTPConnection
from starlette.responses import FileResponse, JSONResponse, RedirectResponse, Response
from starlette.types import ASGIApp, Message, Receive, Scope, Send

from app.server.settings import MAX_BODY_BYTES, MAX_BODY_SECONDS, MAX_REQUESTS, Settings

PAGE = Path(__file__).parents[1] / "page"
COOKIE_SECONDS = 30 * 86_400

_POLICY = (
    b"default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self'; connect-src 'self'; base-uri 'none'; "
    b"form-action 'self'; frame-ancestors 'none'; require-trusted-types-for 'script'"
)
_HEADERS = [
    (b"content-security-policy", _POLICY),
    (b"x-content-type-options", b"nosniff"),
    (b"referrer-policy", b"no-referrer"),
    (b"cross-origin-resource-policy", b"same-origin"),
    (b"cache-control", b"private, no-cache"),
]
_PORT = re.compile(r":\d*\Z")


def refusal(status: int, detail: str, headers: dict[str, str] | None = None) -> Response:
    return JSONResponse({"detail": detail}, status, headers)


class Guard:
    def __init__(self, app: ASGIApp, settings: Settings) -> None:
        self._app = app
        self._hosts = settings.hosts
        self._digest = _digest(os.fsencode(settings.token)) if settings.token else None
        self._requests = 0

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        if scope["type"] != "http":
            return await self._app(scope, receive, send)

        async def send_with_headers(message: Message) -> None:
            if message["type"] == "http.response.start":
                message["headers"] = [*message["headers"], *_HEADERS]
            await send(message)

        connection = HTTPConnection(scope)
        if response := self._check_host(connection) or self._check_token(connection):
            return await response(scope, receive, send_with_headers)
        if not scope["path"].startswith("/api/"):
            return await self._app(scope, receive, send_with_headers)
        if self._requests >= MAX_REQUESTS:
            response = refusal(503, "The server is busy. Try again in a moment.", {"Retry-After": "1"})
            return await response(scope, receive, send_with_headers)
        self._requests += 1
        try:
            if scope["method"] == "POST":
                await self._post(connection, receive, send_with_headers)
            else:
                await self._app(scope, receive, send_with_headers)
        finally:
            self._requests -= 1

    def _check_host(self, connection: HTTPConnection) -> Response | None:
        """Stops DNS rebinding, by which another site's script would read a server on loopback."""
        if self._hosts is None or _PORT.sub("", connection.headers.get("host", "")).lower().strip("[]") in self._hosts:
            return None
        return refusal(400, "This server does not answer to that Host header. `serve --allow-host NAME` adds one.")

    def _check_token(self, connection: HTTPConnection) -> Response | None:
        scope, path = connection.scope, connection.scope["path"]
        if self._digest is None or path == "/health" or path.startswith("/static/"):
            return None
        cookie = f"redletter-{self._digest[:8]}"  # a host's ports share their cookies
        scheme, _, token = connection.headers.get("authorization", "").partition(" ")
        offers = [connection.cookies.get(cookie, "")]
        if scheme.lower() == "bearer":
            offers.append(_digest(token.strip(" ").encode("latin-1")))  # the bytes as they were sent
        query = parse_qsl(scope["query_string"].decode("latin-1"), keep_blank_values=True)
        if linked := [_digest(value.encode()) for name, value in query if name == "token"]:
            scope["query_string"] = urlencode([pair for pair in query if pair[0] != "token"]).encode()
        if not any(hmac.compare_digest(offer.encode(), self._digest.encode()) for offer in offers + linked):
            challenge = {"WWW-Authenticate": "Bearer"}
            if path == "/":
                return FileResponse(PAGE / "token.html", 401, challenge)
            return refusal(401, "This archive needs its token: send `Authorization: Bearer TOKEN`.", challenge)
        if linked and path == "/":  # trade the token for a cookie, so that shared links never hold it
            response = RedirectResponse(f"./?{scope['query_string'].decode()}".removesuffix("?"), 303)
            response.set_cookie(cookie, self._digest, COOKIE_SECONDS, httponly=True, secure=scope["scheme"] == "https")
            return response
        return None

    async def _post(self, connection: HTTPConnection, receive: Receive, send: Send) -> None:
        """Reads the body within its limits of size and time, so that a stalled upload gives up its place."""
        body, more = bytearray(), True
        declared = int(connection.headers.get("content-length", 0))
        try:
            async with asyncio.timeout(MAX_BODY_SECONDS):
                while more and max(declared, len(body)) <= MAX_BODY_BYTES:
                    message = await receive()
                    body += message.get("body", b"")
                    more = message.get("more_body", False)
        except TimeoutError:
            answer: ASGIApp = refusal(408, f"The body took more than {MAX_BODY_SECONDS} seconds to arrive.")
        else:
            fits = max(declared, len(body)) <= MAX_BODY_BYTES
            answer = self._app if fits else refusal(413, f"The body is over {MAX_BODY_BYTES:,} bytes.")
        unread: list[Message] = [{"type": "http.request", "body": bytes(body)}]

        async def replay() -> Message:
            return unread.pop() if unread else await receive()

        await answer(connection.scope, replay, send)


def _digest(token: bytes) -> str:
    return hashlib.sha256(token).hexdigest()
