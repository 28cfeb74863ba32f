"""Lines with more in them than the act: remarks, urgings, asides and terms."""

import pytest

TOLL = """
scenes:
  toll-house:
    say: A toll house.
    exits: {quay: Go on to the quay}
    things:
      barrel: {name: the water barrel, also: [water], look: Dry., talk to: It booms.}
      wagon: {look: High-wheeled.}
      ledger: {look: Greasy., reveals: [A page is gone.]}
    people:
      keeper:
        pronoun: he
        request: Ask the keeper to waive the toll
        disposed: no
        lever: '"Sing for it."'
        meet: {label: Sing him a song, do: He weeps.}
        defaults: {ask: He scratches his ear.}
        topics:
          pay: {label: his pay, about: [why do you stay here, they send no water], say: '"Habit."'}
          mule: {label: the mule, about: [the mule], say: '"Dead."'}
          marl: {label: Marl, about: [Marl], say: '"A thief."'}
  quay:
    say: Gulls on a quay.
    exits: [toll-house]
    people: {marl: {name: Marl, pronoun: he}}
"""


@pytest.mark.parametrize(
    "line",
    [
        "Poor old man. I walk on to the quay.",
        "That will do. To the quay.",
        "Next stop is the quay",
        "quick, go to the quay",
        "press on through the night",
        "Time to pay Marl a visit at the quay",
        "Let's go on before that mule wakes up.",
    ],
)
def test_the_going_is_found_among_other_words(tale, line):
    table = tale(TOLL, line)
    assert table.scene == "quay" and "undone" not in table.answer


def test_a_place_is_described_once(tale):
    assert tale(TOLL, "go to the quay and look at the quay").answer.count("Gulls") == 1


@pytest.mark.parametrize(
    "line", ["take a good long look at the wagon", "find the wagon and have a look at it"]
)
def test_a_look_in_many_words_is_one_look(tale, line):
    assert tale(TOLL, line).said == ["High-wheeled."]


def test_getting_into_place_gives_way_to_the_act(tale):
    assert tale(TOLL, "crawl under the wagon and search the ledger").offer == "insight:ledger"


def test_what_is_sent_is_not_who_is_spoken_to(tale):
    assert tale(TOLL, "Why do you stay here, if they won't send you water?").said == ['"Habit."']


def test_a_question_about_someone_is_not_answered_by_their_name_alone(tale):
    table = tale(TOLL, "talk to the keeper", "Did Marl ever study astronomy or medicine?")
    assert "A thief" not in table.answer


def test_a_default_that_names_nothing_is_followed_by_a_plain_no(tale):
    assert "can't help you with the tides" in tale(TOLL, "ask the keeper about the tides").answer


def test_terms_can_be_met_by_agreeing_and_are_suggested_until_then(tale):
    table = tale(TOLL, "ask the keeper to waive the toll", "yes", "ask him about the tides")
    assert table.suggested[-1] == "Sing him a song"
    assert "He weeps." in table.type("I give him what he wants").answer


def test_a_call_to_surrender_is_persuasion(tale):
    table = tale(TOLL, "/add foe the raider, he", "Surrender! The Duke isn't worth dying for.")
    assert table.offer.startswith("persuade")


def test_what_is_asked_before_going_is_not_the_going(tale):
    assert tale(TOLL, "ask the keeper about the mule before we go to the quay").scene == "toll-house"
    assert tale(TOLL, "ask the keeper about the mule before going to the quay").scene == "quay"


def test_a_comma_ends_what_is_told(tale):
    assert tale(TOLL, "I tell the keeper I'm sorry, and walk on to the quay together").scene == "quay"


@pytest.mark.parametrize("line", ["run away from the raider", "run for it!"])
def test_running_away_is_leaving(tale, line):
    table = tale(TOLL, "/add foe the raider", line)
    assert table.offer == "go:quay" or table.scene == "quay"


def test_asking_leave_can_raise_a_topic(tale):
    offer = "errand: {about: ['can I take her a message'], say: '\"Do.\"'}\n          mule:"
    table = tale(TOLL.replace("mule:", offer), "talk to the keeper", "Can I take her a message?")
    assert table.said == ['"Do."']


def test_a_blow_at_part_of_a_foe_is_an_attack(tale):
    story = "scenes: {pit: {say: A pit., foes: {ogre: {details: {arm: Thick.}}}}}"
    assert tale(story, "I slice its arm").offer == "melee:ogre"


def test_a_bare_look_or_word_is_never_a_request(tale):
    story = TOLL.replace("disposed: no", "requests: [look the other way, talk to him kindly]")
    assert tale(story, "look at the keeper").offer is None
    assert tale(story, "talk to the keeper").offer is None


def test_a_thing_here_comes_before_a_command_of_the_same_name(tale):
    assert tale(TOLL.replace("wagon:", "sheet:"), "look at the sheet").said == ["High-wheeled."]


@pytest.mark.parametrize(
    "line", ["No, leave it. I look at the wagon.", "Before that I want a look at the wagon"]
)
def test_second_thoughts_are_no_act(tale, line):
    assert tale(TOLL, line).said == ["High-wheeled."]


def test_walking_up_to_someone_is_not_going_up(tale):
    story = TOLL.replace("Go on to the quay", "Go up to the quay")
    assert tale(story, "talk to the keeper", "I walk up to him").scene == "toll-house"


def test_a_far_place_is_offered_to_whoever_would_look_at_it(tale):
    assert tale(TOLL, "I want a look at the quay").offer == "go:quay"


def test_two_verbs_for_one_written_reply_tell_it_once(tale):
    story = TOLL.replace("High-wheeled.}", "High-wheeled., verbs: {'push, kick': It rocks.}}")
    assert tale(story, "push the wagon and kick the wagon").said == ["It rocks."]


def test_the_air_is_the_place_itself(tale):
    assert tale(TOLL, "smell the air").said == tale(TOLL, "smell").said
