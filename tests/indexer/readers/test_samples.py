"""Real files give the answers in their README."""

import re

from indexer.readers import Options, read
from indexer.records import Article

LEFT_OUT = {
    "not in English": ["factiva_test.html", "afp20.xml", "afp_belga.xml", "businesswire-20130605006126.xml"],
    "no text": ["iptc_listing1.xml"],
    "not an article": ["iptc_listing3_photo.xml", "reuters_KBN0FL0NM.xml"],
    "withdrawal": ["reuters_L1N14N0FF_b.xml", "nitf-fishing.xml"],
    "no date": ["heraldsun.rss", "example.warc.gz"],
    "damaged": ["ccnews_segment1.warc.gz"],
}
ANSWER = re.compile(r"### (\S+)\n.*\n.*\n- Title: (.*)\n- Date: (\S+).*\n- Body starts: (.*)")


def test_each_sample(shared_data):
    folder = shared_data / "formats"
    causes = {name: cause for cause, names in LEFT_OUT.items() for name in names}
    answers = ANSWER.findall((folder / "README.md").read_text())
    assert len(answers) == len(list(folder.glob("*/*")))
    for name, title, day, start in answers:
        file = folder / name
        record, *others = read(file, Options())
        if file.name in causes:
            assert getattr(record, "cause", "withdrawal") == causes[file.name], name
        else:
            assert (record.title, str(record.published)) == (title, day), name
            assert record.text.replace("\n", " ").startswith(start.replace(" / ", " ").partition(" (hl2)")[0]), name
            assert all(
                isinstance(other, Article) or other.cause in ("unpublished", "not in English") for other in others
            )
