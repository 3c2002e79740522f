"""Makes a short question on any topic, by playing real deals until one has a suitable position.

A stored test or round holds only the seed of its question. So the order of the random calls in
here is part of a stored format.
"""

import random
from collections.abc import Iterator
from functools import lru_cache
from itertools import islice
from typing import Final

from comet.activities.questions.deal_questions import HowManyEach, MakeThePack, WhoStarts
from comet.activities.questions.good_play import best_move_question
from comet.activities.questions.mistakes import wrong_move
from comet.activities.questions.moments import Moment, every_pause, played_to_the_end, slips_among
from comet.activities.questions.question import Question
from comet.activities.questions.score_question import ScoreQuestion, topics_in_score
from comet.activities.questions.table_config import EVERY_SIZE, TableConfig
from comet.activities.questions.tick_question import TICKED_TOPICS, tick_question
from comet.activities.questions.topics import sizes_for, skill_of
from comet.activities.questions.turn_marking import topics_tested_by
from comet.activities.questions.turn_question import TurnQuestion
from comet.engine.cards import ACE, COMET, PACK, Card
from comet.engine.dealing import shuffled
from comet.engine.game import Game

MAX_DEALS: Final = 200  # with the usual pack, the rarest topic needs about twenty
AMONG_THE_FIRST: Final = 4  # a question is one of the first few that its deal has
FEWEST_CARDS: Final = 3  # that the reader has, so that there is something to choose from
_NEED_THE_COMET: Final = (
    "comet-held",
    "comet-lacking",
    "comet-lead",
    "comet-timing",
    "comet-as-lead",
)


@lru_cache(maxsize=256)
def find_question(
    topic: str, table: TableConfig, seed: str, *, hard_pack: bool = False, by_playing: bool = False
) -> Question | None:
    """The same arguments give the same question. None if no deal had a suitable position.

    `hard_pack` asks for the pack at a table size where it cannot be guessed. With `by_playing`, a
    topic that is usually asked by ticking is asked as a turn, with a forbidden card to tempt.
    """
    rng = random.Random(seed)
    if topic == "pack":
        return _pack_question(table, rng, hard_pack)
    sizes = sizes_for(topic, table)
    for _ in range(MAX_DEALS if sizes else 0):
        game = table.deal(rng, rng.choice(sizes))
        if cards := _cards_for_the_reader(topic, game):
            game = _with_the_reader_holding(rng.choice(cards), game)
        questions = _questions_in(game, topic, rng, by_playing)
        if first_few := list(islice(questions, rng.randint(1, AMONG_THE_FIRST))):
            return first_few[-1]
    return None


def _pack_question(table: TableConfig, rng: random.Random, hard: bool) -> MakeThePack:
    packs = [MakeThePack(table.variant, size, table.removed(size)) for size in EVERY_SIZE]
    if hard:
        return rng.choice([pack for pack in packs if pack.is_hard])
    return rng.choice([pack for pack in packs if table.players in (None, pack.players)])


def _cards_for_the_reader(topic: str, game: Game) -> list[Card]:
    """The reader needs one of these cards. Giving them that seat saves many deals."""
    if topic in ("ace", "wrap"):
        return [card for card in PACK if card.rank == ACE]
    if topic == "gap":
        return [card.above for card in game.removed if card.above and card.above is not COMET]
    return [COMET] if topic in _NEED_THE_COMET else []


def _with_the_reader_holding(card: Card, game: Game) -> Game:
    """The same deal, with the reader in the seat that has this card, if any seat has it."""
    hands = game.dealt
    seat = next((seat for seat, hand in enumerate(hands) if card in hand), 0)
    dealer = (game.dealer - seat) % game.players
    return Game(game.variant, hands[seat:] + hands[:seat], game.removed, dealer, spare=game.spare)


def _questions_in(
    game: Game, topic: str, rng: random.Random, by_playing: bool
) -> Iterator[Question]:
    skill = skill_of(topic)
    if skill == "deal":
        yield HowManyEach.of(game, rng) if topic == "hand-size" else WhoStarts(game, topic)
        return
    seed = str(rng.random())
    if skill == "settling":
        finished = played_to_the_end(game, seed)
        for seat in shuffled(range(game.players), rng):
            if topic in topics_in_score(finished, seat):
                yield ScoreQuestion(finished, (seat,))
        return
    for moments in every_pause(game, seed):
        hand = moments[-1].game.hands[0]
        if len(hand) < FEWEST_CARDS or (topic in _NEED_THE_COMET and COMET not in hand):
            return
        if not by_playing:
            yield from filter(None, _questions_at_a_pause(moments, topic, rng))
        elif topic in topics_of_forbidden_cards(moments[-1]):
            yield TurnQuestion(moments[-1])


def _questions_at_a_pause(
    moments: list[Moment], topic: str, rng: random.Random
) -> list[Question | None]:
    pause = moments[-1]
    if topic.startswith("slip-"):
        slips = slips_among(moments, rng)
        return [TurnQuestion(each) for each in slips if topic in topics_tested_by(each)]
    if skill_of(topic) == "good-play":
        return [] if pause.stop else [best_move_question(pause.game, topic)]
    if topic in TICKED_TOPICS:
        return [] if pause.stop else [tick_question(pause, topic, rng)]
    comet_avoids_the_question = pause.game.needed and COMET in pause.game.legal_moves()
    if topic in topics_tested_by(pause) and not comet_avoids_the_question:
        return [TurnQuestion(pause)]
    return []


def topics_of_forbidden_cards(moment: Moment) -> set[str]:
    """The mistakes that the reader could make here by playing one of their cards."""
    game = moment.game
    if game.turn != 0 or moment.slip:
        return set()
    legal = game.legal_moves()
    tempting = game.hands[0] if game.needed is None else set(game.hands[0]) & {COMET}
    return {wrong_move(game, card).topic for card in tempting if card not in legal}
