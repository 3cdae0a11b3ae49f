"""Django's mail settings, from EMAIL_URL and WORDPODS_MAIL_FROM."""

import os
from typing import Any
from urllib.parse import urlsplit

import environ
from django.core.exceptions import ValidationError
from django.core.validators import EmailValidator

from config.environment import SetupError

_DEFAULT_PORTS = {"smtp": 25, "smtp+tls": 587, "smtp+ssl": 465}


def mail_settings(site_url: str) -> dict[str, Any]:
    url, sender = os.environ.get("EMAIL_URL", ""), os.environ.get("WORDPODS_MAIL_FROM", "")
    if not url:
        return {"MAIL_IS_SET_UP": False}
    try:
        parts = urlsplit(url)
        port = parts.port or _DEFAULT_PORTS.get(parts.scheme)
    except ValueError:
        port = None
    if not port or parts.scheme not in _DEFAULT_PORTS or not parts.hostname:
        raise SetupError("EMAIL_URL must look like smtp+tls://user:password@mail.school.example")
    try:
        EmailValidator(message="")(sender)
    except ValidationError as error:
        raise SetupError(
            "With EMAIL_URL, set WORDPODS_MAIL_FROM to an address such as wordpods@school.example"
        ) from error
    if not site_url:
        raise SetupError("With EMAIL_URL, set WORDPODS_URL too: links in mail start with it.")
    return {
        **environ.Env.email_url_config(url),
        "EMAIL_PORT": port,
        "EMAIL_TIMEOUT": 30,  # for each answer. A server may scan a message before it takes it.
        "DEFAULT_FROM_EMAIL": f"Wordpods <{sender}>",
        "MAIL_IS_SET_UP": True,
    }
