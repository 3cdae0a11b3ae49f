"""Describes the JSON in which an activity's options, set-up, state, moves and events are stored."""

from msgspec import inspect

PARTS = ("options", "setup", "state", "move", "event")


def describe(rules):
    """Map each place in the JSON to the field names, or the enum values, that it may hold.

    A place is a path such as "event[type=word-played].placement". Class names are no part of it.
    """
    return {
        path: names
        for part in PARTS
        for path, names in _walk(inspect.type_info(getattr(rules, f"{part}_type")), part)
    }


def _walk(kind, path):
    match kind:
        case inspect.StructType():
            path += f"[{kind.tag_field}={kind.tag}]" if kind.tag else ""
            required = [field.encode_name for field in kind.fields if field.required]
            yield (
                path,
                {"names": [field.encode_name for field in kind.fields], "required": required},
            )
            for field in kind.fields:
                yield from _walk(field.type, f"{path}.{field.encode_name}")
        case inspect.EnumType():
            yield path, {"names": [member.value for member in kind.cls], "required": []}
        case inspect.UnionType(types=inner) | inspect.TupleType(item_types=inner):
            for each in inner:
                yield from _walk(each, path)
        case inspect.CollectionType(item_type=inner) | inspect.DictType(value_type=inner):
            yield from _walk(inner, path)
