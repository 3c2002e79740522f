import base64
import json
import zlib

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

import comet
from comet.records import links
from comet.views.plain import lines
from comet.views.protocol import offered
from comet.widgets import play
from tests.activities.host.test_game_night import LINK as RULES_LINK
from tests.activities.tabs import Tab, every, rows, shown, status, tap
from tests.support import DATA, block, play_randomly, redeal

SAVED = (DATA / "stored" / "play-1.json").read_text(encoding="utf-8").strip()
SAVED_2 = (DATA / "stored" / "play-2.json").read_text(encoding="utf-8").strip()
LINK = (DATA / "stored" / "link-1.txt").read_text(encoding="utf-8").strip()


def sit(**config):
    return Tab("play", **{"seed": 3} | config)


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


@pytest.mark.parametrize(
    ("link", "cause"),
    [
        (LINK[:-9], "part of it is missing"),
        (LINK[:99] + "AAAA" + LINK[103:], "missing or changed"),
        ("#hand=", "part of it is missing"),
        ("#hand=" + "A" * 50_000, "too long"),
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


@pytest.mark.parametrize("level", ["beginner", "steady", "expert"])
def test_undo_and_reload_get_the_same_replies(level):
    session = play_on(sit(level=level, variant="points"), moves=3)
    before = session.view["save"]
    after = play_on(session, moves=1).view["save"]
    assert session.act("undo")["save"] == before
    reloaded = sit(storage={"play": before})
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
    session = sit()
    session.session = table._session
    game = game_of(play_on(session))
    assert comet.dumps(table.match.game) == comet.dumps(game) and game.removed == ("8D", "KS")
    for made, move in enumerate(game.moves):
        before = game.after(game.moves[:made])
        assert before.turn == 0 or move == highest(before.view(before.turn))
    assert comet.loads(session.act("download", "match")["download"]["text"]).totals
    assert "Against highest" in str(tap(session, "new", "start").view)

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
        *[("level", "expert"), ("goal", 50), ("name", "  Zoë \n B "), ("seed", "x1")],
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
    assert "('practice', 'topic=best-lead&chips')" in str(session.view)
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
    assert session.another().view["save"] == session.view["save"]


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


@pytest.mark.parametrize("text", [SAVED, SAVED_2], ids=["1", "2"])
def test_an_earlier_save_opens_whole(text):
    old, new = json.loads(text), json.loads(sit(storage={"play": text}).reload().storage["play"])
    games = [old["match"], *old.get("parked", old.get("waiting"))]
    assert [{key: game[key] for key in games[0]} for game in new["games"]] == games
    for setting in ("pace", "auto_forced", "auto_pass"):
        assert new[setting] == old.get(setting, True)
    assert (new["name"], new["aids"]) == ("Zoë", True)


def test_a_save_in_format_3_opens_whole():
    text = (DATA / "stored" / "play-3.json").read_text(encoding="utf-8")
    session = tap(sit(storage={"play": text}), "games")
    assert [row["detail"].split(" · ")[0] for row in rows(session)] == [
        "On the table now",
        "From a link",
        *["Beginner bots"] * 3,
    ]
    assert status(tap(session, "table", "new"))["text"] == "Points for 6 players, to 100 points."
    assert session.storage["play"] == text


def test_a_stored_link_opens_however_an_app_has_wrapped_it():
    for link in (LINK, f"{LINK}).", f"{LINK}?fbclid=abc", f"{LINK[:60]}%0A{LINK[60:]}"):
        session = sit()
        session.act("open-link", link)
        assert (game_of(session).scores, session.state.sitting.name) == ([7, 3, 2], "Zoë")


@pytest.mark.parametrize(
    ("old", "new", "cause"),
    [('"fast"', "[]", '"pace" must be among'), ('"parked"', '"packed"', 'no "parked"')],
)
def test_damaged_settings_are_named(old, new, cause):
    assert cause in shown(sit(storage={"play": SAVED.replace(old, new)}))


def test_each_variant_of_the_form_keeps_its_length_and_tonights_game_is_left_alone():
    session = sit(storage=tap(Tab("tonight"), ("players", 5)).storage)
    tonight = session.storage["tonight"]
    assert status(tap(session, "new"))["text"] == "Chips for 5 players, 5 hands."
    tap(session, ("length", 1), ("variant", "points"), ("length", "single"), ("players", 2))
    assert status(tap(session.reload(), "new"))["text"] == "Points for 2 players, 1 hand."
    assert tap(session, ("variant", "chips"), "start").state.sitting.match.length.hands == 6
    assert status(tap(session, "new"))["text"] == "Chips for 5 players, 5 hands."
    assert status(tap(session, "last-terms"))["text"] == "Chips for 2 players, 6 hands."
    assert session.storage["tonight"] == tonight


def test_a_form_left_before_tonights_game_changed_follows_it_and_is_one_tap_away():
    session = tap(sit(), "new", ("rule-on", "new-suit"), "table")
    tap(session.another("tonight"), ("players", 7))
    assert status(tap(session, "new"))["text"] == "Chips for 7 players, 7 hands."
    assert status(tap(session, "last-terms"))["text"].endswith("4 hands. House rules: New suit.")


def test_a_link_to_a_deal_carries_no_name_and_no_move():
    session = tap(sit(), "new")
    session.act("name", "Zoë")
    play_on(tap(session, "start"), moves=2)
    _, sent = links.unpack(next(every(session.act("link", "deal"), "link"))["url"])
    assert (sent["name"], sent["moves"]) == ("", "")


def test_a_heading_says_which_hand_of_a_deal_a_link_holds():
    session, friend = sit(seed=5), sit()
    tap(play_on(session), "next-hand")
    friend.act("open-link", next(every(session.act("link", "deal"), "link"))["url"])
    assert block(friend.view, "heading")["detail"] == "Steady bots · Deal 5, hand 2"
    open_file(friend, comet.dumps(comet.deal("chips", 4, 99)))
    assert block(friend.view, "heading")["detail"] == "Steady bots"


def test_the_prompt_names_a_barred_suit():
    session = sit(variant="points", seed=117, house_rules=["new-suit"])
    for card in ("AD", "6D", "7S"):
        play_on(session, moves=0).act("move", card)
    game = game_of(play_on(session, moves=0))
    assert game.needed is None and game.refusal(min(game.hands[0], key=comet.by_rank))
    assert status(session)["note"].startswith("Lead your lowest card that is not in spades.")


def test_the_end_of_a_match_shows_its_winner_and_every_total():
    session = sit(players=2, level="beginner")
    match = play_on(tap(play_on(session), "next-hand")).state.sitting.match
    table, best = block(session.view, "felt"), max(match.totals)
    assert [seat["score"] for seat in table["seats"]] == [
        f"{total:+}".replace("-", "−") for total in match.totals
    ]
    assert table["result"]["score"] == f"+{best} chips in all"
    assert "the match" in table["result"]["text"]


def test_with_the_aids_off_nothing_names_the_needed_card_and_nothing_passes_for_the_reader():
    session, passes = tap(sit(), "auto-forced", "aids"), 0
    while (game := game_of(session)).turn is not None:
        table = block(session.view, "felt")
        assert (table["needed"], table["marked"], table["pack"]) == (None, [], None)
        assert not any(seat["active"] or seat["score"] for seat in table["seats"])
        said = status(session)["text"] + status(session)["note"]
        assert not any(word in said for word in ("needed", "holding", "stop", "lead"))
        assert "Hint" not in str(block(session.view, "controls"))
        assert bool(session.view["auto"]) == (game.turn != 0)
        passes += game.turn == 0 and game.legal_moves() == ["pass"]
        session.act("advance") if game.turn else session.act("move", game.legal_moves()[0])
    assert passes > 3 and session.reload().state.settings.aids is False


@pytest.mark.parametrize("screen", ["new", "games", "coach", "replay"])
def test_back_returns_to_the_table(screen):
    session = play_on(sit(players=2))
    assert session.view["back"] is None
    assert session.act(**tap(session, screen).view["back"])["screen"] == "table"
