"""Django's settings. All are internal: a site is set up through environment variables."""

from pathlib import Path
from typing import Any

import django_stubs_ext
import environ
import jinja2
from django.utils.functional import lazy

from config import environment
from config.mail import mail_settings

django_stubs_ext.monkeypatch()

_CONFIG = Path(__file__).resolve().parent
# The wheel carries templates/, static/ and docs/teachers/ inside this package.
_ASSETS = _CONFIG if (_CONFIG / "templates").is_dir() else _CONFIG.parent
GUIDE_FOLDER = _ASSETS / "docs" / "teachers"

DATA_FOLDER = environment.data_folder()
DATABASE_URL, REDIS_URL = environment.server_urls()
ON_LAPTOP = not DATABASE_URL
DEMO = environment.is_demo()
SITE_URL = environment.site_url()
MAX_TABLETS = environment.max_tablets(300 if ON_LAPTOP else 400)
globals().update(mail_settings(SITE_URL))

DEBUG = False
# Lazy, so that commands which store nothing need no data folder.
SECRET_KEY = lazy(environment.secret_key, str)(DATA_FOLDER)
ROOT_URLCONF = "config.urls"
DEFAULT_AUTO_FIELD = "django.db.models.BigAutoField"
LANGUAGE_CODE = "en-us"
TIME_ZONE = environment.time_zone()

INSTALLED_APPS = [
    "config.ops",
    "games",
    "classrooms",
    "django.contrib.auth",
    "django.contrib.contenttypes",
    "django.contrib.messages",
    "django.contrib.sessions",
    "django.contrib.staticfiles",
    "django.forms",
    "django_htmx",
]

MIDDLEWARE = [
    "config.middleware.validate_host",
    "django.middleware.security.SecurityMiddleware",
    "config.middleware.TextGZipMiddleware",
    "config.static_files.StaticFilesMiddleware",
    "config.middleware.disable_caching",
    "csp.middleware.CSPMiddleware",
    "config.middleware.reject_nul",
    "config.middleware.OversizedIdMiddleware",
    "config.middleware.fail_fast_in_database_outage",
    "config.repeated_forms.replay_repeated_forms",
    "django.contrib.sessions.middleware.SessionMiddleware",
    "django.middleware.common.CommonMiddleware",
    "django.middleware.csrf.CsrfViewMiddleware",
    "django.contrib.auth.middleware.AuthenticationMiddleware",
    "django_htmx.middleware.HtmxMiddleware",
    "config.middleware.htmx_redirects",
    "django.contrib.auth.middleware.LoginRequiredMiddleware",
    "django.contrib.messages.middleware.MessageMiddleware",
    "django.middleware.clickjacking.XFrameOptionsMiddleware",
    "classrooms.accounts.middleware.ThrottleMiddleware",
    "games.views.projector_cover.ProjectorCoverMiddleware",
]

TEMPLATES = [
    {
        "BACKEND": "django.template.backends.django.DjangoTemplates",
        "DIRS": [_ASSETS / "templates"],
        "APP_DIRS": True,
        "OPTIONS": {
            "builtins": [
                "django.templatetags.static",
                "classrooms.templatetags.graphics",
                "classrooms.templatetags.tabs",
            ],
            "context_processors": [
                "django.template.context_processors.request",
                "django.contrib.auth.context_processors.auth",
                "django.contrib.messages.context_processors.messages",
            ],
        },
    },
    {
        # Every move renders live screens again, and Jinja renders them several times as fast.
        "NAME": "screens",
        "BACKEND": "django.template.backends.jinja2.Jinja2",
        "DIRS": [_ASSETS / "templates"],
        "OPTIONS": {
            "environment": "games.views.jinja.environment",
            # Outside tests an undefined variable is blank, so that no game stops for one.
            "undefined": jinja2.StrictUndefined
            if environment.has_strict_templates()
            else jinja2.ChainableUndefined,
        },
    },
]
FIXED_SEED = environment.fixed_seed()
FORM_RENDERER = "classrooms.forms.FormRenderer"
# Messages name children, so they stay on the server.
MESSAGE_STORAGE = "django.contrib.messages.storage.session.SessionStorage"

STATIC_URL = "/static/"
STATICFILES_DIRS = [_ASSETS / "static"]
STATICFILES_FINDERS = [
    "config.static_files.UnhashedFinder",
    "django.contrib.staticfiles.finders.AppDirectoriesFinder",
    "games.staticfiles.ActivityFinder",
]
WHITENOISE_USE_FINDERS = True
WHITENOISE_MAX_AGE = 60  # then a browser asks whether the file has changed, so upgrades show
WHITENOISE_ALLOW_ALL_ORIGINS = False

