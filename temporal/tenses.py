"""The tense and modality of a verb, read from its auxiliaries or from the verb that it depends on."""

import re
from enum import Enum, auto

from temporal import nouns, verbs
from temporal.governors import LAST_VERB, NEXT_FINITE, Window

_VERB_AND_OBJECT = re.compile(r"[DZBEGe][dnNjvz9]*r?$")
_INVERTED = re.compile(r"m(?:N+|d[nNjvz]{1,3})$")


class Tense(Enum):
    PAST = auto()
    PERFECT = auto()
    PRESENT = auto()
    PROGRESSIVE = auto()
    INTENDED = auto()
    """Probably still to come: "agreed to meet", "could meet"."""
    FUTURE = auto()
    NONE = auto()


def tense_and_modality(window: Window, verb: int) -> tuple[Tense, bool]:
    words, letters = window.words, window.letters
    first = _group_start(window, verb)
    opener, letter = words[first].lower(), letters[first]
    if letter == "m":
        if opener in verbs.WILL:
            return Tense.FUTURE, False
        if opener == "could" and _is_denied(window, first):
            return Tense.NONE, True  # most often a past: "could not be reached on Monday"
        past = "have" in words[first:verb] or _is_past_modal(window, first, verb)
        return Tense.PAST if past else Tense.INTENDED, opener in verbs.MODALS
    if letter == "t":
        return _of_infinitive(window, verb, first)
    if letter in "BZ" and letters.endswith("c", 0, first) and not opener.endswith("s") and opener not in verbs.BE:
        return _of_second_verb(window, first)
    if letter in "Ee" and letters.endswith("c", 0, first) and (head := LAST_VERB.match(letters, 0, first)):
        passive = head.end() - 1
        if words[passive - 1] == "be":
            return tense_and_modality(window, passive)  # "must be agreed and signed"
    if (head_verb := _causer(window, first)) is not None:
        return tense_and_modality(window, head_verb)
    return _of_gerund(window, first) if letter == "G" else (_of_finite(window, verb, first), False)


def _is_denied(window: Window, modal: int) -> bool:
    return window.words[modal + 1 : modal + 2] in (["not"], ["n't"], ["n’t"])


def _is_past_modal(window: Window, modal: int, verb: int) -> bool:
    """As in "would not comment" and "smoke could be seen", unless someone said or supposed it."""
    words, opener = window.words, window.words[modal]
    if opener == "would":
        refused = _is_denied(window, modal) and words[verb] in verbs.WITHHELD
        return refused and verbs.SAYING.isdisjoint(words[:modal]) and "if" not in words[:modal]
    if opener != "could" or words[verb] not in verbs.PERCEIVED:
        return False
    return nouns.CASES.isdisjoint(words) and "as" not in words[verb + 1 : verb + 2] and "if" not in words


def _of_second_verb(window: Window, verb: int) -> tuple[Tense, bool]:
    """A bare verb after "and" shares a modal ("will land and refuel"), but not a past ("shut and reopen")."""
    head = LAST_VERB.match(window.letters, 0, verb)
    if not head:
        return Tense.PRESENT, False
    tense, modal = tense_and_modality(window, head.end() - 1)
    own = tense in (Tense.PAST, Tense.PERFECT) and head[0][-1] != "B" and "tB" not in head[0]
    return (Tense.PRESENT, False) if own and window.words[verb] in verbs.TIMETABLED else (tense, modal)


def _causer(window: Window, verb: int) -> int | None:
    """The verb whose time this one shares, as in "would have the bill signed" and "helped send prices down"."""
    words, letters, start = window.words, window.letters, max(0, verb - 7)
    causers = verbs.CAUSE if letters[verb] in "Ee" else verbs.HELP if letters[verb] in "BZ" else None
    if not causers or causers.isdisjoint(words[start:verb]):
        return None
    found = _VERB_AND_OBJECT.search(letters, start, verb)
    if not found or words[found.start()] not in causers or words[verb] in verbs.AUXILIARIES:
        return None
    return found.start() if causers is verbs.HELP or letters[found.start()] == "B" else None


