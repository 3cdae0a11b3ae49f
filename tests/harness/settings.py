"""The settings of in-process tests: a laptop's, cut off from the user's own site."""

import atexit
import os
import shutil
import tempfile

from config.environment import STRICT_TEMPLATES_FLAG

for _name in list(os.environ):
    if _name in ("DATABASE_URL", "REDIS_URL", "EMAIL_URL") or _name.lstrip("_").startswith(
        "WORDPODS_"
    ):
        del os.environ[_name]
os.environ["WORDPODS_DATA"] = _folder = tempfile.mkdtemp(prefix="wordpods-tests-")
os.environ["WORDPODS_TIME_ZONE"] = "America/Chicago"
os.environ[STRICT_TEMPLATES_FLAG] = "1"  # the servers that tests start inherit it
atexit.register(shutil.rmtree, _folder, ignore_errors=True)

from config.settings import *  # noqa: E402, F403
from config.settings import DATA_FOLDER, DATABASES  # noqa: E402

PASSWORD_HASHERS = ["django.contrib.auth.hashers.MD5PasswordHasher"]
# A file, so that threads lock it as they do in a classroom.
DATABASES["default"]["TEST"] = {"NAME": str(DATA_FOLDER / "test.sqlite3")}
WHITENOISE_AUTOREFRESH = True  # or every test client would first list all the static files
