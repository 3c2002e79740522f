import base64
import json
import zlib

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

import comet
from comet.activities import begin
from comet.views.plain import lines
from comet.views.protocol import offered
from comet.widgets import play
from tests.activities.host.real_cards import every, tap
from tests.activities.host.test_our_rules import LINK as RULES_LINK
from tests.support import DATA, block, play_randomly, redeal

SAVED = (DATA / "stored" / "play-1.json").read_text(encoding="utf-8").strip()
SAVED_2 = (DATA / "stored" / "play-2.json").read_text(encoding="utf-8").strip()
LINK = (DATA / "stored" / "link-1.txt").read_text(encoding="utf-8").strip()


def sit(**config):
    return begin({"activity": "play", "seed": 3, "page": "play.html", **config})


def game_of(session):
    return session.state.sitting.game


def play_on(session, moves=1000, level="steady"):
    """Make this many of the reader's moves, and let the bots reply."""
    while session.view["auto"] or (moves and game_of(session).turn is not None):
        if session.view["auto"]:
            session.act(session.view["auto"]["action"]["do"])
        else:
            session.act("move", comet.bot(level).choose(game_of(session).view(0)))
            moves -= 1
    return session


def open_file(session, text):
    return session.act("open-file", base64.b64encode(text.encode()).decode())


def as_link(data):
    return "#hand=" + base64.urlsafe_b64encode(zlib.compress(data)).decode()


def test_the_stored_samples_open_whole():
    session = sit()
    old, new = json.loads(SAVED), json.loads(session.act("restore", SAVED)["save"])
    assert new.pop("waiting") == old.pop("parked")
    assert new == old | {"format": 2, "moved": True, "auto_pass": True}
    assert sit().act("restore", SAVED_2)["save"] == SAVED_2
    session.act("leave")
    assert session.state.sitting.match.totals == [7, 5, 3]
    for link in (LINK, f"{LINK}).", f"{LINK}?fbclid=abc", f"{LINK[:60]}%0A{LINK[60:]}"):
        session.act("open-link", link)
        assert (game_of(session).scores, session.state.sitting.name) == ([7, 3, 2], "Zoë")


@pytest.mark.parametrize(
    ("link", "cause"),
    [
        (LINK[:-9], "part of it is missing"),
        (LINK[:99] + "AAAA" + LINK[103:], "missing or changed"),
        ("#hand=", "part of it is missing"),
        ("#hand=" + "A" * 20_000, "too long"),
        (as_link(b" " * 5_000_000), "limit is 1 MB"),
        (as_link(b'{"format": 7}'), "format 7, from a newer release"),
    ],
    ids=lambda value: value[:20],
)
def test_a_bad_link_names_its_cause_and_keeps_the_match(link, cause):
    session = play_on(sit(), moves=2)
    before = session.view["save"]
    view = session.act("open-link", link)
    assert cause in block(view, "refusal")["text"]
    assert view["save"] == before


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        (SAVED[:-5], "not valid JSON"),
        (SAVED.replace('"format": 1', '"format": 3', 1), "newer release"),
        (SAVED.replace('"beginner"', '"wizard"'), "'wizard' is not a bot level"),
        (SAVED.replace('"fast"', "[]"), "settings"),
    ],
    ids=lambda value: value[-12:],
)
def test_an_unreadable_save_is_kept_until_a_new_game_is_dealt(text, cause):
    session = sit()
    assert cause in block(session.act("restore", text), "alert")["text"]
    assert play_on(session, moves=2).view["save"] is None
    assert session.act("rescue")["download"]["text"] == text
    session.act("new")
    assert json.loads(session.act("start")["save"])["format"] == 2


@pytest.mark.parametrize("level", ["beginner", "steady", "expert"])
def test_undo_and_reload_get_the_same_replies(level):
    session = play_on(sit(level=level, variant="points"), moves=3)
    before = session.view["save"]
    after = play_on(session, moves=1).view["save"]
    assert session.act("undo")["save"] == before
    reloaded = sit(seed=99)
    reloaded.act("restore", before)
    assert (
        play_on(session, moves=1).view["save"] == play_on(reloaded, moves=1).view["save"] == after
    )


