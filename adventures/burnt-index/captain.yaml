routines:
  to-his-face:
    choose:
      ask: >-
        {if caught-shawl or caught-turnout: His men are listening, and it can't be unsaid. | If you are wrong, it will
        get about.}
      options:
        hold: {label: Think better of it, do: You let it go unsaid. He has been rubbing the same inch of brass throughout.}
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
    - when: cleared + (caught-shawl or caught-turnout) < 2
      say: >-
        He looks at the door. "And there's others it could have been. You've not ruled them out. The Bench might take
        one of them."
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
  the-board:
    - remember: wiped-board
    - when: cornered
      say: '"I wiped it when we got back," he says. "With this hand. I never felt it."'
      otherwise:
        when: clue-horses and heard-drill
        do:
          when: caught-turnout
          say: '"It was the drill," he says. "I wiped it. It looked so bad, after."'
          otherwise:
            - >-
              "It gets smudged," he says. You tell him what it used to say: a drill at eleven, horses to{if said-abed:
              , on the night when they were all in bed}.
            - >-
              "We were a little forward," he says. "We may have been on the road." You ask why a man would wipe that
              off. One of the men has turned round to look at the board.
            - remember: caught-turnout
        otherwise: >-
          "It gets smudged, and I like it neat." He has moved, so as to stand between you and it. The old chalk might
          still show, to a close search.
  the-note: >-
    {if cornered: "Mine," he says. | He doesn't need to read it. "It sounds like good advice," he says.}
  the-pail:
    - remember: missing-pail
    - when: cornered
      say: '"Number forty. It was my own. I wouldn''t have used one of the lads''."'
      otherwise:
        when: clue-tow
        say: >-
          {in turn: "It'll have been left at the fire," he says. You tell him that it was: under the ash, on three
          bricks, before ever the door was broken. He looks at the ring on the floor. "I must get that seen to," he
          says. | "Left at the fire," he says, and doesn't say when.}
        otherwise: >-
          "Thirty-nine? It'll have been left at the fire." He didn't need to count. It might still be in the Index
          room.
  key-to-palm:
    - when: brandreth.fitted or cornered or brandreth.killed
      say: The three leaves lie in the three lobes, like a seal in its wax.
      otherwise: >-
        You hold out the key, and he takes it without thinking, in his right hand. The bandage slides. The clover lies
        in the burn exactly, leaf for lobe. He gives it back, and says that it is good to have it found.
    - remember: clue-palm
    - mark: {brandreth: fitted}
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
      otherwise:
        when: knows-loft
        say: '"The notes were mine," he says. "And the loft. The lad only did as he was told."'
    - end: [well-wisher, second-fire]
