"""Other programs' random tables, turned into our oracle files."""

from solo.importers.linking import slug
from solo.importers.model import Imported
from solo.importers.reading import import_tables
from solo.importers.writing import save, to_json, to_yaml

__all__ = ["Imported", "import_tables", "save", "slug", "to_json", "to_yaml"]
