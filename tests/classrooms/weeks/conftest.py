import pytest

from classrooms.weeks.regrouping import add_group


@pytest.fixture
def maple(classroom):
    return classroom.groups.first()


@pytest.fixture
def willow(classroom):
    return add_group(classroom)
