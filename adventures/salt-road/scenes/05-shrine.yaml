scenes:
  shrine:
    title: The Shrine of the Tide
    also: [lighthouse, chapel]
    tags: [indoors, healing]
    say:
      - >-
        At dusk you reach a lighthouse with no coast. Inside are cots, a cistern, and an altar to a tide that has not
        come in for nine hundred years. An old woman in a librarian's grey looks at what you are carrying.
      - '"Four hundred and twelve," she says. "I used to dust her. I am Sister Anhe, and you had better sit down."'
    enter:
      - once: yes
        do: {advance: white}
      - once: yes
        when: wren.ally and wren.loyalty < 3 and not wren.paid
        say: 'Tip: Paying a follower''s cost earns Loyalty, once between rests. Try "I give Wren her half".'
    events:
      resting:
        when: anhe.talked or anhe.convinced or altar.seen or cistern.seen
        do: 'Tip: /rest spends a supply to heal, and lets you pay a follower again. Each Threat advances while you
          sleep.'
    answers:
      hidden: Sister Anhe did not retire from the library. She was put out, for talking to the stock.
    people:
      anhe:
        name: Sister Anhe
        pronoun: she
        also: [sister, nun, librarian, old woman, priestess, hermit]
        toughness: weak
        harm: minor
        morale: yields
        tags: [helpless]
        look: Eighty, with ink still in the creases of her fingers. She has laid a place at the table for the jar.
        talk:
          - say: >-
              "It's a spring. A little god, a child as they go. Hang her in the well with the seal on, and she'll sweat
              water for ever, awake, in the dark. That is what Tamarisk paid for, and they will die without it."
            remember: knows-knock
          - say: >-
              "Or break it. She goes free, and it rains for one night. If every pot in town were out, that might be
              enough to walk them all to the hills. They'd lose everything but their lives."
            remember: knows-rain
          - say: >-
              "Before the jars, people simply asked. You called a spring by her name, and she told you what she wanted.
              It was never money, so the practice died out."
            remember: knows-keeper
          - when: not anhe.convinced
            say: '"There are dead men on the last flats. I have something for them, if you can persuade me to part
              with it."'
        request: Persuade Sister Anhe to help you past the dead
        disposed: knows-knock
        lever: '"You have carried her all day," she says. "Have you once said good evening?"'
        meet:
          label: Say good evening to the jar
          do:
            - You feel a fool. Then it knocks, once.
            - remember: knows-knock
        convinced:
          - >-
            She takes a shell from the altar and hangs it round your neck. "Blow it when the dead come. And the names
            are cut over the niches, in the vault under the bridge. I was never allowed to read them."
          - gain: conch
          - when: cracks
            say: While she talks she goes over the jar with wax and a hot spoon, until it is whole.
            set: {cracks: 0}
        offers:
          - say: She sees to your hurts with hands like dry paper, and tells you that you are making a fuss.
            recover: major
        attacked:
          - '"Oh, really," she says.'
          - when: wren.joined
            loyalty: {wren: -3}
    things:
      altar:
        name: the altar
        also: [shells, shell, coral, carving]
        look: A block of coral, heaped with shells. Someone chalks the times of the tides on it every day, in case.
        reveals:
          - say: >-
              Under the shells is an older carving. A woman sits on the kerb of a well, talking, and a child leans
              out of
              the water to listen. There is no jar in the picture.
            remember: knows-keeper
      cots:
        name: the cots
        also: [cot, bed, beds, lamp, table]
        look: Six cots under the lamp stair, all made up. One has a bird scratched on its frame, and nine tally marks.
      cistern:
        name: the cistern
        also: [water, tank]
        look: Dew, gathered off the lamp glass a spoonful at a time. There is about a foot of it.
        actions:
          draw:
            label: Fill a skin at the cistern
            examples: [I fill my waterskin, I take some water, I drink from the cistern]
            do: [It is a week of her dew. You take it., gain: supplies]
    costs:
      - say: The lamp is lit at dark, as it is every night. It shows anyone on the salt where you must be.
        once: yes
        advance: riders
      - say: It is late before you are done, and the shutters have begun to rattle.
        advance: white
      - say: In the quiet you can hear the jar humming to itself, a skipping song.
        once: yes
        shock: minor
    exits:
      bridge:
        label: Go on to the bridge
        also: [east, onward, road, out, outside]

items:
  conch:
    name: the conch
    also: [shell, horn]
    keep: yes
    look: Pink, and worn thin by thumbs. Held to the ear, it is the only sea for a thousand miles.
