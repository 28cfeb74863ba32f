routines:
  confrontation:
    - >-
      You tell him what you know, in order. He folds the polishing cloth in four. "It was only to be smoke," he says.
      "But if I say so, they'll break the company, and then who comes when there's a real one?"
    - remember: cornered
    - when: tolly.ally and tolly.loyalty >= 3
      do:
        - >-
          "You always said to go in for the child first," says Tolly, "and think about the building after." Brandreth
          looks at him for a long time.
        - run: confession
    - when: tolly.ally and tolly.loyalty <= 1
      do:
        - >-
          "Tell them it's not true, Captain," says Tolly, and when he doesn't, Tolly goes and stands beside him all
          the same.
        - mark: {tolly: gone-home}
        - leave: tolly
  confession:
    - >-
      "I'll get my good coat," he says. "Name me, and I'll not make you prove it."
    - remember: confessed
    - when: second-fire.active
      say: At the door he stops, and sends a man running to the rag loft with a wet sack.
    - end: [well-wisher, second-fire]
