"""The tests' own guard against a template that reads what its view did not pass."""

import pytest
from django.template import Context, Template


def render(source):
    return Template(source).render(Context({"word": "frog", "nobody": None}))


@pytest.mark.parametrize(
    "source",
    [
        "{{ typo }}",
        "{{ word.typo|upper }}",
        "{% for each in typo %}{% endfor %}",
        "{% if word and word.typo %}{% endif %}",
        "{% if word %}{{ typo }}{% endif %}",
        "{% with other=typo %}{% endwith %}",
    ],
)
def test_an_undefined_variable_fails_the_test(source):
    with pytest.raises(pytest.fail.Exception, match="Undefined 'typo'"):
        render(source)


def test_a_template_may_ask_about_an_optional_flag():
    assert render("{% if on_paper or nobody.name %}yes{% else %}no{% endif %}") == "no"
