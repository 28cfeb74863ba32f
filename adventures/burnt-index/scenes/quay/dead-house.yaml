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
    also: [dead-house, deadhouse, morgue, mortuary, dead house]
    figurative: [cold, eggs, fire, card]
    verbs:
      listen: A drip, a sniff, a drip.
      smell: Vinegar, and under it what the vinegar is for.
      pray: The searcher stops sniffing until you have done.
    details:
      vinegar:
        also: [basin]
        look: A basin of it, and not enough.
        verbs:
          drink: It has been used.
      slab:
        also: [table]
        tags: [stone]
        look: Made for a bigger person. They all are.
      box:
        also: [coffin]
        look: What she came in. It says CANDLES.
    people:
      searcher:
        name: the searcher
        pronoun: she
        also: [woman, coroner, attendant, mortician, undertaker, examiner]
        toughness: weak
        harm: minor
        morale: yields
        look: She talks to the dead as she works, and has got out of the habit of being answered.
        talk:
          - say: >-
              "Smoke, at the door, with her hands up. Nobody struck her. It was locked from the passage, so she'd have
              had about five minutes to discuss it."
            about:
              [the body, cause of death, how did she die, the keeper, was she murdered, what did you find,
               the locked door, what killed her, was she dead before the fire, did somebody hit her, any wounds,
               signs of a struggle, was she poisoned, did she suffer, where was she found, was it an accident,
               time of death, was she alive when it started]
            remember: clue-locked
            topic: death
            label: how the Keeper died
            again: '"Smoke. Locked in. Five minutes."'
          - when: said-shawl
            say: >-
              {if clue-shawl: "Yellow, yes. But who told you? She was black from head to foot when they got the door
              down. There's one scrap left, in the armpit, and I've not told a soul." | "Yellow? Who told you that?
              She was black from head to foot when they got the door down. I only know because there's a scrap in the
              armpit, brand new, with the shop pin in. I've not told a soul."}
            about: [the shawl, yellow shawl, her clothes, what was she wearing, brandreth says she wore a yellow shawl]
            remember: clue-shawl
            topic: shawl
            label: what she was wearing
            again: >-
              "Brand new, and I've not told a soul. So who told you?"
            evidence: said-shawl
          - when: sus-cuddy
            say: >-
              {if clear-cuddy: "Brother Cuddy? With old Gosse, yes. I had to unbend them both." | "Brother Cuddy? He
              brought me old Gosse that morning, and he'd been holding his hand since supper. I had to unbend them
              both."}
            about: [cuddy, the priest, his alibi, where was cuddy, old gosse]
            remember: clear-cuddy
            topic: cuddy
            label: Brother Cuddy
            again: '"Supper till four, holding Gosse."'
            evidence: sus-cuddy
        details:
          report:
            also: [notes]
            look: Four lines. She has plainly thought more than that.
        topics:
          name:
            say: >-
              "Sib Yarrow. Sorry, I'm not used to being asked. They mostly come with labels."
            about: [sib yarrow]
          work: >-
            "I look them over and say what of. It's indoors."
          health: >-
            "It's the same cold. I've had it four years."
          here: >-
            "Six slabs, and only her in. They're keeping the small one free."
          clothes:
            label: what was left of her clothes
            about:
              [the shawl, her clothes, what was she wearing, the wool, the shop pin, did any cloth survive,
               how was she dressed]
            when: not said-shawl
            say: >-
              {if clue-shawl: "Brand new. She can't have had it on an hour, and nobody saw it after." | "Nothing you'd
              call clothes. You can look, if you're thorough. Nobody else has."}
          seen:
            label: who could have seen the shawl
            about:
              [could anyone have seen it, who else knows, how could he know it was yellow, through the keyhole,
               he never opened the door, did you tell anyone, did the captain see it, could the firemen have seen it]
            after: shawl
            say: >-
              "Not after. And not through that door. You'd have had to be in there with her, while she was still a
              colour."
          effects:
            label: the effects
            about:
              [the tray, her belongings, the bodkin, the buckles, the biscuit, her pockets, spectacles,
               what did she have on her, her possessions, was anything missing, what are these things]
            say: >-
              "It's what isn't there. A woman who reads all night, and no spectacles, and nothing to light a lamp
              with."
          key:
            label: the key
            about: [her key, was the key on her, where is the key, the clover, who locked it]
            evidence: [key, clue-locked, clue-key]
            say: '"Not on her, or in her. I did look."'
            shown: She sniffs the bow. "That's skin. Somebody's going about with the other half of this."
          palm:
            label: the Captain's burn
            about: [three lobes, a burn in the palm, his hand, could a door do that, his knuckles]
            evidence: clue-palm
            say: >-
              "Beating on a door, you burn the knuckles and the side of the fist. The palm's for holding things." She
              turns her wrist. "And turning them."
          blind:
            label: her eyes
            about:
              [she was blind, her sight, blindness, did you know she was blind, she had lost her sight, eyesight,
               was she going blind]
            evidence: clue-blind
            say: >-
              "Years. It's not in the report. I thought she'd been looked at enough."
          report:
            label: her report
            about:
              [what did you write, anything else, what did you leave out, the bench,
               anything unusual about the body, anything odd]
            say: >-
              "I put what they ask. They asked if she was dead." {if not (clue-blind or searcher.convinced): There is
              more, if she were pressed.}
          pim:
            label: Pim
            about:
              [the boy, who did it, suspects, did the boy do it, who do you think did it, who is behind it,
               who started the fire, any theories, who had a grudge, who wanted her dead, who else could have done it,
               who should I question, the kid, do you think he is innocent, is the boy guilty, do you know the lad,
               could a child have done it, was he framed]
            say: >-
              "He had splinters of chair in both hands. I don't get many murderers who try to break in afterward."
          captain:
            label: Captain Brandreth
            about:
              [brandreth, the captain, the buckets, who brought her in, firemen, firefighters, fire crew, fire chief]
            say: >-
              "His men brought her. He wouldn't come in, and he's seen worse."
            mark: {searcher: told-outside}
          burial:
            label: the burial
            about:
              [the funeral, when is she buried, her family, who will bury her, has anyone claimed her, next of kin]
            say: '"Day after the tide. The sexton likes to do both at once."'
          whom:
            label: whom she talked to
            about:
              [discuss it with whom, who was she talking to, was somebody outside the door,
               what do you mean discuss it]
            after: death
            say: >-
              "Whoever had the key. Her mouth was to the crack. You don't do that for an empty passage."
          stayed-out:
            label: why the Captain stayed outside
            about: [why wouldn't he come in, why did he stay outside, was he upset]
            when: searcher.told-outside
            say: >-
              "He didn't say. He stood on the ramp with his helmet off. It's usually family, that does that."
          testify:
            label: whether she will testify
            secret: yes
            about:
              [will you say so in court, will you testify, will you swear to it, will you tell the Bench,
               will you be a witness, come to court with me]
            say: '"I''m there anyway, on the end of the bench. You''d only have to get them to ask."'
          visitors:
            label: who has been to see her
            about:
              [has anyone come to see the body, who has seen the body, who has viewed her, has anyone else been here,
               any visitors, has anyone paid their respects, did anybody come to see her]
            say: >-
              "You're the first to get as far as the sheet. The Bench sent a form. The Captain came with the box, and
              stopped outside."
            mark: {searcher: told-outside}
        defaults:
          ask:
            - >-
              "I don't know about {said.topic}," she says, and to the sheet, "Do you?"
            - '"As to {said.topic}," she begins, and sneezes. "No. Sorry. No idea."'
            - >-
              "I couldn't say. I'm better on people once they've stopped."
          tell: '"Did you hear that?" she asks the sheet.'
          show: She looks it over for a cause of death.
          accuse: '"I only get them afterward."'
          refuse: >-
            "I'd need a chit."
          greet: >-
            "Oh," she says. "You're upright."
          thank: She goes pink. They don't, as a rule.
          apologise: >-
            "It's the vinegar. It makes people sharp."
          insult: >-
            "We'll see how you look," she says, without malice.
          threaten: She runs an eye down you, for length.
          farewell: '"See you again," she says. "Sorry. Not like that."'
        requests:
          [tell me what isn't in the report, what else did you notice, go beyond your report, tell me off the record]
        request: Press the searcher to go beyond her report
        willing: clue-blind
        disposed: searcher.here
        lever: '"It''s her business, really," she says, with a nod at the sheet. "You''d have to ask her."'
        meet:
          label: Ask the Keeper's leave
          do: ['You ask the sheet, aloud, and wait a decent time.', run: gm-wear-down, run: bargain-kept]
          examples:
            [I ask the Keeper's permission, I ask the body for leave, I speak to the sheet, I ask the dead woman,
             I ask her permission, I beg the Keeper's pardon, I talk to the corpse]
        convinced:
          - >-
            {if clue-blind: "Only her eyes, and I see you know. It didn't seem to be anybody's business." | "Her eyes.
            White as boiled eggs, and not from the heat. She'd been blind for years. It didn't seem to be anybody's
            business."}
          - remember: clue-blind
        attacked: {run: outrage}
        defeated: {run: murder}
    things:
      corpse:
        name: the Keeper's body
        also: [body, corpse, keeper, thrale, shape, remains, dead woman, victim]
        look: You lift the sheet, and put it back. There is no colour on her anywhere.
        reveals:
          - say: >-
              {if clue-shawl: Under one arm is all that is left of the shawl, an inch of yellow wool. The shop pin is
              still in it. | Under one arm, where the fire couldn't reach, is an inch of yellow wool. The shop pin is
              still in it. "She'd not have sat long on that," says the searcher. "So it went on that night, after the
              gate was locked. And she worked alone."}
            remember: clue-shawl
        details:
          sheet:
            also: [shroud]
            look: Clean, and darned. It has Pim's mother's mark in the corner.
            verbs:
              'lift, pull, remove, move, open': >-
                You lift it, and put it back. {if not corpse.revealed: Anything that is left to find would take a
                proper search.}
              cover:
                about: [cover her up again, put the sheet back, cover the body, draw the sheet over her]
                say: You straighten it. The searcher straightens it again.
          hands:
            also: [fingers, nails]
            pronoun: they
            look: Still up.
          arms:
            also: [arm, armpit]
            pronoun: they
            look: Drawn in tight. The fire can't have got everywhere.
          wool:
            also: [yellow wool, scrap, shawl]
            look: An inch of it, yellow as a yolk.
            when: clue-shawl
            verbs:
              take: >-
                "That stays with her," says the searcher. "I'll bring it to court."
          shop-pin:
            also: [pin]
            tags: [metal]
            look: Anyone who had worn it an evening would have found that.
            when: clue-shawl
          eyes:
            also: [face]
            pronoun: they
            look: The searcher has closed them, and moves the sheet up a little when you look.
      tray:
        name: the tray
        also: [effects, belongings]
        look: Two buckles, a bodkin for pricking cards, and a cat's biscuit. No key, no spectacles and no tinderbox.
        reveals:
          - say: >-
              The bodkin is worn to a stub. {if clue-blind: So that is how she managed: she pricked every card, and
              read it with her fingers. | She had been pricking every card with it, so as to read them with her
              fingers. She was blind.}
            remember: clue-blind
        details:
          buckles:
            also: [buckle]
            pronoun: they
            tags: [metal]
            look: From shoes.
            verbs:
              take: >-
                "They're listed," says the searcher.
          bodkin:
            also: [needle, stub]
            tags: [metal]
            look: Very short, for a bodkin. It would bear studying.
            verbs:
              take: >-
                "It's listed," says the searcher.
          biscuit:
            also: [cat's biscuit]
            look: Twice baked.
            verbs:
              'eat, take': It is evidence, and for cats.
    costs:
      - say: The sheet slips further than you meant.
        once: yes
        shock: minor
        for: [searching, risking]
      - say: The searcher must report all visitors, and apologises as she does.
        advance: well-wisher
        for: [talking, searching]
      - for: [talking, risking]
        say: She sneezes on you, twice.
        disadvantage: hero
    hard:
      - when: not scene.fight
        once: yes
        say: The vinegar isn't enough. You have to go and stand outside.
        disadvantage: hero
        for: [searching, talking]
      - for: [talking]
        when: not scene.fight
        say: You find that you have been addressing the sheet, and waiting.
        once: yes
        shock: minor
      - for: [searching, risking]
        when: not scene.fight
        say: The tray goes over. Somebody at the street door hears it, and moves off.
        advance: well-wisher
      - for: [risking]
        when: not scene.fight
        say: The floor is wet, and the slab has a corner.
        harm: minor
    exits:
      quay:
        label: Go to Assize Quay
        also: [quay, assize quay, harbour, back, out, outside]
      cell:
        label: Go down to the tide cell
        also: [cell, gaol, jail, prison]
      rolls:
        label: Go to the Rolls Office
        also: [rolls, office, records, archive]
      steps:
        label: Go to the Library steps
        also: [library, steps, library steps]
      market:
        label: Go to Rag Market
        also: [market, rag market]
      hill:
        label: Go up Candle Hill
        also: [hill, candle hill]
