format: 1
title: Tides
credit: The solo project
tables:
  tide:
    dice: d6
    rows:
      - {roll: 1-6, say: 'It turns in {1d1} hour, under {roll sky}.'}
  sky:
    deck: yes
    rows:
      - {say: a low sky, weight: 2}
      - {say: webs of cloud, themes: spiders}
