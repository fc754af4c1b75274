"""The keys of a spec as a JSON Schema."""

import json
from typing import Any

from pydantic.json_schema import GenerateJsonSchema

from difftest.spec.schema import SpecKeys


class _Untitled(GenerateJsonSchema):
    def field_title_should_be_set(self, schema: Any) -> bool:
        return False


def text() -> str:
    schema = SpecKeys.model_json_schema(schema_generator=_Untitled)
    head = {"$schema": GenerateJsonSchema.schema_dialect, "title": "A difftest spec"}
    return json.dumps(head | schema | head, indent=2, ensure_ascii=False) + "\n"
