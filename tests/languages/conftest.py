import pytest
from django.core.cache import cache
from django.utils import translation

from .pseudo import PSEUDO, write_pseudo_language


@pytest.fixture(scope="session")
def pseudo_folder(tmp_path_factory):
    folder = tmp_path_factory.mktemp("locale")
    write_pseudo_language(folder)
    return folder


@pytest.fixture
def pseudo_language(db, settings, pseudo_folder):
    """The site offers the pseudo-language beside its own."""
    cache.clear()  # The limits are counted there.
    settings.LOCALE_PATHS = [pseudo_folder]
    settings.LANGUAGES = [*settings.LANGUAGES, (PSEUDO, "Pseudo")]
    yield
    translation.deactivate()  # A request leaves its language active.
