"""A short question on any topic, found by playing real deals until one has the position."""

import random
from collections.abc import Iterator
from functools import lru_cache
from itertools import islice
from typing import Final

from comet.activities.questions import score_question, tick_question, turn_question
from comet.activities.questions.deal_questions import HowManyEach, MakeThePack, WhoStarts
from comet.activities.questions.ending_question import ending_at
from comet.activities.questions.moments import Moment, played_out, played_through, slips_among
from comet.activities.questions.question import Question
from comet.activities.questions.table_config import EVERY_SIZE, Setting
from comet.activities.questions.topics import TOPICS, sizes_for, skill_of
from comet.engine.cards import ACE, COMET, PACK, Card
from comet.engine.dealing import shuffled
from comet.engine.game import Game
from comet.errors import CometError

MAX_DEALS: Final = 2_000  # the rarest topic takes about twenty
MOST_FOUND: Final = 4  # a question is one of the first few in its deal
FEWEST_HELD: Final = 3  # by the reader, so that there is something to choose from
_WITH_THE_COMET: Final = ("comet-held", "comet-lacking", "comet-lead", "comet-timing")


@lru_cache(maxsize=256)
def find(topic: str, setting: Setting, seed: str, telling: bool = False) -> Question:
    """The same arguments give the same question. For `telling`, see `MakeThePack.is_telling`."""
    rng = random.Random(seed)
    if topic == "pack":
        return _pack(setting, rng, telling)
    sizes = sizes_for(topic, setting)
    for _ in range(MAX_DEALS if sizes else 0):
        game = setting.deal(rng, rng.choice(sizes))
        if wanted := _wanted_in_hand(topic, game):
            game = _turned_to(rng.choice(wanted), game)
        if questions := list(islice(_in_a_deal(topic, game, rng), rng.randint(1, MOST_FOUND))):
            return questions[-1]
    raise CometError(f'This table has no question on "{TOPICS[topic].title}".')


def _pack(setting: Setting, rng: random.Random, telling: bool) -> MakeThePack:
    packs = [MakeThePack(setting.variant, size, setting.removed(size)) for size in EVERY_SIZE]
    if telling:
        return rng.choice([pack for pack in packs if pack.is_telling])
    return rng.choice([pack for pack in packs if setting.players in (None, pack.players)])


def _wanted_in_hand(topic: str, game: Game) -> list[Card]:
    """Cards of which the reader must hold one. Seating them there saves many a deal."""
    if topic in ("ace", "wrap"):
        return [card for card in PACK if card.rank == ACE]
    if topic == "gap":
        return [card.above for card in game.removed if card.above and card.above is not COMET]
    return [COMET] if topic in _WITH_THE_COMET else []


def _turned_to(card: Card, game: Game) -> Game:
    """The same deal, with the table turned so that the reader holds this card, if anyone does."""
    hands = game.dealt
    seat = next((seat for seat, hand in enumerate(hands) if card in hand), 0)
    dealer = (game.dealer - seat) % game.players
    return Game(game.variant, hands[seat:] + hands[:seat], game.removed, dealer, spare=game.spare)


def _in_a_deal(topic: str, game: Game, rng: random.Random) -> Iterator[Question]:
    skill = skill_of(topic)
    if skill == "deal":
        yield HowManyEach.of(game, rng) if topic == "hand-size" else WhoStarts(game, topic)
        return
    seed = str(rng.random())
    if skill == "settling":
        over = played_out(game, seed)
        anyone = shuffled(range(game.players), rng)
        seats = (seat for seat in anyone if topic in score_question.topics_of(over, seat))
        yield from (score_question.Settle(over, (seat,), topic) for seat in seats)
        return
    for moments in played_through(game, seed):
        hand = moments[-1].game.hands[0]
        if len(hand) < FEWEST_HELD or (topic in _WITH_THE_COMET and COMET not in hand):
            return
        yield from filter(None, _at_a_pause(topic, moments, rng))


def _at_a_pause(topic: str, moments: list[Moment], rng: random.Random) -> list[Question | None]:
    moment = moments[-1]
    if topic.startswith("slip-"):
        slipped = (
            each for each in slips_among(moments, rng) if topic in turn_question.topics_of(each)
        )
        return [turn_question.Pause(each, topic) for each in slipped]
    if skill_of(topic) == "good-play":
        return [] if moment.stop else [ending_at(moment.game, topic)]
    if topic in tick_question.TOPICS:
        return [] if moment.stop else [tick_question.allowed_at(moment, topic, rng)]
    game = moment.game
    has_a_way_out = game.needed and COMET in game.legal_moves()
    if topic in turn_question.topics_of(moment) and not has_a_way_out:
        return [turn_question.Pause(moment, topic)]
    return []
