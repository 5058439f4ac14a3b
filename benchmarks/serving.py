"""Times a search through each interface, beside the stock baseline's retrieval of the same query."""

import http.client
import re
import shutil
import subprocess
import time
from collections.abc import Callable, Iterator
from contextlib import closing, contextmanager
from functools import partial
from pathlib import Path
from statistics import median
from urllib.parse import urlencode

import psutil
from peers import HITS, REDLETTER, stock_retrieval, timed

import redletter

QUERIES = """Federal Reserve rates; oil prices; China trade; General Motors bankruptcy; European Central Bank;
Toyota recall; housing market; Bank of America; Japan earthquake; Warren Buffett company; airline merger;
Goldman Sachs fraud; Obama health care; Apple iPhone sales; unemployment rate; Boeing Dreamliner; Irish bank bailout;
gold; Microsoft Yahoo; auto workers union"""
COMMON_WORDS = "said", "percent"
REPEATS = 5


def milliseconds(job: Callable[[], object], repeats: int = REPEATS) -> float:
    times = []
    for _ in range(repeats):
        start = time.perf_counter()
        job()
        times.append(time.perf_counter() - start)
    return median(times) * 1e3


@contextmanager
def server(index: Path) -> Iterator[tuple[int, psutil.Process]]:
    command = [REDLETTER, "serve", "--index", str(index), "--port", "0"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, stderr=subprocess.STDOUT, text=True) as process:
        try:
            addresses = (re.search(r"127\.0\.0\.1:(\d+)", line) for line in process.stdout)
            yield int(next(filter(None, addresses))[1]), psutil.Process(process.pid)
        finally:
            process.terminate()


def page_milliseconds(port: int, queries: list[str]) -> float:
    """From pressing Enter to the timeline's first entry."""
    from playwright.sync_api import sync_playwright

    with (
        sync_playwright() as playwright,
        playwright.chromium.launch(executable_path=shutil.which("chromium")) as browser,
    ):
        page, times = browser.new_page(), []
        for query in queries:
            page.goto(f"http://127.0.0.1:{port}/", wait_until="networkidle")
            page.fill("[name=q]", query)
            times.append(page.evaluate(_PRESS_AND_WAIT))
        return median(times)


_PRESS_AND_WAIT = """() => new Promise(done => {
    const start = performance.now();
    new MutationObserver(() => document.querySelector("#entries .sentence") && done(performance.now() - start))
        .observe(document.body, {childList: true, subtree: true});
    document.querySelector("[name=q]").form.requestSubmit();
})"""


def measure(index: Path, stock_folder: Path, page: bool = True) -> None:
    stock, archive = stock_retrieval(stock_folder), redletter.Archive(index)
    queries = [query.strip() for query in QUERIES.split(";")]
    busy = [query for query in queries if stock(query) == HITS]
    queries = [query for query in queries if archive.search(query).dates]
    with server(index) as (port, process):

        def ask(query: str, model: str = "full") -> None:
            with closing(http.client.HTTPConnection("127.0.0.1", port)) as connection:
                connection.request("GET", f"/api/dates?{urlencode({'q': query, 'model': model})}")
                response = connection.getresponse()
                assert response.read() and response.status == 200

        interfaces = {"HTTP, full": ask, "HTTP, ml": partial(ask, model="ml"), "Python, full": archive.search}
        for job in (stock, *interfaces.values()):  # lets both JVMs compile
            for query in queries * 3:
                job(query)
        label = f"{len(busy)} queries of {HITS:,} hits" if busy else f"{len(queries)} queries"
        for name, some in {label: busy or queries, **{repr(word): [word] for word in COMMON_WORDS}}.items():
            theirs = [milliseconds(partial(stock, query)) for query in some]
            print(f"{name}: stock retrieval {median(theirs):.1f} ms")
            for interface, job in interfaces.items():
                ours = median(milliseconds(partial(job, query)) for query in some)
                print(f"  {interface}: {ours:.1f} ms, {median(theirs) / ours:.1f} times as fast", flush=True)
        memory = process.memory_info()
        print(f"server: {(memory.rss - memory.shared) / 1e9:.2f} GB apart from mapped files")
        if page:
            print(f"page: {page_milliseconds(port, queries[:7]):.0f} ms")
    cold = median(timed(REDLETTER, "search", query, "--index", index)[1] for query in queries[:3])
    print(f"cold command line: {cold:.2f} s")
