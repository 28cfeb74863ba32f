import solo
from tests.tiny import told

TWO_ROOMS = """\
events:
  bell: {when: yard.here and hero.here, repeat: yes, do: A bell.}
  crow: {when: yard.here and hero.here, do: A crow.}
  wind: {when: loft.here or yard.here, do: A wind.}
  dust: {when: not loft.here and yard.here, do: Dust.}
scenes:
  hut: {exits: [yard]}
  yard: {exits: [hut, loft]}
  loft: {exits: [yard]}
"""


def test_events_that_name_a_scene_happen_there_and_one_that_repeats_is_reset_elsewhere(tmp_path):
    path = tmp_path / "rooms.yaml"
    path.write_text(TWO_ROOMS)
    game = solo.start(path, hero="hild", seed=1)
    said = [told(game.answer(choose=[f"go:{scene}"]), "say") for scene in ("yard", "hut", "yard")]
    assert said == ["A bell.\nA crow.\nA wind.\nDust.", "", "A bell."]
