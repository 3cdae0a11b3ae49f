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

DEFAULT_LABEL = "Family"
MOST_LINKS = 12

# Most previews run no script, and so never say that they opened a page. These may.
_PREVIEWERS = re.compile(r"bot[/-]|crawler|spider|preview|externalhit|^whatsapp", re.IGNORECASE)


def has_public_url() -> bool:
    """Whether the site has an address that works from home. A laptop has none."""
    return bool(settings.SITE_URL)


@transaction.atomic
def link_for(student: Student, label: str = DEFAULT_LABEL) -> ParentLink:
    """Get or create the link with this label, and turn sharing on."""
    parent_pages.enable_sharing([student])
    links = list(ParentLink.objects.filter(student=student))
    for link in links:
        if link.label.casefold() == label.casefold() and token_of(link):
            return link
    if len(links) >= MOST_LINKS:
        raise ServiceError(f"A child can have {MOST_LINKS} links. Turn one off to make another.")
    seed = new_token()
    return student.parent_links.create(label=label, seed=seed, token_hash=hashed(_token(seed)))


def make_link(student: Student) -> str:
    """Get or create the family's default link, and return its token."""
    return _token(link_for(student).seed)


def token_of(link: ParentLink) -> str | None:
    """Work out a link's token. It is None if the link was made under another secret key."""
    token = _token(link.seed)
    return token if hashed(token) == link.token_hash else None


def record_opened(token: str, *, browser: str) -> None:
    if not _PREVIEWERS.search(browser):
        ParentLink.objects.filter(token_hash=hashed(token)).update(opened_at=timezone.now())


def revoke_link(*, student: Student, link_id: int) -> None:
    student.parent_links.filter(pk=link_id).delete()


def _token(seed: str) -> str:
    digest = salted_hmac("parent link", seed, algorithm="sha256").digest()
    return urlsafe_b64encode(digest[:24]).decode()
