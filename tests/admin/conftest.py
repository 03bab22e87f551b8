import pytest
from django.contrib.auth.models import Group, User

from games.access.reviewers import GROUP_NAME
from games.models import Kiosk
from tests.admin.helpers import signed_in


@pytest.fixture(autouse=True)
def _database(db):
    """Every admin page needs it."""


@pytest.fixture
def admin():
    return signed_in(User.objects.create_superuser("admin"))


@pytest.fixture
def reviewer():
    user = User.objects.create_user("reviewer", is_staff=True)
    user.groups.add(Group.objects.get(name=GROUP_NAME))
    return signed_in(user)


@pytest.fixture
def library():
    return Kiosk.objects.create(slug="library", title="The library")
