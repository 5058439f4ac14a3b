"""Keeps a server of its own busy with many clients, checks every answer, and follows the server's memory.

python benchmarks/soak.py INDEX [--clients 32] [--seconds 120] [--workers 1]
"""

import argparse
import http.client
import random
import re
import signal
import statistics
import subprocess
import sys
import time
from collections import Counter
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path
from urllib.parse import urlencode

import orjson
import psutil


def get(connection: http.client.HTTPConnection, path: str) -> tuple[int, bytes]:
    connection.request("GET", path)
    response = connection.getresponse()
    return response.status, response.read()


def expected_answers(connection: http.client.HTTPConnection) -> dict[str, bytes]:
    """What the page asks for, for each suggested search, as answered to a lone client."""
    paths = []
    for query in orjson.loads(get(connection, "/api/statistics")[1])["suggestions"]:
        q = urlencode({"q": query})
        best = orjson.loads(get(connection, f"/api/dates?{q}")[1])["dates"][0]
        paths += [
            f"/api/dates?{q}",
            f"/api/dates?{q}&model=ml",
            f"/api/dates?{q}&sentences=1&explain=true&highlight=true&drop={best['date']}",
            f"/api/coverage?{q}&by=week",
            f"/api/evidence?{q}&date={best['date']}",
            f"/api/article?{urlencode({'id': best['sentences'][0]['article_id']})}",
            f"/api/export?{q}&format=csv",
        ]
    return {path: get(connection, path)[1] for path in paths}


def client(port: int, answers: dict[str, bytes], until: float, seed: int) -> list[tuple[str, float]]:
    connection, choose, outcomes = http.client.HTTPConnection("127.0.0.1", port), random.Random(seed).choice, []
    while (started := time.monotonic()) < until:
        path = choose(list(answers))
        try:
            status, body = get(connection, path)
            outcome = "failed" if status != 200 else "right" if body == answers[path] else "wrong"
        except (OSError, http.client.HTTPException):
            connection.close()
            outcome = "failed"
        outcomes.append((outcome, time.monotonic() - started))
    return outcomes


def megabytes(server: psutil.Process) -> int:
    """Of all its processes, apart from mapped files."""
    memory = [process.memory_info() for process in (server, *server.children(recursive=True))]
    return int(sum(each.rss - getattr(each, "shared", 0) for each in memory)) >> 20


def soak(server: psutil.Process, port: int, clients: int, seconds: int) -> bool:
    answers = expected_answers(http.client.HTTPConnection("127.0.0.1", port))
    until, memory, waits = time.monotonic() + seconds, [], []
    with ThreadPoolExecutor(clients) as threads:
        running = [threads.submit(client, port, answers, until, seed) for seed in range(clients)]
        for _ in range(8):
            time.sleep(seconds / 8.1)
            memory.append(megabytes(server))
            started = time.monotonic()
            get(http.client.HTTPConnection("127.0.0.1", port), "/health")
            waits.append(time.monotonic() - started)
    outcomes = [outcome for each in running for outcome in each.result()]
    counts = Counter(outcome for outcome, _ in outcomes)
    print(f"{counts['right']:,} right, {counts['wrong']:,} wrong, {counts['failed']:,} failed in {seconds} s")
    print(f"median wait {1000 * statistics.median(wait for _, wait in outcomes):.0f} ms")
    print(f"longest wait for /health {1000 * max(waits):.0f} ms")
    print("memory in MB, at each eighth of the run:", *memory)
    return set(counts) == {"right"}


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("index")
    for name, default in ("--clients", 32), ("--seconds", 120), ("--workers", 1):
        parser.add_argument(name, type=int, default=default)
    given = parser.parse_args()
    command = [str(Path(sys.executable).with_name("redletter")), "serve", "--index", given.index, "--port", "0"]
    with psutil.Popen([*command, "--workers", str(given.workers)], stdout=subprocess.PIPE, text=True) as server:
        try:
            (port,) = re.findall(r":(\d+)/", server.stdout.readline())
            passed = soak(server, int(port), given.clients, given.seconds)
        finally:
            server.send_signal(signal.SIGINT)
    sys.exit(not passed)


if __name__ == "__main__":
    main()
