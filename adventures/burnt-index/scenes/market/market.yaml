scenes:
  market:
    title: Rag Market
    tags: [outdoors, town, crowd]
    say:
      - >-
        Durrance turns its old shirts into paper here, under the great tarred side of the rag loft. A ballad-seller is
        doing badly beside a pawnshop window. The red doors of the engine house are heaped with flowers, and across
        the way hangs the sign of the Blotter, where you have a bed.
    again: '{cycle: The ballad-seller has dropped her price again. | Somebody has brought the Buckets more lilies.}'
    answers:
      beware: Everything here is made of rag, tar or lath. One spark would do.
      lately: A month ago these people called the Buckets idlers. Now they send them pies.
      useful: The ballad-seller is sitting on something, and the pawnshop has dates on its tickets.
      hidden: Everybody here lost by that fire, or says so. Somebody must have gained.
      charge: Today, the Buckets. They could have anything that they asked for.
    also: [market, marketplace, pawnshop, bazaar, square, pawnbroker]
    verbs:
      listen: Prices, and under them the thud of the paper mills.
      smell: Tar, wet rag and lilies.
    details:
      rag-loft:
        also: [loft, warehouse, tarred side, tar]
        look: Five storeys of tarred plank, with people living in the bottom two.
        exit: loft
      shirts:
        also: [old shirts, rags, stalls, lath]
        pronoun: they
        look: Sold by weight, with the buttons off.
        verbs:
          buy: They only come by the hundredweight.
      paper: Pegged out in sheets to dry. One still has a laundry mark.
      red-doors:
        also: [doors, engine house]
        pronoun: they
        look: Fresh paint, thinly spread.
        exit: engine-house
      flowers:
        also: [lilies, bouquets]
        pronoun: they
        look: '"To our brave Buckets." A month ago somebody chalked IDLERS there, and it still shows.'
        verbs:
          take: A woman who has just put some down watches you until you don't.
          smell: Two days old, and turning.
      sign:
        also: [blotter, inn sign]
        tags: [distant]
        look: A pink square, with the name on it backward.
      crowd:
        also: [people, traders, rag-pickers]
        look: Everybody has a theory, and is telling it to somebody with another.
      bed:
        tags: [distant]
        look: It is at the Blotter, across the way.
    people:
      seller:
        name: the ballad-seller
        pronoun: she
        also: [seller, singer, hawker, woman, ballad seller, vendor, balladeer, peddler]
        toughness: weak
        harm: minor
        morale: flees
        look: She is selling "The Wicked Lamp-Boy", and sitting on a much larger bundle of something else.
        talk:
          - say: >-
              {if cleared: "I had the witch, the priest and Loame, with a verse ready for each. And you keep going
              round spoiling them." | "Who do I fancy? The witch, for the green and the quarrel. The priest, for the
              sermon. Loame, for the look of him. I've a verse ready for each."}
            about:
              [rumours, gossip, suspects, the fire, who did it, what have you heard, any news,
               who do you think did it, who is behind it, who started the fire, any theories, who had a grudge,
               who wanted her dead, who else could have done it, who should I question, what are people saying,
               word on the street, what do you know about the fire]
            remember: [sus-zabine, sus-cuddy]
            topic: fancy
            label: who she fancies for it
            again: >-
              "Witch, priest, Loame. I'm not proud."
          - when: not clue-ballad
            say: >-
              "This? It's a cushion," she says, and settles on it more firmly. She might be talked off it.
            about:
              [the bundle, the cushion, what are you sitting on, the other ballads, what are you hiding,
               what is in the bundle, what is under you, what else do you sell, any other songs]
            topic: bundle
            label: what she is sitting on
            again: '"Still a cushion."'
          - when: clue-ballad
            say: '"I never saw who. It was money under the door and a note in square capitals. Very polite."'
            topic: buyer
            label: who ordered the ballad
            about:
              [the saving of the index, who paid for it, the note, square capitals, it was paid for before the fire,
               the customer, who commissioned it, when was it ordered, do you still have the note, the bundle]
            again: '"Under the door. Square capitals."'
            evidence: clue-ballad
        details:
          wicked-lamp-boy:
            also: [ballad, song, verse, lamp-boy ballad]
            look: Nine verses. It rhymes Pim with grim, limb and swim.
            verbs:
              buy:
                about: [I'll take one copy, buy a copy, give her a penny for a sheet, buy a ballad, one please]
                say: >-
                  "Have it," she says. "You're in verse eight." You hand it back.
        topics:
          name:
            say: '"Nan Tuppence. It was the price, once."'
            about: [nan tuppence]
          work: '"Murders, weddings and two-headed calves. A penny the sheet."'
          health: '"Hoarse, and overstocked."'
          here: >-
            "Shirts in that end, paper out the other. Don't light a pipe."
          song:
            label: her ballad
            about:
              [the wicked lamp-boy, sing me a song, what are you selling, how is trade, your verses,
               how much for a ballad, sing it for me, how is business, did you write it, is it selling]
            say: She gives you a verse, flat. "It won't go. They all know his mother."
          pim:
            label: Pim
            about:
              [the boy, the lamp-boy, is he guilty, did pim do it, his mother, the kid, do you think he is innocent,
               is the boy guilty, do you know the lad, could a child have done it, was he framed]
            say: '"Him? He cries at the calves. But he scans."'
          keeper:
            label: the Keeper
            about:
              [thrale, the victim, the library, the index, did you know her, ephemera, did you know her well,
               the dead woman, the old librarian, what sort of person was she, did you get along with her,
               was she liked, do you miss her]
            say: '"She had a card for every ballad I ever sold. Under Ephemera. I thought it was a compliment."'
          buckets:
            label: the Buckets
            about:
              [brandreth, the captain, the fire brigade, the flowers, the engine house, firemen, firefighters,
               fire crew, fire chief, why all the flowers, are they heroes]
            say: >-
              "Last month I did well with 'The Idle Bucket'. Now you'd think they'd been born with haloes."
          zabine:
            label: the witch
            about: [zabine, the magister, the quarrel, green fire, the green school, candle hill]
            say: >-
              "{if clear-zabine: Not her? That's my best verse gone. | Green School, up Candle Hill. Said she'd see
              the Keeper in flames, and did.}"
          cuddy:
            label: the priest
            about: [cuddy, the sermon, the hospice, brother cuddy]
            say: >-
              "{if clear-cuddy: At a deathbed. Well, I can use that. | Burn the Index, he says, and a week later. It's
              nailed to the hospice door, if you want the words.}"
          loame:
            label: Loame
            about: [the under-keeper, mr loame, the audit, the bindery]
            say: >-
              "Walks like a man carrying eggs. You'll find him in the bindery."
          pawnshop:
            label: the pawnshop
            about:
              [the medals, the window, the pawnbroker, who pawned the medals, the captain is broke,
               whose medals are those, who has been pawning things]
            say: >-
              "Somebody goes in once a month with his collar up. You can't hide those shoulders."
          loft:
            label: the rag loft
            about: [the loft, the warehouse, another fire, the candle, the blotter]
            say: >-
              "If that ever goes, I shan't be here to write it."
          vote:
            label: the Council's estimates
            about:
              [disbanding the buckets, the council, the vote, quarter day, the brigade was to be shut down,
               the council was closing the brigade, funding was cut, they were losing their jobs, abolish the buckets,
               budget cuts]
            evidence: clue-vote
            say: >-
              "Turned off? And then a fire comes, just in time." She stops. "I couldn't sell that."
          shoulders:
            label: whose shoulders they are
            about: [whose shoulders, who goes in, who goes into the pawnshop, who is the man with his collar up]
            after: pawnshop
            say: >-
              "I'll not shame him, dear. It's engraved on the medals, if you've the eyes."
        defaults:
          ask:
            - >-
              "I know nothing about {said.topic}, dear. If it doesn't rhyme, I don't carry it."
            - >-
              "Couldn't tell you about {said.topic}. There's no tune in it."
          tell: '"Is that so?" She tries it over, and counts on her fingers.'
          show: '"Very nice. I only take pennies."'
          accuse: >-
            "I only profit by them, dear. I don't do them."
          refuse: >-
            "Not while I'm minding the stock."
          greet: '"Lamp-Boy, penny the sheet. Halfpenny."'
          thank: '"Tell your friends."'
          apologise: >-
            "I've had worse, with fruit."
          insult: >-
            "I'll get that to rhyme with Asker, you see if I don't."
          threaten: '"I can be heard at the harbour," she says, and fills her chest.'
          farewell: >-
            "Come back when you've got an ending."
        requests:
          [open the bundle, let me see the bundle, show me what you are sitting on, can I see the other ballads,
           get off the bundle, stand up and let me look, untie the bundle]
        request: Get the ballad-seller to open her bundle
        willing: clue-ballad
        lever: '"Dead stock," she says. "You can have a look if you take it off my hands."'
        meet:
          label: Trade the ballad-seller a meal for her bundle
          when: hero.supplies
          do: ['She smells it, and gets up off the bundle.', lose: supplies, run: bargain-kept]
          examples:
            [I trade her a meal for the bundle, I buy the bundle, give her some food,
             I take the dead stock off her hands, swap my rations for the ballads, I will buy the lot]
        convinced:
          - >-
            {if clue-ballad: "You know what it is. Five hundred of them, and not a card lost in any verse. I can't
            even sell them for spills." | "Five hundred of 'The Saving of the Index'. Not a card was lost, tra-la.
            Ordered and paid for the day before the fire, and then it goes and burns."}
          - remember: clue-ballad
        attacked: {run: outrage}
        defeated: {run: murder}
    things:
      bundle:
        name: the bundle of ballads
        also: [bundle, ballads, sheets, stock, cushion]
        look: >-
          {if clue-ballad: Five hundred of "The Saving of the Index", paid for a day too soon. | It is tied up with
          the print inward.}
        reveals:
          - say: >-
              {if clue-ballad: You ease one out. The docket bears it out: paid, on the day before the fire. | You ease
              one out. It is called "The Saving of the Index", and ends happily. The printer's docket is marked paid,
              and dated the day before the fire.}
            remember: clue-ballad
        verbs:
          take: She is sitting on it.
        details:
          docket:
            also: [print]
            look: >-
              {if clue-ballad: Marked paid, and dated the day before the fire. | Tucked under the string, face down.
              You would have to search the bundle while she is singing.}
      pawnshop:
        name: the pawnshop window
        also: [pawnshop, window, shop, pledges, pawnbroker]
        look: Flat-irons, a flute, a wedding dress, and seven medals on a card.
        reveals:
          - say: >-
              All seven are for saving life at fires, and all are engraved H. Brandreth. The tickets are a month
              apart, each dated on the Buckets' pay day. {if clue-broke: So that is how he has been finding it.}
            remember: clue-broke
        details:
          medals:
            also: [medal, card]
            pronoun: they
            tags: [metal]
            look: >-
              {if pawnshop.revealed: Seven, for saving life, and all engraved H. Brandreth. | Seven, all with the same
              ribbon. You would have to search the window closely to make out the name.}
            verbs:
              'buy, take': They are pledges, and the pawnbroker has promised to keep them together.
          tickets:
            also: [ticket, dates]
            pronoun: they
            look: One to each pledge, dated in a very small hand.
          flat-irons:
            also: [irons]
            pronoun: they
            tags: [metal]
            look: In after wash day, and out before the next.
          flute: The neighbours are said to have paid the interest.
          wedding-dress:
            also: [dress]
            look: Let out once, and taken in twice.
        verbs:
          'open, knock': The door is bolted. The pawnbroker has gone to see about a seat on the quay.
          buy: The pawnbroker is out, and nothing in the window is out of its time.
          enter:
            about: [go into the pawnshop, go inside the shop, talk to the pawnbroker]
            say: The door is bolted. The pawnbroker has gone to see about a seat on the quay.
    costs:
      - say: The whole market has stopped to listen to you.
        advance: well-wisher
        for: [talking, searching]
      - say: >-
          Somebody shouts that you are the one who wants to let the boy off. It is only a turnip, but it is well
          thrown.
        once: yes
        harm: minor
        for: [talking, risking]
      - say: You are jostled, and your pack is lighter.
        lose: supplies
        for: [searching, risking]
    hard:
      - when: not scene.fight
        once: yes
        say: You ask the wrong woman, who tells everyone.
        advance: well-wisher
        for: [talking]
      - for: [talking]
        when: not scene.fight
        say: You are shouted down by a man selling buttons.
        disadvantage: hero
      - for: [searching]
        when: not scene.fight
        say: You stare so long that a crowd gathers to see what at.
        advance: well-wisher
      - for: [searching, risking]
        when: not scene.fight
        say: A barrow of wet rag goes over your foot.
        harm: minor
      - for: [risking]
        when: not scene.fight
        say: You bring down a line of drying paper, and are made to peg it up again.
        disadvantage: hero
    exits:
      engine-house:
        label: Go to the engine house
        also: [engine house, fire station]
      stable:
        label: Go to the Buckets' stable
        also: [stable, stables, horses]
      inn:
        label: Go to the Blotter, where you lodge
        also: [inn, blotter, tavern]
      loft:
        label: Go up to the rag loft
        also: [loft, rag loft, warehouse]
      steps:
        label: Go to the Library steps
        also: [library, steps, library steps]
      quay:
        label: Go to Assize Quay
        also: [quay, assize quay, harbour]
      hill:
        label: Go up Candle Hill
        also: [hill, candle hill]
