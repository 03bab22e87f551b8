"""The storage that `collectstatic` and `war serve` collect into."""

from collections.abc import Iterable
from typing import Any

from whitenoise.storage import CompressedManifestStaticFilesStorage


class HashedStorage(CompressedManifestStaticFilesStorage):  # type: ignore[misc]
    support_js_module_import_aggregation = True

    def compress_files(self, paths: Iterable[str]) -> Any:
        """Compressing is most of a first start, so keep it to what players' pages ask for."""
        hashed = set(self.hashed_files.values())
        return super().compress_files(
            [path for path in paths if path in hashed and not path.startswith("admin/")]
        )
