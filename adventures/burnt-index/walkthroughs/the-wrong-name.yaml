title: The porter's gossip is taken for proof
steps:
  - choose: talk:porter
    until: sus-zabine
  - go:quay
  - go:court
  - name someone on what you have
  - choose: Magister Zabine
    see: She prefers the water
    ending: the-wrong-name
