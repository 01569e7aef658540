"""Where today's answer, or today's schema, takes something away from a release's."""

UPPER_BOUNDS = ("maximum", "maxLength", "maxItems")
LOWER_BOUNDS = ("minimum", "minLength", "minItems")
OPEN = "x-extensible-enum"


def skill_key(name):
    """Release 0.1 stored names case-folded. Spelling them rightly is a correction."""
    return name.casefold().replace("i\N{COMBINING DOT ABOVE}", "i")


def differences(released, today, at=""):
    """Fields may be added. A cursor may be written in another way."""
    if at.endswith(".next"):
        released, today = bool(released), bool(today)
    if at.endswith(".skills") and isinstance(today, list):
        released, today = _skills(released), _skills(today)
    if isinstance(released, dict) and isinstance(today, dict):
        if "allowedActions" in released and "allowedActions" in today:
            released, today = _with_comparable_actions(released, today)
        for name, value in released.items():
            if name in today:
                yield from differences(value, today[name], f"{at}.{name}")
            else:
                yield f"{at}.{name} is missing"
    elif isinstance(released, list) and isinstance(today, list) and len(released) == len(today):
        for index, pair in enumerate(zip(released, today, strict=True)):
            yield from differences(*pair, f"{at}[{index}]")
    elif released != today:
        yield f"{at} was {released!r:.300}, and is {today!r:.300}"


def _with_comparable_actions(released, today):
    """A confirmed job allows more than it did, and a finished one no longer a client's cancel."""
    was = released["allowedActions"]
    gained = {"change", "no-show"} if released.get("agreedPrice") else set()
    if released.get("status") == "READY_TO_START" and "start" not in was:
        gained.add("complete")
    lost = {"cancel"} if released.get("finishedAt") and "complete" in was else set()
    return (
        released | {"allowedActions": [each for each in was if each not in lost]},
        today
        | {"allowedActions": [each for each in today["allowedActions"] if each not in gained]},
    )


def _skills(skills):
    """The two spellings of "inşaat" may become one skill, under either id."""
    named = [each if isinstance(each, dict) else {"name": each} for each in skills]
    ids = {skill_key(each["name"]): each.get("id") for each in named}
    return sorted((name, None if name == "inşaat" else id) for name, id in ids.items())


class Schemas:
    def __init__(self, released, today):
        self.released, self.today = released, today

    def breaks(self):
        for path, operations in self.released["paths"].items():
            for method, old in operations.items():
                if new := self.today["paths"].get(path, {}).get(method):
                    yield from self._operation(old, new, f"{method} {path}")
                else:
                    yield f"{method} {path} is gone"

    def _operation(self, old, new, at):
        if old["operationId"] != new["operationId"]:
            yield f"{at} has another operationId"
        yield from self._schema(_parameters(old), _parameters(new), f"{at} parameters", sent=True)
        old_body, new_body = old.get("requestBody", {}), new.get("requestBody", {})
        if new_body.get("required") and not old_body.get("required"):
            yield f"{at} requires a body"
        yield from self._content(old_body, new_body, f"{at} body", sent=True)
        for status, response in old["responses"].items():
            if status in new["responses"]:
                yield from self._content(response, new["responses"][status], f"{at} {status}")
            else:
                yield f"{at} {status} is gone"

    def _content(self, old, new, at, *, sent=False):
        for media, described in old.get("content", {}).items():
            today = new.get("content", {}).get(media, {}).get("schema", {})
            yield from self._schema(described["schema"], today, at, sent=sent)

    def _schema(self, old, new, at, *, sent):
        """What a caller sends may become freer, and what it gets may become stricter."""
        old, new = _resolved(old, self.released), _resolved(new, self.today)
        strict, free = (old, new) if sent else (new, old)
        if "type" in old and old["type"] != new.get("type"):
            yield f"{at} was {old.get('type')}, and is {new.get('type')}"
            return
        if strict.get("nullable") and not free.get("nullable"):
            yield f"{at} differs in whether it may be null"
        for name in sorted({*free.get("required", [])} - {*strict.get("required", [])}):
            yield f"{at}.{name} differs in whether it is required"
        if "enum" in new and (lost := {*old.get("enum", [])} - {*new["enum"]}):
            yield f"{at} has lost the values {lost}"
        if OPEN in old and ("enum" in new or not {*old[OPEN]} <= {*new.get(OPEN, [])}):
            yield f"{at} has lost a value, or is no longer open"
        for bound in UPPER_BOUNDS + LOWER_BOUNDS if sent else ():
            sign = 1 if bound in UPPER_BOUNDS else -1
            if bound in old and bound in new and sign * new[bound] < sign * old[bound]:
                yield f"{at} has a tighter {bound}"
        if "items" in old:
            yield from self._schema(old["items"], new["items"], f"{at}[]", sent=sent)
        for name, field in old.get("properties", {}).items():
            if name in new.get("properties", {}):
                today = new["properties"][name]
                yield from self._schema(field, today, f"{at}.{name}", sent=sent)
                if "description" in field and "description" not in today:
                    yield f"{at}.{name} has lost its description"
            else:
                yield f"{at}.{name} is gone"
        for form in old.get("oneOf", []):
            forms = new.get("oneOf", [new])
            if all(any(self._schema(form, each, at, sent=sent)) for each in forms):
                yield f"{at} has lost the form {form}"


def _parameters(operation):
    named = {f"{each['in']}:{each['name']}": each for each in operation.get("parameters", [])}
    return {
        "properties": {name: each["schema"] for name, each in named.items()},
        "required": [name for name, each in named.items() if each.get("required")],
    }


def _resolved(schema, document):
    rest = {name: value for name, value in schema.items() if name not in ("$ref", "allOf")}
    if "$ref" in schema:
        return _resolved(document["components"]["schemas"][schema["$ref"].split("/")[-1]], document)
    for part in schema.get("allOf", []):
        rest = _resolved(part, document) | rest
    return rest