def _group_start(window: Window, verb: int) -> int:
    """The first auxiliary, modal or "to" of the verb."""
    words, letters = window.words, window.letters
    first = verb
    for index in range(verb - 1, -1, -1):
        if letters.startswith("t@", index):
            break  # "the year to May 31 was"
        if letters[index] in "mt":
            return index
        if words[index] in verbs.AUXILIARIES and letters[index] != "d":
            first = index
        elif letters[index] in "Nnvz" and (modal := _INVERTED.search(letters, max(0, index - 4), index + 1)):
            inverted = words[modal.start()].lower() in ("should", "would", "could") and letters[first] not in "De"
            return modal.start() if inverted else first  # "should the vote be lost"
        elif (
            letters[index] not in "r@" and words[index] not in ("no", "longer") and not letters.startswith("i@", index)
        ):
            break
    return first


def _of_finite(window: Window, verb: int, first: int) -> Tense:
    words, letters = window.words, window.letters
    past = letters[first] in "DEe"
    if words[verb] in verbs.ARRANGED or (words[verb] in verbs.BE and "due" in words[verb : verb + 3]):
        return Tense.INTENDED if past else Tense.FUTURE
    if past:
        return Tense.PAST
    if first < verb and words[first] in verbs.HAVE:
        return Tense.PERFECT
    return Tense.PROGRESSIVE if letters[verb] == "G" or "being" in words[first:verb] else Tense.PRESENT


def _of_infinitive(window: Window, verb: int, to: int) -> tuple[Tense, bool]:
    words = window.words
    head = words[to - 1].lower() if to else ""
    if words[to + 1] == "have" and verb > to + 1:
        return Tense.PAST, False  # "is thought to have died"
    if head in verbs.PLANNED or head in verbs.BE:
        auxiliaries = words[max(0, to - 4) : to]
        if "had" in auxiliaries:
            return Tense.NONE, False  # a plan that was dropped can lie on either side
        if "be" in auxiliaries and not verbs.MODALS.isdisjoint(auxiliaries):
            return Tense.INTENDED, True  # "may be ready to vote"
        return Tense.INTENDED if "was" in auxiliaries or "were" in auxiliaries else Tense.FUTURE, False
    tense, modal = _of_head(window, to) or (Tense.INTENDED, False)
    if head in nouns.TAKE_INFINITIVE and window.letters[to - 1] == "n":
        modal = False
    intended = words[to + 1] == "be" or not verbs.INTENDED.isdisjoint(words[max(0, to - 3) : to])
    if head in verbs.INTENDED and tense in (Tense.PRESENT, Tense.PROGRESSIVE):
        tense = Tense.FUTURE
    return Tense.INTENDED if intended and tense is not Tense.FUTURE else tense, modal


def _of_gerund(window: Window, gerund: int) -> tuple[Tense, bool]:
    letters = window.letters
    if not LAST_VERB.match(letters, 0, gerund):  # "Speaking on Friday, he said"
        main = NEXT_FINITE.match(letters, max(gerund, window.at) + 1)
        return Tense.PAST if main and letters[main.end() - 1] in "De" else Tense.NONE, False
    if is_consequence(window, gerund) and (main := NEXT_FINITE.match(letters, 0, gerund)):
        return tense_and_modality(window, main.end() - 1)[0], False
    tense, modal = _of_head(window, gerund) or (Tense.NONE, False)
    # In "may need help in paying" the gerund belongs to the noun.
    of_noun = letters.endswith(("ni", "vi", "zi"), 0, gerund) and window.words[gerund - 1] in ("of", "in", "for")
    return tense, modal and not of_noun and window.words[gerund - 1] != "after"


def is_consequence(window: Window, verb: int) -> bool:
    """As in "said it would cut jobs, sending its shares up": the verb hangs on the whole sentence."""
    return window.letters.endswith(",G", 0, verb + 1) and window.words[verb] not in verbs.LIKE_PREPOSITIONS


def _of_head(window: Window, dependent: int) -> tuple[Tense, bool] | None:
    head = LAST_VERB.match(window.letters, 0, dependent)
    return tense_and_modality(window, head.end() - 1) if head else None
