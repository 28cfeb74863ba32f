scenes:
  rolls:
    title: The Rolls Office
    tags: [indoors, town]
    say:
      - >-
        Everything that Durrance has ever built or paid for is here, in pigeonholes. There is a chest of plans, and a
        table where the Council's estimates are chained. The registrar has put up a card saying Closed, and is sitting
        behind it.
    again: The registrar sees you, and turns the card round to Closed again.
    answers:
      useful: One page of the estimates has been opened so often lately that the book falls apart there.
      lately: The Council met on the morning after the fire, and changed its mind about something.
      hidden: The registrar is longing to be made to tell.
      charge: The forms.
    also: [rolls, rolls office, records office, archive, registry, town hall, records, council records]
    verbs:
      listen: A drawer being eased open, and eased shut.
      smell: Sealing wax and egg.
    details:
      pigeonholes:
        also: [rolls, records, shelves]
        pronoun: they
        look: Bridges, drains and hangings, by year. What you want will be in the plans or the estimates.
      table: Chest high, to discourage reading.
      card:
        also: [sign, closed sign, notice]
        look: It says Closed on both sides.
        verbs:
          'turn, take, move': The other side says Closed. He watches you find out.
      drawer:
        also: [desk]
        look: Open an inch, with his knee against it.
        verbs:
          'open, pull': The knee tightens.
      sandwich:
        also: [lunch]
        look: Egg.
        verbs:
          'eat, take': He would give up the Council first.
      forms:
        also: [form]
        pronoun: they
        look: Four, of which the last is an application for the first.
      chain:
        tags: [metal]
        look: Long enough to read by, but not to sit down.
    figurative: [hose shaft, architect, cistern, passage, index room]
    people:
      registrar:
        name: the registrar
        pronoun: he
        also: [clerk, official, man, archivist, record keeper]
        toughness: weak
        harm: minor
        morale: yields
        look: He has a sandwich in the drawer, and you are between him and it.
        talk:
          - say: >-
              "Everyone had something in that Index," he says. "Bastardies, mortgages, who borrowed what. You'll never
              narrow it down that way."
            about:
              [motive, the cards, who wanted it burnt, who did it, suspects, the fire, who do you think did it,
               who is behind it, who started the fire, any theories, who had a grudge, who wanted her dead,
               who else could have done it, who should I question, what was in the index, who gains from the fire]
            topic: index
            label: the Index
            again: '"Everyone. I had a card myself."'
          - when: clue-hatch or clue-wet or clue-rungs
            say: >-
              {if clue-plan: "The hose shaft, yes. Put in | "In the wall? That'll be the hose shaft. Cistern to Index
              passage, put in} after the Great Fire. We don't hold a key. It's a square one."
            about:
              [the shaft, the hatch, the cistern, another way into the library, prints from the wall, the rungs,
               secret passage, hidden entrance, a tunnel into the library, who would know about the shaft,
               a shaft under the library]
            remember: clue-plan
            topic: shaft
            label: the way through the wall
            again: '"Hose shaft. Square key. Not ours."'
            evidence: [clue-hatch, clue-wet, clue-rungs]
        topics:
          name: >-
            "It's on the door. Under Closed."
          work: '"I keep the records. From people, mainly."'
          health: '"I have not had my lunch."'
          here: '"Plans in the chest, money on the table. You may look. I am not obliged to have said so."'
          closed:
            label: why it is closed
            about:
              [the card, are you open, opening hours, when do you open, your sandwich, lunch, I need some help,
               can you help me, I am the asker, I need to see some records]
            say: '"We open on application."'
          plans:
            label: the plans
            about:
              [the chest, plans of the library, maps, drawings, the architect, wimble, anon,
               is there a back way into the library, blueprints, floor plan, layout of the library, building records,
               where are the plans kept, is there a shaft under the library, tunnels under the library,
               who would know the building]
            say: '"The Library is under Wimble, or Old Wimble, or Anon. You would have to search."'
          tally:
            label: your tally
            about: [the asker's tally, I am the asker, you have to let me in, my authority]
            evidence: tally
            say: >-
              He counts the notches. "An Asker may consult the plans and the estimates," he says. "We remain closed."
          estimates:
            label: the estimates
            about:
              [the accounts, the budget, the money, what is ruled through, spending, city finances, what is being cut,
               council spending]
            say: '"Open to any citizen. I would not dream of pointing out the page where it falls open."'
          council:
            label: the Council
            about:
              [closed business, the council meeting, what did they decide, secrets, the forms, what was discussed,
               why did they meet, minutes of the meeting, what changed after the fire]
            say: >-
              {if clue-vote: "It met the morning after, and found that it had always valued the Buckets." | "It met
              the morning after, in closed session. I couldn't possibly say." He waits to be pressed.}
          key:
            label: who has the square key
            about:
              [the square key, who holds the key, who can open the hatch, who uses the shaft, who would have one,
               who maintains it, who has access]
            after: shaft
            say: >-
              "Whoever has the hoses, one would suppose. I don't suppose, officially."
          buckets:
            label: the Buckets
            about:
              [brandreth, the captain, the fire brigade, their pay, the captain is paying them himself, firemen,
               firefighters, fire crew, fire chief, how are they funded, what do they cost]
            say: '"Nine hundred a year. Their captain came in every week to look at one page, and then stopped coming."'
          vote:
            label: the order to disband
            about:
              [disbanding, quarter day, who knew, why deferred, the vote, who proposed it,
               the brigade was to be shut down, the council was closing the brigade, funding was cut,
               they were losing their jobs, abolish the buckets, budget cuts, who wrote the paper]
            evidence: clue-vote
            say: >-
              "On the strength of an unsigned paper, beautifully punctuated. Only their captain was told. It has been
              a very lucky fire, for some."
          keeper:
            label: the Keeper
            about: [thrale, the library, the audit, loame, pim]
            say: '"The Library keeps its own records." He allows himself a moment. "Kept."'
          page:
            label: the page that the Captain read
            about:
              [which page did he look at, why did he stop coming, when did he stop coming, what was on the page,
               which page]
            after: buckets
            say: >-
              "The one where the estimates fall open. He stopped about a week ago. He looked like a man who had
              thought of something."
        defaults:
          ask:
            - '"We have nothing under {said.topic}," he says, and taps the card.'
            - >-
              "You would have to enquire about {said.topic} in writing. The answer would be that I don't know."
            - '"For {said.topic} you want another window." There is only the one.'
          tell: >-
            "Noted," he says, and doesn't.
          show: >-
            "We don't take deposits after ten."
          accuse: '"Complaints are on a blue form."'
          refuse: '"Not without the form."'
          greet: >-
            "We're closed."
          thank: He looks alarmed, and goes over what he has said.
          apologise: '"Received."'
          insult: He dates it, and puts it on a spike.
          threaten: '"I am established," he says.'
          farewell: The drawer is open before you have turned round.
        requests: [tell me the closed business, disclose what the Council decided, let me see the closed minutes]
        request: Press the registrar for the Council's closed business
        willing: clue-vote
        lever: >-
          "Closed business can't be disclosed," he says. "It can be applied for. There are four forms."
        meet:
          label: Fill in the registrar's four forms
          do: ['It takes the afternoon. He stamps all four, and lowers his voice.', advance: bench, run: bargain-kept]
          examples:
            [I fill in the forms, complete the four forms, I apply in writing, do the paperwork,
             fill out the application, sign the forms, give me the forms]
        convinced:
          - >-
            {if clue-vote: "Since you know that the Buckets were to go, I may add that only their captain had been
            told." He gets out the sandwich. "It's been deferred, of course, since the other night." | "The Buckets
            were to go at quarter day. Eleven years with no fire, you see. Only their captain had been told." He gets
            out the sandwich. "It's been deferred, of course, since the other night."}
          - remember: clue-vote
        trouble:
          - label: frightened
            say: That was closed business, and he has begun to listen for feet on the stair.
            remedy: {label: Help the registrar put the papers back, do: {run: gm-lose-time}}
        attacked: {run: outrage}
        defeated: {run: murder}
    things:
      plans:
        name: the chest of plans
        also: [plans, chest, maps, drawings, blueprints]
        look: >-
          {if plans.revealed: The Library is on top now, with its dotted line for hoses. | Filed by architect, which
          is no help. It will take a search.}
        reveals:
          - say: >-
              {if clue-plan: The Library, in section, and there is the hose shaft, just where you were told. | The
              Library, in section. A dotted line marked "for hoses" runs from the cistern straight up to the passage
              outside the Index room.}
            remember: clue-plan
      estimates:
        name: the estimates
        also: [accounts, budget, book, minutes]
        look: >-
          {if estimates.revealed: It lies open at the Buckets, ruled through and then deferred. | Next year's money,
          in columns. A good deal of it is ruled through, and might repay a search.}
        reveals:
          - say: >-
              {if clue-vote: Here it is in ink.} "Buckets, 40 men, 4 horses. No fire in eleven years. To cease at
              quarter day." Someone has written "Deferred" beside it, in yesterday's ink.
            remember: clue-vote
        pronoun: they
        verbs:
          take: They are chained.
        details:
          columns:
            also: [figures, page]
            pronoun: they
            look: Red for what is to stop. You would have to go through them.
    costs:
      - say: It was misfiled, and the afternoon is gone.
        advance: bench
        for: [searching]
      - say: There is a search fee. He will take it in food.
        lose: supplies
        for: [searching, talking]
      - for: [talking, risking]
        say: You are sent to the back of the queue. There isn't one, but it takes the heart out of you.
        disadvantage: hero
      - for: [risking]
        say: The lid of the chest comes down on your fingers.
        harm: minor
    hard:
      - when: not scene.fight
        once: yes
        say: You have pulled out the roll that was holding the others in.
        advance: bench
        for: [searching, risking]
      - for: [talking]
        when: not scene.fight
        say: You have used the wrong form of address, and must begin again.
        disadvantage: hero
      - for: [talking, searching]
        when: not scene.fight
        say: It turns out that there is a fee for that, and he has seen your dinner.
        once: yes
        lose: supplies
      - for: [risking, searching]
        when: not scene.fight
        say: A century of dust comes down, mostly in your eyes.
        disadvantage: hero
    exits:
      quay:
        label: Go to Assize Quay
        also: [quay, assize quay, harbour, back, out, outside]
      court:
        label: Go into the court
        also: [court, courtroom, courthouse]
      dead-house:
        label: Go to the dead-house
        also: [dead-house, morgue, mortuary]
      steps:
        label: Go to the Library steps
        also: [library, steps, library steps]
      market:
        label: Go to Rag Market
        also: [market, rag market]
      hill:
        label: Go up Candle Hill
        also: [hill, candle hill]
