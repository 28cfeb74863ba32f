followers:
  wren:
    name: Wren
    pronoun: she
    also: [guide, girl]
    about: A guide who knows the salt, and counts what she is owed.
    cost: an even half of everything
    instinct: to let loose whatever is tied
    loyalty: 1
    toughness: ordinary
    harm: major
    tags: [ranged]
    helps: {salt-wise: [insight, know], nimble: [danger]}
    hinders: {slight: [melee], blunt: [persuade]}
    fears: target.undead or scene.underground
    resists: target.chained and (roll.melee or roll.ranged)
    dislikes: roll.persuade and target.company
    look: >-
      Twenty or so, and burnt dark, with a sling round her wrist and a rag round one ankle. She stands where she can
      see the way out.
    reveals:
      - say: The rag slips. Under it is a band of scar, the width of a leg iron. She sees you see it, and reties
          the rag.
        remember: knows-runaway
    talk:
      - when: salt-gate.here
        say: >-
          "Half the water, half the shade, half the bad news," says Wren. "I've worked for people who kept the count
          themselves. I keep it now."
      - when: milestones.here
        say: >-
          "The ship's the quiet way, if you don't wake anything. The pans are the short way." She scratches her ankle
          with her other foot. "I'd as soon not be seen at the pans."
      - when: hulk.here
        say: '"We used to see the mast from the pans," says Wren. "I told the little ones it was coming for us,
          only slowly."'
      - when: pans.here
        say: >-
          Wren talks without moving her lips. "Third from the end is Linnet. She had the blanket next to mine. I said
          I'd come back in a week."
        remember: knows-runaway
      - when: shrine.here
        say: '"Sister hid me nine days in that cistern," says Wren. "Never asked my name. Never stopped talking,
          either."'
      - when: bridge.here
        say: '"Over or under," says Wren. "I''ll do the chains if you like. I don''t do the stair. It''s got a lid on."'
      - when: vault.here
        say: Wren is counting her breaths. "Talk to me," she says. "Anything. Prices."
      - when: flats.here
        say: '"They aren''t angry," Wren shouts. "They''re thirsty. Give them something else to go for!"'
        remember: knows-dead
      - when: tamarisk.here
        say: >-
          "I thought they'd be people I could hate," says Wren. She is looking at the children in the queue. "That
          would have been handy."
      - when: well.here
        say: '"Four hundred of them and one of her," says Wren. "I can do the sum. They did the same sum about me."'
    unbidden:
      - when: milestones.here and mule.here
        say: Wren has cut the mule's traces. It trots off toward Verrin, where anyone can read its brand and its tracks.
        dismiss: mule
        advance: riders
      - when: pans.here and not rakers-free and overseer.here and not overseer.convinced and not scene.fight
        once: yes
        say: Wren is on her knees at the chain with a bent nail. The overseer sees her, and knows her.
        remember: knows-runaway
        provoke: overseer
      - when: knows-knock and not scene.fight and wren.loyalty < 3 and cracks < 2
        once: yes
        say: You catch Wren working her thumbnail under the jar's seal. "Only so she can breathe," she says.
        run: crack-jar
      - when: scene.outdoors and not scene.fight and not scene.town and not flats.here
        once: yes
        say: Wren is gone a quarter of an hour, and comes back with bitten hands. There was a fox in a Company snare.
        advance: white
      - when: scene.fight
        say: Wren darts in to cut a strap that nobody asked her to cut, and {foe} catches her at it.
        hurt: {wren: minor}
      - when: not scene.fight and not scene.underground
        once: yes
        say: Wren can't see a knot without picking at it. This one was holding your spare waterskin on.
        lose: supplies
    pay:
      - when: hero.supplies
        do:
          - Wren sets two cups on the ground, side by side, and looks at your waterskin.
          - choose:
              ask: Do you pour them level?
              options:
                pour:
                  label: Pour, and let her choose her cup
                  means: 1 supply
                  do:
                    - lose: supplies
                    - >-
                      She gets down with her cheek on the ground to check. Then she drinks hers in sips, watching you
                      over the rim. "Huh," she says.
                keep:
                  label: Not now
                  do: [She puts the cups away., stop: yes]
      - when: fee.carried
        do:
          - '"That note says sixty marks," says Wren. "It''s only got your name on it."'
          - choose:
              ask: Do you sign half of it over?
              options:
                sign:
                  label: Write her name beside yours
                  means: thirty marks, and you can't spend the note without her
                  do:
                    - >-
                      She has you show her which word is her. She has seen it written only once before, and that was
                      in a ledger.
                    - remember: fee-shared
                keep:
                  label: Not now
                  do: ['"No," she says. "Well."', stop: yes]
      - do:
          - '"You know the worst thing about me," says Wren, "or you''ve guessed it. I''m owed one back."'
          - choose:
              ask: What do you tell her? Answer in your own words, or choose.
              typed: tell
              options:
                tell:
                  label: The thing you have never told anyone
                  means: it will shake you
                  do:
                    - It takes less time to say than you expected. She thinks it over. "That's about even," she says.
                    - shock: minor
                keep:
                  label: Nothing
                  do: [She nods as if she had won a bet., stop: yes]
      - say: You carry her pack as well as your own until the shadows move. She walks ahead with her arms swinging.
        disadvantage: hero
    bond:
      - when: wren.loyalty >= 2
        do:
          - >-
            "I was born in the pans," Wren says, with no warning. "You get your mother's debt and a bird's name. So did
            Crake, the one who's after us. He's still paying, and he hates anyone who stopped."
          - remember: [knows-runaway, knows-crake]
      - when: wren.loyalty >= 3 and shrine.visited
        do:
          - >-
            Wren has the jar in her lap, and is tapping on it the way the rakers talk along the chain at night. "She's
            called Issel. She's about six, she's been six for nine hundred years. She says it's not the dark she minds,
            it's nobody coming."
          - remember: [knows-knock, knows-name]
      - when: wren.neglect >= 4 and wren.loyalty < 3 and not well.here
        say: '"I''ve been keeping the count," says Wren. "Do you want to hear it? It won''t take long. Your side''s
          blank."'
      - when: wren.neglect >= 6 and wren.loyalty >= 1 and wren.loyalty < 3 and not well.here
        say: Wren has stopped telling you where to put your feet. When you ask, she says that advice is extra.
        loyalty: {wren: -1}
      - when: wren.neglect >= 6 and wren.loyalty == 0 and tamarisk.here
        do:
          - >-
            "There's your town," says Wren. "I said I'd get you to it." She takes her half out of your pack, in front
            of you, and walks away north.
          - lose: supplies
          - leave: wren
    spent:
      - when: scene.underground
        say: Wren looks up to where the daylight was. "If I say run, I don't mean anything by it," she says, and
          does it.
      - '"That goes on the count," says Wren. Her hands are shaking, and she does it anyway.'
      - Wren doesn't answer. She does it the way she must once have done everything, with her face shut.
    lost:
      - when: wren.neglect < 6 or wren.loyalty
        say: The rag has come off her ankle. You find that you are holding it, and that there is nobody to give half to.
        shock: major

  dob:
    name: Dob
    pronoun: he
    also: [gleaner, old man]
    about: An old salt gleaner who has been following your tracks in case you dropped something.
    joins: rest
    cost: first pick of whatever is found
    instinct: to stop for anything that shines
    harm: minor
    helps: {magpie: [insight]}
    hinders: {stiff: [danger]}
    fears: target.large or target.company
    look: Sixty years old, in three dead men's coats. He clinks.
    talk:
      - '"I don''t take from the living," says Dob. "I just like to be near, in case."'
    unbidden:
      - when: not scene.fight
        say: Dob has gone back for a buckle. It is a long way back, and not much of a buckle.
        advance: white
    pay:
      - say: You open your pack and look elsewhere. Dob takes a long time, and chooses the cheese.
        lose: supplies
    bond:
      - when: dob.loyalty >= 1 or bridge.visited
        say: '"When the dead come, spill a drop and step aside," says Dob. "Forty years I''ve done that. Don''t
          tell anyone."'
        remember: knows-dead
    spent:
      - Dob takes off his best coat, folds it, and does as you ask.
