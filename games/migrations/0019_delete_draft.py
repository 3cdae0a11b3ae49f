from django.db import migrations


class Migration(migrations.Migration):
    dependencies = [
        ("games", "0018_copy_drafts"),
    ]

    operations = [migrations.DeleteModel(name="Draft")]
