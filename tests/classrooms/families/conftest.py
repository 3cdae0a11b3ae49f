import pytest
from django.test import Client


@pytest.fixture
def school_server(settings):
    settings.SITE_URL = "http://localhost"


@pytest.fixture
def phone():
    return Client(SERVER_NAME="localhost", enforce_csrf_checks=True)
