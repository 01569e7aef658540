import pytest
from drf_spectacular.generators import SchemaGenerator


@pytest.fixture(scope="session")
def openapi():
    return SchemaGenerator().get_schema(public=True)
