from django.db import migrations


class Migration(migrations.Migration):
    dependencies = [("classrooms", "0017_first_groups")]

    operations = [migrations.RemoveField(model_name="wordlist", name="chosen_at")]
