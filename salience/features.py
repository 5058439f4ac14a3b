"""The default model's features: a row for each event, for a whole batch at once.

No sum here runs across articles and none goes through BLAS, so an article's rows never depend on its batch.
"""

from dataclasses import dataclass

import numpy as np

from salience.candidates import Words
from salience.lexicon import EDGE
from salience.terms import Terms
from salience.tokens import Floats, Ints, beside

NEIGHBOURS = (-2, -1, 0, 1, 2)

type Columns = dict[str, Floats | Ints]


@dataclass(frozen=True, slots=True)
class Priors:
    """What training learned of single words. A lift is the log of salient events seen over those expected."""

    lemma: Floats
    """Rows: inverse document frequency, share salient, lift as any word, lift as an event. Last column: unknown."""
    form: Floats
    """Rows: an event's lift with this form at each of `NEIGHBOURS`, then anywhere in its sentence."""
    topic: Floats
    """A short embedding for each common lemma, and a last row for the rest."""


def extract(words: Words, found: Terms, priors: Priors) -> Columns:
    """Columns in the order of `found.events`."""
    terms = found.terms
    first_token = found.content[terms.first]
    lemma, article = words.lemma[first_token], words.article(first_token)
    bounds = np.searchsorted(words.sentence, words.first_sentences)
    idf, share, lift, event_lift = priors.lemma.take(lemma, axis=1, mode="clip")
    repetition = np.log(terms.size.astype(np.float32))
    weight = repetition * idf
    weight = weight / (np.sqrt(np.bincount(article, weight * weight)) + 1)[article]

    term = terms.of[found.mentions[found.events.first]]
    home = article[term]
    start, length = bounds[home], np.diff(bounds)[home]
    return {
        "count": terms.size[term],
        "density": terms.size[term] / length,
        "weight": weight[term],
        "first_mention": found.heads - start,
        "first_use": first_token[term] - start,
        "last_mention": (found.content[_most(found.mentions, found)] - start) / length,
        "idf": idf[term],
        "share_salient": share[term],
        "lift": lift[term],
        "event_lift": event_lift[term],
        "article_length": length,
        "article_repetition": _mean(repetition, article, words.articles)[home],
        **_topic(priors.topic.take(lemma, axis=0, mode="clip"), (repetition + 0.3) * idf * share, article, term),
        **_mentions(words, found, priors, repetition, weight),
    }


def _topic(vectors: Floats, weight: Floats, article: Ints, term: Ints) -> Columns:
    """The paper's voting in one product: each event against the weighted mean of its article's words."""
    opens = np.diff(article, prepend=-1) > 0
    centres = np.add.reduceat(vectors * weight[:, None], np.flatnonzero(opens))
    centres /= np.linalg.norm(centres, axis=1, keepdims=True) + 1e-6
    vector, centre = vectors[term], centres[np.cumsum(opens)[term] - 1]
    return {
        "vote": np.einsum("ij,ij->i", vector, centre),
        **{f"event_topic_{axis}": vector[:, axis] for axis in range(3)},
        **{f"article_topic_{axis}": centre[:, axis] for axis in range(4)},
    }


def _mentions(words: Words, found: Terms, priors: Priors, repetition: Floats, weight: Floats) -> Columns:
    """Where and among what words the event is mentioned. `repetition` and `weight` are of each term."""
    events, sentences = found.events, len(words.article_of_sentence)
    token = found.content[found.mentions]
    sentence, term_sentence = words.sentence[token], words.sentence[found.content[found.terms.first]]
    article = words.article_of_sentence[sentence]
    lengths = np.bincount(words.sentence, minlength=sentences)

    style = _mean(priors.form[-1].take(words.form), words.sentence, sentences)
    centrality = _mean(repetition[found.terms.of], words.sentence[found.content], sentences)[sentence]
    novelty = np.bincount(term_sentence, weight, sentences)[sentence]
    earliness = 1 / (3 + sentence - words.first_sentences[article])
    lifts = [
        row.take(beside(words.form, words.sentence, token, step, EDGE))
        for row, step in zip(priors.form[:-1], NEIGHBOURS, strict=True)
    ]
    before, own, after = lifts[0] + lifts[1], lifts[2], lifts[3] + lifts[4]
    # Trees cannot add up mentions, so each gets a rough worth of its own first.
    promise = np.exp(0.6 * (before + own + after) + 3 * style[sentence] + 0.7 * centrality) * np.sqrt(earliness)

    def total(values: Floats | Ints) -> Floats:
        return np.bincount(events.of, values)

    return {
        "promise": total(promise),
        "best_promise": _most(promise, found),
        "earliness": total(earliness),
        "form_lift": own[events.first],
        "lift_before": total(before),
        "lift_after": total(after),
        "place_in_sentence": total(token - (np.cumsum(lengths) - lengths)[sentence]) / events.size,
        "sentence_length": lengths[sentence[events.first]],
        "sentence_style": _most((style * lengths)[sentence], found),
        "sentence_centrality": total(centrality) / events.size,
        "sentence_novelty": total(novelty) / events.size,
        "article_style": _mean(style, words.article_of_sentence, words.articles)[article[events.first]],
    }


def _mean(values: Floats, group: Ints, groups: int) -> Floats:
    """Shrunk a little towards zero, which also serves an empty group."""
    return np.bincount(group, values, groups) / (np.bincount(group, minlength=groups) + 2)


def _most[Values: (Floats, Ints)](of_mentions: Values, found: Terms) -> Values:
    most = of_mentions[found.events.first]
    np.maximum.at(most, found.events.of, of_mentions)
    return most
