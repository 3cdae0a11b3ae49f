"""A range of days in the school's time zone, both ends included. Either may be open."""

from dataclasses import dataclass
from datetime import date, datetime, time

from django.db.models import QuerySet
from django.utils import timezone

from classrooms.models import Attempt


@dataclass(frozen=True)
class Period:
    first: date | None = None
    last: date | None = None

    def __bool__(self) -> bool:
        return bool(self.first or self.last)

    @property
    def key(self) -> str:
        """The period as text, such as "2026-09-01/". `from_key` reads it."""
        return f"{self.first or ''}/{self.last or ''}"

    @classmethod
    def from_key(cls, key: str) -> "Period":
        return cls(*(date.fromisoformat(day) if day else None for day in key.split("/")))

    def of(self, attempts: QuerySet[Attempt]) -> QuerySet[Attempt]:
        zone = timezone.get_default_timezone()
        if self.first:
            attempts = attempts.filter(made_at__gte=datetime.combine(self.first, time.min, zone))
        if self.last:
            attempts = attempts.filter(made_at__lte=datetime.combine(self.last, time.max, zone))
        return attempts


ALL_TIME = Period()
