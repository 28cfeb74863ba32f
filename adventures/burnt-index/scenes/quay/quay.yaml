scenes:
  quay:
    title: Assize Quay
    tags: [outdoors, town, water, crowd]
    say:
      - >-
        The court stands with its feet in the harbour, between the Rolls Office and the dead-house. A tide post is
        bolted to the wall, and beside it Pim's mother kneels at a grating, passing down bread in pieces. At the far
        end a cheese barge is moored, very low in the water.
    again: >-
      The water is {if bench.clock >= 8: near the top of | {if bench.clock >= 4: half way up | at the foot of}} the
      tide post.
    enter: {run: candle-burns}
    answers:
      charge: The Justiciar. She would take another name gladly, if it came with reasons.
      hidden: No cheese is that heavy.
      lately: They have been selling places along the quay since before the boy was charged.
      next: Each tide is higher than the last. A rest will cost you one.
      useful: The dead-house has the body and the Rolls Office has the accounts, and neither gets many callers.
      beware: The court will hear one name from you, and only once.
    people:
      mother:
        name: Pim's mother
        pronoun: she
        also: [mother, washerwoman, woman, mum]
        toughness: weak
        harm: minor
        morale: yields
        tags: [helpless]
        look: Her sleeves are rolled, because she has not thought to unroll them since they came for him.
        talk:
          - say: >-
              "He's careful with fire," she says. "He's careless with everything else, so I'd know."
            about: [pim, son, boy, fire]
          - say: >-
              "Six years he's drawn oil for that room, and she told him to bring it home to me. They say that proves
              he's a thief. It was a present."
            about: [oil, keeper, lamp]
            remember: clue-dark
          - when: engine-house.visited
            say: >-
              "Captain Brandreth's been so good. He comes every day, and stands over there. He brought a blanket for
              Pim, and couldn't come near enough to give it me."
          - when: ready
            say: She looks at your face. "You know," she says. "Don't tell me. Tell them."
        request: Beg some food from Pim's mother
        willing: not mother.attacked
        convinced: [She gives you the other half of the loaf. She wasn't going to eat it., gain: supplies]
        attacked: {run: outrage}
        defeated: {run: murder}
    things:
      post:
        name: the tide post
        also: [post, grating, harbour, seats, water]
        look: It is marked in feet. A brass fish shows the spring tide, level with the top of the grating.
        reveals:
          - say: Names are scratched beside the brass fish, forty or so. Somebody has begun a P, and been stopped.
    costs:
      - say: A clerk at the court window sees you standing about, and mentions it.
        advance: bench
      - say: Someone in the crowd has been through your pack.
        lose: supplies
    hard:
      - when: not scene.fight
        once: yes
        say: A man selling little wooden lamp-boys, which sink, offers you two for a penny.
        shock: minor
    exits:
      cell:
        label: Go down to the tide cell
        also: [cell, gaol, jail, prison, pim]
      dead-house:
        label: Go to the dead-house
        also: [dead-house, morgue, mortuary, body]
      rolls:
        label: Go to the Rolls Office
        also: [rolls, office, records, archive]
      barge:
        label: Board the cheese barge
        also: [barge, boat]
      court:
        label: Go into the court
        also: [court, bench, trial, justiciar]
      steps:
        label: Go to the Library steps
        also: [library, steps, index room, bindery, lodging, cistern]
      market:
        label: Go to Rag Market
        also: [market, rag market, engine house, stable, inn]
      hill:
        label: Go up Candle Hill
        also: [hill, candle hill, school, hospice, shrine, tower]
