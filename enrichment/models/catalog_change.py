from django.db import models


class CatalogChange(models.Model):
    """Venues were saved, and the catalog's earlier misses are yet to be expired."""

    class Meta:
        db_table = "catalog_changes"
        default_permissions = ()

    def __str__(self) -> str:
        return f"Catalog change {self.pk}"