def test_forced_moves_are_played_and_undo_goes_back_to_a_choice():
    session = sit()
    session.act("auto-forced")
    while play_on(session, moves=1).view["state"] != "over":
        assert len(game_of(session).legal_moves()) > 1
    session.act("undo")
    assert session.view["auto"] is None and len(game_of(session).legal_moves()) > 1


@pytest.mark.parametrize("players", [3, 5, 8])
@pytest.mark.parametrize("variant", ["chips", "points"])
def test_no_view_depends_on_the_hidden_cards(variant, players):
    game = play_randomly(comet.deal(variant, players, seed=2), seed=2, moves=25)
    twin = redeal(game, seat=0, seed=2)
    assert twin.hands != game.hands
    views = [open_file(sit(), comet.dumps(each)) | {"save": None} for each in (game, twin)]
    assert views[0] == views[1]


def test_a_kept_comet_passes_like_any_other_hand():
    views = []
    for hands in (
        ["AC KC", "9D QH JH", "5S QS JS", "2C 3C 4C"],
        ["AC KC", "5S QH JH", "9D QS JS", "2C 3C 4C"],
    ):
        session = sit()
        open_file(
            session,
            comet.dumps(comet.Game("points", [f"{h} {n}D" for n, h in enumerate(hands, 2)])),
        )
        session.act("move", "AC")
        session.act("move", "pass")
        views.append(session.act("advance") | {"save": None})
        assert game_of(session).moves == ["AC", "pass", "pass", "pass", "2C"]
    assert views[0] == views[1]


def test_a_file_that_is_no_record_is_refused_beside_its_button():
    sharing = open_file(sit(), "Dear Ann")["blocks"][-1]["blocks"]
    kinds = [part["kind"] for part in sharing]
    assert kinds.index("refusal") == kinds.index("file") + 1


@pytest.mark.parametrize(
    ("answers", "length"),
    [
        ([("variant", "points"), ("length", "other"), ("variant", "chips")], (8, None)),
        ([("length", "other"), ("variant", "points")], (None, 100)),
        ([("length", "single"), ("variant", "points")], (1, None)),
        ([("length", "other"), ("variant", "chips")], (16, None)),
    ],
)
def test_a_length_keeps_its_sense_in_the_other_variant(answers, length):
    match = tap(sit(), "new", *answers, ("players", 8), "start").state.sitting.match
    assert (match.length.hands, match.length.target) == length


def test_a_link_to_rules_deals_them_and_new_game_offers_them_again():
    session = sit()
    session.act("open-link", RULES_LINK)
    for _ in range(2):
        match = session.state.sitting.match
        assert match.game.variant.house_rules == ("comet-pays=5", "own-pack", "spare-hand")
        assert (match.game.removed, match.length.hands) == (("7C", "8D", "KS"), 10)
        assert "spare hand:" not in "\n".join(lines(session.view["blocks"]))
        spare = next(every(play_on(session).view, "cards"))["cards"]
        assert (len(spare), set(spare)) == (9, set(game_of(session).spare))
        tap(session, "new", "start")


def test_a_readers_bot_plays_stays_for_a_new_game_and_is_named_when_it_fails():
    def highest(view):
        return max(view.legal_moves, key=comet.by_rank)

    table = play("points", 3, 1, highest, house_rules=["own-pack"], removed="8D KS")
    game = game_of(play_on(table._session))
    assert comet.dumps(table.match.game) == comet.dumps(game) and game.removed == ("8D", "KS")
    for made, move in enumerate(game.moves):
        before = game.after(game.moves[:made])
        assert before.turn == 0 or move == highest(before.view(before.turn))
    assert comet.loads(table._session.act("download", "match")["download"]["text"]).totals
    assert "Against highest" in str(tap(table._session, "new", "start").view)

    session = sit(level=lambda view: "8D")
    while not (failure := next(every(session.view, "refusal"), None)):
        move = game_of(session).legal_moves()[0]
        session.act("advance") if session.view["auto"] else session.act("move", move)
    assert "The bot lambda" in failure["text"] and "hand 1 of seed 3" in failure["text"]
    assert session.view["auto"] is None


