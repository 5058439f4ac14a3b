"""A quick start for the commands that search."""

import sys
from collections.abc import Iterator
from contextlib import contextmanager
from importlib.machinery import ModuleSpec, PathFinder
from typing import Any

UNUSED = ("pandas", "sklearn")


class _Overlooking(PathFinder):
    @classmethod
    def find_spec(cls, fullname: str, path: Any = None, target: Any = None) -> ModuleSpec | None:
        return None if fullname in UNUSED else super().find_spec(fullname, path, target)


@contextmanager
def without_unused_libraries() -> Iterator[None]:
    """XGBoost and Arrow import these wherever they are installed, which takes far longer than a whole search.

    The usual way, None in `sys.modules`, would crash Arrow: Cython takes it for the module.
    """
    sys.meta_path[:] = [_Overlooking if finder is PathFinder else finder for finder in sys.meta_path]
    try:
        yield
    finally:
        sys.meta_path[:] = [PathFinder if finder is _Overlooking else finder for finder in sys.meta_path]
