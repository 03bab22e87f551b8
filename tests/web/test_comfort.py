import pytest
from django.test import RequestFactory

from games.access import comfort
from games.forms.comfort import ComfortForm
from games.models.comfort import OPTIONS, USUAL, Comfort
from games.text.comfort import VALUES

pytestmark = pytest.mark.django_db

EVERY_CHANGE = [{name: value} for name, values in OPTIONS.items() for value in values]
CALM = Comfort(look="classic", size="large", steady=1500, speech=False)


@pytest.mark.parametrize("usual", [USUAL, CALM])
def test_every_setting_survives_its_code_and_the_form(usual):
    for change in EVERY_CHANGE:
        wanted = usual._replace(**change)
        assert usual.changed_by(wanted.changes_from(usual)) == wanted
        form = ComfortForm(ComfortForm.showing(wanted))
        assert form.is_valid()
        assert form.applied_to(usual) == wanted._replace(muted=False)


def test_every_value_on_offer_has_a_name():
    assert {name: tuple(values) for name, values in VALUES.items()} == {
        name: values for name, values in OPTIONS.items() if name != "muted"
    }


@pytest.mark.parametrize("odd", ["", "|", "look", "look:loud", "steady:9", "count:1", "size:<b>"])
def test_an_odd_part_of_the_cookie_is_skipped(client, odd):
    client.cookies[comfort.DEVICE_COOKIE] = f"{odd}|pace:slow"
    response = client.get("/")
    assert response.context["comfort"] == Comfort(pace="slow")
    assert b'data-pace="slow"' in response.content


def test_a_page_varies_with_the_cookie_and_does_not_set_it(client):
    response = client.get("/fairness/")
    assert "Cookie" in response["Vary"]
    assert not response.cookies


def test_a_visitor_changes_the_kiosks_comfort_and_not_the_devices():
    cookies = f"{comfort.DEVICE_COOKIE}=pace:slow; {comfort.VISIT_COOKIE}=size:usual"
    with comfort.override(USUAL):
        comfort.at_kiosk(RequestFactory().get("/", headers={"Cookie": cookies}), CALM)
        assert comfort.current() == CALM._replace(size="usual")
    assert comfort.current() == USUAL
