from django.db import connection
from django.db.migrations.executor import MigrationExecutor


def migrations_are_owed() -> bool:
    executor = MigrationExecutor(connection)
    return bool(executor.migration_plan(executor.loader.graph.leaf_nodes()))
