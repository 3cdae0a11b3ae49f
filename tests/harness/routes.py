from django.urls import URLResolver, get_resolver


def routes(patterns=None, arguments=()):
    """Each route's name, with the names of its arguments."""
    for each in get_resolver().url_patterns if patterns is None else patterns:
        names = (*arguments, *each.pattern.converters)
        if isinstance(each, URLResolver):
            yield from routes(each.url_patterns, names)
        else:
            yield each.name, names
