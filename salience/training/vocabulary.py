"""Derive the lexicon from WordNet and from how news uses each word. It stands in for the paper's Semafor."""

from collections import Counter
from collections.abc import Iterable
from dataclasses import dataclass, replace

import numpy as np
from numpy.typing import NDArray
from scipy.special import expit, logit

from salience.candidates import neighbour_cues, verb_odds
from salience.lexicon import ENTITY, FUNCTION, MODIFIER, NOUN, RESERVED_FORMS, VERB, Lexicon
from salience.tokens import tokenise
from salience.training.articles import words_of
from salience.training.wordnet import PARTS, WordNet

# Footnotes 3 and 4 of the paper.
LIGHT_VERBS = {
    "appear",
    "be",
    "become",
    "do",
    "get",
    "give",
    "go",
    "have",
    "keep",
    "make",
    "put",
    "seem",
    "set",
    "take",
}
REPORTING_VERBS = {"argue", "claim", "say", "suggest", "tell"}

# WordNet has no closed classes, and would read "was" as a plural and "will" as a bequest.
_CLOSED_CLASSES = """
    a about above according across after against ago all along also although am amid among an and another any anyone
    anything are around as at back be because been before behind being below between beyond both but by can could d
    despite did do does doing down during each either even ever every everyone everything few for from had has have
    having he her here hers herself him himself his how however i if in including inside into is it its itself just
    less like ll m many may me might more most much must my myself near neither never no nobody none nor not nothing
    now of off on once one only onto or other others our ours out outside over own per re s same several shall she
    should since so some someone something still such than that the their them themselves then there these they this
    those though through throughout to too toward towards under unless until up upon us ve very via was we well were
    what whatever when where whether which while who whom whose why will with within without would yet you your
"""
_FUNCTION_WORDS = frozenset(_CLOSED_CLASSES.split())
_SHARE_OF_VERB = (0.35, 0.1, 0.15, 0.4)
"""Roughly how a verb's uses divide among its inflections."""
_EVENTIVE, _EVENTIVE_IF_VERB_TOO = 0.3, 0.2
"""The least share of a lemma's uses that must name an event; less will do for a noun such as "spill"."""
_COMMON_CUES = 300
_WORDNET_WEIGHT = 20
"""How many occurrences in the news WordNet's own estimate counts for."""
_SURE = 20.0


@dataclass(frozen=True, slots=True)
class _Form:
    lemmas: tuple[str, str]
    roles: tuple[int, int] = (FUNCTION, FUNCTION)
    verb_odds: float = -np.inf
    inflection: int = 0
    word_class: str = "other"


