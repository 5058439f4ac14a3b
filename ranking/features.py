"""The feature table of the `full` run, for training and serving alike."""

from dataclasses import dataclass

import numpy as np

from indexer.index import Index
from ranking import rowsets
from ranking.candidates import Support
from ranking.story import LEAD, Story
from temporal.mentions import Context

LAGS = {
    "before": 0,
    "same_day": 1,
    "next_day": 2,
    "that_week": 8,
    "that_month": 31,
    "that_year": 366,
    "years_later": None,
}


@dataclass(frozen=True)
class Evidence:
    story: Story
    article_weight: np.ndarray
    mentioned: Support
    owner: np.ndarray
    novelty: np.ndarray
    days: np.ndarray
    slots: np.ndarray


def table(index: Index, e: Evidence) -> tuple[dict[str, np.ndarray], np.ndarray]:
    days, slots, m, n = e.days, e.slots, e.mentioned, len(e.days)
    w = m.weight * e.novelty
    published = index.articles.published[e.story.articles]
    lag = published[e.owner] - m.day
    contexts = index.mentions.contexts[m.mention]
    position = m.row - index.articles.first_row[m.article]
    named = rowsets.holds(e.story.named, m.row)
    fact = w * ~m.planned

    def total(x):
        return np.bincount(slots, x, n)

    def top(x):
        out = np.zeros(n)
        np.maximum.at(out, slots, x)
        return out

    def at(values, offset):
        place = np.minimum(np.searchsorted(days, days + offset), n - 1)
        return np.where(days[place] == days + offset, values[place], 0)

    def window(values, a, b):
        sums = np.append(0, values.cumsum())
        return sums[np.searchsorted(days, days + b, "right")] - sums[np.searchsorted(days, days + a)]

    order = np.argsort(published, kind="stable")
    sorted_days = published[order]

    def out(values, a, b):
        sums = np.append(0, values[order].cumsum())
        return sums[np.searchsorted(sorted_days, days + b, "right")] - sums[np.searchsorted(sorted_days, days + a)]

    def scaled(x):
        return np.log1p(x) / max(np.log1p(x.max()), 1e-9)

    def rank(x):
        return (n - np.searchsorted(np.sort(x), x)).astype(float)

    t = {}
    all_, facts = total(w), total(fact)
    aw = e.article_weight
    p0, p1 = out(aw, 0, 0), out(aw, 1, 1)
    frequency = all_ + p0
    t["base:mentions"] = scaled(all_)
    t["base:facts"] = scaled(facts)
    t["base:named"] = scaled(total(fact * named))
    t["base:frequency"] = scaled(frequency)
    t["base:p0"], t["base:p1"] = scaled(p0), scaled(p1)
    bins = np.searchsorted([0, 1, 2, 8, 31], lag, "right")
    by_lag = np.bincount(slots * 6 + bins, w, n * 6).reshape(n, 6).T
    for name, x in zip(["before", "same", "next", "week", "month", "later"], by_lag):
        t[f"lag:{name}"] = scaled(x)
    later = by_lag[3:].sum(0)
    t["lag:after2"] = scaled(later)
    t["lag:named_after2"] = scaled(total(w * named * (lag >= 2)))
    t["lag:latest"] = top(np.where(named, lag, 0).astype(float))
    t["lag:loglag"] = scaled(total(w * np.log1p(np.maximum(lag, 0))))
    t["lead:lead"] = scaled(total(fact * (position <= LEAD)))
    t["lead:first"] = scaled(total(fact * (position <= 1)))
    t["lead:leadnamed"] = scaled(total(fact * (position <= LEAD) * named))
    t["best:weight"] = top(fact)
    t["best:mean"] = all_ / (total(e.novelty) + 1)
    strong = aw**3
    t["best:p0"], t["best:p1"] = scaled(out(strong, 0, 0)), scaled(out(strong, 1, 1))
    t["best:facts"] = scaled(total(fact * e.story.weight[e.owner] ** 2))
    for c in Context:
        t[f"ctx:{c.name}"] = total(w * (contexts & int(c) > 0)) / (all_ + 0.5)
    t["ctx:plain"] = scaled(total(fact * (contexts == 0)))
    t["kind:absolute"] = scaled(total(w * (index.mentions.kind[m.mention] != 1)))
    t["kind:long"] = scaled(
        total(fact * (index.mentions.end[m.mention] - index.mentions.start[m.mention] > 0) * (lag > 6) * named)
    )
    sal = index.mentions.salience[m.mention] / 255
    ssal = index.sentences.salience[m.row] / 255
    t["sal:event"] = scaled(total(fact * sal))
    t["sal:sentence"] = scaled(total(fact * ssal))
    t["sal:top"] = top(fact * sal)
    t["sal:mean"] = total(fact * sal) / (facts + 0.5)
    for k in 3, 10, 45:
        t[f"burst:m{k}"] = (facts + 0.1) / (window(facts, -k, k) / (2 * k + 1) + 0.3)
    t["burst:p"] = (p0 + p1 + 0.1) / (out(aw, -7, -1) / 3.5 + 0.5)
    t["burst:prev"] = np.log((facts + 0.5) / (at(facts, -1) + 0.5))
    t["burst:next"] = np.log((facts + 0.5) / (at(facts, 1) + 0.5))
    t["burst:later"] = (later + 0.05) / (window(later, -5, 5) + 0.5)
    t["burst:onset"] = np.log((out(aw, 0, 6) + 0.5) / (out(aw, -7, -1) + 0.5))
    t["ctxt:week"] = scaled(out(aw, -7, 7))
    t["ctxt:month"] = scaled(out(aw, -30, 30))
    t["ctxt:pm1"] = scaled(out(aw, -1, -1))
    t["ctxt:p2"] = scaled(out(aw, 2, 3))
    t["rank:facts"] = rank(facts)
    t["rank:freq"] = rank(frequency)
    t["rank:later"] = rank(later) / n
    t["rank:share"] = rank(frequency) / n
    t["raw:facts"] = facts
    t["raw:later"] = later
    t["raw:p"] = p0 + p1
    t["query:n"] = np.full(n, n)
    t["query:density"] = np.full(n, aw.sum() / (np.ptp(np.percentile(published, [10, 90])) + 1))
    t["week:day"] = (days + 3) % 7
    t["time:share"] = out(aw, -100000, 0) / aw.sum()
    # each article has one vote, shared among the days that it names
    per = np.bincount(e.owner, e.novelty, len(aw))
    t["vote:shared"] = scaled(total(fact / per[e.owner]))
    t["vote:root"] = scaled(total(fact / np.sqrt(per[e.owner])))
    pair = np.unique(slots * 100000 + np.clip(lag, 0, 99999), return_inverse=True)
    pw = np.zeros(len(pair[0]))
    np.maximum.at(pw, pair[1], fact)
    t["cite:days"] = scaled(np.bincount(pair[0] // 100000, pw * (pair[0] % 100000 > 0), n))
    t["cite:burst"] = (t["cite:days"] + 0.01) / (window(t["cite:days"], -7, 7) / 15 + 0.05)
    # a citing day shares one vote
    pd_, pslot = np.unique(published, return_inverse=True)
    cast = np.bincount(pslot[e.owner], fact * (lag > 0), len(pd_))
    t["cite:share"] = scaled(total(fact * (lag > 0) / (cast[pslot[e.owner]] + 1)))
    own = np.bincount(pslot[e.owner], fact, len(pd_))
    t["cite:own"] = total(fact * (lag == 0) / (own[pslot[e.owner]] + 0.5))
    t["cite:tomorrow"] = total(fact * (lag == 1) / (own[pslot[e.owner]] + 0.5))
    return t, frequency
