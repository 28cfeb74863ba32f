# A situation is one place, one person who wants something there, and what stands in the way of it.
# Its `note` is how they remember a hero who walked on, and its `deed` one who helped.
tables:
  stock-roads:
    title: On the road
    deck: yes
    rows:
      - spawn: stock-ferrywoman
        note: whom you left with her ferry in midstream
        name: {deed: whose ferry you brought in}
        frame:
          title: "{one of: Hob's | Widow's | Heron} Ferry"
          tags: [outdoors, water]
          say: >-
            The road ends at a brown river. When {band} had crossed, they cut the ferry loose, and it has fetched up on
            a snag in midstream. The ferrywoman, {target}, stands in the shallows with a coil of rope. She can't swim,
            and she had them in her boat for an hour, talking.
        do: [spawn: stock-ferry, spawn: stock-fare-box]
      - when: not threat.undead
        spawn: stock-innkeeper
        note: whom you left with a guest who would not go
        name: {deed: whose taproom you cleared}
        frame:
          title: "The {one of: Three Herons | Emperor's Head | Slow Horse}"
          tags: [indoors, town, raid]
          say: >-
            Every table in the inn is broken but one. At that one, facing the fire, is one of {band}, left here to
            stop anyone who asks about {prize}. The landlord, {target}, catches your eye from behind the barrels, and
            points, and mimes a blow.
        do: [spawn: stock-slate, spawn: threat, mark: {target: unaware}, unmark: {target: far}]
      - when: not threat.undead
        spawn: stock-stocked-man
        note: whom you left in the stocks
        name: {deed: whom you got out of the stocks}
        frame:
          title: 'Market Day at {one of: Cold Ash | Pennyfold | Thrupp}'
          tags: [outdoors, town, crowd]
          say: >-
            The town let {villain} through without a word, and is ashamed, and is taking it out on the one man who
            sold {band} a meal. His name is {target}, and he is in the stocks. They have run out of cabbages, and a boy
            is going round with a basket of stones.
        do: [spawn: stock-mob, spawn: stock-pie-stall]
      - spawn: stock-miller
        note: whom you left with her mill shaking to pieces
        name: {deed: whose mill you saved}
        frame:
          title: 'The Mill at {one of: Otter Weir | Sallow | Dunnock}'
          tags: [indoors, water]
          say: >-
            You hear the mill before you see it. The miller, {target}, refused flour to {villain}, so {band} wedged her
            sluice wide open. The stones are running dry, and smoking, in a loft full of dust. She has both arms round
            the brake, and it is lifting her off the floor.
        do: [spawn: stock-sluice, spawn: stock-meal-ark]
      - spawn: stock-infirmarian
        note: whom you left with a dying guide
        name: {deed: whose patient you pulled through}
        frame:
          title: 'The Hospice of {one of: the Lame God | Saint Withy | the Second Chance}'
          tags: [indoors, healing]
          say: >-
            There is one patient in the roadside hospice, a girl who was guide to {villain} until she asked what would
            become of {prize}. The point is still in her side. {target} has heard all that she said in her fever,
            but his hands are eighty years old, and he dare not draw it.
        do: [spawn: stock-guide, spawn: stock-dispensary]
        themes: gore
      - spawn: stock-toll-clerk
        note: whom you left shut in her own strongroom
        name: {deed: whom you let out of the strongroom}
        frame:
          title: 'The Tollhouse at {one of: Four Ways | Gibbet Cross | Long Acre}'
          tags: [indoors, town]
          say: >-
            The toll bar is in splinters, and on the step is {sign}. A voice from the floor says that it is
            {target}, toll clerk, that it tried to charge {band} a penny a head, and that it has been in the strongroom
            since yesterday. It wrote down everything, it adds.
        do: [spawn: stock-strongroom, spawn: stock-lost-property]
      - spawn: stock-player
        note: whom you left with no one to play the villain
        name: {deed: whose play you saved}
        frame:
          title: The Players' Cart
          tags: [outdoors, town, crowd]
          say: >-
            Some players have set up on a green, with a new piece called The Taking of {prize}. Their manager,
            {target}, travelled three days with {band} to get it right. But her leading man has fled, forty farmers
            have paid, and she is looking at you and holding the mask of {villain}.
        do: [spawn: stock-stage, spawn: stock-hamper]
      - spawn: stock-widower
        note: whom you left beside an undug grave
        name: {deed: whose wife you helped to bury}
        frame:
          title: The Last Farm
          tags: [outdoors]
          say: >-
            At the last farm before the hills, an old man named {target} is trying to dig a grave in ground like iron.
            His wife stood in the gate when {band} came for their granddaughter, to carry water. He has got down four
            inches since yesterday, and there is a boulder.
        do: [spawn: stock-grave, spawn: stock-porch]
        themes: bereavement
      - spawn: stock-accused
        note: whom you left to take the blame
        name: {deed: whose name you cleared}
        frame:
          title: The Night Gate
          tags: [outdoors, town]
          say: >-
            Somebody opened this town's gate to {band} at midnight, and the watch have settled on {target}, the
            lamplighter, who was the only one awake. She is to be branded at noon. She followed {villain} all through
            the streets, she says, and will tell you about it if you will only go and look at the gate.
        do: {spawn: stock-night-gate}
      - spawn: stock-spy
        note: whom you took at his word
        name: {deed: whom you saw through, and let go}
        frame:
          title: A Helpful Stranger
          tags: [outdoors]
          say: >-
            At a fork in the road, a friendly man named {target} is mending a wall. You must be the one from {home}, he
            says. He saw {band} go left, and he will gladly show you a short cut. He has very clean hands, and the wall
            did not need mending.
        do: {spawn: stock-signpost}
