tables:
  stock-ruins:
    title: By the old ways
    deck: yes
    rows:
      - spawn: stock-robber
        note: whom you left under a stone door
        name: {deed: whom you got out from under the stone door}
        frame:
          title: The Street of Tombs
          tags: [underground, dark]
          say: >-
            The old road goes under a hill here, between tombs. In the mouth of one lies {target}, whom {villain} hired
            to open it and did not wait for. The door has come down on his crowbar, and the crowbar is across his
            chest, bending.
        do: [spawn: stock-slab, spawn: stock-sarcophagus]
      - when: not threat.undead
        spawn: stock-ghost
        note: whom you left at a cold beacon
        name: {deed: whose beacon you lit}
        frame:
          title: 'The {one of: Eleventh | Fortieth | Last} Beacon'
          tags: [outdoors, high]
          say: >-
            A sentry is standing at the foot of a signal tower, and you can see the tower through her. She is {target}.
            She saw {band} go by with {prize}, and knows an enemy when she sees one, but the stair has fallen and she
            has not been able to lift a flint for nine hundred years.
        do: [spawn: stock-tower, spawn: stock-guardroom]
        themes: undead
      - spawn: stock-librarian
        note: whom you left with the water rising
        name: {deed: whose books you kept dry}
        frame:
          title: The Library in the Cistern
          tags: [underground, water]
          say: >-
            Somebody has hidden a library in a dry cistern, and it is no longer dry. {villain} came to consult one book,
            and opened the old valve afterward so that nobody else should. The keeper, {target}, is moving six thousand
            volumes up one shelf at a time.
        do: [spawn: stock-valve, spawn: stock-reading-desk]
      - spawn: stock-apprentice
        note: whom you left inside a chalk ring
        name: {deed: whom you got out of the ring}
        frame:
          title: 'The School of {one of: Brass | Smoke | Echoes}'
          tags: [indoors]
          say: >-
            The school has been a ruin since its last examination. In the hall stands {target}, a hedge wizard, who
            tried to stop {villain} with a spell off the wall and got one word wrong. It has closed round him instead,
            a ring of white fire, and it is a little smaller than it was.
        do: [spawn: stock-ward, spawn: stock-desks]
      - spawn: stock-pilgrim
        note: whom you left cornered by a statue
        name: {deed: whom you saved from the bronze porter}
        frame:
          title: The Gate of No City
          tags: [outdoors, raid]
          say: >-
            A gate stands by itself in a plain, with a bronze porter to keep it. It had slept for centuries until
            {villain} gave it an order, which was to let nobody follow. It has backed a tinker named {target} into the
            lodge, and is asking her for a password, and taking off the roof.
        do: [spawn: stock-inscription, spawn: stock-porter]
      - spawn: stock-head
        note: whom you left face down in the nettles
        name: {deed: whom you set upright}
        frame:
          title: The Fallen Emperor
          tags: [outdoors, wild]
          say: >-
            The head of a colossus lies by the road, and answers one question for each traveller. It gave {villain} a
            true answer, so {band} rolled it on to its face. A muffled voice says that it is {target}, lord of the
            world, and that there is an ant in its nose.
        do: [spawn: stock-nettles, spawn: stock-plinth]
      - spawn: stock-waterman
        note: whom you left with a village's water pouring away
        name: {deed: whose aqueduct you patched}
        frame:
          title: "The {one of: Hundred | Giants' | Grey} Arches"
          tags: [outdoors, high, water]
          say: >-
            The quick way over the valley is along the aqueduct, and {band} took it, and broke the channel behind them.
            A river is falling ninety feet through the gap. Its keeper, {target}, has dragged a door up here to stop
            it, and can't both hold the door and reach the far side.
        do: [spawn: stock-breach, spawn: stock-keepers-box]
      - spawn: stock-mother
        note: whom you left calling down a hole
        name: {deed: whose son you fetched up out of the dark}
        frame:
          title: The Hollow Villa
          tags: [indoors, dark]
          say: >-
            A family of goatherds lives in one corner of a senator's villa. When {band} came, the youngest hid under the
            floor, among the old flues, and lay all night beneath the bed of {villain}. Now he can't find the way out.
            His mother, {target}, is following his voice from room to room.
        do: [spawn: stock-flues, spawn: stock-mosaic]
      - spawn: stock-under-librarian
        note: whom you left on the wrong side of her own door
        name: {deed: whose life's work you stole back}
        frame:
          title: The Guarded Library
          tags: [outdoors, high]
          say: >-
            This library has a moat. On the bank sits {target}, who was its under-keeper until she wrote a life of
            {villain} and it was judged too dangerous to be read, even by her. It is in the tower, chained, on the third
            shelf. She would like to correct a date in it, and you would like to read it.
        do: [spawn: stock-library-wall, spawn: stock-moat]
      - spawn: stock-watcher
        note: whom you left to keep the vigil alone
        name: {deed: whose vigil you kept}
        frame:
          title: The Listening Room
          tags: [underground, dark]
          say: >-
            Under a fallen temple is a room that repeats, at midnight, whatever was last said in it, and {villain}
            sheltered here. It also says other things. Its keeper, {target}, has had to sit through that every night for
            forty years, and would give a good deal for one night's sleep.
        do: [spawn: stock-vigil, spawn: stock-niches]
