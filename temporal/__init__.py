"""The linguistic analysis: sentences, the days that they name, and each mention's contexts.

Imports no other package of the project. Importing this one loads neither the rules nor spaCy.
"""

from datetime import date, datetime

from temporal.mentions import Mention


def tag(text: str, published: date) -> list[Mention]:
    """The days that an English news text names, in order, given the day on which it was published.

    >>> tag("He said so on Monday.", date(2011, 3, 16))[0].day
    datetime.date(2011, 3, 14)
    """
    from temporal.analysis import analyse

    day = published.date() if isinstance(published, datetime) else published
    return analyse([(text, day)])[0].mentions
