"""Compares two OpenAPI descriptions, and two sets of records, allowing only additions."""

import math

NOTES = {"title", "description", "default", "examples", "deprecated", "discriminator"}
STRUCTURE = {"type", "enum", "const", "properties", "required", "additionalProperties", "items"}
FLOORS = {"minimum", "exclusiveMinimum", "minLength", "minItems", "minProperties"}
CEILINGS = {"maximum", "exclusiveMaximum", "maxLength", "maxItems", "maxProperties"}


def losses(then, now, where=""):
    """Names each value of `then` that `now` lacks or has changed. Objects may gain fields."""
    if isinstance(then, dict) and isinstance(now, dict):
        for key, value in then.items():
            if key in now:
                yield from losses(value, now[key], f"{where}/{key}")
            else:
                yield f"{where}/{key} is gone"
    elif isinstance(then, list) and isinstance(now, list) and len(then) == len(now):
        for place, pair in enumerate(zip(then, now, strict=True)):
            yield from losses(*pair, f"{where}/{place}")
    elif then != now:
        yield f"{where} was {then!r} and is {now!r}"


def breaks(old, new):
    """Names each way in which a program written to `old` could fail against `new`."""
    found = []
    for path, methods in old["paths"].items():
        for method, was in methods.items():
            where = f"{method.upper()} {path}"
            if now := new["paths"].get(path, {}).get(method):
                found += _request_breaks(Schemas(old, new, sent=True), was, now, where)
                found += _reply_breaks(Schemas(old, new, sent=False), was, now, where)
            else:
                found.append(f"{where} is gone")
    schemes = (one["components"]["securitySchemes"] for one in (old, new))
    return [*found, *losses(*schemes, "securitySchemes")]


def _request_breaks(schemas, was, now, where):
    if now["security"] and not (
        was["security"] and all(way in now["security"] for way in was["security"])
    ):
        yield f"{where} needs another sign-in"
    yield from schemas.compare(_parameters(was), _parameters(now), f"{where} parameters")
    if "requestBody" in was:
        yield from _content_breaks(schemas, was["requestBody"], now.get("requestBody", {}), where)
    elif now.get("requestBody", {}).get("required"):
        yield f"{where} needs a body"


def _reply_breaks(schemas, was, now, where):
    for status, reply in was["responses"].items():
        current = now["responses"].get(status, {})
        yield from _content_breaks(schemas, reply, current, f"{where} reply {status}")


def _content_breaks(schemas, was, now, where):
    for kind, content in was["content"].items():
        if kind in now.get("content", {}):
            current = now["content"][kind].get("schema", {})
            yield from schemas.compare(content.get("schema", {}), current, f"{where} ")
        else:
            yield f"{where} has no {kind}"


def _parameters(operation):
    """As the schema of one object, so that they are compared as fields are."""
    named = {f"{one['in']}:{one['name']}": one for one in operation["parameters"]}
    return {
        "type": "object",
        "properties": {name: one["schema"] for name, one in named.items()},
        "required": [name for name, one in named.items() if one.get("required")],
    }


class Schemas:
    """Compares the schemas of what a caller sends, or else of what it gets back.

    Either may gain optional fields, choices and kinds of object. What is sent may not be
    narrowed. What comes back may not lose a field, or take another JSON type, such as null.
    """

    def __init__(self, old, new, sent):
        self.old, self.new, self.sent = old, new, sent

    def compare(self, was, now, where):
        before, after = _variants(self.old, was), _variants(self.new, now)
        if not self.sent and (known := {one.get("type") for one in before}) != {None}:
            for other in {one.get("type") for one in after} - known:
                yield f"{where} may now be {other or 'anything'}"
        for one in before:
            place = where + "".join(f"<{tag}>" for tag in _tags(one).values())
            tried = [list(self._variant(one, two, place)) for two in after if _alike(one, two)]
            gone = f"{place} can no longer be {one.get('const', one.get('type'))!r}"
            yield from min(tried, key=len, default=[gone])

    def _variant(self, was, now, where):
        if "type" not in now:
            return
        if self.sent:
            yield from _narrowings(was, now, where)
        yield from self._fields(was, now, where)
        for key in ("items", "additionalProperties"):
            before, after = was.get(key, {}), now.get(key, {})
            if isinstance(before, dict) and isinstance(after, dict) and (before or after):
                yield from self.compare(before, after, f"{where}[]")
            elif self.sent and before is not False and after is False:
                yield f"{where} no longer takes other fields"

    def _fields(self, was, now, where):
        fields = now.get("properties", {})
        for name, field in was.get("properties", {}).items():
            if name not in fields:
                yield f"{where}.{name} is gone"
                continue
            yield from self.compare(field, fields[name], f"{where}.{name}")
            if self.sent and "default" in field:
                yield from losses(field["default"], fields[name].get("default"), f"{where}.{name}")
        if self.sent:
            yield from (f"{where}.{name} is now required" for name in _needed(now) - _needed(was))
        else:
            dropped = set(was.get("required", [])) - set(now.get("required", []))
            yield from (f"{where}.{name} may be left out" for name in dropped & fields.keys())


def _variants(document, schema):
    """The plain alternatives of a schema, with references followed and each choice by itself."""
    if "$ref" in schema:
        name = schema["$ref"].rpartition("/")[2]
        return _variants(document, document["components"]["schemas"][name])
    if choices := schema.get("anyOf") or schema.get("oneOf"):
        return [one for choice in choices for one in _variants(document, choice)]
    if "enum" in schema:
        return [schema | {"const": value} for value in schema["enum"]]
    return [schema]


def _tags(schema):
    """The fields that say which kind of object this is, such as an event's type."""
    fields = schema.get("properties", {})
    return {name: field["const"] for name, field in fields.items() if "const" in field}


def _alike(was, now):
    kind, tags = was.get("type"), _tags(now)
    return (
        now.get("type") in (kind, None, "number" if kind == "integer" else kind)
        and ("const" not in now or ("const" in was and was["const"] == now["const"]))
        and all(tags.get(name, tag) == tag for name, tag in _tags(was).items())
    )


def _needed(schema):
    """The description lists every field as required, but one with a default may be left out."""
    required = schema.get("required", [])
    return {name for name in required if "default" not in schema["properties"][name]}


def _narrowings(was, now, where):
    """A constraint that is not a bound, such as a pattern, may only stay as it is or go."""
    for key in now.keys() - NOTES - STRUCTURE:
        if key in FLOORS:
            kept = now[key] <= was.get(key, -math.inf)
        elif key in CEILINGS:
            kept = now[key] >= was.get(key, math.inf)
        else:
            kept = now[key] == was.get(key)
        if not kept:
            yield f"{where} has {key} {now[key]!r}, and had {was.get(key)!r}"
