tables:
  stock-wilds:
    title: Across country
    deck: yes
    rows:
      - spawn: stock-shepherd
        note: whom you left up a thorn tree
        name: {deed: whom you got down from the thorn tree}
        frame:
          title: '{one of: Cold | Raven | Hunger} Fell'
          tags: [outdoors, wild, high, raid]
          say: >-
            They drove off the flock as they passed, {band}, and so the wolf that lived on it has had to think again.
            It is sitting under a thorn tree. In the tree is a shepherd boy, {target}, who has had a fine view of the
            whole country for two days.
        do: [spawn: stock-fold, spawn: stock-wolf]
      - when: not threat.undead
        spawn: stock-deserter
        note: whom you left in the bog
        name: {deed: whom you pulled out of the bog}
        frame:
          title: 'The {one of: Quaking | Black | Whistling} Moss'
          tags: [outdoors, wild, water]
          say: >-
            The trail goes round the bog, and one set of footprints goes straight in. At the end of them is {target},
            who carried baggage for {villain} until last night, and thought that she knew a short way home. She is in
            to the armpits, and keeping very still.
        do: [spawn: stock-bog, spawn: stock-bundle]
      - when: not threat.undead
        spawn: stock-burner
        note: whom you left fighting a fire alone
        name: {deed: whose wood you saved from the fire}
        frame:
          title: The Burners' Wood
          tags: [outdoors, wild]
          say: >-
            Smoke lies along the ground between the oaks. To close the way behind them, {band} kicked open a charcoal
            stack, and the fire is walking toward a hut with a cradle on the step. The burner, {target}, is beating at
            it with his shirt.
        do: [spawn: stock-fire, spawn: stock-camp-ashes]
        themes: fire
      - spawn: stock-surveyor
        note: whom you left hanging over a gorge
        name: {deed: whom you hauled out of the gorge}
        frame:
          title: '{one of: Tinker''s | Goat | The Long} Leap'
          tags: [outdoors, wild, high]
          say: >-
            There was a rope bridge here until {band} had finished with it. It hangs down the near side of the gorge
            now, and thirty feet down it hangs {target}, a mapmaker, with one arm through the slats and the other
            round her map case. She has been to {lair}, and drawn it.
        do: [spawn: stock-bridge, spawn: stock-instruments]
      - spawn: stock-spring-god
        note: whom you left choking in his own spring
        name: {deed: whose spring you cleared}
        frame:
          title: "The {one of: Alder | Penny | Hart's} Well"
          tags: [outdoors, wild, water]
          say: >-
            A very small god is sitting by a dry basin, coughing. He is {target}, and this was his spring until he
            asked {villain} for the customary pin, and had a boulder rolled into his mouth. Gods hear everything that
            is said near water.
        do: [spawn: stock-boulder, spawn: stock-offerings]
      - spawn: stock-beewife
        note: whom you left besieged by a bear
        name: {deed: whose hives you saved from the bear}
        frame:
          title: The Bee Garth
          tags: [outdoors, wild, raid]
          say: >-
            The wall of the bee garth has been pulled down to make a road for {band}, and a bear has found the gap. It
            has its head in the second of twelve hives. The beewife, {target}, is on her roof with a ladle. Her bees go
            as far as {lair}, and they tell her things.
        do: [spawn: stock-honey-shed, spawn: stock-bear]
      - spawn: stock-hunter
        note: whom you left in a trap that was meant for you
        name: {deed: whom you freed from the trap}
        frame:
          title: The Deer Path
          tags: [outdoors, wild, dark]
          say: >-
            Under the firs, a voice advises you not to take another step. It belongs to {target}, a poacher, who was
            trailing {band} for what they might drop. They have sown the path with iron traps for whoever comes from
            {home}, and he has found the first.
        do: [spawn: stock-trap, spawn: stock-game-bag]
      - spawn: stock-rival
        note: whom you left lost in the snow
        name: {deed: whom you brought down out of the snow}
        frame:
          title: "The {one of: White | Bitter | Nun's} Pass"
          tags: [outdoors, wild, high]
          say: >-
            Someone else was sent after {prize}, it seems, a day before you and in better armour. {target} caught up
            with {villain} at the top of the pass, and was left there snow-blind, with no horse. She is walking in a
            circle, with a cornice on one side of it.
        do: [spawn: stock-cornice, spawn: stock-saddlebags]
      - spawn: stock-wagering-god
        note: whose riddle you never answered
        name: {deed: whom you beat at her own game}
        frame:
          title: The Goddess of the Stile
          tags: [outdoors, wild]
          say: >-
            There is a stile in the middle of the moor, with no wall, and a hare in a bonnet sitting on it. This is
            {target}, who has been a goddess since before the empire. She won a secret off {villain} yesterday, and is
            bored with it. She will stake it on a riddle, or on a race.
        do: {spawn: stock-race}
      - when: not threat.undead
        spawn: stock-drover
        note: whom you left to choose by himself
        name: {deed: whose winter you paid for}
        frame:
          title: What Was Left
          tags: [outdoors, wild]
          say: >-
            A drover named {target} is sitting in the heather with a knife. He had sixty cattle until {band} came by. He
            has one now, in calf, and she is down in a peat hag, and he has four children who have not eaten since
            Sunday. He asks what you would do.
        do: {spawn: stock-cow}
