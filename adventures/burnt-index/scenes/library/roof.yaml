scenes:
  roof:
    title: The Library Roof
    also: [roof, library roof, rooftop]
    tags: [outdoors, high]
    say:
      - >-
        An acre of wet lead, with all Durrance round the edge. The Index room's skylight is black but whole, and a
        pigeon glares at you from its hinge. A sweep's girl is eating her dinner against a chimney. Below, you can
        follow the street from the engine house over Quire Bridge to the gate.
    again: The pigeon has not forgotten you.
    answers:
      lately: Nobody heavier than the sweep's girl has crossed this lead in months. It would have kept the dents.
      useful: The girl sleeps up here, and has the best view in Durrance.
      beware: The lead is slick, and the parapet is only ornamental.
      hidden: The glass is blacked from inside by thick, wet smoke. That came before the flames.
    people:
      sweep:
        name: the sweep's girl
        pronoun: she
        also: [girl, sweep, child, kid, urchin, chimney sweep]
        toughness: weak
        harm: minor
        morale: flees
        tags: [helpless]
        look: Ten or so. She sleeps up here, where the flue is warm.
        talk:
          - topic: night
            label: the night of the fire
            about:
              [that night, what did you see, the fire, what happened, was there a light, the skylight,
               tell me about the night of the fire, walk me through it, your side of the story, what do you remember,
               two nights ago, were you up here, were you awake]
            say: >-
              "I was right here. There wasn't no light in that skylight, there never is. Then a little orange one, and
              then it smoked over, and ages after it all went green."
            remember: clue-dark
            again: '"Dark, then orange, then smoke. Then green, ages after."'
          - topic: pim
            label: Pim
            about:
              [pim, the boy, lamp-boy, do you know pim, did pim do it, the kid, do you think he is innocent,
               is the boy guilty, do you know the lad, could a child have done it, was he framed, is he your friend]
            when: clue-dark
            say: >-
              {if sweep.convinced: "Pim give me his crusts," she says. "You get him out." | "Pim give me his crusts,"
              she says. "There's a thing I noticed, only I don't tell things to people with badges."}
            again: >-
              "He give me his crusts. He's in the tide cell, down the quay, and I can see the grating from here."
        topics:
          name: >-
            "Smut. It's not my real one. I'm saving that."
          work: '"I go up, and he stands at the bottom and gets paid."'
          health: >-
            "I've got a cough, but it's a good one."
          here: '"It''s mine from this chimney to that gargoyle. You can stand there."'
          anyone:
            label: who comes up here
            about:
              [did anyone come up here, did you see anyone, who comes on the roof, did somebody use the skylight,
               was there a ladder, could someone get in from the roof, has the skylight been opened, any climbers]
            say: '"Nobody. They''d have had to step on me."'
          noticed:
            label: what she noticed
            about: [what did you notice, what thing, your secret, badges]
            after: pim
            say: >-
              {if sweep.convinced: "The engine, and then the bell. That way round." | "Last one with a badge put me in
              a Home." She looks at your pack. She might be won over.}
          smoke:
            label: the smoke
            about: [smoke, the orange light, how long before it went green, the green flames]
            say: >-
              "Thick and wet, like a bonfire. It was only little. Then there was a sort of a breath, like a door
              opening, and it got big."
          heard:
            label: what she heard
            about: [did you hear anything, voices, screams, did she call out, was she alone]
            say: >-
              "Her talking. Then her banging." She looks at the onion. "I'm not heavy enough to break the glass. I did
              try."
          keeper:
            label: the Keeper
            about: [keeper, thrale, the old lady, she was blind, her eyes]
            say: >-
              "She used to say 'Good night, roof.' She's the only one ever heard me."
          buckets:
            label: the Buckets
            about:
              [buckets, the engine, fire brigade, brandreth, the captain, the bridge, the bell, firemen, firefighters,
               fire crew, fire chief, when did the engine come]
            say: >-
              {if sweep.convinced: "Lamps lit and going slow, like they didn't want to be early. They live over there,
              with the red doors." | "They live over there, with the red doors." She starts to say something else, and
              sees your tally.}
          early:
            label: the engine's timing
            about:
              [the engine came too soon, two minutes is too quick, the engine was on the bridge before the bell,
               they say they were in bed]
            evidence: [doubts-turnout, clue-bell, said-abed]
            say: >-
              {if sweep.convinced or clue-bell: "That's what I saw. Nobody asks the roof." | She stops chewing.
              "You're not as thick as the last one," she says. "I might tell you, if I was asked nice."}
          pigeon:
            label: the pigeon
            about: [pigeon, the nest, the squabs, the bird, justiciar]
            say: >-
              "That's the Justiciar. She's been on them eggs since spring."
          dinner:
            label: her dinner
            about: [your dinner, are you hungry, food, the onion, crusts, what are you eating]
            say: '"It was Pim did the bread part."'
          master:
            label: her people
            about:
              [your master, your parents, the sweep, where do you live, why do you sleep here, the chimney, blotter,
               are you an orphan, who looks after you, have you a home]
            say: >-
              "He's in the Blotter, mostly, down the market. The flue's warmer than he is."
          suspects:
            label: who might have done it
            about:
              [who did it, suspects, loame, zabine, cuddy, who do you think did it, who is behind it,
               who started the fire, any theories, who had a grudge, who wanted her dead, who else could have done it,
               who should I question]
            say: '"I only know people by their hats."'
          said:
            label: what the Keeper said
            about:
              [what did she say, what was she saying, could you hear the words, what was she talking about,
               who was she talking to]
            after: heard
            say: >-
              "You can't get words through that glass. It was her telling-off voice. Then it wasn't."
          door:
            label: the door that opened
            about: [what door, who opened the door, did you see the door open, what sort of breath]
            after: smoke
            say: >-
              "Hers, I s'pose. All the smoke leaned over. Then it banged, and it didn't open no more."
        defaults:
          ask:
            - >-
              She chews. "Dunno about {said.topic}. It's not been up here."
            - >-
              "I don't know nothing about {said.topic}. You ask a lot, for someone on my roof."
          tell: '"Go on," she says, not meaning it.'
          show: She prices it, and looks away.
          accuse: '"That''s what they said to Pim," she says, and gets the chimney between you.'
          refuse: '"It''s my dinner hour."'
          greet: '"Mind the edge. It''s further than it looks."'
          thank: She looks behind her, to see who you mean.
          apologise: '"All right. Don''t go on."'
          insult: She knows a better one, and uses it.
          threaten: '"I can run on this," she says. "Can you?"'
          farewell: '"Go down backwards. Everybody forgets."'
        request: Win the trust of the sweep's girl
        requests:
          [you can trust me, tell me what you noticed, I win her trust, I am trying to help Pim so tell me,
           I coax the girl]
        lever: She looks at your pack, and then at what is left of her dinner.
        meet:
          label: Give the sweep's girl something to eat
          when: hero.supplies
          do: ['She eats half, and puts half down her shirt for Pim.', lose: supplies, run: bargain-kept]
          examples:
            [I give her some food, I share my rations with the girl, I offer her something to eat, have some bread]
        convinced:
          - >-
            "I saw the engine on the bridge, with its lamps lit, and I thought, where's that off to? And then the bell
            went." {if clue-bell: That makes two who saw it.}
          - remember: clue-bell
        attacked: {run: outrage}
        defeated: {run: murder}
        details:
          dinner:
            also: [food, onion, crust, bread]
            look: Half an onion. She is making it last.
    things:
      skylight:
        name: the skylight
        also: [glass, window, panes]
        look:
          - >-
            The nest is built across the hinge, and has two half-grown squabs in it. This has not been opened since
            spring.
          - remember: clue-roof
        reveals:
          - say: The putty is whole, and a nest is built across the hinge. Nobody came this way.
            when: not clue-roof
            remember: clue-roof
        verbs:
          'open, lift, enter':
            say: You would have to tear the nest in half, and so would anyone.
            remember: clue-roof
          break: There is nothing under it but a long drop into ash.
        details:
          putty:
            also: [seal]
            look: Old, hard and unbroken all the way round.
      view:
        name: the street below
        also: [view, street, road, route]
        look: >-
          From the engine house to the gate is half a mile, with a hump-backed bridge. With horses to harness, nobody
          could do it in under ten minutes.
        reveals:
          - say: >-
              You time a cart from the engine house to the gate. It takes six minutes, and its horse was already in
              the shafts.
        tags: [distant]
    costs:
      - for: [searching, risking]
        say: You slide three yards on wet lead, and are stopped by a gargoyle.
        harm: minor
      - for: [searching, talking]
        say: You are on the skyline, and somebody in the street has stopped to look.
        advance: well-wisher
      - for: talking
        say: She makes you come out to the edge to hear, and you don't attend as you should.
        disadvantage: hero
    hard:
      - for: [searching, risking]
        when: not scene.fight
        once: yes
        say: The pigeon goes for your eyes, a yard from the edge.
        harm: minor
      - for: talking
        when: not scene.fight
        once: yes
        say: '"Leave off!" she yells, and down in the street a big man looks up.'
        advance: well-wisher
      - for: risking
        when: not scene.fight
        once: yes
        say: A yard of parapet comes away, and announces you to the street.
        advance: well-wisher
    figurative: [acre]
    verbs:
      listen: Wind, pigeons, and all the clocks of Durrance disagreeing.
      smell: Soot and rain, and somebody's onion.
      jump: It is a long way down, and the boy is allowed only the one Asker.
    details:
      lead:
        also: [roofing, dents, leadwork]
        tags: [metal]
        look: Soft enough to keep a heel mark for years. The only ones are a child's.
      pigeon:
        also: [bird, pigeons, dove]
        look: She has sat through a fire, and does not mean to move for you.
        verbs:
          'pet, stroke, touch, take, catch': She draws blood, in a businesslike way.
          feed: She takes the crumb as a fine.
      nest:
        also: [twigs]
        look:
          - >-
            It is built right across the skylight's hinge, with two half-grown squabs in it. Nothing has opened here
            since spring.
          - remember: clue-roof
        verbs:
          'take, move, break': The pigeon has been hoping that you would try.
      chimney:
        also: [chimneys, stack]
        tags: [stone]
        look: Warm, with a girl-shaped clean patch.
        verbs:
          'climb, enter': It is nine inches across. Even she has to use a brush.
      parapet:
        also: [edge]
        tags: [stone]
        look: Shin high, with a gargoyle every few yards. Nobody has hooked a ladder over it.
      bridge:
        name: Quire Bridge
        also: [quire bridge, hump]
        tags: [distant]
        look: Hump-backed, and a little more than half way from the engine house to the gate.
      station:
        name: the engine house
        also: [engine house, fire station, red doors]
        tags: [distant]
        look: Red doors, half a mile off, at the edge of Rag Market.
      gate:
        also: [library gate, porter]
        tags: [distant]
        look: From here it is a hat and a book.
      city:
        also: [durrance, town, islands, rooftops]
        tags: [distant]
        look: Nine islands, tied together with washing.
      squabs:
        also: [chicks, squab]
        pronoun: they
        look: Three weeks old, and hideous.
      hinge:
        also: [hinges]
        tags: [metal]
        look: Rusted solid, under the nest.
      flue:
        also: [chimney pot]
        look: Nine inches across. Nobody came down it.
      gargoyle:
        also: [gargoyles]
        tags: [stone]
        look: It is reading.
      cart:
        also: [horses, horse, traffic]
        tags: [distant]
        look: A carrier's, at a good trot, and it is taking its time all the same.
    exits:
      index-room:
        label: Go to the Index room
        also: [index room, burnt room, scene of the fire, back, out, outside]
      steps:
        label: Go to the Library steps
        also: [steps, library steps, library]
      quay:
        label: Go to Assize Quay
        also: [quay, assize quay, harbour]
      market:
        label: Go to Rag Market
        also: [market, rag market]
      hill:
        label: Go up Candle Hill
        also: [hill, candle hill]
