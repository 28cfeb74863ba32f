scenes:
  inn:
    title: The Blotter
    tags: [indoors, town, crowd]
    say:
      - >-
        Copyists drink here, all with the same stoop. The landlady is chalking odds on a slate over the fire, and
        there is eel pie. Your bed is at the top of the stairs, and has only one other person in it.
    again: The odds on the slate have shifted.
    answers:
      useful: A night here costs you a tide. It also gives whoever is with you time to say what they want.
      lately: Someone has been up to your room, and has straightened the bed.
      hidden: The copyists engross the Council's secrets all day, and are thirsty.
      beware: The Bench, the books and whoever did it will all be busy while you sleep.
    also: [inn, blotter, tavern, pub, my room, alehouse, bar, my lodgings]
    figurative: [stoop, god, act]
    verbs:
      listen: Thirty people complaining of their wrists.
      smell: Ink, eel and wet wool.
    details:
      copyists:
        also: [copyist, drinkers, customers, patrons, clerks]
        pronoun: they
        look: They engross the Council's secrets all day, and their mugs are empty.
        verbs:
          question:
            about: [talk to the copyists, ask the copyists about the fire, listen to the gossip, chat with the drinkers]
            say: They look into their mugs, and then at you. It would take a round.
      fire:
        also: [hearth, fireplace, coals]
        tags: [fire]
        look: Banked low. Nobody has felt like a big one this week.
      eel-pie:
        also: [pie, eel, food, supper]
        look: Something is looking out through the crust.
        verbs:
          'eat, buy, order, take': >-
            She cuts you a slice, and puts it on the Bench's account. It is better than it looks, as it would have to
            be.
      ale:
        also: [beer, drink, mugs, jug]
        look: Blue-black, from the fingers.
        verbs:
          'drink, buy, order': You have a half, alone. The copyists watch it go down.
      bed:
        also: [room, blankets]
        tags: [distant]
        look: Upstairs, with a night-shift copyist in the other half.
      stairs:
        also: [staircase]
        pronoun: they
        look: Steep, with an inky stripe at hand height.
        verbs:
          climb:
            about: [go upstairs, go up the stairs, go up to my room]
            say: There is nothing up there but the bed. To sleep would cost you a tide.
      back-door: The step has a row of little scorches.
    people:
      landlady:
        name: the landlady
        pronoun: she
        also: [innkeeper, hostess, barmaid, woman, barkeep, bartender, landlord, owner]
        toughness: weak
        harm: minor
        morale: yields
        look: She hears everything twice, once sober.
        talk:
          - say: >-
              {if cleared: "I had the Magister at twos, Loame at threes and Brother Cuddy drifting, till you started
              scratching my runners." | "Loame's at threes, since he's been seen at the cheese barge and can't abide
              cheese. The Magister's at twos. Brother Cuddy's drifting."}
            about:
              [rumours, gossip, suspects, who did it, the slate, what have you heard, who is the favourite,
               who do you think did it, who is behind it, who started the fire, any theories, who had a grudge,
               who wanted her dead, who else could have done it, who should I question, what are people saying,
               any news, who are people betting on, what are you chalking]
            remember: sus-loame
            topic: odds
            label: the odds
            again: >-
              {if cleared: "Ask me when you've finished scratching them." | "Magister at twos, Loame at threes, the
              priest drifting."}
          - say: >-
              "The Buckets haven't paid their slate since midwinter, bar what the Captain brings in himself. Last time
              it was teaspoons."
            about:
              [the captain, brandreth, the fire brigade, who owes you money, their slate, teaspoons, firemen,
               firefighters, fire crew, fire chief, do they pay up, do the firemen drink here, are they in debt,
               their tab, are they short of money]
            remember: clue-broke
            topic: buckets
            label: the Buckets
            again: >-
              "Teaspoons. With his mother's initial."
          - when: sus-zabine
            say: >-
              "The Magister? Her girl comes to my back door every morning for a live coal, under her apron. Now what
              does a fire-witch want with my coal?"
            topic: magister
            label: the Magister
            about: [zabine, the witch, her pupil, the live coal, green fire, why does she need coal, the sorceress]
            again: '"Every morning. One coal."'
            evidence: sus-zabine
          - when: well-wisher.clock >= 1
            say: >-
              "Someone was asking if you'd enough blankets. Big man, in a scarf. He seemed upset."
            topic: caller
            label: who has been asking for you
            about:
              [the notes, the well-wisher, the man in the scarf, any messages, who was in my room,
               has anyone asked for me, what did he look like, any letters for me]
            again: '"Big. Scarf. Wiped his feet."'
        details:
          chalk: She keeps it behind her ear, and has a white stripe there.
        topics:
          name:
            say: '"Pounce. There was a Mr, but he ran."'
            about: [mrs pounce, your husband]
          work: '"Beds, pies and a small book on the side."'
          health: >-
            "Run off my feet. There's nothing like a drowning for trade."
          here:
            say: >-
              "The Blotter. It soaks up whatever's left at the end of the day."
            about: [the blotter, the inn]
          bed:
            label: your bed
            about:
              [a room, my room, who is in my bed, how much is a night, where do I sleep, mr ames, do you have a room,
               where can I rest, lodging for the night]
            say: >-
              "Top of the stairs, and the Bench pays. Don't mind Mr Ames. Only you'll wake a tide nearer."
          pie:
            label: the pie
            about:
              [food, what is in the pie, what is there to eat, eel, ale, what is for supper, what is on the menu,
               what do you have to drink]
            say: >-
              "Eel. Don't ask from which canal."
          copyists:
            label: the copyists
            about:
              [the drinkers, your customers, the clerks, what do they know, the council, who drinks here,
               who are these people, your regulars]
            say: '"Sworn to secrecy, every one. It takes about two jugs."'
          loame:
            label: Loame
            about: [the under-keeper, the cheese barge, mr loame, the audit]
            say: >-
              "{if clear-loame: All night on the barge? I'll keep that quiet till I've laid some off. | Ask at the
              barge, on the quay. Nobody goes that often for cheese.}"
          cuddy:
            label: Brother Cuddy
            about: [the priest, the sermon, the hospice, cuddy]
            say: '"Once a year he comes in with a flower in his habit, and goes out without it, and gets drunk."'
          pim:
            label: Pim
            about:
              [the boy, the lamp-boy, his mother, is he guilty, the tide, the kid, do you think he is innocent,
               is the boy guilty, do you know the lad, could a child have done it, was he framed]
            say: >-
              "I'm not taking bets on him. His mother does my sheets."
          keeper:
            label: the Keeper
            about:
              [thrale, the victim, the index, the library, did you know her, did you know her well, the dead woman,
               the old librarian, what sort of person was she, did you get along with her, was she liked,
               do you miss her]
            say: >-
              "Never came in. She sent once to say that I'd had a cookery book since I was nine."
          night:
            label: the night of the fire
            about:
              [the fire, that night, what did you see, what did you hear, the bell,
               tell me about the night of the fire, walk me through it, your side of the story, what do you remember,
               two nights ago, anything unusual]
            say: >-
              "I'd just got off when the engine went by. And I'd just got off again when the bell went." She frowns,
              and goes on chalking.
          order:
            label: which came first
            about:
              [the engine went before the bell, are you sure, which was first, the horses were out early,
               the turn-out, the engine before the bell, which did you hear first]
            after: night
            say: >-
              "I was half asleep, I'd not swear to it. Ask her up the tower. She's paid to be awake."
          vote:
            label: the order to disband
            about:
              [the buckets were to be disbanded, the vote, quarter day, the estimates,
               the brigade was to be shut down, the council was closing the brigade, funding was cut,
               they were losing their jobs, abolish the buckets, budget cuts]
            evidence: clue-vote
            say: >-
              "And who'd have paid my slate?" She looks at the odds, and lifts the chalk, and puts it down.
          flower:
            label: who the flower is for
            about: [who is the flower for, why does he get drunk, where does he take the flower, is he in love]
            after: cuddy
            say: >-
              "He goes off toward the Library with it. Thirty years, and I've never had to pay out."
        defaults:
          ask:
            - >-
              "I hear a lot, my duck, but I've heard nothing about {said.topic}."
            - >-
              "I don't know enough about {said.topic} to give you a price."
          tell: '"Go on," she says, and moves somebody half a point.'
          show: >-
            "Not on the counter, I've just wiped."
          accuse: >-
            "I'll put myself up at fifties."
          refuse: >-
            "Bed and board, the Bench said. That's neither."
          greet: >-
            "There's my Asker. Wipe your feet."
          thank: '"You can mention the pie, in court."'
          apologise: >-
            "It's wiped off."
          insult: She chalks something against your name.
          threaten: >-
            "I've put out bigger than you with one hand, and not spilt."
          farewell: >-
            "Door's on the latch till two."
        requests:
          [can I have some food to take with me, could you spare some provisions, wrap me a pie for the road,
           I need supplies]
        request: Wheedle provisions out of the landlady
        convinced: ['"If the boy gets off, it''s free," she says, and wraps a pie.', gain: {supplies: 2}]
        attacked: {run: outrage}
        defeated: {run: murder}
    things:
      slate:
        name: the slate
        also: [odds, betting]
        look: The Magister, Loame, the priest, and Act of God. Someone has put a penny on the cat.
        reveals:
          - say: The odds are all on people who had something in the Index. Nobody has asked who would want a fire.
        verbs:
          'bet, wager':
            about:
              [put a crown on the priest, put money on Loame, put a coin on the Magister, place a bet,
               put a penny on the cat]
            say: >-
              "Not you," says the landlady. "You're the horse."
        details:
          priest: On the slate, he has been rubbed out and put back twice.
          cat: The Keeper's cat, at a hundred to one.
          penny: The landlady's own, to get things started.
    actions:
      sleep:
        label: Sleep a night at the Blotter
        examples:
          [I go to bed, I sleep, I take a room for the night, I turn in, lie down upstairs, go up to bed,
           get some sleep, call it a night, retire for the night, rest until morning, head upstairs to sleep]
        when: not hero.rested and not scene.fight
        repeat: yes
        do:
          - The landlady sends up supper. You lie and listen to the tide come in under the street.
          - gain: supplies
          - rest: yes
      round:
        label: Stand the copyists a round
        examples:
          [I buy a round, buy the copyists a drink, I drink with the copyists, drinks are on me,
           treat the clerks to a jug, drinks for everyone, order ale for the house, get the clerks drunk,
           fill their mugs]
        when: hero.supplies and not scene.fight
        do:
          - lose: supplies
          - >-
            By the second jug, a copyist from the Rolls Office has remembered engrossing {if clue-vote: that | an}
            order to disband the Buckets, and being told to forget it.
          - remember: clue-vote
    costs:
      - say: You have to stand a round.
        lose: supplies
        for: [talking, risking]
      - say: The copyists have taken down what you said, from habit, in triplicate.
        advance: well-wisher
        for: [talking, searching]
      - for: [searching, risking]
        say: You put your sleeve in somebody's ink.
        disadvantage: hero
    hard:
      - when: not scene.fight
        once: yes
        say: A copyist has a theory. It has eleven parts.
        advance: bench
        for: [talking, searching]
      - for: [talking]
        when: not scene.fight
        say: The room goes quiet just as you get to the point.
        advance: well-wisher
      - for: [searching, risking]
        when: not scene.fight
        say: You upset a jug over a fair copy, and have to make it good.
        lose: supplies
      - for: [risking]
        when: not scene.fight
        say: You find the low beam that gave them all the stoop.
        harm: minor
    exits:
      market:
        label: Go to Rag Market
        also: [market, rag market, back, out, outside]
      engine-house:
        label: Go to the engine house
        also: [engine house, fire station]
      quay:
        label: Go to Assize Quay
        also: [quay, assize quay, harbour]
      hill:
        label: Go up Candle Hill
        also: [hill, candle hill]
      steps:
        label: Go to the Library steps
        also: [library, steps, library steps]
