import json
import subprocess
import sys
from pathlib import Path

import pytest

from indexer.building import planning, reading, update
from indexer.errors import RedletterError

distributed = pytest.importorskip("distributed")


@pytest.fixture
def cluster(tmp_path):
    """A real scheduler and two workers on loopback."""
    contact, processes = tmp_path / "scheduler.json", []

    def start(*arguments):
        command = [Path(sys.executable).with_name("dask"), *arguments, "--scheduler-file", contact, "--no-dashboard"]
        loopback = ["--host", "127.0.0.1", "--dashboard-address", "127.0.0.1:0"]
        processes.append(subprocess.Popen([*command, *loopback], stderr=subprocess.DEVNULL, cwd=tmp_path))

    try:
        start("scheduler", "--port", "0")
        for _ in range(2):
            start("worker", "--nthreads", "1", "--no-nanny", "--local-directory", tmp_path)
        with distributed.Client(scheduler_file=contact, timeout=120, set_as_default=False) as client:
            client.wait_for_workers(2, timeout=120)
            yield json.loads(contact.read_text())["address"], client, processes[1:]
    finally:
        for process in processes:
            process.kill()
            process.wait()


def test_a_cluster_builds_the_same_index_even_if_a_worker_is_killed(cluster, new_desk, story, monkeypatch):
    address, client, workers = cluster
    monkeypatch.setattr(reading, "BATCH_SIZE", 3000)
    monkeypatch.setattr(planning, "LARGEST", 40_000)
    monkeypatch.setattr(update.Update, "_early_analysis", lambda _: None)  # it could leave no stage to kill in
    spread, local = new_desk(), new_desk()
    for desk in (spread, local):
        desk.save("a.jsonl", *map(story, range(100)))
    spread.build(scheduler=address)
    assert all(client.run(lambda dask_worker: dask_worker.state.executed_count).values())

    def kill(stage, done, total):
        if stage == "Analysing" and 0 < done < total:
            workers[0].kill()

    for desk in (spread, local):
        desk.save("b.jsonl", *map(story, range(50, 500)))
    spread.build(scheduler=address, progress=kill)
    assert workers[0].wait(10) == -9
    local.build()
    assert len(spread.held()) == 500
    assert (spread.held(), spread.timelines()) == (local.held(), local.timelines())


def test_a_bad_address_is_one_line(desk, story):
    desk.save("a.jsonl", story(1))
    with pytest.raises(RedletterError, match="Cannot use the Dask cluster"):
        desk.build(scheduler="nonsense://127.0.0.1:1")
