from django.db import migrations


class Migration(migrations.Migration):
    dependencies = [("classrooms", "0002_attempt_session")]

    operations = [
        migrations.RenameField("report", "owed_since", "pending_since"),
        migrations.RenameField(
            "teacher", "password_link_owed_since", "password_link_pending_since"
        ),
    ]