# PostgreSQL takes about as long to plan a tap's joins as to run them, so repeated ones are kept.
PREPARED_STATEMENTS = {"server_side_binding": True, "prepare_threshold": 2}
DATABASES: dict[str, dict[str, Any]]
if ON_LAPTOP:
    DATABASES = {
        "default": {
            "ENGINE": "config.backends.sqlite",
            "NAME": DATA_FOLDER / "wordpods.sqlite3",
            "CONN_MAX_AGE": None,
            "OPTIONS": {
                # The default mode fails, instead of waiting, when two readers start to write.
                "transaction_mode": "IMMEDIATE",
                "timeout": 20,
                "init_command": (
                    "PRAGMA journal_mode=WAL; PRAGMA synchronous=FULL; PRAGMA secure_delete=ON; "
                    "PRAGMA checkpoint_fullfsync=ON"
                ),
            },
        }
    }
    CACHES: dict[str, dict[str, Any]] = {
        "default": {
            "BACKEND": "django.core.cache.backends.locmem.LocMemCache",
            "OPTIONS": {"MAX_ENTRIES": 10_000},
        }
    }
else:
    DATABASES = {"default": environ.Env.db_url_config(DATABASE_URL)}
    DATABASES["default"]["CONN_HEALTH_CHECKS"] = True
    DATABASES["default"]["OPTIONS"] = {
        "connect_timeout": 3,
        "tcp_user_timeout": 10_000,
        **PREPARED_STATEMENTS,
        **DATABASES["default"].get("OPTIONS", {}),
        # Giving up soon makes the pool try afresh, instead of backing off for minutes.
        "pool": {"min_size": 2, "max_size": 12, "timeout": 2, "reconnect_timeout": 2},
    }
    CACHES = {
        "default": {
            "BACKEND": "config.backends.cache.RedisOrMemory",
            "LOCATION": REDIS_URL,
            "KEY_PREFIX": "wordpods",
            "OPTIONS": {"socket_timeout": 1, "socket_connect_timeout": 1},
        }
    }

AUTH_USER_MODEL = "classrooms.Teacher"
AUTHENTICATION_BACKENDS = ["classrooms.access.TeacherBackend"]
AUTH_PASSWORD_VALIDATORS = [
    {"NAME": "django.contrib.auth.password_validation.MinimumLengthValidator"},
    {"NAME": "django.contrib.auth.password_validation.CommonPasswordValidator"},
]
LOGIN_URL = "sign-in"
LOGIN_REDIRECT_URL = "home"
LOGOUT_REDIRECT_URL = "sign-in"

ALLOWED_HOSTS = ["*"]  # a laptop's address changes, so validate_host checks each request
CSRF_TRUSTED_ORIGINS = [SITE_URL] if SITE_URL else []
SESSION_COOKIE_NAME = "wordpods_teacher"
SESSION_COOKIE_AGE = 12 * 60 * 60
SESSION_COOKIE_SECURE = CSRF_COOKIE_SECURE = SITE_URL.startswith("https://")
if SESSION_COOKIE_SECURE:
    MIDDLEWARE.insert(1, "config.middleware.redirect_to_https")
    SECURE_HSTS_SECONDS = 365 * 24 * 60 * 60
    SILENCED_SYSTEM_CHECKS = [
        "security.W008",  # Django's own redirect, which redirect_to_https replaces
        # These ask for HTTPS on every name below the site's, which may be a school's other servers.
        "security.W005",
        "security.W021",
    ]
else:
    SECURE_CROSS_ORIGIN_OPENER_POLICY = None  # browsers complain of this header on plain HTTP
CONTENT_SECURITY_POLICY = {
    "DIRECTIVES": {
        "default-src": ["'self'"],
        "base-uri": ["'none'"],
        "form-action": ["'self'"],
        "frame-ancestors": ["'none'"],
    }
}

# Room for a class list at its own limit. Uploads stay in memory, and never reach the disk.
MAX_REQUEST_BYTES = 6 * 1024 * 1024
DATA_UPLOAD_MAX_MEMORY_SIZE = FILE_UPLOAD_MAX_MEMORY_SIZE = MAX_REQUEST_BYTES
FILE_UPLOAD_HANDLERS = ["django.core.files.uploadhandler.MemoryFileUploadHandler"]

LOGGING = {
    "version": 1,
    "disable_existing_loggers": False,
    "formatters": {"plain": {"()": "config.logs.RedactingFormatter"}},
    "filters": {"once": {"()": "config.logs.DuplicateFilter"}},
    "handlers": {
        "console": {"class": "logging.StreamHandler", "formatter": "plain", "filters": ["once"]}
    },
    "root": {"handlers": ["console"], "level": "WARNING"},
    "loggers": {"django": {"handlers": [], "level": "ERROR"}},
}
