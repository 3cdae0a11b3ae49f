"""Private links to one child's page.

A token is worked out from a random seed and the secret key. So a link can be shown again, the
database alone gives none away, and its stored hash keeps it working if the key is changed.
"""

import re
from base64 import urlsafe_b64encode

from django.conf import settings
from django.db import transaction
from django.utils import timezone
from django.utils.crypto import salted_hmac

from classrooms.exceptions import ServiceError
from classrooms.families import parent_pages
from classrooms.models import ParentLink, Student
from classrooms.tokens import hashed, new_token

USUAL_LABEL = "Family"
MOST_LINKS = 12

# Most previews run no script, and so never say that they opened a page. These may.
_PREVIEWERS = re.compile(r"bot[/-]|crawler|spider|preview|externalhit|^whatsapp", re.IGNORECASE)


def reach_home() -> bool:
    """A laptop has no address that works outside the school."""
    return bool(settings.SITE_URL)


@transaction.atomic
def link_for(student: Student, label: str = USUAL_LABEL) -> ParentLink:
    """An adult has one link, however often it is asked for. Sharing is on from then on."""
    parent_pages.turn_on([student])
    links = list(ParentLink.objects.filter(student=student))
    for link in links:
        if link.label.casefold() == label.casefold() and token_of(link):
            return link
    if len(links) >= MOST_LINKS:
        raise ServiceError(f"A child can have {MOST_LINKS} links. Revoke one to make another.")
    seed = new_token()
    return student.parent_links.create(label=label, seed=seed, token_hash=hashed(_token(seed)))


def make_link(student: Student) -> str:
    """The token of the family's link."""
    return _token(link_for(student).seed)


def token_of(link: ParentLink) -> str | None:
    """None if the link was made under another secret key."""
    token = _token(link.seed)
    return token if hashed(token) == link.token_hash else None


def note_opened(token: str, *, browser: str) -> None:
    if not _PREVIEWERS.search(browser):
        ParentLink.objects.filter(token_hash=hashed(token)).update(opened_at=timezone.now())


def revoke_link(*, student: Student, link_id: int) -> None:
    student.parent_links.filter(pk=link_id).delete()


def _token(seed: str) -> str:
    digest = salted_hmac("parent link", seed, algorithm="sha256").digest()
    return urlsafe_b64encode(digest[:24]).decode()
