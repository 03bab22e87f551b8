"""Hashed, compressed static files in the data folder, collected only when they have changed."""

import hashlib
import tempfile
from pathlib import Path

from django.contrib.staticfiles import finders
from django.contrib.staticfiles.management.commands import collectstatic
from django.core.management import call_command

from war_site.apps import StaticFilesConfig
from war_site.static_files import HashedStorage

STAMP = "sources.sha256"


def collect(root: Path) -> None:
    """Bring `root` up to date. Old files stay, for pages that are open across an upgrade."""
    stamp, fingerprint = root / STAMP, sources_fingerprint()
    if stamp.exists() and stamp.read_bytes() == fingerprint:
        return
    # Files are made aside and moved in whole, so no crash or other server meets half of one.
    with tempfile.TemporaryDirectory(prefix="collecting-", dir=root.parent) as workshop:
        command = collectstatic.Command()
        command.storage = HashedStorage(location=workshop)
        call_command(command, interactive=False, verbosity=0)
        for made in [path for path in Path(workshop).rglob("*") if path.is_file()]:
            target = root / made.relative_to(workshop)
            target.parent.mkdir(parents=True, exist_ok=True)
            made.replace(target)
    stamp.write_bytes(fingerprint)


def sources_fingerprint() -> bytes:
    digest = hashlib.sha256()
    for finder in finders.get_finders():
        sources = finder.list(StaticFilesConfig.ignore_patterns)
        for name, storage in sorted(sources, key=lambda found: found[0]):
            digest.update(name.encode())
            digest.update(Path(storage.path(name)).read_bytes())
    return digest.hexdigest().encode()
