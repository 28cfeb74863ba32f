scenes:
  dead-house:
    title: The Dead-House
    tags: [indoors]
    say:
      - >-
        It is cold, and smells of vinegar. What is left of Keeper Thrale makes a short shape under a sheet. The
        searcher of the dead, a brisk young woman with a cold, has laid out the effects on a tray.
    again: The searcher sneezes, and moves over.
    answers:
      lately: Only the searcher has lifted that sheet. The body came here shovelled into a box, black all over.
      useful: The searcher notices more than she writes down.
      hidden: Fire leaves something under the arms, and nobody from the Bench has looked.
      next: She is to be buried on the day after the tide.
    people:
      searcher:
        name: the searcher
        pronoun: she
        also: [woman, coroner, attendant]
        toughness: weak
        harm: minor
        morale: yields
        look: She talks to the dead as she works, and has got out of the habit of being answered.
        talk:
          - say: >-
              "Smoke, at the door, with her hands up. Nobody struck her. It was locked from the passage, so she'd have
              had about five minutes to discuss it."
            about: [body, death, died, keeper]
            remember: clue-locked
          - when: said-shawl
            say: >-
              "Yellow? Who told you that? She was black from head to foot when they got the door down. I only know
              because there's a scrap in the armpit, brand new, with the shop pin in. I've not told a soul."
            about: [shawl, clothes, wearing]
            remember: clue-shawl
          - when: sus-cuddy
            say: >-
              "Brother Cuddy? He brought me old Gosse that morning, and he'd been holding his hand since supper. I had
              to unbend them both."
            about: [cuddy, alibi]
            remember: clear-cuddy
        request: Press the searcher to go beyond her report
        convinced:
          - >-
            "Her eyes. White as boiled eggs, and not from the heat. She'd been blind for years. It didn't seem to be
            anybody's business."
          - remember: clue-blind
        attacked: {run: outrage}
        defeated: {run: murder}
    things:
      corpse:
        name: the Keeper's body
        also: [body, corpse, sheet, keeper, thrale, shape]
        look: You lift the sheet, and put it back. There is no colour on her anywhere.
        reveals:
          - say: >-
              Under one arm, where the fire couldn't reach, is an inch of yellow wool. The shop pin is still in it.
              She can only just have put it on.
            remember: clue-shawl
      tray:
        name: the tray
        also: [effects, belongings]
        look: Two buckles, a bodkin for pricking cards, and a cat's biscuit. No key, no spectacles and no tinderbox.
        reveals:
          - say: >-
              The bodkin is worn to a stub. She had been pricking every card with it, so as to read them with her
              fingers.
            remember: clue-blind
    costs:
      - say: The sheet slips further than you meant.
        once: yes
        shock: minor
      - say: The searcher must report all visitors, and apologises as she does.
        advance: well-wisher
    hard:
      - when: not scene.fight
        once: yes
        say: The vinegar isn't enough. You have to go and stand outside.
        disadvantage: hero
    exits:
      quay:
        label: Go to Assize Quay
        also: [quay, assize, harbour, barge, court, back, out, outside]
      cell:
        label: Go down to the tide cell
        also: [cell, gaol, jail, prison, pim]
      rolls:
        label: Go to the Rolls Office
        also: [rolls, office, records, archive]
      steps:
        label: Go to the Library steps
        also: [library, steps, index room, bindery, lodging, cistern]
      market:
        label: Go to Rag Market
        also: [market, rag market, engine house, stable, inn]
      hill:
        label: Go up Candle Hill
        also: [hill, candle hill, school, hospice, shrine, tower]
