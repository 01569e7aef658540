from jsonschema import Draft4Validator, FormatChecker


def misfits(value, schema, openapi):
    """Where a value departs from a schema of this OpenAPI file."""
    whole = {**as_json_schema(schema), "components": as_json_schema(openapi["components"])}
    errors = Draft4Validator(whole, format_checker=FormatChecker()).iter_errors(value)
    return [f"{error.json_path}: {error.message}" for error in errors]


def as_json_schema(schema):
    """OpenAPI 3.0's `nullable` as JSON Schema says it, and no field but those described."""
    if isinstance(schema, list):
        return [as_json_schema(each) for each in schema]
    if not isinstance(schema, dict):
        return schema
    converted = {name: as_json_schema(value) for name, value in schema.items()}
    if schema.get("type") == "object" and "properties" in schema:
        converted.setdefault("additionalProperties", False)
    return {"anyOf": [converted, {"type": "null"}]} if schema.get("nullable") else converted
