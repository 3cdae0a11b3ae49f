"""Versions, which tell whether a screen is out of date.

A table's version grows with every change that its tablets show. A session's grows with every change
that is made under its lock, which a move is not.
"""

from collections.abc import Mapping

import msgspec

_TABLE_CHANGES = 10**7  # more than all of a session's tables will ever have


class Versions(msgspec.Struct, frozen=True):
    """The versions of a session, and of some of its tables by id."""

    session: int = 0
    tables: Mapping[int, int] = {}

    @property
    def number(self) -> int:
        """One number, by which a page orders its screens, even as it goes from table to table."""
        return self.session * _TABLE_CHANGES + sum(self.tables.values())

    def merged(self, news: "Versions") -> "Versions":
        """Return the later of each version. News may come twice, or out of order.

        News that has a session's version lists all its tables, so any other has been deleted.
        """
        ids = news.tables if news.session > self.session else {*self.tables, *news.tables}
        tables = {pk: max(self.tables.get(pk, 0), news.tables.get(pk, 0)) for pk in ids}
        return Versions(max(self.session, news.session), tables)
