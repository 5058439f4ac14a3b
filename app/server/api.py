"""The routes. None changes the index, and all the work is done off the event loop, so `/health` always answers."""

import asyncio
import re
from collections.abc import AsyncIterator, Callable
from concurrent.futures import ThreadPoolExecutor
from contextlib import asynccontextmanager
from importlib.metadata import version
from typing import Annotated, Any

from fastapi import FastAPI, Query, Request
from fastapi.exceptions import RequestValidationError
from fastapi.responses import FileResponse, JSONResponse, Response
from fastapi.staticfiles import StaticFiles
from pydantic import BaseModel

import salience
from app.imports import without_unused_libraries
from app.server.guard import PAGE, Guard, refusal
from app.server.schemas import EXAMPLES, Events, Health, Refusal, Text
from app.server.settings import THREADS, Settings
from indexer.errors import RedletterError
from ranking.archive import Archive
from ranking.articles import Article, UnknownArticleError
from ranking.coverage import Coverage
from ranking.editing import EditedTimeline, EvidencePage
from ranking.exports import FILE_TYPES
from ranking.holdings import Statistics
from ranking.parameters import CoverageRequest, EvidenceRequest, ExportRequest, TimelineRequest

REFRESH_SECONDS = 2

_REFUSALS: dict[int | str, dict[str, Any]] = {
    status: {"model": Refusal, "description": description}
    for status, description in {
        400: "The request cannot be answered; `detail` says why.",
        401: "The token is missing or wrong.",
        404: "There is no such article.",
        413: "The body is too large.",
        503: "Too much work is queued. Try again after `Retry-After` seconds.",
    }.items()
}


@without_unused_libraries()
def _warm_archive(settings: Settings) -> Archive:
    """Loads the ranker and dateparser and warms Java's compiler, so that the first reader does not wait for them."""
    archive = Archive(settings.index, settings.ranker)
    for query in archive.statistics().suggestions or ["news"]:
        archive.search(query, from_="1 Jan 1900")
    return archive


def application(settings: Settings) -> Guard:
    archive = _warm_archive(settings)
    threads = ThreadPoolExecutor(THREADS, "search")

    async def answer(work: Callable[..., BaseModel], *arguments: object) -> Response:
        """Returning a Response spares FastAPI's second validation of the answer."""
        body = await asyncio.get_running_loop().run_in_executor(threads, lambda: work(*arguments).model_dump_json())
        return Response(body, media_type="application/json")

    async def follow_updates() -> None:
        """Even when idle, so that the files of removed articles are let go and no reader waits for an opening."""
        while True:
            await asyncio.sleep(REFRESH_SECONDS)
            await asyncio.get_running_loop().run_in_executor(threads, archive.statistics)

    @asynccontextmanager
    async def lifespan(_: FastAPI) -> AsyncIterator[None]:
        following = asyncio.create_task(follow_updates())
        yield
        following.cancel()
        threads.shutdown(cancel_futures=True)

    # FastAPI's documentation pages load from a CDN, so they are off.
    api = FastAPI(
        title="Redletter",
        summary="The days that mattered in a news archive, with the sentences that show why.",
        version=version("redletter"),
        docs_url=None,
        redoc_url=None,
        lifespan=lifespan,
        redirect_slashes=False,
        exception_handlers={RequestValidationError: _invalid, RedletterError: _refused},
        generate_unique_id_function=lambda route: route.name,
    )

    @api.get("/api/dates", **_gives(EditedTimeline))
    async def dates(request: Annotated[TimelineRequest, Query()]) -> Response:
        """The days that mattered, best first, each with its best sentences."""
        return await answer(archive.search, request)

    @api.get("/api/evidence", **_gives(EvidencePage))
    async def evidence(request: Annotated[EvidenceRequest, Query()]) -> Response:
        """A page of the sentences that support one date."""
        return await answer(archive.evidence, request)

    @api.get("/api/coverage", **_gives(Coverage))
    async def coverage(request: Annotated[CoverageRequest, Query()]) -> Response:
        """How many articles match, by day, week or month of publication."""
        return await answer(archive.coverage, request)

    @api.get("/api/article", **_gives(Article, 404))
    async def article(id: Annotated[str, Query(description="An `article_id`.", examples=["tunis-0114"])]) -> Response:
        """A whole article."""
        return await answer(archive.article, id)

    @api.get("/api/statistics", **_gives(Statistics))
    async def statistics() -> Response:
        """What the index holds, and some searches to try."""
        return await answer(archive.statistics)

    files: dict[int | str, dict[str, Any]] = {200: {"content": {kind.media_type: {} for kind in FILE_TYPES.values()}}}

    @api.get("/api/export", response_class=Response, responses=files | _refusals())
    async def export(request: Annotated[ExportRequest, Query()]) -> Response:
        """The timeline of `/api/dates` as a file."""
        body = await asyncio.get_running_loop().run_in_executor(
            threads, lambda: archive.search(request).export(request.format, request.order, request.bom)
        )
        kind = FILE_TYPES[request.format]
        name = "-".join(re.findall("[a-z0-9]+", request.q.lower()))[:60] or "timeline"
        headers = {"Content-Disposition": f'attachment; filename="{name}{kind.suffix}"'}
        return Response(body, headers=headers, media_type=kind.media_type)

    @api.post("/api/events", **_gives(Events, 413))
    async def events(body: Text) -> Response:
        """The events of a text, most salient first."""
        return await answer(lambda: Events.model_validate({"events": salience.events(body.text)}, from_attributes=True))

    @api.get("/health", responses={200: _example(Health)})
    async def health() -> Health:
        """Needs no token, and waits for no search."""
        return Health()

    @api.api_route("/", methods=["GET", "HEAD"], include_in_schema=False)
    async def page() -> Response:
        return FileResponse(PAGE / "index.html")

    api.mount("/static", StaticFiles(directory=PAGE))
    return Guard(api, settings)


def _gives(model: type[BaseModel], *statuses: int) -> dict[str, Any]:
    return {"response_model": model, "responses": {200: _example(model)} | _refusals(*statuses)}


def _example(model: type[BaseModel]) -> dict[str, Any]:
    return {"content": {"application/json": {"example": EXAMPLES[model.__name__]}}}


def _refusals(*statuses: int) -> dict[int | str, dict[str, Any]]:
    return {status: _REFUSALS[status] for status in (400, 401, 503, *statuses)}


async def _invalid(_: Request, error: RequestValidationError) -> Response:
    """FastAPI's own answer would repeat the input, which may be megabytes long or impossible to encode."""
    faults = [
        {"loc": fault["loc"], "msg": fault["msg"].removeprefix("Value error, "), "type": fault["type"]}
        for fault in error.errors()
    ]
    return JSONResponse({"detail": faults}, 422)


async def _refused(_: Request, error: RedletterError) -> Response:
    return refusal(404 if isinstance(error, UnknownArticleError) else 400, str(error))