def test_no_bot_takes_the_readers_name():
    session = sit(players=8)
    for action in [("new",), ("name", "bo"), ("start",)]:
        session.act(*action)
    assert len({seat["name"].lower() for seat in block(session.view, "felt")["seats"]}) == 8


def test_the_new_game_form():
    session = sit()
    for do, value in [
        *[("new", None), ("variant", "points"), ("players", 7), ("house-rule", "free-lead")],
        *[("level", "expert"), ("length", "other"), ("name", "  Zoë \n B "), ("seed", "x1")],
    ]:
        session.act(do, value)
    assert "deal number" in block(session.act("start"), "refusal")["text"]
    session.act("seed", " #1,024 ")
    session.act("start")
    sitting = session.state.sitting
    expected = comet.deal("points", 7, 1024, house_rules=["free-lead"])
    assert comet.dumps(sitting.game) == comet.dumps(expected)
    assert (sitting.level, sitting.name, sitting.match.length.target) == ("expert", "Zoë B", 50)


def test_the_coach_shows_exact_costs_and_offers_a_retry():
    session = sit()
    open_file(session, comet.dumps(comet.Game("chips", ["AH 2H 3H 7H", "4H 5H 6H"])))
    play_on(session, level="beginner").act("coach")
    said = "\n".join(lines(play_on(session).view["blocks"]))
    assert "You chose to lead the A♥" in said
    assert "better to lead the 7♥, which gains exactly 8 chips" in said
    session.act("retry", 0)
    assert game_of(session).moves == []


@settings(max_examples=12)
@given(rng=st.randoms(use_true_random=True))
def test_whatever_is_offered_works_and_every_save_reopens(rng):
    session = play_on(sit(players=2, level="beginner"), moves=rng.choice([0, 1000]))
    for _ in range(25):
        actions = [a for a in offered(session.view) if a["do"] not in ("hint", "judge", "remove")]
        action = rng.choice(actions)
        if action["value"] != "expert":
            view = session.act(action["do"], action["value"])
            assert all(part["kind"] not in ("alert", "refusal") for part in view["blocks"])
    assert sit().act("restore", session.view["save"])["save"] == session.view["save"]


@pytest.mark.parametrize("variant", ["chips", "points"])
def test_a_pass_that_is_the_only_move_is_made_for_the_reader_until_they_say_no(variant):
    def asked(session):
        while (game := session.state.sitting.game).turn is not None:
            if session.view["auto"]:
                session.act("advance")
                continue
            yield game.legal_moves()
            offers_pass = any(a["value"] == "pass" for a in offered(session.view))
            assert offers_pass == (game.needed is not None)
            session.act("move", game.legal_moves()[-1])

    usual = list(asked(sit(variant=variant)))
    assert ["pass"] not in usual and any(len(legal) == 1 for legal in usual)
    session = sit(variant=variant)
    session.act("auto-pass")
    by_hand = list(asked(session))
    assert ["pass"] in by_hand and [legal for legal in by_hand if legal != ["pass"]] == usual
    assert json.loads(session.view["save"])["auto_pass"] is False


def test_the_table_names_its_bots_its_deal_and_its_house_rules():
    session = sit()
    for answer in [("new",), ("house-rule", "strict-comet"), ("level", "expert"), ("seed", "42")]:
        session.act(*answer)
    detail = block(session.act("start"), "heading")["detail"]
    assert detail == "Expert bots · Deal 42 · Strict Comet"
