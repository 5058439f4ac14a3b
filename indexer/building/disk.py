"""Writes that appear whole or not at all, even after a power cut."""

import os
import secrets
import shutil
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from pathlib import Path

import pyarrow as pa


def new_name() -> str:
    return secrets.token_hex(8)


@contextmanager
def publishing(work: Path, folder: Path) -> Iterator[Path]:
    """Gives an empty draft folder, which becomes `folder` once it is safely on disk."""
    draft = work / "drafts" / new_name()
    draft.mkdir()
    try:
        # A cluster's worker can outlive its run. If the next run has cleared this draft meanwhile, `unlink` fails.
        (draft / "begun").touch()
        yield draft
        (draft / "begun").unlink()
        for path in [*draft.rglob("*"), draft]:
            _sync(path)
        draft.rename(folder)
    finally:
        shutil.rmtree(draft, ignore_errors=True)
    _sync(folder.parent)


def replace(work: Path, file: Path, content: Iterable[bytes]) -> None:
    draft = work / "drafts" / new_name()
    with draft.open("wb") as stream:
        stream.writelines(content)
    _sync(draft)
    draft.replace(file)
    _sync(file.parent)


def _sync(path: Path) -> None:
    if os.name == "nt" and path.is_dir():  # Windows cannot open a folder
        return
    descriptor = os.open(path, os.O_RDWR if os.name == "nt" else os.O_RDONLY)
    try:
        os.fsync(descriptor)
    finally:
        os.close(descriptor)


def write_table(file: Path, table: pa.Table, compression: str | None = None) -> None:
    options = pa.ipc.IpcWriteOptions(compression=compression, use_threads=False)
    with file.open("wb") as stream, pa.ipc.new_file(stream, table.schema, options=options) as writer:
        writer.write_table(table.combine_chunks())


def read_table(file: Path) -> pa.Table:
    with file.open("rb") as stream:
        return pa.ipc.open_file(
            pa.py_buffer(stream.read()), options=pa.ipc.IpcReadOptions(use_threads=False)
        ).read_all()


def rows_table(rows: Iterable[tuple[object, ...]], schema: pa.Schema) -> pa.Table:
    columns = list(zip(*rows, strict=True))
    return pa.table(columns, schema=schema) if columns else schema.empty_table()
