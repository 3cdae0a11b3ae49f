from django.db import migrations


class Migration(migrations.Migration):
    dependencies = [("classrooms", "0001_initial")]

    operations = [
        migrations.RenameField("attempt", "lesson", "session_id"),
        migrations.RenameField("attempt", "lesson_struck", "session_struck"),
    ]
