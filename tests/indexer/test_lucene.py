import math

import numpy as np
import pyarrow as pa
import pytest

from indexer import lucene

ROWS = ["The port closed.", "", "Ports close\nearly", "\0\r\u2028", "A ferry 😀 sank near the port port", "Closed port"]


@pytest.fixture(scope="module", params=[[6], [1, 3, 2]], ids=["one shard", "three shards"])
def index(request, tmp_path_factory):
    rows, folders = pa.chunked_array([ROWS[:2], ROWS[2:]], pa.large_string()), []
    for count in request.param:
        folders.append(tmp_path_factory.mktemp("lucene") / "é #1")
        lucene.write(folders[-1], rows[:count])
        rows = rows[count:]
    opened = lucene.Lucene(folders)
    yield opened
    opened.close()


@pytest.mark.parametrize(
    ("phrases", "rows"),
    [(["PORT"], [0, 2, 4, 5]), (["port closed"], [0, 2]), (["ferry", "early"], [2, 4]), (["the"], []), (["zeal"], [])],
)
def test_a_document_is_its_row_even_after_blank_ones(index, phrases, rows):
    assert index.size == len(ROWS)
    assert np.flatnonzero(np.unpackbits(index.matching(*phrases).view(np.uint8), bitorder="little")).tolist() == rows


def test_scores_are_bm25_over_all_shards(index):
    lengths = [2, 3, 6, 2]  # of the rows that have terms
    idf = math.log(1 + (len(lengths) - 1 + 0.5) / (1 + 0.5))
    rows, scores = index.top(["early"], 10, None)
    assert rows.tolist() == [2]
    assert scores[0] == pytest.approx(idf / (1 + lucene.K1 * (1 - lucene.B + lucene.B * 3 / np.mean(lengths))), 1e-5)


def test_a_mask_applies_before_the_cut(index):
    assert index.top(["port"], 1, np.arange(6) == 2)[0].tolist() == [2]


def test_stems():
    assert lucene.stems("The ferries of Malta's ports") == ("ferri", "malta", "port")
