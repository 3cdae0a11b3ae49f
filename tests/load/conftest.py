import pytest

pytest.register_assert_rewrite("tests.load.audit")


@pytest.fixture(params=["laptop", "school server"])
def either_site(request):
    return request.getfixturevalue("site" if request.param == "laptop" else "school_site")
