"""Find event mentions and entities. Training, indexing and `events` all read articles through `read`."""

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np

from salience.lexicon import ANY_NAME, EDGE, NAME, NUMBER, UNKNOWN, Lexicon
from salience.tokens import Flags, Floats, Ints, Tokens, beside, tokenise
from temporal.mentions import Span

_HEADLINE_CAPITALS = 0.9
"""A sentence of three or more content words, with this share of them capitalised, is a headline."""


@dataclass(frozen=True, slots=True)
class Words:
    """The tokens of a batch, each with its reading. Sentences are numbered through the batch."""

    start: Ints
    end: Ints
    form: Ints
    """Every name has the form `ANY_NAME`."""
    lemma: Ints
    """A word that the lexicon lacks gets a number past its lemmas, which holds for this batch alone."""
    role: Ints
    sentence: Ints
    article_of_sentence: Ints

    @property
    def articles(self) -> int:
        return int(self.article_of_sentence.max(initial=-1)) + 1

    @property
    def first_sentences(self) -> Ints:
        """For each article, and then the number of sentences."""
        return np.searchsorted(self.article_of_sentence, np.arange(self.articles + 1))

    def article(self, tokens: Ints) -> Ints:
        return self.article_of_sentence[self.sentence[tokens]]


def read(texts: Sequence[str], sentences: Sequence[Sequence[Span]], lexicon: Lexicon) -> Words:
    tokens = tokenise(texts, sentences)
    forms = _look_up(tokens.spellings, lexicon)
    form = forms[tokens.spelling]
    name = _names(tokens, form, lexicon)
    shown = np.where(name, ANY_NAME, form)

    reading = 2 * form
    maybe_verb = np.flatnonzero(np.isfinite(lexicon.verb_odds)[shown])
    odds = verb_odds(shown[maybe_verb], neighbour_cues(shown, tokens.sentence, maybe_verb, lexicon), lexicon)
    reading[maybe_verb] += odds > 0

    lemma, role = lexicon.lemma.take(reading), lexicon.role.take(reading)
    role[name] = NAME
    unknown = np.flatnonzero(form == UNKNOWN)
    lemma[unknown] = len(lexicon.lemmas) + tokens.spelling[unknown]
    return Words(tokens.start, tokens.end, shown, lemma, role, tokens.sentence, tokens.article_of_sentence)


def neighbour_cues(form: Ints, sentence: Ints, at: Ints, lexicon: Lexicon) -> list[Ints]:
    """For the words before and after each of `at`, places in the flattened `cue_odds`."""
    _, inflections, cues = lexicon.cue_odds.shape
    row = lexicon.inflection[form[at]].astype(np.intp)
    return [
        (side * inflections + row) * cues + lexicon.cue.take(beside(form, sentence, at, step, EDGE))
        for side, step in enumerate((-1, 1))
    ]


def verb_odds(form: Ints, cues: list[Ints], lexicon: Lexicon) -> Floats:
    """Naive Bayes over the word and its two neighbours."""
    before, after = cues
    return lexicon.verb_odds[form] + lexicon.cue_odds.take(before) + lexicon.cue_odds.take(after)


def _look_up(spellings: list[str], lexicon: Lexicon) -> Ints:
    known = lexicon.forms.get
    return np.array([known(word.lower()) or (NUMBER if word[0].isdigit() else UNKNOWN) for word in spellings], np.intp)


def _names(tokens: Tokens, form: Ints, lexicon: Lexicon) -> Flags:
    """A capital marks a name, but at the start of a sentence and in a headline the word's habit decides."""
    content = lexicon.is_content[form]
    name: Flags = np.array([word[0].isupper() for word in tokens.spellings], bool)[tokens.spelling] & content
    at = np.flatnonzero(name)
    sentence, sentences = tokens.sentence[at], len(tokens.article_of_sentence)
    words = np.bincount(tokens.sentence, content, sentences)
    headline = (words >= 3) & (np.bincount(sentence, minlength=sentences) >= _HEADLINE_CAPITALS * words)
    openers = [EDGE, *(lexicon.forms.get(mark, EDGE) for mark in '":)-')]  # "(AP) - Talks began"
    unsure = at[headline[sentence] | np.isin(beside(form, tokens.sentence, at, -1, EDGE), openers)]
    name[unsure] = lexicon.usually_name[form[unsure]]
    return name
