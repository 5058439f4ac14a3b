"""The four contexts of a mention."""

from datetime import date

from temporal.clauses import Clause
from temporal.mentions import Context
from temporal.tenses import Tense

_CONTEXTS = [Context(flags) for flags in range(16)]


def contexts(clause: Clause, day: date, today: date, *, quoted: bool) -> Context:
    to_come = clause.tense is Tense.FUTURE or (clause.tense is Tense.INTENDED and clause.modal)
    to_come = to_come or ("later" in clause.before[:2] and clause.lean > 0)
    future = day > today or (day == today and to_come and (clause.awaited or not clause.of_noun))
    # In "Monday's ruling could be reversed" the ruling is a fact.
    modal = clause.modal and (future or not clause.of_noun)
    return _CONTEXTS[future | modal << 1 | (quoted or clause.attributed) << 2 | clause.speaks << 3]