def build(news: list[list[str]], wordnet: WordNet, least_uses: int = 15) -> Lexicon:
    """A form is kept if WordNet knows it and the batches of `news` use it, or if they use it `least_uses` times."""
    spellings: Counter[str] = Counter()
    for texts in news:
        tokens = tokenise(texts, [[]] * len(texts))
        spellings.update(dict(zip(tokens.spellings, np.bincount(tokens.spelling).tolist(), strict=True)))
    uses: Counter[str] = Counter()
    for spelling, count in spellings.items():
        if not spelling[0].isdigit():
            uses[spelling.lower()] += count

    forms = {form: _Form((form, form)) for form in RESERVED_FORMS}
    forms["<unknown>"] = _Form(("<unknown>",) * 2, (ENTITY, ENTITY))
    for form, count in uses.most_common():
        described = _describe(form, wordnet)
        if count >= least_uses or described.word_class != "other":
            forms[form] = described

    lemma_uses: Counter[str] = Counter()
    for form, described in forms.items():
        lemma_uses.update(dict.fromkeys(described.lemmas, uses[form]))
    lemmas = {lemma: number for number, (lemma, _) in enumerate(lemma_uses.most_common())}
    cues: dict[str, int] = {}
    cue = [
        cues.setdefault(form if rank < _COMMON_CUES else f"{it.word_class} {it.inflection}", len(cues))
        for rank, (form, it) in enumerate(forms.items())
    ]
    lexicon = Lexicon(
        form_text=_packed(forms),
        lemma_text=_packed(lemmas),
        lemma=np.array([[lemmas[lemma] for lemma in it.lemmas] for it in forms.values()], np.int32),
        role=np.array([it.roles for it in forms.values()], np.int8),
        verb_odds=np.array([it.verb_odds for it in forms.values()], np.float32),
        usually_name=np.array([spellings[form] <= 0.3 * uses[form] for form in forms]),
        inflection=np.array([it.inflection for it in forms.values()], np.int8),
        cue=np.array(cue, np.int16),
        cue_odds=np.zeros((2, len(_SHARE_OF_VERB), len(cues)), np.float32),
    )
    return _learn_cues(lexicon, news[:: 1 + len(news) // 30])


def _describe(form: str, wordnet: WordNet) -> _Form:
    if form in _FUNCTION_WORDS or len(form) == 1 or "_" in form:
        return _Form((form, form))
    entries = {part: entry for part in PARTS if (entry := wordnet.entry(form, part))}
    verb = entries.pop("verb", None)
    part = max(entries, key=lambda part: entries[part].uses, default="verb" if verb else "other")
    lemma, role = form, ENTITY
    if part == "noun":
        enough = _EVENTIVE_IF_VERB_TOO if verb else _EVENTIVE
        lemma, role = entries[part].lemma, NOUN if entries[part].eventive >= enough else ENTITY
    elif entries:
        role = MODIFIER
    if verb is None:
        return _Form((lemma, lemma), (role, role), inflection=int(lemma != form), word_class=part)

    inflection = 0 if form == verb.lemma else 1 if form.endswith("s") else 2 if form.endswith("ing") else 3
    odds = _SURE
    if entries:
        # A noun's plural is about a quarter of its uses.
        others = sum(entry.uses * (1 if entry.lemma == form else 0.25) for entry in entries.values())
        odds = float(np.log(verb.uses * _SHARE_OF_VERB[inflection] / others))
    verb_role = VERB if verb.eventive >= _EVENTIVE else MODIFIER
    if verb.lemma in LIGHT_VERBS | REPORTING_VERBS:
        verb_role = FUNCTION
    if lemma in LIGHT_VERBS | REPORTING_VERBS:
        role = min(role, ENTITY)
    return _Form((lemma, verb.lemma), (role, verb_role), odds, inflection, "verb" if odds > 0 else part)


def _learn_cues(lexicon: Lexicon, news: list[list[str]]) -> Lexicon:
    """Learn the cues from words whose part of speech is certain; then, by EM, how often the others are verbs."""
    read = [words_of(texts, lexicon) for texts in news]
    forms, sides = [], []
    for words in read:
        at = np.flatnonzero(lexicon.is_content[words.form])
        forms.append(words.form[at])
        sides.append(neighbour_cues(words.form, words.sentence, at, lexicon))
    form, cues = np.concatenate(forms), np.concatenate(sides, axis=1)

    def counts(chosen: NDArray[np.bool_]) -> NDArray[np.float64]:
        found = np.bincount(cues[:, chosen].ravel(), minlength=lexicon.cue_odds.size)
        return found.reshape(lexicon.cue_odds.shape) + 0.5

    prior = lexicon.verb_odds
    verbs, others = counts(prior[form] > 3), counts(prior[form] < -3)
    others[:, 2:] = others[:, :1]  # few words in -ing or -ed are sure not to be verbs, so all bare words stand in
    odds = np.log(verbs / verbs.sum(axis=2, keepdims=True)) - np.log(others / others.sum(axis=2, keepdims=True))
    lexicon = replace(lexicon, cue_odds=odds.astype(np.float32))

    uses = np.bincount(form, minlength=len(prior))
    for _ in range(5):
        as_verb = np.bincount(form, expit(verb_odds(form, list(cues), lexicon)), len(prior))
        share = (as_verb + _WORDNET_WEIGHT * expit(prior)) / (uses + _WORDNET_WEIGHT)
        lexicon = replace(lexicon, verb_odds=np.where(np.abs(prior) < _SURE, logit(share), prior).astype(np.float32))
    return lexicon


def _packed(words: Iterable[str]) -> NDArray[np.uint8]:
    return np.frombuffer("\n".join(words).encode(), np.uint8)
