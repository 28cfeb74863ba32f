scenes:
  tower:
    title: The Bell Tower
    also: [tower, bell tower, belfry, watchtower, belltower, clock tower, steeple]
    tags: [outdoors, high]
    say:
      - >-
        Three hundred steps bring you out under the fire bell. The watchwoman sits with her back to you and her eyes
        on the roofs, and a slate hangs from her chair. From the parapet you can see the Library, Quire Bridge and the
        engine house, all in a line.
    again: She knows you by your wheeze.
    actions:
      ring:
        label: Abandon caution, and ring the fire bell to time the Buckets
        examples:
          [I ring the bell, I pull the bell rope, I sound the alarm, I toll Loud Agnes, I time the Buckets,
           raise a false alarm, give the rope a tug, test how fast the brigade comes]
        when: not scene.fight
        do:
          - >-
            Durrance runs into the street. You count, and it is eleven minutes before the engine gets to Quire Bridge.
            "That's not right," says the watchwoman. "That night it was there on the first stroke."
          - remember: clue-bell
          - advance: bench
    answers:
      hidden: She is ashamed of something, and it is not what she thinks.
      lately: She has written something on the slate, and rubbed it out, several times.
      useful: She saw the whole of that night from above, and has been asked only when she rang.
      beware: The bell is on a hair balance, and so is she.
    people:
      ringer:
        name: the watchwoman
        pronoun: she
        also: [ringer, bell-ringer, watch, woman, lookout, watcher, bellringer, watchman]
        toughness: weak
        harm: minor
        morale: yields
        look: Eleven years she watched for a fire, and she has not slept since she got one.
        talk:
          - topic: night
            label: the night of the fire
            about:
              [that night, the fire, what did you see, the window, what happened, was there a light,
               tell me about the night of the fire, walk me through it, your side of the story, what do you remember,
               two nights ago, when did you first see the fire, did you see it start, anything unusual,
               were you on watch]
            say: >-
              "That window was dark, the same as always. The smoke must have blacked it, for I saw nothing till the
              glass fell out, and I had the rope in my hand before it landed." She doesn't turn round. "I wasn't slow.
              I don't see how I can have been slow."
            remember: clue-dark
            again: '"Dark, till the glass fell out. And I rang. I wasn''t slow."'
          - topic: abed
            label: what the Captain says
            about:
              [the captain says they were in bed, they were asleep when the bell rang, were the buckets in bed,
               brandreth's story]
            when: said-abed
            evidence: said-abed
            say: >-
              {if ringer.convinced: "In their beds? He said that?" She does turn round. "Then who did I see on the
              bridge?" | "In their beds? He said that?" She does turn round. "They were on Quire Bridge when I gave
              the first stroke. I thought I must have dozed, and everyone had seen it but me."}
            remember: clue-bell
            mark: {ringer: convinced}
            again: '"On the bridge, at the first stroke. I''ll swear to it."'
        topics:
          name: >-
            "Marl. Nobody uses it. They just shout 'Anything?'"
          work: '"I look at roofs. If one''s on fire, I pull that."'
          health:
            about: [when did you last sleep, you look exhausted]
            say: >-
              "I'll sleep when I've worked it out."
          here: '"Highest seat in Durrance. Don''t look straight down."'
          turnout:
            label: the two minutes
            secret: yes
            about:
              [two minutes is too fast, how did the buckets get there so quickly, the engine came too soon,
               they set out before the bell, the porter says two minutes, you weren't slow they were early,
               is your clock right]
            evidence: doubts-turnout
            do:
              - >-
                {if ringer.convinced: "Two minutes, he's got?" Her hands tighten on the chair. "So it's in his book
                too. I thought that I'd been late." | "Two minutes, he's got?" Her hands tighten on the chair. "So
                it's in his book too. They were on Quire Bridge at my first stroke. I thought that I'd slept, and been
                late."}
              - '"But if I was late, who told them?"'
              - remember: clue-bell
              - mark: {ringer: convinced}
            again: '"I wasn''t slow," she says, trying it out. "They were early."'
          time:
            label: when she rang
            about:
              [when did you ring, what time was it, the alarm, how soon did you ring, did you ring straight away,
               who raised the alarm, did you ring the bell]
            say: '"Quarter past twelve. The quarter was still sounding."'
          slow:
            label: what troubles her
            about:
              [why do you think you were slow, were you asleep, what is wrong, what is troubling you,
               why can't you sleep, did you doze off, did you nod off, why blame yourself, you seem upset,
               do you feel guilty, who says you were slow]
            say: >-
              {if clue-bell: "Because they were on the bridge before I rang. I've no other reason." | "I've my
              reasons," she says, and her sleeve goes over the slate. It would take some coaxing.}
          engine:
            label: the Buckets
            about:
              [buckets, the engine, fire brigade, brandreth, the captain, quire bridge, engine house, firemen,
               firefighters, fire crew, fire chief]
            say: >-
              {if clue-bell: "Lamps lit, on the crown of the bridge. That's the engine house, with the red doors, if
              you want to ask them how." | "Very prompt. Everyone says so." It seems to hurt her. "That's their house,
              by the market, with the red doors."}
          early:
            label: where the engine was
            secret: yes
            about:
              [was the engine already out before you rang the bell, where was the engine when you rang, when did they
               set out, did you see them leave, was the engine out before the alarm, were the buckets already on the
               road, did they leave before the bell, which came first the engine or the bell, were they already on the
               bridge]
            when: doubts-turnout or said-abed or clue-horses or clue-bell
            say: >-
              {if ringer.convinced: "On Quire Bridge, as I said. It doesn't move, however often I look." | "Yes." It
              comes out like a cough. "On Quire Bridge, with its lamps lit, at my first stroke. I thought that I must
              have slept, and everyone had seen the fire but me."}
            remember: clue-bell
            mark: {ringer: convinced}
            again: >-
              "On the bridge, at the first stroke. It was out before I rang."
          early-guess:
            label: where the engine was
            secret: yes
            about:
              [was the engine already out before you rang the bell, where was the engine when you rang, when did they
               set out, did you see them leave, was the engine out before the alarm, were the buckets already on the
               road, did they leave before the bell, which came first the engine or the bell, were they already on the
               bridge]
            when: not (doubts-turnout or said-abed or clue-horses or clue-bell)
            say: >-
              Her sleeve goes over the slate. "It can't have been out before I rang, can it? Not unless I was late."
              That is not a no. She might be coaxed.
          usual:
            label: how long the Buckets take
            about:
              [how long do they usually take, how long does it take to turn out, how far is it,
               could they see the fire themselves, how do they learn of a fire, normal response time,
               how fast are they normally, how do they know to come]
            say: >-
              "From the bell? Wake, dress, harness, and half a mile. Twelve minutes was the best they ever did. And
              they can't start without me, they've no window."
          horses:
            label: the night drill
            about:
              [the horses were already harnessed, night drill, they were ready from eleven,
               the young bucket says they were dressed and sitting on the engine, the lad in the hospice told me]
            evidence: clue-horses
            say: >-
              "{if heard-drill: Nobody told me of a drill. | In harness, at that hour? Nobody told me of a drill.} I'm
              always told. It's so that I don't ring for the lamps."
          boots:
            label: the wet boots
            secret: yes
            about:
              [wet boots, the captain's boots were wet, bootprints, did it rain that night, did you see the captain go
               out]
            when: hoseman.mended or clue-wet
            say: >-
              "Not from rain. It was frost and stars all night. If he was wet, he'd been somewhere that I can't see,
              and that's only underneath."
          hand:
            label: the Captain's hand
            secret: yes
            about:
              [the captain's hand, how did he burn his hand, his burnt hand, the burn on his palm, did you see him get
               burnt]
            when: said-abed or clue-palm
            say: >-
              "I can't see hands from here. He wasn't waving them on, over the bridge, I know that. He always used to,
              at practice."
          absolved:
            label: whose fault it was
            about:
              [it wasn't your fault, you weren't slow, you didn't fall asleep, the engine was on the bridge,
               don't blame yourself, you did nothing wrong, you rang in time]
            evidence: clue-bell
            say: '"Say it in court," she says. "Say it so it''s written down." She shuts her eyes, for almost a second.'
          slate:
            label: her slate
            about:
              [slate, what did you rub out, your log, the smear, what did you write, why erase it, what did it say]
            say: >-
              {if clue-bell: "I wrote what I saw. Then I saw what it made me." | "A mistake," she says. "It must have
              been."}
          bell:
            label: the bell
            about: [bell, loud agnes, the rope, can I ring the bell]
            say: >-
              "Loud Agnes. Touch that rope and the whole city's in the street, and the Bench will have something to
              say."
          green:
            label: the green flames
            about:
              [green fire, zabine, the magister, was it magic, green school, why did it burn green,
               the colour of the flames, what makes a fire green]
            say: >-
              "Nothing went over from the Green School. It's just below, and I'd have seen. I've had nothing from
              there for two years."
          anyone:
            label: who was abroad that night
            about:
              [did you see anyone, who was in the street, loame, cuddy, who did it, suspects, who do you think did it,
               who is behind it, who started the fire, any theories, who had a grudge, who wanted her dead,
               who else could have done it, who should I question, anyone near the library, anybody on the roof,
               any other lights]
            say: >-
              "I'm paid for roofs. The hospice had its night lamp in the end window, and there was a light on the
              cheese barge, down at the quay, till three."
          keeper:
            label: the Keeper
            about: [keeper, thrale, she was blind, pim, the boy]
            say: >-
              "I never met her, nor the boy. I used to think, there's two of us up." She nods at the quay. "He's under
              there, and I can see the post."
          years:
            label: her eleven years
            about:
              [eleven years, were there other fires, the buckets were to be disbanded, the council,
               when was the last fire, how long have you watched, are fires common]
            say: >-
              "Not one. I've seen plenty start, and a Bucket come round next day about the flue. That doesn't go on
              the slate."
          bench:
            label: the Bench
            about: [bench, did they question you, has the court sent anyone]
            say: '"They sent a man up. He asked when I rang, and then he was sick, and went down."'
          city:
            label: what she can see
            about: [durrance, the city, the view, what can you see]
            say: >-
              "All of it, from the top. I'm told it's different underneath."
          barge:
            label: the light on the barge
            about: [who was on the barge, the light on the barge, the cheese barge, who was in the end window]
            after: anyone
            say: >-
              "I only get the lights. Somebody sat up in both, and never went out. You'd have to go and ask."
          testify:
            label: whether she will testify
            secret: yes
            about:
              [will you say so in court, will you testify, will you swear to it, will you tell the Bench,
               will you be a witness, come to court with me]
            say: >-
              {if ringer.convinced or clue-bell: "I will. Somebody'll have to sit here while I do." She thinks about it.
              "Three hundred steps. I've not been down since the fire." | "I've told them when I rang. I'd rather not be
              asked the rest."}
        defaults:
          ask:
            - >-
              "I wouldn't know about {said.topic}," she says, to the roofs. "Wait. No, that's a kettle."
            - >-
              "I can't see {said.topic} from here, so I couldn't tell you."
            - >-
              "I don't know. Nobody brings me news, they haven't the breath."
          tell: '"I hear you," she says. "I can''t look."'
          show: '"Hold it up against the sky, then." She gives it half a glance.'
          accuse: '"I know," she whispers. "I''ve been thinking so myself."'
          refuse: '"I can''t take my eyes off."'
          greet: '"Get your breath. Everyone has to."'
          thank: '"It''s a long way to come, to say that."'
          praise: Her shoulders shake once. She doesn't stop watching.
          apologise: '"It blows away, up here."'
          insult: '"I dare say."'
          threaten: '"I''ve one hand on the rope," she says.'
          farewell: '"Count them going down. There''s one missing at two hundred."'
        request: Coax the watchwoman into saying what shames her
        requests:
          [tell me what shames you, what are you ashamed of, I coax the watchwoman, you can tell me what you saw,
           what are you not telling me, I won't blame you, get it off your chest, you can trust me]
        willing: clue-bell
        lever: '"I could think if I could shut my eyes," she says. "Somebody would have to watch."'
        meet:
          label: Take her watch for an hour
          do:
            - You watch the roofs for an hour, and nothing burns. She wakes, and says it before she can stop herself.
            - advance: bench
            - run: bargain-kept
          examples:
            [I take her watch, I will keep watch for you, get some sleep and I'll watch,
             I watch the roofs for an hour, I take over the watch, let me cover for you, have a nap while I look out]
        convinced:
          - >-
            {if clue-bell: "You know where the engine was. So I must have been asleep, mustn't I? And she died of it."
            | "Because the engine was on the bridge already. First stroke, and there it was with its lamps lit. So I
            must have been asleep, mustn't I? And she died of it."}
          - remember: clue-bell
        trouble:
          - label: distraught
            say: Now that she has said it, she can't stop saying it.
            remedy: {label: Stay until the watchwoman is calmer, do: {run: gm-lose-time}}
        attacked: {run: outrage}
        defeated: {run: murder}
        details:
          eyes:
            also: [face]
            pronoun: they
            look: Red-rimmed, and never still.
          sleeve:
            also: [cuff]
            look: White with chalk.
    things:
      watch-slate:
        name: the watch slate
        also: [slate, log, chalk]
        look: Eleven years of "Nothing", and then a smear where something has been rubbed out with a sleeve.
        reveals:
          - say: >-
              "Quarter past twelve, fire at Library. Rang. Engine on Quire Br.", and then a question mark, dug in
              deep. {if clue-bell: She wrote it down, then, before she doubted it.}
            remember: clue-bell
        owner: ringer
        details:
          smear:
            also: [rubbed out words, question mark]
            look: >-
              {if watch-slate.revealed: "Engine on Quire Br.", and a question mark. | The chalk has gone, but she
              pressed hard. A close search might read the scratches.}
      bell:
        name: the fire bell
        also: [bell, loud agnes, agnes]
        look: >-
          It is called Loud Agnes, and is the only way that anyone in the engine house can know of a fire. They have
          no window on that side.
        reveals:
          - say: >-
              The clapper has one bright mark on it. It has been rung on one night in eleven years, and the whole city
              agrees about when.
        tags: [metal]
        details:
          rope:
            also: [bell rope, bell pull]
            look: New eleven years ago, and new still, but for one handprint.
          clapper:
            also: [tongue]
            tags: [metal]
            look: As big as a ham, with one bright mark.
    costs:
      - for: [searching, talking, risking]
        say: The hour strikes while your head is next to it.
        disadvantage: hero
      - for: searching
        say: From here you can see the tide post, and you can't stop looking.
        once: yes
        shock: minor
      - for: talking
        once: yes
        say: She tells you what the smoke looked like, in more detail than you wanted.
        shock: minor
    hard:
      - for: [searching, risking]
        when: not scene.fight
        once: yes
        say: You look straight down, which she had told you not to.
        shock: minor
      - for: talking
        when: not scene.fight
        say: She sees a smoke, and won't hear another word until it has turned out to be a bakery.
        disadvantage: hero
      - for: risking
        when: not scene.fight
        say: The wind gets under your coat, and for a moment you have no weight.
        shock: minor
    figurative: [wheeze, line]
    verbs:
      listen: The bell hums to itself in the wind, just under hearing.
      smell: Cold bronze and pigeons.
      jump: >-
        "Don't," says the watchwoman. "I'd have to put it on the slate."
    details:
      chair:
        also: [her chair]
        look: Bolted down, facing the city. She has put a tack on it, to keep herself awake.
        verbs:
          sit: '"Not unless you''re taking the watch," she says.'
      parapet:
        also: [wall, edge, ledge]
        tags: [stone]
        look: Two hollows are worn in it, an elbow's width apart.
      roofs:
        also: [view, city, rooftops, durrance, town]
        pronoun: they
        tags: [distant]
        look: Eleven thousand chimneys, and she knows what each has for dinner.
      library:
        name: the Library
        also: [library building]
        tags: [distant]
        look: The biggest roof in Durrance, with one sooty window under it.
      bridge:
        name: Quire Bridge
        also: [quire bridge]
        tags: [distant]
        look: In plain view, with a lamp at each end. It is a good five minutes' trot from the engine house.
      station:
        name: the engine house
        also: [engine house, fire station, red doors]
        tags: [distant]
        look: It turns a blank wall to the Library. Nobody in there could see a fire for themselves.
      stairs:
        also: [steps, stair, staircase]
        pronoun: they
        tags: [stone]
        look: Three hundred, and it is no fewer going down.
        exit: hill
      post:
        name: the tide post
        also: [tide post, harbour, quay]
        tags: [distant]
        look: A matchstick, from here, with the sea a good way up it.
      window:
        also: [library window, index window, sooty window]
        tags: [distant]
        look: It faces you squarely. You could not miss a candle in it from here.
    exits:
      hill:
        label: Go down to Candle Hill
        also: [hill, candle hill, back, out, outside]
      school:
        label: Go to the Green School
        also: [school, green school]
      market:
        label: Go to Rag Market
        also: [market, rag market]
      steps:
        label: Go to the Library steps
        also: [steps, library steps, library]
      quay:
        label: Go to Assize Quay
        also: [quay, assize quay, harbour]
