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
    also: [barge, cheese barge, boat]
    figurative: [toast, fire, candles]
    verbs:
      listen: Water along the planks, and a large man turning a page.
      smell: Cheese, and under the cheese, calf.
    details:
      cheeses:
        also: [cheese, rind]
        pronoun: they
        look: One layer. Some have been to sea more often than the nephew.
        owner: sprake
        verbs:
          'eat, taste': >-
            "Those aren't for eating," says the widow, shocked.
      books:
        also: [stock, stolen books, geographers]
        pronoun: they
        look: The Library's stamp has been taken off each with lemon juice.
        owner: sprake
        verbs:
          'read, take, buy': >-
            "That's a cheese," says the widow, and takes it out of your hand.
      atlas:
        look: Going abroad as a blue vein. It is damp at one corner, and smells of somewhere warm.
        owner: sprake
      muslin:
        also: [cloth]
        look: It hides a multitude of spines.
      companionway:
        also: [hatch, ladder]
        look: The way ashore, when the nephew breathes in.
        exit: quay
      shelf:
        also: [top shelf]
        look: It has no lip, and the biggest cheeses.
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
              {if clear-loame: "Mr Loame brings them, and I find them homes. It's still cheese, if anyone asks." | "I
              sell cheese," she says. "If a gentleman from the Library likes to come and talk about cheese, with his
              coat full, that's trade."}
            about:
              [loame, the books, cheese, the gentleman from the library, stolen books, what do you sell,
               do you buy books, are you a fence, why is a cheese barge full of books, who sells to you,
               do you know the under-keeper]
            remember: sus-loame
            topic: trade
            label: her trade
            again: '{if clear-loame: "Mr Loame, ten till three. The rest is cheese." | "Cheese."}'
          - say: >-
              "That fire's ruined me. A stolen book's only worth anything if it's missing, and now nobody knows what
              is."
            topic: fire
            label: the fire
            about:
              [the index, the library, who did it, did you gain by the fire, how is business, who do you think did it,
               who is behind it, who started the fire, any theories, who had a grudge, who wanted her dead,
               who else could have done it, who should I question, has the fire hurt your trade]
            again: '"Ruined."'
        topics:
          name: '"Sprake. Widow, by choice."'
          work: '"Cheesemonger. It says so on the boat."'
          health: '"Poorer."'
          here: >-
            "She draws a bit deep. It's a very dense cheese."
          night:
            label: the night of the fire
            about:
              [that night, where were you, was loame here, his alibi, who was here, your customer,
               can you vouch for him, how long did he stay, when did he leave, was anyone aboard,
               did you see the fire, who was your customer]
            say: >-
              {if clear-loame: "Mr Loame, ten till three, and he never left that cheese." | "I had a customer. I only
              name them to other customers." She looks at the cheeses, and at you.}
          daybook:
            label: her daybook
            about:
              [the ledger, the pictures, your accounts, can I see the book, can you read, do you keep records,
               what is under your elbow]
            say: >-
              {if sprake.convinced or sales.revealed: "That's him, with the square coat. Five candles. I never put
              down what didn't happen." | "Private," she says, and puts more elbow on it.}
          atlas:
            label: the atlas
            about: [the muslin, what are you wrapping, who buys them, where do they go, the geographers]
            say: >-
              "There's people abroad very fond of a cheese with maps in."
          nephew:
            label: her nephew
            about: [the big man, the cheese wire, your guard, the boy on the stairs]
            say: >-
              "My sister's. He was meant for the church, but he wouldn't go through the door."
          keeper:
            label: the Keeper
            about: [thrale, the audit, did the keeper know, the victim]
            say: '"Two hundred gone, and she never saw a gap. I used to wonder at that."'
          pim:
            label: Pim
            about:
              [the boy, the lamp-boy, the tide, the drowning, the kid, do you think he is innocent, is the boy guilty,
               do you know the lad, could a child have done it, was he framed]
            say: >-
              "I'm moving the boat, that day."
        defaults:
          ask:
            - >-
              "I know nothing about {said.topic}, unless it's a cheese."
            - '"I can''t help you with {said.topic}. Not a line I carry."'
          tell: >-
            "I never listen. It's how I've kept my health."
          show: She prices it, and loses interest.
          accuse: '"Burn stock?" She has to sit down.'
          refuse: >-
            {if sprake.convinced: "You've had what you paid for." | "Not at any price you've got."}
          greet: '"Hard or soft?"'
          thank: '"Thanks is no use to me."'
          apologise: >-
            "I'll take it off the bill."
          insult: >-
            "That's gone on the price."
          threaten: '"Dennis," she says, and the light from the hatch goes out.'
          farewell: '"You came about cheese."'
        requests:
          [name your customer, tell me who the customer was, give me the gentleman's name, I press the widow,
           what would the name cost]
        request: Press Widow Sprake to name her customer
        willing: nephew.defeated or sprake.yielded or clear-loame
        lever: '"I never talk about a customer," she says, "except to a customer."'
        meet:
          label: Buy a very dear cheese
          when: purse.carried or hero.supplies
          do:
            - when: hero.supplies
              say: It costs you a day's food, and is mostly rind. She wraps it, and now you are a customer.
              lose: supplies
              otherwise: ['It costs nine crowns, which is what you have. Now you are a customer.', lose: purse]
            - run: bargain-kept
          examples:
            [I buy a cheese, I'll take a cheese, pay for her dearest cheese, become a customer,
             I will have some cheese, purchase a wheel of cheese, I pay her, I pay the widow for the name,
             sell me a cheese, I offer her money, here is something for your trouble, I bribe the widow]
        convinced:
          - >-
            {if clear-loame: "Since you know. | "Mr Loame.} From ten till three, crying on the Geographers. We saw the
            sky go green together. He couldn't burn toast."
          - remember: [sus-loame, clear-loame]
        attacked:
          when: not nephew.defeated
          provoke: nephew
        defeated: {run: murder}
      nephew:
        name: the nephew
        pronoun: he
        also: [bruiser, thug, man, dennis]
        toughness: ordinary
        harm: major
        morale: yields
        look: He reads the stock on the quiet, and is half way through something sad.
        talk:
          - say: >-
              {if clear-loame: "Mr Loame's nice," he says. "He tells me which ones end badly." | "Auntie says I'm not
              to say who comes," he says. "It's all in the daybook anyway."}
            topic: callers
            label: who comes here
            about:
              [customers, loame, who visits, the daybook, that night, the fire, have you seen the under-keeper,
               was he here that night]
            again: '"Daybook," he says, without moving his lips.'
        details:
          cheese-wire:
            also: [wire]
            tags: [metal]
            look: It has never been near a cheese.
          novel:
            also: [romance]
            look: His finger is in it, near the end.
        topics:
          name: '"Dennis."'
          work: '"I stand here."'
          health: '"I was all right till chapter nine."'
          here: >-
            "It's low. I've not stood up since the frost."
          reading:
            label: what he is reading
            about:
              [your book, the sad book, what are you reading, the stock, books, is it a good book,
               do you like reading, what is the story about]
            say: >-
              "She thinks he's drowned, and he's only in the next town." His chin goes. "Don't tell me."
          aunt:
            label: his aunt
            about: [auntie, the widow, sprake, your boss]
            say: '"She took me in. She says it was by weight."'
          wire:
            label: the wire
            about: [cheese wire, your weapon, what is the wire for, cheese]
            say: >-
              "I've only ever had to show it."
        defaults:
          ask:
            - >-
              "I don't know about {said.topic}. Ask Auntie."
            - >-
              He looks to Auntie, who shakes her head. "I'm not to say about {said.topic}."
          tell: >-
            "That's sad," he says.
          show: '"Auntie does the buying."'
          accuse: >-
            "I was here. I'm always here."
          refuse: >-
            "I'm not let."
          greet: He nods, and hits his head.
          thank: He blushes to the wire.
          apologise: >-
            "That's all right."
          insult: >-
            "There's a man like you in chapter four."
          threaten: He marks his place.
          farewell: He breathes in, to let you by.
        requests: [look the other way, pretend you saw nothing, turn your back for a minute]
        request: Get the nephew to look the other way
        never: '"Auntie," he calls, without turning his head.'
        defeated: '"Oh, leave him be," says the widow. "What do you want to know?"'
    things:
      sales:
        name: the daybook
        also: [ledger, day book, accounts]
        look: It is kept in little pictures, under her elbow. You would have to search it sidelong.
        reveals:
          - say: >-
              On the night of the fire she has drawn a weeping man with a square coat, five candles burnt one after
              another, and twelve books. {if clear-loame: It bears Loame out to the candle.}
            remember: [sus-loame, clear-loame]
        hard:
          - when: not nephew.defeated and not scene.fight
            say: >-
              "He's reading your private pictures, Auntie," says the nephew, and unwinds the wire.
            provoke: nephew
        details:
          pictures:
            also: [drawings, square coat]
            pronoun: they
            look: Little men, little books and little candles, upside down from here.
    costs:
      - say: The barge lifts on the tide, and a cheese comes off the top shelf.
        harm: minor
        for: [searching, risking]
      - say: Somebody on the quay has seen you aboard a receiver's boat, and will mention it.
        advance: bench
        for: [searching, talking]
      - for: [talking, risking]
        say: The smell gets to you, in the middle of a sentence.
        disadvantage: hero
    hard:
      - for: [talking]
        when: not scene.fight
        say: You find that you have agreed to a deposit on a cheese.
        once: yes
        lose: supplies
      - for: [talking, searching]
        when: not scene.fight
        say: The barge rolls, and so does your stomach.
        disadvantage: hero
      - for: [searching, risking]
        when: not scene.fight
        say: You stand up. It is not that kind of boat.
        harm: minor
      - for: [risking]
        when: not scene.fight
        say: You put your foot through a ripe one.
        disadvantage: hero
    exits:
      quay:
        label: Go to Assize Quay
        also: [quay, assize quay, harbour, back, out, outside, ashore]
      market:
        label: Go to Rag Market
        also: [market, rag market]
      steps:
        label: Go to the Library steps
        also: [library, steps, library steps]
      hill:
        label: Go up Candle Hill
        also: [hill, candle hill]
