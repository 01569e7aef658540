"""Puts the TypedDicts of `aroundu.core.shapes` into the OpenAPI file.

msgspec derives JSON Schema from them. What is left is to say that as OpenAPI 3.0 does.
"""

from dataclasses import dataclass
from typing import Any

from drf_spectacular.extensions import OpenApiSerializerExtension
from drf_spectacular.plumbing import ComponentIdentity, ResolvedComponent
from msgspec.json import schema_components

Schema = dict[str, Any]

COMPONENTS = "#/components/schemas/"


@dataclass(frozen=True)
class Shape:
    """Stands where `extend_schema` takes a serializer: `responses=Shape(JobJson)`."""

    of: Any


class ShapeExtension(OpenApiSerializerExtension):
    target_class = Shape

    def get_name(self, auto_schema: Any, direction: Any) -> str:
        return _public(self.target.of.__name__)

    def get_identity(self, auto_schema: Any, direction: Any) -> Any:
        return ComponentIdentity(self.get_name(auto_schema, direction))

    def map_serializer(self, auto_schema: Any, direction: Any) -> Schema:
        _, derived = schema_components([self.target.of], ref_template=COMPONENTS + "{name}")
        enums: dict[str, Schema] = {}
        objects = {_public(name): _translated(each, enums) for name, each in derived.items()}
        own = objects.pop(self.get_name(auto_schema, direction))
        for name, schema in (objects | enums).items():
            # The library names the enums of requests so too, and then finds these to be the same.
            identity = name if name in enums else ComponentIdentity(name)
            component = ResolvedComponent(name, ResolvedComponent.SCHEMA, schema, identity)
            auto_schema.registry.register_on_missing(component)
        return own


def _public(name: str) -> str:
    return name.removesuffix("Json")


def _translated(derived: Schema, enums: dict[str, Schema]) -> Schema:
    """A named enum moves to `enums`, and leaves a reference."""
    schema = dict(derived)
    if {"type": "null"} in schema.get("anyOf", ()):
        [other] = [each for each in schema.pop("anyOf") if each != {"type": "null"}]
        schema = other | schema | {"nullable": True}
    name = schema.pop("title", None)
    if name and schema.get("type") == "string":
        enums[name] = {
            key: schema.pop(key) for key in ("type", "enum", "x-extensible-enum") if key in schema
        }
        schema["$ref"] = COMPONENTS + name
    if "items" in schema:
        schema["items"] = _translated(schema["items"], enums)
    if fields := schema.get("properties"):
        schema["properties"] = {key: _translated(each, enums) for key, each in fields.items()}
    if schema.get("required") == []:
        del schema["required"]
    if "$ref" not in schema:
        return schema
    reference = {"$ref": _public(schema.pop("$ref"))}
    return {"allOf": [reference], **schema} if schema else reference
