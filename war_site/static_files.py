"""The storage that `collectstatic` and `war serve` collect into."""

from collections.abc import Iterable
from pathlib import Path
from typing import Any

from rjsmin import jsmin
from whitenoise.storage import CompressedManifestStaticFilesStorage


class HashedStorage(CompressedManifestStaticFilesStorage):  # type: ignore[misc]
    support_js_module_import_aggregation = True

    def compress_files(self, paths: Iterable[str]) -> Any:
        """Compressing is most of a first start, so keep it to what players' pages ask for."""
        hashed = set(self.hashed_files.values())
        asked_for = [path for path in paths if path in hashed and not path.startswith("admin/")]
        # Comments and indentation are a quarter of our scripts' compressed weight.
        for script in (Path(self.path(path)) for path in asked_for if path.startswith("js/")):
            script.write_bytes(jsmin(script.read_bytes()))
        return super().compress_files(asked_for)
