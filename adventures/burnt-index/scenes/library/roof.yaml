scenes:
  roof:
    title: The Library Roof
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
        also: [girl, sweep, child]
        toughness: weak
        harm: minor
        morale: flees
        tags: [helpless]
        look: Ten or so. She sleeps up here, where the flue is warm.
        talk:
          - say: >-
              "I was right here. There wasn't no light in that skylight, there never is. Then a little orange one, and
              then it smoked over, and ages after it all went green."
            remember: clue-dark
          - when: clue-dark
            say: >-
              "Pim give me his crusts," she says. "There's a thing I noticed, only I don't tell things to people with
              badges."
        request: Win the trust of the sweep's girl
        lever: She looks at your pack, and then at what is left of her dinner.
        meet:
          label: Give the sweep's girl something to eat
          when: hero.supplies
          do: {lose: supplies}
        convinced:
          - >-
            "I saw the engine on the bridge, with its lamps lit, and I thought, where's that off to? And then the bell
            went."
          - remember: clue-bell
        attacked: {run: outrage}
        defeated: {run: murder}
    things:
      skylight:
        name: the skylight
        also: [pigeon, nest, hinge, glass, chimney, lead]
        look:
          - >-
            The nest is built across the hinge, and has two half-grown squabs in it. This has not been opened since
            spring.
          - remember: clue-roof
        reveals:
          - say: The putty is whole, and a nest is built across the hinge. Nobody came this way.
            remember: clue-roof
      view:
        name: the street below
        also: [view, bridge, quire bridge, street]
        look: >-
          From the engine house to the gate is half a mile, with a hump-backed bridge. With horses to harness, nobody
          could do it in under ten minutes.
        reveals:
          - say: >-
              You time a cart from the engine house to the gate. It takes six minutes, and its horse was already in
              the shafts.
    costs:
      - say: You slide three yards on wet lead, and are stopped by a gargoyle.
        harm: minor
      - say: You are on the skyline, and somebody in the street has stopped to look.
        advance: well-wisher
    hard:
      - when: not scene.fight
        once: yes
        say: The pigeon goes for your eyes, a yard from the edge.
        harm: minor
    exits:
      index-room:
        label: Go to the Index room
        also: [index room, burnt room, inside, scene of the fire, back, out, outside]
      steps:
        label: Go to the Library steps
        also: [library, steps, bindery, lodging, cistern]
      quay:
        label: Go to Assize Quay
        also: [quay, assize, harbour, cell, dead-house, rolls, barge, court]
      market:
        label: Go to Rag Market
        also: [market, rag market, engine house, stable, inn]
      hill:
        label: Go up Candle Hill
        also: [hill, candle hill, school, hospice, shrine, tower]
