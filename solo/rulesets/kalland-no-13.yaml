format: 1
extends: kalland
title: Kalland, with no 13+
about: The attack moves have no top band, and give three picks on 10+.
moves:
  blood-and-steel: &no-top-band
    bands:
      10-12: remove
      13+: remove
      10+: {means: you hit, picks: 3}
  shoot-and-skirmish: *no-top-band
