scenes:
  loft:
    title: The Rag Loft
    tags: [indoors, high, dark]
    say:
      - >-
        Forty tons of old linen, baled to the rafters and dry as a biscuit. A hoist beam runs out over the drop to the
        far bay. {if second-fire.active: Out there a tall candle stands in a pail, burning, and a man with a scarf
        over his face sits between it and you, with two buckets. | A sorter is working along the bales by feel, since no light is
        allowed here.}
    again: >-
      {if second-fire.active: A candle is burning in the far bay, in a pail, and a man in a scarf is guarding it. |
      Lint turns in the light from the hoist door.}
    answers:
      beware: A fire here could not be put out by anybody, whatever they thought.
      lately: Somebody who knows about fires has been up here, measuring.
      useful: The hoist beam is the only way to the far bay.
      hidden: There is one stair, and two hundred people live underneath.
    also: [loft, rag loft, warehouse]
    figurative: [biscuit, literature, bishop, baker, tons, thumb]
    verbs:
      listen: Two hundred people having their supper, under the floor.
      smell: 'Dust and old starch{if second-fire.active: , and hot tallow}.'
    details:
      rafters:
        also: [roof]
        pronoun: they
        tags: [distant]
        look: Furred with lint, an inch deep.
      lint:
        also: [dust]
        look: It hangs in the air, waiting.
        verbs:
          'burn, light': Not here. Not for anything.
      far-bay:
        also: [bay]
        tags: [distant]
        look: '{if second-fire.active: More bales, and one small steady light. | More bales, in the dark.}'
      drop:
        also: [well, edge]
        tags: [distant]
        look: Thirty feet, to a stone floor.
      hoist-door:
        also: [door]
        look: Open to the east, for the drying.
      stair:
        also: [stairs]
        look: The only one, and wooden.
        exit: market
      hoist:
        look: >-
          {if second-fire.active: A wheel and a hook, at the far end of the beam. | A wheel and a hook, on a beam six
          inches wide. There is no reason to go out there now.}
      pail:
        also: [tow]
        tags: [distant]
        look: Iron, on three bricks. You could only reach it along the beam.
        when: second-fire.active
      bricks:
        pronoun: they
        tags: [distant]
        look: Three, to spare the floor.
        when: second-fire.active
      shrouds:
        pronoun: they
        look: Hardly worn.
      napkins:
        pronoun: they
        look: From the Council's dinners. They make the best paper, having had the best gravy.
    people:
      sorter:
        name: the sorter
        pronoun: she
        also: [rag-picker, picker, woman]
        when: not second-fire.active
        toughness: weak
        harm: minor
        morale: flees
        look: She can tell a bishop's shirt from a baker's with one thumb.
        talk:
          - say: >-
              "Damp tow? That's what you'd use to smoke out wasps. If they found that in the Index room, somebody
              wanted a lot of smoke and no harm done."
            when: clue-tow
            topic: tow
            label: the damp tow
            about: [tow, the pail, what is damp tow for, smoke, the fire was laid in a pail]
            again: '"Wasps," she says. "All smoke."'
            evidence: clue-tow
          - say: >-
              "We've been inspected twice this week," she says. "Which way the wind blows, and how long to get the
              engine round. It's nice to be thought of."
            topic: inspected
            label: who has been up here
            about:
              [visitors, the inspection, anything odd, who has been here, the chalk marks, what have you seen,
               has anyone been snooping, any strangers, anything unusual]
            again: >-
              "Twice in a week. And it's only once a year, as a rule."
        topics:
          name: '"Tansy. Hold still. Yours is a linsey mix."'
          work: >-
            "Fine, middling and brown paper. Everybody's one of the three."
          health: '"I cough a handkerchief a week."'
          here: '"Forty tons, one stair, and all of us living under it. So no lights."'
          inspector:
            label: who did the inspecting
            about:
              [who inspected, who was it, the buckets, the captain, brandreth, what did he look like, who came,
               describe him, would you know him again]
            after: inspected
            say: >-
              "I don't see faces, up here. Good serge, gone thin. He had one hand wrapped in hospice lint."
          gone:
            label: the man who was here
            about: [where did he go, where is the man in the scarf, who was that man, who gave the orders, who sent him,
              the man in the scarf, did you see who the man in the scarf was, did you see his face]
            when: second-fire.ended
            say: >-
              "I don't see faces. Something went by me on the stair, in wet wool and a fireman's boots. It said sorry."
          rags:
            label: the linen
            about: [rags, the bales, shirts, paper, how do you sort in the dark]
            say: >-
              "You don't need eyes for much. People think you do."
          fire:
            label: the fire at the Library
            about: [the fire, the keeper, pim, the boy, who did it, the index]
            say: >-
              "Four hundred thousand cards. I'll have had every one through my hands, as a shirt."
          candle:
            label: a fire here
            about:
              [the candle, the second fire, what if it caught, the beam, is it a fire risk,
               why no lights]
            say: >-
              "It wouldn't burn," she says. "It would go off."
        defaults:
          ask:
            - >-
              "I'd not know about {said.topic}," she says. "It's not come through my hands."
            - >-
              "I couldn't say about {said.topic}, and I'll lose my count."
          tell: >-
            "There's a thing," she says, and tears a hem.
          show: She runs a thumb over it. "No good for paper."
          accuse: >-
            "I've not struck a light since I was six."
          refuse: >-
            "I'm paid by the bale."
          greet: >-
            "Who's that? You've not got a pipe?"
          thank: '"Mind the edge."'
          apologise: >-
            "No harm. It's all rags in the end."
          insult: '"Brown paper," she says.'
          threaten: Her voice comes from somewhere else. "You'd have to find me."
          farewell: '"Eleven steps, then the turn."'
        requests: [can I have some clean linen, spare me a bandage, I need some rags]
        request: Beg some clean linen from the sorter
        convinced: [She tears you a yard of somebody's best nightgown., gain: supplies]
        attacked: {run: outrage}
        defeated: {run: murder}
      watcher:
        name: the man in the scarf
        pronoun: he
        also: [man, watcher, guard]
        when: second-fire.active
        toughness: ordinary
        harm: major
        morale: yields
        tags: [bucket]
        look: He has two buckets of water beside him, and has been told that they will be enough.
        talk:
          - say: >-
              "It's only to be a little one," he says. "I'm to let it catch one bale and then shout."
            topic: plan
            label: what he is doing
            about: [the candle, the fire, what are you doing, the plan, why are you here]
            again: '"One bale, and shout."'
        details:
          scarf:
            also: [mask, face]
            look: Wet, and properly tied.
          buckets:
            also: [bucket, water]
            pronoun: they
            look: Leather. He has turned the numbers to the wall.
            verbs:
              'take, throw, pour': >-
                {cycle: He gets a foot on each. "Those are for after." | He keeps his feet where they are. You will have to
                talk him round, or go out along the beam.}
        topics:
          name: >-
            "I'm not to say."
          work: '"I put them out. As a rule."'
          health: '"I wish it would hurry up."'
          here: >-
            "It's drier than I was told."
          orders:
            label: who sent him
            about:
              [who told you to, the captain, brandreth, whose idea was it, the buckets, the notes, who sent you,
               who put you up to this, who are you working for, are you a fireman]
            say: >-
              "Somebody who's never been wrong about a fire." He thinks. "Once."
          why:
            label: why
            about: [why do it, what is it for, the council, the vote, your job]
            say: >-
              "So they'll see. They'd started forgetting already."
          index:
            label: the Library fire
            about: [the index, the keeper, pim, the last one was meant to be small, the pail of tow]
            say: >-
              "That was different," he says. "That was the boy." He doesn't sound as if he has been over it.
          not-him:
            label: whether he is the Captain
            secret: yes
            about:
              [captain I know it's you, are you the captain, are you brandreth, I know who you are, it's you isn't it,
               take off your scarf, show me your face]
            say: >-
              "I'm not him," he says, shocked, and holds up two whole hands. "I'm only one of the lads. I'm not saying
              whose."
          laid:
            label: when it was laid
            about: [who laid this, when was this laid, how long has it been here, who lit the candle, who set this up]
            say: >-
              "It's been stood ready since yesterday. I only got the word to light it when you came asking."
          after-shout:
            label: what happens when he shouts
            about: [what happens after you shout, who will come, what then, who comes when you shout]
            after: plan
            say: >-
              "Then the engine comes, and everybody sees." He looks at the one stair. "It's been timed."
          lint:
            label: what would show him
            about: [how can I show you, what would convince you, how do I prove it, does lint only smoulder]
            when: watcher.asked
            say: >-
              "I'd want to see some burnt," he says. "A pinch. Not near the bales."
        defaults:
          ask:
            - >-
              "I wasn't told about {said.topic}," he says. "I'm only to watch it."
            - >-
              "Never mind {said.topic}. I'm not saying. Keep back."
          tell: >-
            "It's all been worked out."
          show: He won't take his eyes off the flame for long enough.
          accuse: >-
            "Nobody's going to be hurt. That's the whole point."
          refuse: >-
            "I've my orders."
          greet: '"You were told to keep away."'
          thank: '"Just go down, will you?"'
          apologise: '"So am I."'
          insult: >-
            "I've three at home," he says.
          threaten: '"Not near the candle."'
          farewell: '"Go a good way."'
        requests:
          [put out the candle, this will burn the whole market, two buckets won't be enough,
           stop this before people die, blow it out, think of the families below, you will kill everyone,
           you can't control it, snuff the candle]
        request: Make the man in the scarf see what will happen
        disposed: clue-tow
        lever: >-
          "It's all been worked out," he says. "Lint only smoulders. Show me it doesn't."
        meet:
          label: Light a pinch of lint on your own palm, to show him
          do: ['It goes with a thump, in a flash the size of your head.', harm: minor, run: bargain-kept]
          examples:
            [I light a pinch of lint on my palm, show him how lint burns, burn some lint in my hand,
             I show him that it hasn't been worked out, I show him what one spark would do, I prove it to him,
             I show him how dry the linen is, one spark in this dry linen and the whole market goes up,
             I give him a demonstration]
        convinced:
          - >-
            He looks at the forty tons, and at his two buckets. He goes out along the beam and pinches the wick. "They
            were going to turn us all off," he says. "I won't say who told me."
          - remember: clue-vote
          - end: second-fire
        trouble:
          - label: shaken
            say: It has come to him what he was sitting on, and his legs will hardly take him down the stair.
        defeated:
          - when: not watcher.convinced
            do:
              - >-
                You put the candle out in one of his buckets. It is leather, with a number on it. In his pocket is a
                copy of the order disbanding the company.
              - remember: clue-vote
              - end: second-fire
    events:
      sorter-returns:
        when: loft.candle-seen and second-fire.ended and not scene.fight
        do: A rag sorter comes up the stair, sniffs the air, and starts along the bales by feel.
    enter: {when: second-fire.active, mark: {loft: candle-seen}}
    obstacles:
      beam:
        name: the hoist beam
        also: [beam, candle, flame, wick]
        when: second-fire.active
        label: Get along the beam and put out the candle
        approach: [finesse]
        look: >-
          Six inches wide, and thirty feet up. The candle at the end of it stands in a pail of tow, on three bricks.
        overcome:
          - >-
            The flame goes out with a very small noise. The pail is packed with damp tow, and stands on three
            bricks{if clue-tow: , like the other}. The man in the scarf has gone.
          - remember: clue-tow
          - end: second-fire
        hard:
          - say: You go off the beam, and hit the only bale in the loft that is full of buttons.
            harm: major
    things:
      linen:
        name: the bales
        also: [linen, rags, rag, bale, shirts]
        look: Shirts, shrouds and napkins, on their way to being literature.
        reveals:
          - say: Somebody has been pacing out the distance from the far bay to the door, and chalking the seconds.
        pronoun: they
        verbs:
          'burn, light': There are two hundred people underneath.
    costs:
      - say: You raise a cloud of lint, and the flame stretches toward it.
        advance: second-fire
        for: [searching, risking]
        when: second-fire.active
      - say: The dust gets down your throat.
        disadvantage: hero
        for: [searching, talking, risking]
      - for: [talking]
        say: You have to say it twice, through the lint, and it sounds worse.
        disadvantage: hero
    hard:
      - for: [searching, talking]
        when: not scene.fight
        say: You sneeze eleven times, and forget what you were about.
        disadvantage: hero
      - for: [searching, risking]
        when: not scene.fight
        say: A bale rolls, and pins you to a post.
        harm: minor
      - for: [talking, risking]
        say: While you are about it, the candle drops a collar of wax.
        when: second-fire.active
        advance: second-fire
    exits:
      market:
        label: Go to Rag Market
        also: [market, rag market, back, out, outside, down]
      inn:
        label: Go to the Blotter, where you lodge
        also: [inn, blotter, tavern]
      steps:
        label: Go to the Library steps
        also: [library, steps, library steps]
      quay:
        label: Go to Assize Quay
        also: [quay, assize quay, harbour]
      hill:
        label: Go up Candle Hill
        also: [hill, candle hill]
