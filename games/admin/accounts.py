"""Django's own admins for users and groups, made as strict as ours."""

from django.contrib import admin
from django.contrib.auth import admin as auth_admin
from django.contrib.auth.models import Group, User

from .strict import StrictAdmin

admin.site.unregister([User, Group])


@admin.register(User)
class UserAdmin(StrictAdmin, auth_admin.UserAdmin):  # type: ignore[type-arg]
    allowed_lookups = (
        "is_staff__exact",
        "is_superuser__exact",
        "is_active__exact",
        "groups__id__exact",
        "groups__isnull",
    )


@admin.register(Group)
class GroupAdmin(StrictAdmin, auth_admin.GroupAdmin):
    pass
