scenes:
  market:
    title: Rag Market
    tags: [outdoors, town, crowd]
    say:
      - >-
        Durrance turns its old shirts into paper here, under the great tarred side of the rag loft. A ballad-seller is
        doing badly beside a pawnshop window. The red doors of the engine house are heaped with flowers, and across
        the way hangs the sign of the Blotter, where you have a bed.
    again: The ballad-seller has dropped her price again.
    answers:
      beware: Everything here is made of rag, tar or lath. One spark would do.
      lately: A month ago these people called the Buckets idlers. Now they send them pies.
      useful: The ballad-seller is sitting on something, and the pawnshop has dates on its tickets.
      hidden: Everybody here lost by that fire, or says so. Somebody must have gained.
      charge: Today, the Buckets. They could have anything that they asked for.
    people:
      seller:
        name: the ballad-seller
        pronoun: she
        also: [seller, singer, hawker, woman]
        toughness: weak
        harm: minor
        morale: flees
        look: She is selling "The Wicked Lamp-Boy", and sitting on a much larger bundle of something else.
        talk:
          - say: >-
              "Who do I fancy? The witch, for the green and the quarrel. The priest, for the sermon. Loame, for the
              look of him. I've a verse ready for each."
            about: [rumours, gossip, suspects, fire]
            remember: [sus-zabine, sus-cuddy]
          - when: not clue-ballad
            say: >-
              "This? It's a cushion," she says, and settles on it more firmly. She might be talked off it.
            about: [bundle, sitting, ballads]
          - when: clue-ballad
            say: '"I never saw who. It was money under the door and a note in square capitals. Very polite."'
        request: Get the ballad-seller to open her bundle
        lever: '"Dead stock," she says. "You can have a look if you take it off my hands."'
        meet:
          label: Trade the ballad-seller a meal for her bundle
          when: hero.supplies
          do: {lose: supplies}
        convinced:
          - >-
            "Five hundred of 'The Saving of the Index'. Not a card was lost, tra-la. Ordered and paid for the day
            before the fire, and then it goes and burns."
          - remember: clue-ballad
        attacked: {run: outrage}
        defeated: {run: murder}
    things:
      bundle:
        name: the bundle of ballads
        also: [bundle, ballad, ballads, sheets, stock]
        look: It is tied up with the print inward.
        reveals:
          - say: >-
              You ease one out. It is called "The Saving of the Index", and ends happily. The printer's docket is
              marked paid, and dated the day before the fire.
            remember: clue-ballad
      pawnshop:
        name: the pawnshop window
        also: [pawnshop, window, shop, medals, pledges, flowers]
        look: Flat-irons, a flute, a wedding dress, and seven medals on a card.
        reveals:
          - say: >-
              All seven are for saving life at fires, and all are engraved H. Brandreth. The tickets are a month
              apart, each dated on the Buckets' pay day.
            remember: clue-broke
    costs:
      - say: The whole market has stopped to listen to you.
        advance: well-wisher
      - say: >-
          Somebody shouts that you are the one who wants to let the boy off. It is only a turnip, but it is well
          thrown.
        once: yes
        harm: minor
      - say: You are jostled, and your pack is lighter.
        lose: supplies
    hard:
      - when: not scene.fight
        once: yes
        say: You ask the wrong woman, who tells everyone.
        advance: well-wisher
    exits:
      engine-house:
        label: Go to the engine house
        also: [engine house, buckets, captain, brandreth, fire station]
      stable:
        label: Go to the Buckets' stable
        also: [stable, stables, yard, horses]
      inn:
        label: Go to the Blotter, where you lodge
        also: [inn, blotter, tavern]
      loft:
        label: Go up to the rag loft
        also: [loft, rag loft, warehouse]
      steps:
        label: Go to the Library steps
        also: [library, steps, index room, bindery, lodging, cistern]
      quay:
        label: Go to Assize Quay
        also: [quay, assize, harbour, cell, dead-house, rolls, barge, court]
      hill:
        label: Go up Candle Hill
        also: [hill, candle hill, school, hospice, shrine, tower]
