"""Test clients for a session's teacher and tablets, and readers of their responses."""

import re
from html import unescape

from django.test import Client

from classrooms.accounts.tablets import TABLET_COOKIE


def stranger():
    return Client(SERVER_NAME="localhost")


def signed_in(teacher):
    client = stranger()
    client.force_login(teacher)
    return client


def teacher_of(driver):
    return signed_in(driver.classroom.teachers.first())


def holding(tablet):
    client = stranger()
    client.cookies[TABLET_COOKIE] = tablet.token
    return client


def tablets_of(driver):
    """Every child joins, and gets a client."""
    return [holding(driver.join(child)) for child in driver.children]


def words_on(response):
    """The page's text, with one space between words."""
    return " ".join(unescape(re.sub("<[^>]*>", " ", response.text)).split())


def token_on(response):
    return re.search('data-token="([^"]*)"', response.text)[1]
