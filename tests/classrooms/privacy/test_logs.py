from config.logs import FULL_ERRORS_FLAG
from tests.classrooms.accounts.cast import url
from tests.harness.site import Site

# The report cannot be read, and erasing fails with the child's name in the error's words.
DAMAGE = """
from django.db import connection
from classrooms.families.parent_links import make_link

from classrooms.models.reports import REPORT_FORMAT
damaged = {"overview": "Zephyrine"}
Report.objects.create(student=Student.objects.get(), content=damaged, format=REPORT_FORMAT)
connection.cursor().execute(
    "CREATE TRIGGER fault BEFORE DELETE ON classrooms_student "
    "BEGIN SELECT RAISE(ABORT, 'Failing row contains Zephyrine'); END"
)
make_link(Student.objects.get())
"""


def test_no_name_or_secret_link_is_logged_even_in_a_traceback():
    with Site(**{FULL_ERRORS_FLAG: ""}) as site:
        seeded = site.seed_class(["Zephyrine"])
        token, erase = site.shell(DAMAGE), url("erase-student", seeded.student_ids["Zephyrine"])
        with site.client(cookies=seeded.cookies) as client:
            client.get(erase)
            confirmed = {"confirmed": "on", "csrfmiddlewaretoken": client.cookies["csrftoken"]}
            responses = [
                client.post(erase, data=confirmed),
                client.get(url("parent-report", token)),
                client.get(url("parent-report", token) + "more/?name=Zephyrine"),
                client.post(url("invitation", token)),
            ]
        assert [response.status_code for response in responses] == [500, 500, 404, 403]
        assert "IntegrityError" in site.log
        assert "/parent/..." in site.log
        assert token not in site.log
        assert "Zephyrine" not in site.log
