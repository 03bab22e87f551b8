"""Whatever people do, in whatever order, the stored game equals its playout."""

from contextlib import suppress
from itertools import count

from hypothesis import strategies as st
from hypothesis.stateful import (
    RuleBasedStateMachine,
    initialize,
    invariant,
    precondition,
    rule,
    run_state_machine_as_test,
)

from games import services
from games.models import Mode, Status
from tests.factories import OWNER, OWNERS, make_game, reload
from tests.properties import seeded

from .setups import assert_equals_its_playout, setups

browsers = st.sampled_from(OWNERS[:3])
seats = st.integers(0, 3)


class Table(RuleBasedStateMachine):
    def __init__(self, clock):
        super().__init__()
        self.clock = clock

    @initialize(setup=setups(), lobby=st.booleans())
    def deal(self, setup, lobby):
        if lobby:
            setup |= {"mode": Mode.ONLINE, "people": 1, "lobby": True}
        self.game = make_game(**setup)

    def send(self, service, owner, **fields):
        """Returns how many flips the request advanced."""
        before = self.game
        with suppress(services.NotYourSeatError):
            service(game_id=before.pk, owner=owner, **fields)
        self.game = reload(before)
        advanced = self.game.flip_count - before.flip_count
        assert advanced in (0, 1)
        assert visible(self.game) == visible(before) or self.game.revision > before.revision
        assert not before.is_finished or self.game.state() == before.state()
        return advanced

    @precondition(lambda self: self.game.status == Status.PLAYING)
    @rule()
    def everyone_taps(self):
        flip, hands = self.game.flip_count, self.game.awaited or self.game.seats[:1]
        assert sum(self.send(services.turn_card, hand.owner, flip=flip) for hand in hands) == 1

    @rule(owner=browsers, seat=st.none() | seats)
    def tap(self, owner, seat):
        self.send(services.turn_card, owner, flip=self.game.flip_count, seat=seat)

    @rule(owner=browsers, off_by=st.sampled_from([-2, -1, 1]))
    def stale_tap(self, owner, off_by):
        revision = self.game.revision
        self.send(services.turn_card, owner, flip=self.game.flip_count + off_by)
        assert self.game.revision == revision

    @precondition(lambda self: self.game.mode == Mode.ONLINE)
    @rule(owner=browsers)
    def join(self, owner):
        self.send(services.join, owner, name="")

    @precondition(lambda self: self.game.status == Status.LOBBY)
    @rule(seat=seats)
    def remove(self, seat):
        self.send(services.remove_guest, OWNER, seat=seat)

    @precondition(lambda self: self.game.status == Status.LOBBY)
    @rule(owner=browsers)
    def start(self, owner):
        self.send(services.close_lobby, owner)

    @rule(service=st.sampled_from([services.hand_over, services.take_back]), seat=seats)
    def change_hands(self, service, seat):
        self.send(service, self.game.seats[seat % self.game.players].owner, seat=seat)

    @rule(owner=browsers, seconds=st.sampled_from([1, 25, 70]))
    def wait_and_cover(self, owner, seconds):
        self.clock.advance(seconds=seconds)
        self.send(services.cover, owner, flip=self.game.flip_count)

    @rule(owner=browsers, returning=st.booleans())
    def check_in(self, owner, returning):
        self.send(services.check_in, owner, returning=returning)

    @rule(one_tap=st.booleans())
    def arrange(self, one_tap):
        self.send(services.arrange, OWNER, one_tap=one_tap)

    @rule(service=st.sampled_from([services.offer_finish, services.refuse_finish]), owner=browsers)
    def stop(self, service, owner):
        self.send(service, owner)

    @rule(owner=browsers)
    def rematch(self, owner):
        self.send(services.rematch, owner)
        if self.game.rematch:
            assert_equals_its_playout(self.game)
            self.game = reload(self.game.rematch)

    @invariant()
    def equals_its_playout(self):
        assert_equals_its_playout(self.game)

    @invariant()
    def no_flip_is_left_waiting_for_nobody(self):
        if self.game.status == Status.PLAYING:
            assert self.game.awaited or not any(hand.has_turned for hand in self.game.seats)


def visible(game):
    hands = [(hand.owner, hand.stand_in, hand.has_turned) for hand in game.seats]
    return game.status, game.state(), game.one_tap, hands


def test_the_stored_game_always_equals_its_playout(clock, monkeypatch):
    def new_table():
        seeds = map(str, count())
        monkeypatch.setattr("games.services.starting.new_seed", lambda: next(seeds))
        return Table(clock)

    run_state_machine_as_test(new_table, settings=seeded(20, stateful_step_count=25))
