"""Things that authors write, each in an adventure of a few lines."""

import pytest

import solo
from tests.tiny import offered, told


@pytest.fixture
def start_on(tmp_path):
    def start(text):
        path = tmp_path / "small.yaml"
        path.write_text(text, "utf-8")
        return solo.start(path, hero="hild", seed=1)

    return start


def test_rows_of_a_theme_left_out_are_skipped(start_on):
    game = start_on(
        "tables: {finds: [{say: Spiders., themes: spiders, weight: 99}, Dust.]}\n"
        "scenes: {attic: {actions: {dig: {label: Dig, repeat: yes, do: {draw: finds}}}}}\n"
    )
    assert told(game.answer(choose="act:attic/dig"), "say") == "Spiders."
    game.answer(command="without spiders")
    assert {told(game.answer(choose="act:attic/dig"), "say").split("\n")[0] for _ in range(5)} == {"Dust."}


def test_a_chase_can_be_rolled_again_whatever_came_of_the_last_roll(start_on):
    game = start_on(
        "counters: {gap: 3}\nscenes:\n  roof:\n    actions:\n"
        "      run: {label: Run, intent: danger, repeat: yes, full: {add: {gap: -1}}, miss: You slip.}\n"
        "followers: {}\n"
    )
    for band in ("full", "full", "miss", "full"):
        game.answer(command=f"force {band}")
        assert told(game.answer(choose="act:roof/run"), "roll")


def test_someone_with_no_script_can_still_be_won_at_a_price_after_a_miss(start_on):
    game = start_on("scenes: {gate: {people: [porter]}}")
    game.answer(command="force miss")
    game.answer(choose="persuade:porter")
    while game.prompt.kind != "declare":
        game.answer(choose=offered(game)[0])
    assert "price:persuade:porter" in offered(game)


def test_asking_about_something_gets_the_row_on_that_topic(start_on):
    game = start_on(
        "scenes:\n  porch:\n    people:\n      sexton:\n        talk:\n          - Good evening.\n"
        "          - The keys are lost.\n          - {say: It cracked last winter., about: [bell, tower]}\n"
    )
    asked = [
        "talk to the sexton about the bells",
        "talk to the sexton about the key",
        "talk to the sexton about the tower",
    ]
    heard = [told(game.answer(say=words), "say") for words in asked] + [
        told(game.answer(choose="talk:sexton"), "say")
    ]
    assert heard == [
        "It cracked last winter.",
        "The keys are lost.",
        "It cracked last winter.",
        "Good evening.",
    ]


def test_a_payment_that_is_put_off_is_asked_for_again(start_on):
    game = start_on(
        "scenes: [camp]\nfollowers:\n  wren:\n    pay:\n"
        "      - {say: First., choose: {options: {later: {label: Later, do: {stop: yes}}, now: "
        "Now}}}\n      - Second.\n"
    )
    for _ in range(2):
        assert told(game.answer(choose="bond:wren"), "say") == "First."
        game.answer(choose="later")
    assert game.sheet["followers"][0]["loyalty"] == 1


def test_the_gm_leaves_the_hero_an_item_that_the_story_asks_for(start_on):
    game = start_on(
        "items: [key]\nopening: {gain: key}\nmoves: {slip: {label: Slip, repeat: yes, do: {lose: item}}}\n"
        "scenes: {hall: {exits: {hall: {needs: key.carried}}}}"
    )
    for _ in range(4):
        game.answer(choose="act:slip")
    carried = [item["id"] for item in game.sheet["hero"]["items"]]
    assert "key" in carried and "kit-rope" not in carried


def test_a_far_person_can_be_closed_with_and_answers_an_attack_before_its_dice(start_on):
    game = start_on("scenes: {post: {people: {sentry: {tags: far, attacked: He shouts.}}}}")
    game.answer(choose="close:sentry")
    game.answer(command="dice 6 6")
    kinds = [event.type for event in game.answer(choose="melee:sentry")]
    assert kinds[:5] == ["action", "foe", "say", "move", "roll"]
