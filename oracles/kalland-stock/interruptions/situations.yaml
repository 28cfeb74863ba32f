# Nobody comes back twice (`again`), from where they can't leave (`rooted`), or in the very next scene (`recent`).
tables:
  stock-returns:
    title: Someone from earlier
    deck: yes
    rows:
      - revisit: {when: target.grateful and not (target.again or target.rooted or target.recent), as: stock-hostage}
        once: yes
        mark: {target: again}
        name: {deed: '{target.note}, and whom you took back from {band}'}
        frame:
          title: The Price of Talking
          tags: [outdoors, wild, raid]
          say: >-
            Someone is roped to a gatepost, with a placard that says INFORMER. It is {target}, {target.note}. Word
            was sent back by {villain} to find out who had been talking to you, and a guard has been left, to see if
            you are the sort who stops.
        spawn: threat
      - revisit: {when: target.grateful and not (target.again or target.rooted or target.recent), as: stock-friend}
        once: yes
        mark: {target: again}
        name: {deed: '{target.note}, and who came after you with a cart'}
        frame:
          title: A Debt Repaid
          tags: [outdoors]
          say: >-
            Someone has been shouting your name for a mile. It is {target}, {target.note}, on a borrowed cart, with
            something more to tell you about {villain}. The cart could save you half a day toward {lair}. It pulls up
            beside you, and goes gently into the ditch.
        spawn: stock-ditched-cart
      - revisit: {when: target.grateful and not (target.again or target.rooted or target.recent), as: stock-mole}
        once: yes
        mark: {target: again}
        name: {deed: '{target.note}, and who turned spy for you'}
        frame:
          title: A Friend in the Baggage
          tags: [outdoors, wild]
          say: >-
            The last wagon of {band} has fallen behind, and its driver is taking a long time over a wheel that has
            nothing wrong with it. The hood goes back. It is {target}, {target.note}, who has hired on with {villain}
            in order to be of use to you, and now can't think how to leave.
        spawn: stock-baggage
      - revisit: {when: target.grateful and not (target.again or target.rooted or target.recent), as: stock-boaster}
        once: yes
        mark: {target: again}
        name: {deed: '{target.note}, and who raised a village for you'}
        frame:
          title: Your Reputation
          tags: [outdoors, town, crowd]
          say: >-
            The next village has hung out flags. {target}, {target.note}, has got here first and has been telling people
            about you. They have gathered all that they know of {villain}, and will hand it over just as soon as they
            have seen you bend a horseshoe, as you do.
        spawn: stock-horseshoe
      - revisit: {when: target.host and not (target.grateful or target.attacked or target.again or target.rooted or target.recent),
          as: stock-slighted}
        once: yes
        mark: {target: again}
        weight: 3
        name: {deed: 'whom you passed by once, and not twice'}
        frame:
          title: Met Again
          tags: [outdoors, wild]
          say: >-
            You know the figure on the milestone. It is {target}, {target.note}. It was {band} who stopped in the end,
            and their price was this: to sit here with a horn, and an iron on one ankle, and blow when you came by.
            The horn is halfway up.
        spawn: stock-ankle-iron
      - revisit: {when: target.attacked and not (target.again or target.giver or target.rooted or target.recent), as: stock-wronged}
        once: yes
        mark: {target: again}
        weight: 9
        frame:
          title: A Reckoning
          tags: [outdoors, town]
          say: >-
            There is a hurdle across the lane, and behind it is {target}, still wearing the marks that you made. A
            large cousin has come along. They know something about {villain}, and they know what {villain} would pay
            for you, and they have not decided.
        spawn: stock-cousin
      - revisit: {when: target.invented and not (target.again or target.attacked), as: stock-friend}
        once: yes
        mark: {target: again}
        weight: 6
        name: {deed: whom you got across the ford}
        frame:
          title: A Face That You Know
          tags: [outdoors, water]
          say: >-
            Of all people, it is {target}{if target.note: , {target.note},} stuck in the middle of a ford with a borrowed
            cart. {target} has been on the same road as {band} for two days, and thought that you should hear about it.
        spawn: stock-forded-cart

  stock-interruptions:
    title: Interruptions
    deck: yes
    rows:
      - revisit: {of: threads, when: target.captive and not target.raised}
        weight: 6
        name: {captive: '{target.note}', deed: whom you let out of the wagon}
        frame:
          title: The Broken Wagon
          tags: [outdoors, wild]
          say: >-
            A barred wagon has lost a wheel at a ford, and {band} have gone on to {lair} without it. They did not
            trouble to unlock it, and the stream is rising. You call out the name that you were given, and {captive}
            answers.
        do: [mark: {target: [raised, due]}, spawn: stock-captive, note: whom you left in the wagon, spawn: stock-wagon]
      - revisit: {of: threads, when: not target.captive and not target.raised}
        weight: 8
        name: {matter: '{target}', deed: whose pack you fished out of the river}
        frame:
          title: The Pedlar of News
          tags: [outdoors, water]
          say: >-
            On a bridge, a pedlar is watching his pack go round in the pool below. He deals in news, he says, and it is
            all in there, in oilskin. He has something on {villain}. He also has something on a matter of your own,
            and he quotes it to you exactly: "{matter}"
        do: [mark: {target: [raised, due]}, spawn: stock-pedlar, note: whom you left watching his pack go round, spawn: stock-pool]
      - once: yes
        say: You don't get as far as you meant to.
        spawn: stock-messenger
        note: whom you left on a runaway horse
        name: {deed: whose horse you stopped}
        frame:
          title: Word from {home}
          tags: [outdoors]
          say: >-
            Hooves, behind you. It is {target}, a stable girl from {home}, with a letter from {giver} and a horse that
            was frightened by {band} two miles back. She goes past you, and round a field, and is coming again. There is
            a quarry at the end of the field.
        do: {spawn: stock-horse}
      - once: yes
        say: It had been an easy day, until now.
        spawn: stock-bait
        note: whom you left tied up as bait
        name: {deed: whom you cut loose in the sunken lane}
        frame:
          title: The Sunken Lane
          tags: [outdoors, wild, raid]
          say: >-
            A carter is sitting in the middle of a sunken lane, calling for help in a flat voice, and shaking his head
            at you as hard as he can. {villain} has heard that {home} sent someone. The hedge stands up.
        do: [spawn: threat, spawn: stock-hireling]

  stock-handiwork:
    title: The Threat's handiwork
    about: What each Threat does to a place that it passes through.
    rows:
      - when: stock-unpaid.active
        spawn: stock-sergeant
        note: whom you left with a rope round his neck
        name: {deed: whom you saved from hanging}
        frame:
          title: The Company's Justice
          tags: [outdoors, town, crowd]
          say: >-
            The Unpaid ate this village bare, and left behind a sergeant who was too lame to march. The village has
            stood him on a barrel under a tree. His name is {target}, he has been with Vorrel since the pass, and he is
            advising them about the knot.
        do: {spawn: stock-hanging}
        themes: execution
      - when: stock-ninth-form.active
        spawn: stock-pupil
        note: whom you left half inside a mirror
        name: {deed: whom you pulled out of the mirror}
        frame:
          title: The Rehearsal
          tags: [indoors]
          say: >-
            Ilvane stopped in this barn to try his working on a small scale. There is a ring of ash where a family's
            only cow stood. There is also a wardrobe mirror, and half of a pupil named {target}, who volunteered. The
            class has gone on without her.
        do: {spawn: stock-mirror}
      - when: stock-last-legion.active
        spawn: stock-headman
        note: whom you left to be counted
        name: {deed: whose village you got off the tax roll}
        frame:
          title: The Census
          tags: [outdoors, town, crowd]
          say: >-
            A whole village is drawn up in rows in the rain. The Legion has left a dead clerk to collect one in ten, and
            as there are no goats, it has started on the children. The headman, {target}, keeps making it lose count.
            He is running out of ways.
        do: {spawn: stock-census}
      - when: stock-unburdened.active
        spawn: stock-left-child
        note: whom you left holding her father's shoes
        name: {deed: whose father you talked home}
        frame:
          title: The Emptied Village
          tags: [outdoors, town]
          say: >-
            Mother Lack preached here, and the street is lined with shoes. One man has not yet gone. He is standing at
            the end of the village, humming, with only one thing left to put down. She is called {target}, she is nine,
            and she has hold of his coat.
        do: {spawn: stock-father}
      - when: stock-magpie.active
        spawn: stock-nameless
        note: whom you left without a name
        name: {deed: whose name you fetched down from the steeple}
        frame:
          title: A Village Called Nothing
          tags: [outdoors, town, high]
          say: >-
            The Prince stopped here to be admired, and a woman laughed. Now her own husband asks politely if she has
            come far. She can see her name from where she stands. It is in a nest on top of the steeple, shining.
        do: {spawn: stock-steeple}
      - when: stock-bailiffs.active
        spawn: stock-debtor
        note: whom you left on the auction block
        name: {deed: whose sale you stopped}
        frame:
          title: Lot Forty
          tags: [outdoors, town, crowd]
          say: >-
            This is what Corvane means for {home}. The town was foreclosed on Monday, and an auctioneer has got through
            the furniture and begun on the people. Lot forty is {target}, who was Corvane's own copy clerk, and says
            that the writ has a mistake in it.
        do: {spawn: stock-auction}
        themes: slavery

  stock-nights:
    title: A night's halt
    rows:
      - frame:
          title: Their Fires
          tags: [outdoors, wild, dark, camp]
          say: >-
            At dusk you come over a ridge, and there they are. The fires of {band} fill the valley below, far too many
            to fight, and somewhere in the middle is {prize}. One tent has a light in it.
            {if follower: {follower} lies down beside you in the heather, and seems to want to talk.}
        spawn: stock-pickets
      - frame:
          title: The Same Roof
          tags: [indoors, dark, camp]
          say: >-
            A storm drives you into the loft of a tithe barn, and an hour later it drives {villain} in underneath, with
            half of {band}. You can hear voices, but not words, from the far end.
            {if follower: {follower} is very close in the hay, and whispers that this may be the time to say something.}
        spawn: stock-rafters

routines:
  stock-settle:
    recount: {of: threads, when: target.due, do: {settle: target}}
