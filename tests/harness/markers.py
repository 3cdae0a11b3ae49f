"""Tells which tests are `slow`: those that start a server, a browser or another process."""

FOLDERS = {"browser", "deploy", "load"}
FIXTURES = {"postgres", "school_site", "shared_site", "site"}
# What a test calls to start a process without a fixture.
STARTERS = {"Postgres", "Process", "Redis", "SchoolSite", "Site", "manage", "subprocess"}


def is_slow(item):
    folder = item.path.relative_to(item.config.rootpath / "tests").parts[0]
    return (
        folder in FOLDERS
        or not FIXTURES.isdisjoint(item.fixturenames)
        or not STARTERS.isdisjoint(_names_used_by(item.function, set()))
    )


def _names_used_by(function, seen):
    """The names in a function's code, and in the functions of its own file that it calls."""
    for name in set(function.__code__.co_names) - seen:
        seen.add(name)
        helper = function.__globals__.get(name)
        if getattr(helper, "__globals__", None) is function.__globals__:
            _names_used_by(helper, seen)
    return seen
