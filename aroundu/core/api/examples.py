"""Examples in the OpenAPI file. An answer's is made from its shape, so a new field needs none."""

from typing import Any

from drf_spectacular.utils import OpenApiExample

from aroundu.core.api.shape_schema import COMPONENTS, Schema

_BLANKS = {"string": "", "integer": 0, "number": 0, "boolean": False, "object": {}}


def example_request(value: Any, name: str = "Sample request", **options: Any) -> OpenApiExample:
    return OpenApiExample(name, value, request_only=True, **options)


def example_response(**fields: Any) -> OpenApiExample:
    """Only the fields in which this route's answer differs from its shape's own example."""
    return OpenApiExample("Sample response", fields, response_only=True)


def complete_examples(result: Schema, **_: Any) -> Schema:
    """A hook of the OpenAPI file, which gives every answer a whole example."""
    for operations in result["paths"].values():
        for operation in operations.values():
            for response in operation["responses"].values():
                if body := response.get("content", {}).get("application/json"):
                    for example in body.setdefault("examples", {"SampleResponse": {}}).values():
                        given = example.get("value", ...)
                        example["value"] = _whole(given, body["schema"], result["components"])
    return result


def _whole(given: Any, schema: Schema, components: Schema) -> Any:
    """`given` is `...` where the example says nothing."""
    if reference := schema.get("allOf", [schema])[0].get("$ref"):
        schema = components["schemas"][reference.removeprefix(COMPONENTS)] | schema
    if given is ...:
        given = None if schema.get("nullable") else schema.get("example", ...)
    if given is None:
        return None
    if "properties" in schema:
        fields = dict.fromkeys(schema.get("required", ()), ...) | ({} if given is ... else given)
        described = schema["properties"]
        return {name: _whole(fields[name], described.get(name, {}), components) for name in fields}
    if "items" in schema:
        items = [...] if given is ... else given
        return [_whole(item, schema["items"], components) for item in items]
    if given is not ...:
        return given
    values = schema.get("enum") or schema.get("x-extensible-enum")
    return values[0] if values else _BLANKS[schema["type"]]
