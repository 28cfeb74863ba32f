routines:
  to-his-face:
    choose:
      ask: If you are wrong, it will get about.
      options:
        hold: Think better of it
        speak:
          label: Say it anyway
          do:
            when: who >= 2 and why
            do: {run: confrontation}
            otherwise:
              - >-
                "You're tired," he says kindly. "{if who >= 2: What would I want with a fire? | What have you got to
                show for that?}" You haven't enough.
              - mark: {brandreth: rebuffed}
              - run: wrong-to-their-face
  confrontation:
    - >-
      You tell him what you know, in order. He folds the polishing cloth in four. "It was only to be smoke," he says.
      "But if I say so, they'll break the company, and then who comes when there's a real one?"
    - remember: cornered
    - when: cleared < 2 and not (caught-shawl or caught-turnout)
      say: >-
        He looks at the door. "And there's others it could have been. You've not ruled them out. The Bench might take
        one of them."
      disadvantage: hero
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
    - when: well-wisher.active
      say: >-
        He takes a half-written note from his pocket, signed "A Well-Wisher", and drops it in a bucket. "That was for
        you," he says.
    - end: [well-wisher, second-fire]
