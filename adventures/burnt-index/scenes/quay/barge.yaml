scenes:
  barge:
    title: The Cheese Barge
    tags: [indoors, water]
    say:
      - >-
        One layer of cheeses, and under that, books. Widow Sprake is wrapping an atlas in muslin, with her daybook at
        her elbow. Her nephew fills the companionway, and has a cheese wire.
    again: The cheeses have been rearranged.
    answers:
      charge: The widow. The nephew does as he is told, if it is short.
      lately: Someone sat on that cheese for five hours, and cried on it.
      useful: The daybook. She leaves nothing out of it.
      beware: The nephew, if you are caught reading.
    people:
      sprake:
        name: Widow Sprake
        pronoun: she
        also: [widow, fence, dealer, bargewoman, woman]
        toughness: weak
        harm: minor
        morale: yields
        look: She can't read, and has never been cheated over a book.
        talk:
          - say: >-
              "I sell cheese," she says. "If a gentleman from the Library likes to come and talk about cheese, with
              his coat full, that's trade."
            about: [loame, books, cheese]
            remember: sus-loame
          - >-
            "That fire's ruined me. A stolen book's only worth anything if it's missing, and now nobody knows what
            is."
        request: Press Widow Sprake to name her customer
        willing: nephew.defeated or sprake.yielded
        lever: '"I never talk about a customer," she says, "except to a customer."'
        meet:
          label: Buy a very dear cheese
          when: purse.carried or hero.supplies
          do:
            when: hero.supplies
            lose: supplies
            otherwise: {lose: purse}
        convinced:
          - >-
            "Mr Loame, from ten till three, crying on the Geographers. We saw the sky go green together. He couldn't
            burn toast."
          - remember: [sus-loame, clear-loame]
        attacked:
          when: not nephew.defeated
          provoke: nephew
        defeated: {run: murder}
      nephew:
        name: the nephew
        pronoun: he
        also: [bruiser, thug, man, wire]
        toughness: ordinary
        harm: major
        morale: yields
        look: He reads the stock on the quiet, and is half way through something sad.
        talk:
          - >-
            "Auntie says I'm not to say who comes," he says. "It's all in the daybook anyway."
        request: Get the nephew to look the other way
        never: '"Auntie," he calls, without turning his head.'
        defeated: '"Oh, leave him be," says the widow. "What do you want to know?"'
    things:
      sales:
        name: the daybook
        also: [ledger, book, books, cheeses, cheese, atlas]
        look: It is kept in little pictures, under her elbow. You would have to study it sidelong.
        reveals:
          - say: >-
              On the night of the fire she has drawn a weeping man with a square coat, five candles burnt one after
              another, and twelve books.
            remember: [sus-loame, clear-loame]
        hard:
          - when: not nephew.defeated and not scene.fight
            say: >-
              "He's reading your private pictures, Auntie," says the nephew, and unwinds the wire.
            provoke: nephew
    costs:
      - say: The barge lifts on the tide, and a cheese comes off the top shelf.
        harm: minor
      - say: You are seen leaving a receiver's boat, by someone who will mention it.
        advance: bench
    exits:
      quay:
        label: Go to Assize Quay
        also: [quay, assize, harbour, cell, dead-house, rolls, court, back, out, outside]
      market:
        label: Go to Rag Market
        also: [market, rag market, engine house, stable, inn]
      steps:
        label: Go to the Library steps
        also: [library, steps, index room, bindery, lodging, cistern]
      hill:
        label: Go up Candle Hill
        also: [hill, candle hill, school, hospice, shrine, tower]
