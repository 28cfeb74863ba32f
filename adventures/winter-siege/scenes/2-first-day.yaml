scenes:
  staithes:
    title: The Staithes
    also: [staithes, docks, harbour, fishing quarter, waterfront, quay, wharf]
    tags: [outdoors, town, water]
    say:
      - >-
        The fishing quarter lies below the inner wall, with its boats frozen in at the doors. Its people used to cut
        ice in the high tarns, for the Duke's table. Their sledge of saws is sunk to the runners by the slip, and
        Mother Ouse is sitting on it.
      - >-
        "He's got a beast that'll walk through the lake gate like a curtain," she says. "Weighs six tons. Now, ice is
        a thing I can make weigh less."
    again: '{if ouse.here: Mother Ouse has not moved. There is snow on her. | Every door on the slip is shut.}'
    look: >-
      Boats lie frozen in at the doors, below the inner wall. {if ouse.convinced: The saws have gone out to the ice. |
      A sledge of saws stands by the slip{if ouse.here: , with Mother Ouse on it}.} Beyond are the water gate and the
      mere.
    details:
      slip:
        also: [slipway, ramp, quay]
        tags: [stone]
        look: It runs down into the ice and carries on, green, underneath.
      houses:
        also: [doors, door, cottages, huts, quarter]
        pronoun: they
        look: Tarred and low, with an eye at every knothole.
        verbs:
          'knock, open, enter': '"Talk to Mother," says the door.'
      smokehouse:
        also: [smoke house, shed]
        look: The hooks are bare, and have been licked.
        verbs:
          'enter, open, search': >-
            A woman with a gaff is there before you. "Nothing in there," she says, standing on one particular board.
      inner-wall:
        also: [wall, inner gate, steps]
        tags: [stone]
        look: The town's real wall. The Staithes are on the wrong side of it, and have noticed.
      water-gate:
        also: [portcullis, arch]
        tags: [distant]
        look: An arch for boats. It never needed shutting while there was water in it.
      lake-gate: {tags: [distant], look: 'Tarred pine, further along the shore, with a great flat of ice in front.'}
      ice:
        also: [mere, lake, scratches, fishing hole, hole]
        look: >-
          {if long-cut.active or long-cut.done: Swept and innocent. You can hear the saws, if you know. | Black, and
          thicker every hour. Somebody has been pacing it out.}
        verbs:
          'cut, saw, break': One pair of hands would make a fishing hole. It needs Mother Ouse's people.
          fish: The fish have gone to the bottom, to wait for the count.
          'test, measure':
            about: [test how thick the ice is, stamp on the ice]
            say: You bring your heel down, and it might be a street. It will bear men already.
          'walk, cross, enter': You go out ten yards. A bolt skitters past from nowhere much, and you come back.
      ice-cutters:
        name: the ice-cutters
        also: [cutters, women, woman, fishwives, people, gaff, gaffs, fishermen, fisherfolk, workers, crew, everyone]
        pronoun: they
        look: Thirty of them, with shoulders. They look at Ouse before they look at you.
        verbs:
          'address, talk, ask, greet': >-
            {if ouse.convinced: "Can't stop," says one, from under a saw. "Fetch us some more from uphill." | They look
            at Mother Ouse. Nobody here lifts a saw until she has been asked.}
          'drink with, share, toast':
            about:
              [share my brandy with the ice-cutters, pass my flask round, offer the ice-cutters a drink,
               give the cutters some brandy, share a drink with the women]
            say: >-
              {if kit-flask.carried: The flask goes along the slip and comes back hardly lighter. Each of them has wet
              her lips, and looked to see how much the last one took. | They look at your hands, which have no drink in
              them, and go back to looking at the lake.}
      snow: {also: [drifts], look: Nobody here sweeps it. It keeps the draught out.}
      children:
        also: [kids, staithes children]
        pronoun: they
        look: >-
          {if ouse.met: Going up the steps in a string, with their boots round their necks for the carpets. | Under the
          boats, mostly, where it is out of the wind.}
      gone-sledge:
        also: [sledge, sled, saws, saw, runners]
        name: the saw sledge
        when: ouse.convinced
        verbs:
          'free, dig, lever, move, push, pull':
            about: [free the sledge, lever the saw sledge out of the ice, help with the sledge]
            say: >-
              Thirty ice-cutters had it out in one heave, as soon as she got off it. What they want now is hands from
              uphill.
          'take, use':
            about: [take a saw and help, help with the sawing]
            say: You do a yard, and a woman does it again properly. You are more use begging hands uphill.
        look: It has gone out along the foot of the wall with the saws. There are two grooves where it stood.
    verbs:
      listen: Planks creaking, as the ice tightens on them.
      smell: Tar, and the memory of fish.
      canvass:
        label: Go begging for hands
        secret: yes
        when: ouse.here and not ouse.convinced
        about:
          [go door to door uphill, go door to door uphill and talk people into coming down to saw the ice,
           talk people into coming down to saw the ice, call for volunteers, recruit people uphill, round up workers,
           go and beg for hands]
        say: >-
          "Not till I've said we're cutting," says Ouse. "I'll not have three hundred stood about on my ice. Ask me
          first."
    figurative: [curtain, table, tarns, pips, trapdoor, beast, tons, hands, mere rose]
    answers:
      next: >-
        {if day == 1: They will try the water gate tonight. | The beast will come at the lake gate, on the last
        night.} There are scratches on the ice where somebody has paced it out.
      useful: With enough hands, the ice in front of the lake gate could be sawn into a trapdoor.
    people:
      ouse:
        name: Mother Ouse
        pronoun: she
        also: [ouse, mother, old woman, mother ouse, old lady, granny]
        tags: [townsfolk]
        look: Seven fingers, and a pipe with nothing in it.
        verbs:
          billet:
            label: Send the Staithes children uphill
            secret: yes
            when: ouse.convinced and not ouse.met
            means: the Bread Queue advances
            about:
              [have the children moved uphill into the aldermen's houses, send the children uphill,
               the children can sleep uphill, give the children the aldermen's beds, turn the aldermen out]
            say: >-
              You sign the order on her back. "I'd already said yes," says Ouse, and looks at you for some time.
              The aldermen all have friends in the queue.
            mark: {ouse: [met, friendly]}
            run: stir-queue
          drink with:
            about: [offer Ouse some brandy, share my flask with Ouse]
            say: >-
              {if kit-flask.carried: She dips the stem of her pipe in it, and sucks that. "The rest have mouths," she
              says. | "Of what?" says Ouse.}
        details:
          pipe: She still knocks it out, from time to time.
          fingers: {also: [hands, hand], pronoun: they, look: Four and three. The gaps are very neat.}
        talk:
          - topic: plan
            label: her plan
            about:
              [your plan, the long cut, how do you make ice weigh less, the trap, how would it work,
               how can we stop the beast, what do you have in mind, I hear you have an idea,
               what do you mean weigh less, how long will it take, can we drown it, will it work,
               what do you need from me, explain the scheme, won't they notice, let's hear it, go on, I am listening,
               tell me more]
            say: >-
              "Saw it from under the wall, and leave it hanging by the corners. It's a day's work for three hundred,
              and I've thirty. {if ouse.convinced: You'll have to beg the rest from uphill. | You'd beg the rest from
              uphill, once we'd begun. But I've not been asked yet, and uphill owes me.}"
            again: >-
              {if ouse.convinced: "It's begun. Now find me hands." | "Saw round it and let it hang. I want three
              hundred, and I've thirty."}
          - topic: tonight
            label: when they will come
            about:
              [tonight, when will they attack, the water gate, when will the beast come, is the ice thick enough,
               how thick is the ice, when do they get here, will it bear men, where will they strike]
            when: day == 1
            say: >-
              "It'll not come until the ice is a foot thick, and that's two nights off," says Ouse. "Men are lighter.
              I'd look for them tonight."
            again: '"Men tonight, by the water gate. The beast in two."'
        topics:
          name: >-
            "Ouse. Mother, to anyone I've pulled out."
          work: '"Fifty winters cutting ice, so that a duke could have cold pudding."'
          health: >-
            "This isn't cold. This is just unfair."
          here: '"We feed the town nine months of the year, and it keeps its wall between us."'
          later:
            label: when they will come
            about:
              [tonight, when will they attack, the water gate, when will the beast come, is the ice thick enough,
               last night, how thick is the ice, when do they get here, will it bear men, where will they strike]
            when: day >= 2
            say: >-
              "They've tried the water gate, and won't again. {if day == 2: It's ten inches now. The beast comes
              tomorrow night | It's a foot this morning. That's tonight}."
          beast:
            label: the beast
            about:
              [the beast, the tusker, what is it, six tons, the mammoth, the lake gate, have you seen it,
               what kind of animal, how big is it, the monster, can it be killed]
            say: >-
              "Red wool, and a nose like a hawser. I've nothing against it. It's only heavy."
          hands:
            label: where to find hands
            about:
              [more hands, workers, who can help, where do I find volunteers, three hundred, how is the cut going,
               how many people do you need, who should I ask, recruits, manpower, beg the townsfolk to cut the ice,
               where do I find the rest, who do I beg uphill]
            when: ouse.talked or ouse.convinced
            say: >-
              {if long-cut.done: "I've all I need. Go and stand somewhere else." | "Ask wherever you go, uphill, once
              we've begun. The smith, the alderman, that librarian. They'll come for the keys when they wouldn't for me."}
          sledge:
            label: the sledge
            about:
              [the sledge, the saws, why are you sitting there, is it stuck, how can I help, need a hand,
               how do we get it out, frozen runners]
            say: >-
              {if saw-sledge.overcome or ouse.convinced: "It's out, and that's all it needs saying about it." | "It's
              stuck. Four aldermen have been down to tell me so."}
          siege:
            label: the last siege
            about:
              [the last siege, the inner gate, the aldermen, uphill, your children, why don't you trust the town,
               what happened last time, why the grudge, were you shut out]
            say: '"I was nine. We could hear them, on the other side of the gate, agreeing that it was a shame."'
          duke:
            label: the Duke
            about: [the duke, oss, the army, the pikes, have you met him, did you work for him, the duke's table]
            say: >-
              "He owes me for last winter's."
          ice:
            label: the ice
            about:
              [the ice, the mere, why did it freeze, the footprints, the cold, the knocking, the guest,
               is the frost natural, has it frozen before]
            say: >-
              "Ice grows from the edge. This grew from the middle, and I've not let the children on it."
          fingers:
            label: her fingers
            about: [your fingers, your hand, your pipe, how did you lose them, tobacco, your husband]
            say: >-
              "One to a saw, one to a frost, and one to a husband. The pipe's just company."
          boats:
            label: the boats
            about:
              [the boats, firewood, can we burn the boats, the women, the gaffs, why guard the boats,
               can we have the timber]
            say: >-
              "Burn a boat and you're warm for a night, and a beggar for good."
          food:
            label: food
            about:
              [food, fish, the smokehouse, have you anything to eat, eels, are you hiding food, can you still fish,
               what is under the board]
            say: >-
              {if ouse.friendly or ouse.convinced: "There might be something, for someone who kept on being useful." |
              "Not a scale," says Ouse, looking you in the eye.}
          rusk:
            label: Rusk
            about: [rusk, the sergeant, her wedding, bridesmaid, do you know rusk]
            say: >-
              "She was a laughing sort of girl. You needn't believe it."
          warden:
            label: the Warden
            about: [the warden, ketter, the keys, I am the warden now, the count]
            say: >-
              "Ketter came down here twice in nineteen years. You're halfway there."
          engine:
            label: the old engine
            about: [the engine, old patience, dunna, the smith, the ballista]
            say: '"One bolt, and it might miss. Nothing ever missed a lake."'
          next: >-
            {if ouse.convinced: "Go uphill and beg me some hands." | "Let me saw a trapdoor in front of the lake gate.
            You'd have to ask, and I'd have to like you."}
          price:
            label: what she wants for it
            about:
              [what does uphill owe you, why won't you begin, what would make you like me, what do you want in return,
               what would it take, what are your terms]
            after: [plan, next]
            say: >-
              {if ouse.convinced: "We're square. Don't spoil it." | "Get my sledge out, or do something for our
              children. Then ask me."}
          children:
            label: the children
            about: [how many children, where are the children, do something for the children, what do the children need]
            secret: yes
            say: >-
              {if ouse.met: "Forty-one, in feather beds. They'll be good for nothing after." | "Forty-one, and all on
              the wrong side of that wall. The aldermen have beds to spare."}
        defaults:
          ask:
            - '"I know nothing about {said.topic}," says Ouse, and sucks the empty pipe.'
            - >-
              "Ask uphill about {said.topic}. They don't tell us."
            - >-
              "I can't tell you about {said.topic}. I only know ice."
          tell: '"I dare say."'
          show: She looks at it as she would at a fish that she didn't mean to buy.
          accuse: Along the slip, thirty gaffs shift. "Go on," says Ouse.
          refuse: '"I do the one thing."'
          greet: '{if ouse.offended: Ouse looks through you, at the lake. | "Keys," says Ouse.}'
          thank: '"Thank me in April."'
          praise: '"What do you want?"'
          apologise: >-
            "That's the first we've had from uphill. I'll have it smoked."
          insult: >-
            "I've gutted better than you before breakfast."
          threaten: >-
            "You're stood on my ice," she says.
          promise: >-
            "We've a shed full of those." {if ouse.asked and not (ouse.met or ouse.convinced): She turns her back, for
            you to write on. "Sign for the beds, and I'll believe it."}
          farewell: >-
            "Walk where it's white."
        request: Ask Mother Ouse to start cutting the ice
        requests:
          [start cutting the ice, will you cut the ice, begin the long cut, get your people sawing,
           "do it, dig the trap", I approve your plan, go ahead with it, get to work, start sawing, let's do it,
           make the cut, what is your price, cut the ice, saw the ice, get your people out there,
           "I like your plan, do it", I'll get you your three hundred, I'll find you the hands,
           you start and I will fetch the rest, do the long cut, let's drown the beast, "Everyone, start sawing",
           I agree to your plan, you have my blessing, make the ice weigh less]
        willing: saw-sledge.overcome
        lever: >-
          "Last siege, they shut the inner gate with us on this side. I want our children sleeping uphill, in the
          aldermen's beds."
        meet:
          label: Turn the aldermen out of their beds
          do:
            - You sign the order on her back. The aldermen all have friends in the queue.
            - run: stir-queue
          examples:
            [the children can sleep uphill, give them the aldermen's beds, turn the aldermen out, sign the order,
             move the children up the hill, your children will have beds, bring the kids inside the wall,
             evict the aldermen, 'agreed, they can sleep uphill', "it's a deal, the beds are theirs",
             send the children up to the aldermen's houses, I promise the children will sleep uphill,
             your children will sleep uphill tonight, send the Staithes children uphill, send the children uphill,
             move the children up there now, they can have the beds, open the aldermen's houses,
             use the Warden's keys to open the aldermen's houses,
             I use the Warden's keys to open the aldermen's houses and move the children up there,
             'your children will sleep uphill tonight, you have my word', 'done, they will sleep uphill',
             I'll have the children moved uphill into the aldermen's houses]
        convinced:
          - She gets off the sledge and whistles. Doors open all along the slip.
          - '"That''s my thirty," she says. "You go uphill and call for the rest. Start in the hall."'
          - wake: long-cut
          - advance: long-cut
          - run: ease-army
        trouble:
          - label: resentful
            say: It is her people who will be out on that ice, and she notices that you won't.
            remedy: {label: Take a turn on Mother Ouse's saw, do: {run: gm-wear-down}}
        offers:
          - say: >-
              "And there's eels under the smokehouse floor that I've not mentioned to anybody."
            gain: {supplies: 2}
        attacked: {run: outrage}
    obstacles:
      saw-sledge:
        name: the saw sledge
        also: [sledge, sled, sledge of saws]
        when: not ouse.convinced
        label: Free the saw sledge
        approach: [force, wits]
        look: Twenty saws, each taller than you. The mere rose round the runners before it froze.
        details:
          saws:
            also: [saw, ice saws, blades]
            pronoun: they
            tags: [metal]
            look: Teeth as long as your thumb, greased with something that could have been eaten.
            verbs:
              take: '"Those go out when I say," says Ouse.'
          runners:
            also: [runner]
            pronoun: they
            look: Four inches down. It will take a lever, or a kettle and some thought.
        verbs:
          'free, dig, lever':
            label: Put your back into the saw sledge
            secret: yes
            when: not saw-sledge.overcome
            about:
              [give her a hand with the sledge, let me give you a hand with that sledge, help with the sledge,
               chip the runners free, lever the sledge out of the ice, 'Everyone, heave on the sledge',
               pour hot water on the runners, thaw the runners with a kettle]
            intent: danger
            approach: force
            overcome: saw-sledge
            partial:
              - A saw slides off the stack and opens your sleeve, and some of your arm.
              - harm: minor
        overcome: It comes out with a shriek, with Mother Ouse still on it. She looks at you with a little more interest.
        costs:
          - say: A saw slides off the stack and opens your sleeve, and some of your arm.
            harm: minor
    things:
      boats:
        name: the boats
        pronoun: they
        also: [boat, fishing boats, hulls, timber]
        look: The ice has squeezed them up like pips. It is good dry timber, and each has a woman sitting in it with a gaff.
        reveals:
          - say: One locker has a string of smoked perch in it. The woman looks the other way, on purpose.
            gain: supplies
        details:
          locker: {also: [lockers], look: 'Each boat has one, under the woman.'}
          perch:
            also: [smoked perch, fish]
            pronoun: they
            when: boats.revealed
            look: They have gone into your pack, and the woman has never heard of them.
        verbs:
          'burn, break, take, cut': The nearest woman turns her gaff over, so that you can see the other side of it.
          'enter, sail, row, launch': It won't be going anywhere until March.
    costs:
      - for: [searching, risking, talking]
        say: A man on the ice has been watching all this through a glass, and now he shuts it and runs.
        run: press-army
      - for: [searching, risking]
        say: You put a foot through a fishing hole, up to the thigh.
        disadvantage: hero
      - for: talking
        when: hero.supplies
        say: Nothing is said on the Staithes without something being shared. It comes out of your pack.
        lose: supplies
    hard:
      - for: searching
        say: You put your hand where there is a line of hooks.
        harm: minor
      - for: [talking, searching]
        say: It goes up the hill that the keys are making friends with the fish people.
        run: stir-queue
      - for: [talking, risking]
        say: Sound carries over ice. In the Duke's camp, somebody turns round.
        run: press-army
      - for: risking
        say: The slip takes both your feet at once.
        harm: minor
    exits:
      hall:
        label: Go back to the hall
        also: [back, hall, leave, return, uphill, up, up the hill, town]

  engine-tower:
    title: The Engine Tower
    also: [engine tower, engine, ballista tower, old engine, broken engine]
    tags: [outdoors, town, high]
    say:
      - >-
        Old Patience was left here by the empire: a bronze crossbow the size of a hay wagon, with one bolt. Her skein
        has snapped, and she is pointing at the road, where the enemy used to be. A smith called Dunna is asleep
        against the turntable with a crowbar in her hand.
    again: Old Patience is still waiting.
    look: >-
      Old Patience fills the top of the tower, {if patience.mended: newly strung | with her skein snapped}, and points
      at {if turntable.overcome: the ice | the road}. {if dunna.here: Dunna the smith is propped against the
      turntable.}
    details:
      road: {tags: [distant], look: 'Empty, and white as far as the pass. The assessor will come that way.'}
      ice:
        also: [mere, lake, lake gate]
        tags: [distant]
        look: From here the flat before the lake gate looks like a laid table.
      tents:
        also: [camp, duke's camp]
        pronoun: they
        tags: [distant]
        look: You can see what they are having for dinner. It isn't much more.
      steps:
        also: [stairs, stair, tower steps]
        pronoun: they
        tags: [stone]
        exit: hall
        look: They go down the outside, in full view of the town.
      townsfolk:
        name: the people in the street
        also: [everyone, everybody, people, crowd, town]
        pronoun: they
        tags: [distant]
        look: A good many shawls, with a good deal of hair under them.
        verbs:
          'address, talk, ask': They look up, and wait to see what Dunna thinks. It is her that you would have to ask.
      parapet:
        also: [tower, wall, edge, skyline]
        tags: [stone]
        look: Knee high. The empire didn't expect anyone to shoot back.
    verbs:
      listen: '{if patience.mended: The skein, ticking. | The wind, blowing one low note across the bronze.}'
      smell: Verdigris, and grease three centuries old.
    figurative: [hay wagon, wagon, giants, emperor, testimonial, enemy, hand, plate]
    answers:
      useful: Mended and turned, she would put that bolt through anything that came at the lake gate.
    people:
      dunna:
        name: Dunna
        pronoun: she
        also: [smith, blacksmith, sleeping woman]
        tags: [townsfolk]
        scheme: long-cut
        look: She has been awake for four days, apart from now.
        details:
          crowbar:
            also: [bar, iron bar]
            tags: [metal]
            look: Bent, from the turntable.
            verbs:
              'take, borrow': Her fist tightens. "Use it here," she says. "It doesn't leave the tower."
        verbs:
          'wake, shake, rouse, nudge':
            about: [wake her up, wake the smith]
            say: >-
              "I'm listening," says Dunna. "I do it better like this."
        talk:
          - topic: skein
            label: what the engine needs
            about:
              [the skein, what does it need, how do we fix it, hair, what is wrong with it, can it be repaired,
               what is broken, what do you need from me, how can I help, what materials, would rope do,
               how long to mend it, what is a skein]
            when: not patience.mended
            say: >-
              "It wants hair," says Dunna, not opening her eyes. "Forty pounds of it, for the skein. Or gut and
              bandage, if you've got some and know how to splice."
            again: '"Hair," says Dunna. "Or gut and bandage."'
          - topic: aim
            label: aiming her
            about:
              [the turntable, the bolt, aim, which way is she pointing, how do we turn it, how many shots,
               only one bolt, can you make more bolts, ammunition, why is it facing the road, is it stuck]
            when: not turntable.overcome
            say: >-
              "One bolt," says Dunna. "So she has to be pointing the right way first, or we'll only annoy it."
            again: '"One bolt. Point her first."'
        topics:
          name: >-
            "Dunna. It's on most of your hinges."
          work: >-
            "Smith. No charcoal, so I've come up here to be no use in the fresh air."
          health:
            about: [when did you last sleep, you look exhausted, are you tired]
            say: '"Asleep," says Dunna.'
          here: '"Best view in Skarrow, they tell me."'
          strung:
            label: the new skein
            about: [the skein, will it hold, what does it need, is she ready, hair, will it work, will it snap again]
            when: patience.mended
            say: >-
              "It'll hold for one," says Dunna. "{if turntable.overcome: That's her ready | Now turn her}."
          aimed:
            label: the shot
            about:
              [the turntable, the bolt, aim, when do we fire, the signal, how many shots, who will shoot it,
               how do I signal]
            when: turntable.overcome
            say: >-
              "Wave from the lake gate when you want it. I'll be awake for that."
          engine:
            label: Old Patience
            about:
              [old patience, the engine, the ballista, who built it, why is she called that, has it ever been fired,
               how old is it, does it work, what is this machine, the empire, your aunt]
            say: '"Three hundred years loaded, and never let go. I had an aunt like it."'
          beast:
            label: the beast
            about:
              [the beast, the tusker, will it kill it, the lake gate, what is the target, can it stop the monster,
               what if we miss, what do we shoot at]
            say: >-
              "Behind the shoulder, it'll go in to the number. I'd rather it was the Duke, but he's a smaller mark."
          cut:
            label: the ice-cutters' plan
            about: [mother ouse, the ice-cutters, the long cut, the staithes, which plan is better]
            say: '"Do both. I never made a gate with one hinge."'
          duke:
            label: the Duke's camp
            about:
              [the duke, the army, the camp, the pikes, the road, the siege, skarrow, can we shoot the duke,
               what is its range]
            say: >-
              "They stay just out of her reach, and she's been broken since harvest. That's reputation."
          knocking:
            label: the knocking
            about: [the knocking, the guest, the cold, why don't you sleep, the dead]
            say: >-
              "No door up here," says Dunna. "Why d'you think I came?"
          next: >-
            "{if not patience.mended: String her{if not turntable.overcome: , and turn her} | {if turntable.overcome:
            Let me sleep | Turn her}}," says Dunna.
          gut:
            label: where to get hair or gut
            about:
              [where do I get hair, where do we get gut, whose hair, where do we find forty pounds of hair,
               what bandage]
            when: not patience.mended
            after: [skein]
            say: >-
              "Hair's on the town. Ask me to fetch it. Gut and bandage is in your pack, if you'd sooner mend her
              yourself."
        defaults:
          ask:
            - >-
              "Don't know about {said.topic}," says Dunna, and snores.
            - >-
              One eye opens. "Couldn't tell you about {said.topic}." It shuts.
          tell: '"Mm," says Dunna.'
          show: She feels it over with one hand, and gives it back.
          accuse: '"Do it quieter."'
          refuse: >-
            "I've one job left in me, and it's her."
          greet: >-
            "I'm up," says Dunna, who isn't.
          thank: The crowbar lifts an inch.
          apologise: >-
            "Didn't hear it."
          insult: >-
            "I'll be angry Thursday."
          threaten: '"Would I get to lie down?"'
          farewell: She has gone already.
        request: Ask Dunna to get the town's hair for the skein
        requests:
          [get the town's hair, collect hair for the skein, ask the people for their hair, make a new skein from hair,
           will you fix the engine, gather hair from the townsfolk, organise a haircut, restring it, fetch the hair,
           go and get hair, get it working, "Everyone, cut off your hair", "Everyone, give us your hair",
           call for hair, we need hair for the skein]
        lever: >-
          "They'll not cut theirs off in this cold because a smith says so. You first, on the steps, where they can
          see."
        meet:
          label: Be shorn on the tower steps
          do:
            - The wind finds your scalp at once. A queue forms.
            - disadvantage: hero
          examples:
            [cut off my hair, shave my head, I will go first, take my hair, be shorn on the steps, use my hair,
             chop off my braid, hand me the shears]
        convinced:
          - In an hour she has it in sacks, grey and brown and one red, and is laying it up into rope.
          - when: long-cut.active
            say: The shorn are sent on to Ouse's saws, to get warm.
          - when: not patience.mended
            mark: {patience: mended}
            run: patience-ready
        trouble:
          - label: blamed
            say: Every cropped head in town knows who came round with the shears.
            remedy: {label: Tell the town that the shearing was your order, do: {run: gm-wear-down}}
        attacked: {run: outrage}
    things:
      patience:
        name: Old Patience
        pronoun: she
        also:
          [engine, ballista, crossbow, patience, old engine, machine, big crossbow, giant crossbow, weapon, catapult]
        tags: [metal]
        look: >-
          The bolt is nine feet long, and has a number on it. {if patience.mended: The new skein ticks in the cold. |
          The skein could be mended, with supplies and a steady hand.}
        lore:
          - The empire built these for killing giants. There are no giants now, which is the only testimonial that she has.
        details:
          skein:
            also: [string, bowstring, rope, cord, spring]
            look: >-
              {if patience.mended: As thick as your thigh, and too tight to dent. | It has burst like an old sofa. It
              could be mended with supplies, or made new from hair.}
          bolt:
            also: [missile, spear, arrow, number]
            tags: [metal]
            look: Number 4,112. Somewhere there was once a clerk who wanted it back.
            verbs:
              'take, lift': It took six to lay it there.
          cogs:
            also: [cog, gears, winch, trigger, lever, bronze]
            pronoun: they
            tags: [metal]
            look: Green outside, and bright as rings where they meet.
        verbs:
          'fire, shoot, loose': There is one bolt, and it is spoken for. It waits for the beast.
          'climb, sit': The bronze would keep your trousers.
          'turn, aim, point, rotate, swing':
            about:
              [turn the engine toward the lake, aim her at the ice, point the ballista at the lake gate,
               take the crowbar and heave her round to face the lake, lever her round with the crowbar]
            when: not turntable.overcome
            say: You set the crowbar, and lean.
            intent: danger
            approach: force
            overcome: turntable
        mended:
          - You splice the skein with gut and bandage, and take up the strain a notch at a time. It holds.
          - run: patience-ready
    obstacles:
      turntable:
        name: the turntable
        also: [table, pivot, mount, platform]
        label: Haul Old Patience round to face the ice
        approach: [force, wits]
        look: It was last greased under an emperor.
        overcome: She comes round an inch at a time, until she is looking at the ice before the lake gate.
        costs:
          - say: The bar kicks back and catches you under the arm.
            harm: minor
        verbs:
          'grease, oil':
            about: [grease the turntable]
            say: All the grease in Skarrow has been eaten. It will have to be the crowbar.
    costs:
      - for: [searching, risking, healing, talking]
        say: You have been on the skyline too long. A bolt rings off the bronze and into you.
        harm: minor
      - for: [risking, healing, searching]
        say: A cog the size of a plate rolls off the tower, and it takes an hour to find. The cold uses the hour.
        advance: guest
      - for: talking
        say: You have to shout it over the wind, and it leaves you hoarse.
        disadvantage: hero
    hard:
      - for: [searching, risking, healing]
        say: A pawl that has held for three hundred years lets go on your thumb.
        harm: minor
      - for: [searching, talking]
        say: You have been pointing at things, up here where the Duke's officers can see what.
        run: press-army
      - for: talking
        say: The wind carries the worst of it down to the street.
        run: stir-queue
      - for: [risking, healing]
        when: hero.supplies
        say: Your pack goes over the edge, and bursts among some grateful people.
        lose: supplies
    exits: &home
      hall:
        label: Go back to the hall
        also: [back, hall, leave, return]

  granary:
    title: The Granary
    also: [granary, grain store, stores, storehouse, food stores, food shortage, barn]
    tags: [indoors, town]
    say:
      - >-
        There are nineteen sacks on a floor built for two thousand. Alderman Pask has the ledger open before you ask,
        and it says nineteen. He stands with his back to the end wall, which is very clean.
    again: There is one sack fewer.
    look: >-
      A few sacks, on a floor built for two thousand. {if pask.here: Alderman Pask stands by his ledger.} {if
      barley-shared: There is a hole in the end wall. | The end wall is very clean.}
    details:
      floor:
        also: [boards, floorboards]
        look: Swept so often that it has a shine. Something pale is caught in the cracks.
        verbs:
          'pace, measure':
            about: [pace out the room, measure the granary]
            say: Twenty-six paces. It was thirty, along the outside.
            remember: knows-hoard
      doors:
        also: [door]
        pronoun: they
        exit: hall
        look: Oak, and they open inward. There are fingernail marks on the street side.
      hoist:
        also: [loft, rope, pulley, rafters, roof]
        tags: [distant]
        look: A spider has joined the hook to the beam.
      porter:
        also: [porters]
        look: He has nothing to carry, and stays for the smell.
        verbs:
          'address, talk, ask, greet': '"I only carry," he says. "It was bricks, last."'
      barley:
        also: [seed, seed barley, hoard]
        when: knows-hoard
        look: >-
          {if barley-shared: Gone to the ovens. A boy is going over the floor with a wet finger. | You can smell it,
          through one thickness of brick.}
        verbs:
          'take, eat': '{if barley-shared: The boy was there first. | The wall will have to come down first.}'
      hole:
        also: [gap, rubble]
        when: barley-shared
        look: Four paces of bare floor, that were next year.
      cracks:
        also: [crack]
        pronoun: they
        look: Pale husks are caught in them, and they aren't oat. It would be worth searching round the sacks.
      husks: {also: [husk], pronoun: they, look: Long and whiskered. They are thickest toward the far end.}
      desk: A standing one. He gave the stool to the fuel committee.
    verbs:
      listen: The queue, shuffling, two streets off. Your footsteps come back from the far end a little too soon.
      smell: Dust, oats, and fresh lime.
    figurative: [april, september, rats, sack fewer]
    answers:
      hidden:
        - The room is four paces shorter inside than out.
        - remember: knows-hoard
    people:
      pask:
        name: Alderman Pask
        pronoun: he
        also: [pask, alderman]
        toughness: weak
        harm: minor
        morale: yields
        tags: [townsfolk]
        scheme: long-cut
        look: He is as thin as anyone. Whatever he is hiding, he hasn't been eating it.
        verbs:
          'arrest, lock up, imprison, jail, detain':
            about:
              [arrest Pask, lock Pask up, lock him up, you are under arrest, throw him in the cells, put him in irons,
               have the alderman arrested, take him into custody, have Pask locked up]
            say: >-
              Pask holds out his wrists. "The lock-up was burnt for fuel in November," he says. "I can consider myself
              confined here, if that would do."
        details:
          coat:
            also: [chain, chain of office, collar, clothes]
            look: His chain of office has been taken in with wire.
          hands: {also: [nails, fingers], pronoun: they, look: "A clerk's hands, cracked as if by lime."}
          spectacles:
            also: [glasses]
            pronoun: they
            look: One arm has been replaced with sack twine, and entered in the ledger.
        talk:
          - topic: nineteen
            label: the stores
            about:
              [the sacks, how much grain is left, food, will it last, nineteen, the stores, rations,
               how many days will this feed us, is this all there is, do we have enough, is there any more,
               why so little, can we stretch it]
            when: not barley-shared
            say: '"Nineteen," says Pask. "It will do until the count, if nobody is greedy and some are unlucky."'
            again: '"Nineteen. It is in the ledger."'
          - topic: seed
            label: the hidden barley
            about:
              [the hoard, why did you hide it, the barley, what is behind the wall, forty sacks, you walled it up,
               you are hoarding grain, why wall it up, what is it for, I know about the hidden grain,
               were you going to sell it, how could you]
            when: knows-hoard and not barley-shared
            evidence: knows-hoard
            say: >-
              "It's the seed," he says. "Eat it, and you'll have five hundred at midwinter and none by next. Somebody
              has to be hated for April."
            again: '"It is next year," he says. "That is all that it is."'
        topics:
          name: '"Pask. Alderman, Stores and Weights."'
          work: '"I say no. Somebody else does the ladling."'
          health: '"I draw the same as everyone, and I draw it last."'
          here: '"Two thousand sacks, in a good year. One could hardly get the door open."'
          ledger:
            label: the ledger
            about:
              [the ledger, the accounts, your books, may I see the records, who keeps the figures, stores and weights,
               are these figures right, is the ledger accurate]
            say: '"Search it by all means. Nobody has ever found a slip in the addition."'
          wall:
            label: the end wall
            about:
              [the end wall, why is the wall so clean, is that wall new, bricks, what is behind you, fresh mortar,
               who built that wall, why are you standing there, step aside, whitewash, move aside,
               stand away from the wall]
            when: not knows-hoard
            say: '"Damp," says Pask. "We had it seen to." He has not turned to see which wall you mean.'
          clerk:
            label: the clerk's figure
            about:
              [fifty-nine, tibby, the town clerk, tibby's father, the clerk counted more, the missing sacks,
               where are the other forty sacks, where did the rest of the harvest go, the numbers don't add up,
               why is the granary short, the discrepancy, there should be more]
            say: >-
              {if knows-hoard: "He knew. He came and stood just there, and then he went home and said nothing, and
              starved." | "The late clerk was not well, toward the end." It costs him something to say it.}
          rats:
            label: the rats
            about:
              [rats, september, rats ate forty sacks, six hundred bricks, losses, why buy bricks,
               rats do not buy bricks, vermin, exactly forty, was any stolen]
            say: >-
              {if knows-hoard: "I ought to have made it thirty-eight. I could not bring myself to put a wrong figure."
              | "It was a bad year for them."}
          april:
            label: April
            about:
              [april, the seed, next year, what will we plant, spring, the sowing, can we keep some back,
               can we buy more seed, the next crop]
            when: knows-hoard
            say: >-
              {if barley-shared: "I shall write to people. One can sometimes borrow seed, at about the price of a
              town." | "Eighty acres, and nothing to put in them. You will have moved on by then, I expect."}
          gone:
            label: the barley
            about: [the barley, the hoard, the sacks, how much grain is left, food, the wall]
            when: barley-shared
            say: '"It will see us to the count," says Pask. "I had got it to germinate, you know. On a flannel."'
          queue:
            label: the bread queue
            about:
              [the bread queue, people are starving, hunger, the mob, marrit, the children, people are dying,
               don't you care]
            say: '"I walk home past it. I could go by the back lane, but I think that I ought not."'
          warden:
            label: the Warden
            about: [the warden, ketter, the keys, she suspects you, the council, did ketter know, who else knows]
            say: '"She asked me once, directly. It is the only time that I have been glad of an alarm bell."'
          count:
            label: the count
            about: [the count, five hundred, the assessor, the duke, the siege, should we surrender]
            say: '"Everyone talks as though the world ended at the count. I have to think about the day after."'
          family:
            label: his family
            about:
              [your family, your wife, do you eat it yourself, why are you so thin, who have you lost, are you married,
               have you had any yourself]
            say: >-
              {if pask.friendly or barley-shared: "My wife, in November. She didn't know what I know. I have wondered
              since if she did." | "That is not a Stores matter."}
          knocking:
            label: the knocking
            about:
              [the knocking, the guest, the cold, who do you hear, the dead, your callers, who calls on you at night]
            say: '"I have a good many callers," says Pask.'
          next: '"I should go and see to the walls, Warden. The town walls."'
          unlucky:
            label: who will be unlucky
            about: [who is unlucky, how many will be unlucky, what do you mean unlucky, who goes without]
            when: not barley-shared
            after: [nineteen]
            say: '"About forty, on the last day. The old, and those who have been passing theirs to somebody else."'
        defaults:
          ask:
            - '"I am not able to comment on {said.topic}," says Pask.'
            - '"I really could not say, as to {said.topic}. It would not come under Stores."'
          tell: '"I shall minute it."'
          show: He estimates its weight, and loses interest.
          accuse: '"I have been called most things since harvest," says Pask.'
          refuse: >-
            {if barley-shared: "You have had all that there was," says Pask. | "I regret that it is not possible." He
            has it worn smooth.}
          greet: '{if pask.offended: He bows to the keys, and not to you. | "Warden. Acting Warden."}'
          thank: He looks for the catch.
          apologise: '"There is no need. It goes with the chain."'
          insult: '"Yes," says Pask. "They chalk it on my door."'
          threaten: He takes off his spectacles, and waits.
          promise: '"Could I have that in writing?"'
          farewell: '"Pull the door to. It looks bad, open."'
        request: Ask Pask to give out everything that he has
        requests:
          [give out all the grain, hand over the barley, share the food with the town, open up the wall,
           feed the people, release the seed, I order you to open the wall, give the barley to the town,
           distribute the grain, give up the hoard, send it to the ovens, there is no spring if we starve,
           I will keep your name out of it, hand the grain out, open that wall yourself, take down the wall,
           bring out the sacks, share it out]
        disposed: knows-hoard
        lever:
          - >-
            "If there were more, it would be seed barley. I should want someone's bond for next year's, with all they
            own behind it."
          - remember: knows-hoard
        meet:
          label: Pledge all that you own for next year's seed
          do:
            - He takes a deposit.
            - lose: supplies
          examples:
            [I pledge everything I own, I will stand bond for the seed, you have my bond, I guarantee next year's seed,
             sign the bond, I will pay for new seed, I will replace it in spring, I stake all I have]
        convinced:
          - He takes out the first brick himself, and stands holding it.
          - when: long-cut.active
            say: Whoever carries a sack, he says, may as well go on down and hold a saw.
          - remember: knows-hoard
          - overcome: new-wall
        trouble:
          - label: shamed
            say: Everyone who carries a sack past him knows now who bricked it up.
            remedy: {label: Speak up for Pask in the street, do: {run: gm-wear-down}}
        attacked: {run: outrage}
        actions:
          accuse:
            label: Accuse Pask of hoarding, and watch his face
            intent: insight
            examples:
              [I accuse him of hoarding grain, I call Pask a liar, I ask where the rest of the grain is,
               you are hiding food, you're lying about the sacks, what are you hiding, you cooked the books,
               you stole the grain, tell me the truth, come clean]
            when: not knows-hoard
            do:
              - He denies it very well, and at no point does he look at the wall behind him.
              - remember: knows-hoard
    things:
      ledger:
        name: the ledger
        also: [book, accounts, records, figures, logbook]
        owner: pask
        look: Beautifully kept.
        reveals:
          - say: In September, rats ate exactly forty sacks. In the same week the granary bought six hundred bricks.
            remember: knows-hoard
        verbs:
          read: >-
            Nineteen, carried forward daily in a lovely hand. It would take a proper search to go back through the
            autumn.
      sacks:
        name: the sacks
        pronoun: they
        also: [sack, grain, oats, bran]
        owner: pask
        look: Oats, eked out with something that you hope is bran.
        reveals:
          - say: >-
              There are barley husks in the cracks of the floor, and the trail of them leads straight into the end
              wall.
            remember: knows-hoard
        verbs:
          'take, eat, open, cut': That is forty people's day, and Pask would write down whose.
      end-wall:
        name: the end wall
        also: [wall, clean wall, back wall, far wall, bricks]
        when: not knows-hoard
        look: It is the only wall in Skarrow without frost in the joints.
        reveals:
          - say: The mortar comes away under your nail. Behind it you can smell barley.
            remember: knows-hoard
        details:
          mortar: {also: [joints], look: 'White, and a good deal of it. No mason did that.'}
        verbs:
          'knock, tap':
            say: It rings like a cupboard. Pask coughs, too late.
            remember: knows-hoard
          touch: It is drier than the other three, and not so cold.
          break:
            about: [break down the wall, knock the wall down]
            say: At the first blow a brick shifts, and you smell barley. It would all come down, if you put your back into it.
            remember: knows-hoard
    obstacles:
      new-wall:
        name: the new wall
        also: [wall, bricks, brick, end wall, false wall, brickwork]
        when: knows-hoard
        label: Break through the new wall
        approach: [force]
        look: One brick thick, and laid by an alderman.
        verbs:
          'knock, tap': Hollow, and not proud of it.
        overcome:
          - Forty sacks go down the street to the ovens, with people walking beside them to touch them. Nobody mentions April.
          - remember: barley-shared
          - mark: {pask: convinced}
          - setback: {queue: 2}
          - gain: supplies
        costs:
          - say: The top courses come down on you.
            harm: minor
    costs:
      - for: [talking, searching]
        say: A porter has heard the word "more", and has left at a run.
        run: stir-queue
      - for: [searching, risking]
        say: The doors have stood open all this while, and the cold has been let into the street's last dry room.
        advance: guest
      - for: talking
        when: pask.here and hero.supplies
        say: Pask enters your own ration in the ledger, as stock.
        lose: supplies
      - for: risking
        say: The dust gets on your chest.
        disadvantage: hero
    hard:
      - for: searching
        say: You find a rat trap. It is the only thing in Skarrow still baited.
        harm: minor
      - for: [searching, talking]
        say: There are faces at the door. They have seen the keys go in, and nothing come out.
        run: stir-queue
      - for: [talking, risking]
        say: It all takes so long that the street's one fire has gone out, waiting.
        advance: guest
      - for: risking
        say: A sack splits, and a day of somebody's oats goes down between the boards.
        run: stir-queue
    exits: *home

  library:
    title: The Library
    also: [library, reading room, archive]
    tags: [indoors, town, dark]
    say:
      - >-
        Nine thousand books, and no fire, because of the books. The shelves on gods are behind a brass porter eight
        feet tall, which admits readers with a ticket. The last tickets were issued three hundred years ago.
      - >-
        The librarian, Sefa, is wearing a tapestry. "If you've come about the knocking, I can't get at it," she says.
        "If you've come for firewood, say so to my face."
    again: >-
      The ink has frozen and pushed out its corks. {if sefa.here: Sefa looks at your hands, to see if you have brought
      an axe.}
    enter:
      - when: day == 2 and not mine-fallen
        say: >-
          The floor is humming. The digging is a long way under it, and to reach it by the countermine is a watch's work
          of its own{if not watches: , for which there is no light left}.
      - when: wall-held
        once: yes
        say: The side that fell last night has been hung with maps, to keep out the snow.
    look: >-
      {if books-burnt: Bare shelves, and a great deal of dust. | Nine thousand books, and no fire.} The brass porter
      {if porter.overcome: has stood aside from | stands before} the shelves on gods. {if sefa.here: Sefa the
      librarian is wearing a tapestry.}
    details:
      gods-shelves:
        also: [gods, shelves on gods, top shelf, bay]
        name: the third bay
        look: >-
          {if porter.overcome: Mostly harvest gods, unread. | You can see it under the porter's arm. One spine is
          white, and has frost on it.}
      white-book:
        also:
          [thin book, thin white book, white one, spine, book on the guest, woodcut, book about the knocking,
           books on gods]
        look: >-
          {if porter.overcome: Twelve pages, on a chain. The frost grows back where your thumb was. | Third bay, top
          shelf, and on the wrong side of the porter.}
        verbs:
          'read, open':
            about: [read the books on gods, read about the knocking, read about the guest, look up what is knocking]
            say: >-
              {if porter.overcome: She sends your own dead to knock. She comes only where she is invited in writing, and
              a mage could alter the address. Given bread and a seat, she must behave as a guest. | Not from here. You
              will have to get past the porter.}
          'take, burn': '{if porter.overcome: It is chained, and too cold to burn. | The porter is in the way.}'
      ink:
        also: [inkwell, inkwells, pen]
        look: Each bottle has put up a little black column, with the cork on top.
      desk:
        also: [table, lectern, catalogue]
        look: It has a bell on it, and a notice forbidding the bell.
        verbs:
          ring:
            about: [ring the bell]
            say: The porter's head comes round. You put your hand over the bell.
      floor:
        also: [flagstones]
        tags: [stone]
        look: '{if mine-fallen or day == 3: It has stopped humming. | The dust on it is creeping into patterns.}'
        verbs:
          listen: '{if mine-fallen or day == 3: Clay, settling. | Picks, a long way down, and keeping good time.}'
      cellar:
        also: [cellar stairs, basement, digging]
        look: &cellar >-
          {if mine-fallen: It is full of fallen clay. | {if day == 1: Coal dust, and no coal. Some men are starting a
          countermine there, which will be ready tomorrow. | {if day == 2 and watches: The countermine starts there. Go
          to the countermine, if you can give it a watch. | The countermine starts there, and it is too late to crawl
          down it. What the miners have dug will have to be met at the wall.}}}
        verbs:
          'enter, climb, search': *cellar
          'try, dig, collapse':
            about: [go down to the cellar, dig down, collapse their tunnel, stop the digging, find the mine]
            say: *cellar
          listen: '{if mine-fallen or day == 3: Clay, settling. | Picks, a long way down, and keeping good time.}'
      survey:
        also: [map, imperial survey, plan, drain]
        when: shelves.revealed
        look: >-
          A dotted line runs from under your feet to the far side of the hill. It would take until the last day to dig
          out the end.
      door: {also: [doors], exit: hall, look: 'It has a felt edge, so as not to disturb anyone.'}
      corks: {also: [cork], pronoun: they, look: 'They stand an inch above the bottles, like hats raised.'}
      dust:
        also: [dirt]
        look: '{if books-burnt: The barrows have written all over it. | It has the prints of one pair of slippers.}'
      bottles: {also: [bottle], pronoun: they, look: 'Two have split, and the ink stands there without them.'}
      letters:
        also: [woman in the corner]
        name: the book in the corner
        when: not books-burnt
        look: A fat brown volume on the end of a shelf. Sefa has put a mitten over it.
    verbs:
      listen: >-
        {if mine-fallen or day == 3: Clockwork, breathing slowly. | Clockwork, and far below it something like a pick.}
      smell: Calf, glue and cold. Somebody has been wondering about the glue.
      'shout, sing': The porter raises one brass finger to where its lips would be.
    figurative: [fire, face, axe, language, forgery, corner, hour, hearth, readers, hill]
    answers:
      useful: >-
        {if not porter.overcome: The porter reads whatever it is shown. It has never been shown a forgery, or been
        climbed. | {if books-burnt: There is nothing left here but what you have read: bread, and a seat. | These
        shelves would keep forty people from freezing, if you could face the librarian.}}
      beware: >-
        {if day == 3: The digging is over. It is the cold that is coming in now. | {if mine-fallen: The floor has
        stopped humming, but the Duke has a second gallery. | The floor is humming very slightly. Somebody is digging, a
        long way down.}}
    people:
      sefa:
        name: Sefa
        pronoun: she
        also: [librarian, sefa]
        toughness: weak
        harm: minor
        tags: [townsfolk]
        scheme: long-cut
        look: She has chilblains on her ears, and knows to the hour how long each shelf would burn.
        details:
          tapestry:
            also: [robe, hanging, cloak]
            look: The Triumph of Summer. Her head comes out through a haystack.
            verbs:
              'take, burn, pull': '"It is on loan," says Sefa, "and I have nothing under it but cardigans."'
          ears: {also: [chilblains], pronoun: they, look: Purple. She won't wear a hat in the reading room.}
        talk:
          - topic: books
            label: the books
            about:
              [the books, firewood, can we burn the books, why not burn them, are books worth more than people,
               the only copies, I am not here to burn anything, I haven't come for firewood, which could you spare,
               are they valuable, the rare ones]
            say: >-
              "Four hundred of these are the only copy," says Sefa. "There's a woman in that corner who is all that's
              left of a whole language. People you can get more of. I know how that sounds."
            again: '"Four hundred only copies," says Sefa. "I know how it sounds."'
          - topic: knocking
            label: the knocking
            about:
              [the knocking, the guest, the gods, what is knocking, which book do I need, the cold, the white book,
               I have come about the knocking, why can't you get at it, what do you know about the voices,
               what is haunting us, where is the book]
            when: not porter.overcome
            say: >-
              "Third bay, top shelf, a thin white one," says Sefa. "I've been looking at its spine for eleven years.
              The porter only wants to see a ticket. It isn't clever."
            again: '"Third bay, top shelf. Thin, and white."'
        topics:
          name: '"Sefa. Under-librarian. The post above has been vacant since the empire."'
          work: >-
            "I keep things for people who haven't been born. They are less trouble than the others."
          health: '"I can still turn a page, if I use my wrist."'
          here: '"It was the provincial deposit. They sent us one of everything, and then they fell."'
          porter:
            label: the porter
            about:
              [the porter, the brass statue, how do I get past it, is it dangerous, the mallet, who made it,
               has anyone ever got past it, can it be switched off, does it have a weakness, how does it work,
               can it be fooled, what if I have no ticket]
            say: >-
              {if porter.overcome: "It thinks that you are staff, or weather. Don't disillusion it." | "It admits
              ticket-holders and staff. It can't look up, and it believes anything in capitals."}
          ticket:
            label: tickets
            about:
              [a ticket, where do I get a ticket, can you issue one, have you got a ticket, could we forge one,
               where could I get one, what did they look like, library card, a pass, any old tickets left]
            say: >-
              "One applies to the capital. It is a marsh now. I couldn't possibly tell you that they were buff, and so
              big."
          oath:
            label: the oath
            about:
              [the oath, staff, what is the oath, why can't you go in, the ribbon, what would I have to swear,
               you work here]
            say: >-
              "I can swear in staff, but only the Librarian could swear in me. I have thought about that a good deal."
          guest:
            label: what the book said
            about:
              [the guest, the knocking, the white book, what does it mean, bread and a seat, guest right,
               how do we banish her, what kind of god is she, how is the guest stopped]
            when: porter.overcome
            evidence: knows-law
            say: >-
              "Bread and a seat," says Sefa. "Eleven years, and it's etiquette. Was there an index?"
          summons:
            label: who invited her
            about:
              [the invitation, who invited her, the address, the mage, she was summoned, who would summon her,
               can it be readdressed]
            evidence: [knows-summons, invitation]
            say: >-
              {if invitation.carried: "The Duke's name, and some boy's best hand," says Sefa. "A document can be
              amended." | "Somebody who wanted the mere frozen, and keeps a mage to write his letters," says Sefa. "I
              can think of one. But if it was in writing there is a document, and a document can be amended."}
          language:
            label: the woman in the corner
            about:
              [the woman in the corner, the language, who is she, the last speaker, your favourite book,
               sallow's invectives]
            after: books
            say: >-
              "A book, I mean. Letters to her sister. We can't read them, but she underlines a great deal."
          burning:
            label: how long they would burn
            about:
              [how long would they burn, how many would it save, people are freezing, why no fire, fuel,
               we need the heat, how do you keep warm]
            say: >-
              "Two days, for the whole town. Forty lives, about. I did the sum hoping that it would come out smaller."
          digging:
            label: the humming in the floor
            about:
              [the floor, the humming, digging, the mine, the cellar, the duke, that vibration, that noise below,
               sappers, how can we stop the miners, the miners, the countermine, how do I get down there]
            say: >-
              {if mine-fallen or day == 3: "It has stopped. Poetry is two inches lower." | "The Duke's miners, I think.
              They are somewhere under Law, and heading for the wall. {if day == 1: There is to be a countermine,
              tomorrow | {if day == 2 and watches: You want the countermine, and a watch to spare | It is too late to
              dig for them}}."}
          way-out:
            label: old plans of the town
            about:
              [maps, a way out, secret passages, old plans, tunnels, the drain, can we escape, is there another exit]
            say: >-
              {if knows-drain: "The empire drained everything. It would take until the last day to clear the end, and
              I could carry about nine books." | "The imperial surveys are on the open shelves. Search, by all means.
              Clean hands."}
          hands:
            label: hands for the ice-cutters
            about: [help ouse cut the ice, can you spare anyone, hands for the long cut]
            when: not (long-cut.active or long-cut.done)
            secret: yes
            say: '"I have some readers who could hold a saw. Ask me when the ice-cutters have agreed to begin."'
          tapestry:
            label: the tapestry
            about: [the tapestry, what are you wearing, aren't you cold, your ears, your clothes]
            say: '"It is being aired," says Sefa.'
          tibby:
            label: Tibby
            about: [tibby, the girl, the clerk, the count, the slate]
            say: '"She has had a book about a horse out since September. I have stopped the fine."'
          next: >-
            {if porter.overcome: "Go away, before you think about the firewood." | "Get past the porter, and read the
            white one. Then tell me how it comes out."}
          document:
            label: where the document is
            about: [where is the document, where is the invitation, how do we get it, who has it now]
            when: not invitation.carried
            after: [summons]
            say: >-
              "With whoever wrote it. One keeps the original. {if day == 3: They say that there is a desk out on the
              mere. | I should watch for the Duke's mage to be left by himself.}"
          amend:
            label: who could amend it
            about: [who could amend it, who can change it, where do I find a mage, can you amend it, could I change it]
            after: [summons]
            say: >-
              "Anybody who can work a spell. {if hero.caster: You have the fingernails for it. | Failing that, there is
              the bread and the seat, which anybody can do.}"
          shelter:
            label: her coming to the hall
            about:
              [come and sleep in the hall tonight, come to the hall, come and get warm, you can't stay here,
               leave the library, come with us, you will freeze in here]
            secret: yes
            say: '"And leave them alone, with the whole town cold? Thank you. I shall sleep across the door as usual."'
          card:
            label: buff card
            about: [can I have some buff card, have you any card, where do I get buff paper, lend me a pen, agriculture]
            when: not porter.overcome
            after: [ticket]
            say: '"The flyleaves in Agriculture are buff," says Sefa, to the ceiling. "I never count them."'
          some:
            label: burning only some
            about:
              [burn only the ones that aren't the only copy, could we burn just some, spare the four hundred,
               keep the rare ones and burn the rest, burn the duplicates]
            after: [books]
            say: >-
              "They are shelved by subject. It would take me until March to pick them out, and the barrows won't wait.
              It is all or none."
        defaults:
          ask:
            - '"I have nothing on {said.topic}," says Sefa. "I have looked."'
            - >-
              Her eyes go along a shelf, and come back. "No. I don't know about {said.topic}."
          tell: '"Have you a source for that?"'
          show: She turns it over, looking for the title page.
          accuse: '"Say it to the porter."'
          refuse: >-
            "That isn't a service that we offer."
          greet: '{if sefa.offended: "We are closed," says Sefa. | "Wipe your feet," says Sefa.}'
          thank: '"Oh," says Sefa. "Well. It is what we are for."'
          apologise: '"Returned late," she says, "but returned."'
          insult: >-
            "That is better put in Sallow's Invectives."
          threaten: She moves, so as to be between you and a different shelf.
          promise: '"People always mean to bring them back."'
          farewell: '"Shut the door gently."'
        request: Ask Sefa to get you past the porter
        requests:
          [get me past the porter, let me into the shelves on gods, can you get me in, help me reach the white book,
           take me on as staff, call off the porter, make it stand aside, I need to see those shelves, hire me,
           let me through, fetch me the book, let me read it]
        lever: >-
          "It lets in staff. I could take you on, if you swore the oath. It's rather a frightening oath."
        meet:
          label: Swear the librarians' oath
          do:
            - It lists what will happen to you if you fold a corner. Something in the building writes it down.
            - shock: minor
          examples:
            [I swear the oath, take the librarians' oath, swear me in, I will swear, I accept the oath,
             raise my hand and swear]
        convinced:
          - She pins a ribbon on you, and tells the porter that you are here about the damp.
          - when: long-cut.active
            say: She tells her readers that anyone with a fine may work it off on Ouse's saws.
          - overcome: porter
        trouble:
          - label: compromised
            say: It is the first false thing that she has said in this building, and her name is on the ribbon.
            remedy: {label: "Sign Sefa's book, and take the blame", do: {run: gm-wear-down}}
        attacked: {run: outrage}
    obstacles:
      porter:
        name: the brass porter
        also: [porter, statue, guardian, automaton, brass man, metal man, robot, golem, construct, brass giant]
        tags: [metal]
        label: Get past the brass porter
        approach: [wits, finesse]
        look: >-
          {if porter.overcome: It has lost interest in you. | It holds out one hand for your ticket.} {if
          porter.overcome: One hand | The other} is a mallet.
        details:
          mallet: {also: [hammer, stamp], tags: [metal], look: 'It has a date on the striking face, backward.'}
          hand:
            also: [palm, ticket, slot]
            tags: [metal]
            look: Worn bright, in the shape of a ticket. Anything that shape might do.
        verbs:
          'greet, talk, ask':
            about: [talk to the porter, ask the porter to let me in, hello porter]
            say: '"Ticket," it says, from somewhere about the stomach.'
          show the keys to:
            about: [show the porter the Warden's keys, show it my keys, tell the porter I am the warden]
            say: It reads the keys from end to end. "Ticket," it says. It would believe anything on paper.
          knock: It sounds full.
          'trick, forge, fool':
            about:
              [forge a ticket, show the porter a fake ticket, make a ticket out of paper, bluff the porter,
               hand it a scrap of paper, counterfeit a pass, scribble a ticket on a scrap of paper and hand it over,
               write a ticket]
            when: not porter.overcome
            say: You write TICKET on a flyleaf, and it is punched.
            intent: danger
            approach: wits
            overcome: porter
          climb:
            when: not porter.overcome
            say: You go up by the knee and the elbow. It can't look up.
            intent: danger
            approach: finesse
            overcome: porter
        overcome:
          - >-
            The book is thin, and cold to hold. She is called the Guest, and she sends your own dead to knock for her.
            She comes only where she is invited, in writing, and a mage could alter the address. And if she can be got
            to take bread and a seat, she must behave as a guest should.
          - You have it cried through the streets that nobody is to answer a knock.
          - remember: [knows-law, knows-summons]
          - mark: {sefa: convinced}
          - setback: guest
        costs:
          - say: The porter stamps you.
            harm: minor
        hard:
          - say: The porter finds that you are overdue, and brings down the mallet.
            harm: major
    things:
      shelves:
        name: the books
        pronoun: they
        also: [shelves, book, shelf, firewood, volumes, bookshelves]
        owner: sefa
        when: not books-burnt
        look: Oak boards and dry rag paper. It would keep every hearth in Skarrow alight for two days.
        reveals:
          - say: An imperial survey shows a drain, big enough to walk in, running from under this room to the far side of the hill.
            remember: knows-drain
        details:
          boards:
            also: [covers, bindings, paper]
            pronoun: they
            look: Half an inch of seasoned oak, front and back. You wish that you hadn't noticed.
        verbs:
          'read, browse, open': >-
            You get a treatise on bees, and for a page it is June. {if porter.overcome: The only one on the knocking is
            the thin white book, which you have read: give her bread and a seat. | The shelves on gods are behind the
            porter.} Anything else would take a proper search.
          'take, borrow': '"Reference only," says Sefa.'
        actions:
          burn:
            label: Give out the books as firewood
            examples:
              [I burn the books, I order the library burned for fuel, I hand out the books for the fires,
               use the books as firewood, give the books to the people to burn, we need the books for fuel,
               have the books carted off for fuel, requisition the books, clear the shelves for kindling,
               send the books to the hearths, "I am sorry, we need the books for the fires"]
            when: not scene.fight
            repeat: yes
            do:
              choose:
                ask: Sefa has come to stand in front of the nearest shelf. Do you give the order?
                options:
                  burn:
                    label: Burn them
                    means: the Guest is set back 2, and it will shake you
                    do:
                      - >-
                        They go out in wheelbarrows, all but the shelves behind the porter. Sefa stands at the door
                        and reads the first line of each aloud, as fast as she can, and then she goes and lies down
                        facing the wall.
                      - remember: books-burnt
                      - dismiss: sefa
                      - setback: {guest: 2}
                      - shock: major
                  spare:
                    label: Spare them
                    means: forty will freeze before the count
                    do: She nods, and doesn't thank you. You can both hear a child coughing across the street.
    costs:
      - for: searching
        say: You look up from a page, and an hour has gone. It is colder.
        advance: guest
      - for: [searching, casting]
        say: You turn over a woodcut of her, and it is looking at where you were going to be.
        shock: minor
      - for: talking
        when: sefa.here
        say: Sefa answers with references. By the end of them it is colder.
        advance: guest
      - for: [talking, risking]
        say: You have stood still on these flags too long, and can't feel your feet.
        disadvantage: hero
      - for: risking
        say: A folio comes off the top shelf, corner first.
        harm: minor
    hard:
      - for: searching
        say: You come on an account of another town, and another midwinter. It stops in the middle of a word.
        shock: minor
      - for: [searching, risking]
        say: A ladder rung has been borrowed for somebody's fire.
        harm: minor
      - for: talking
        say: Someone at the door has heard the keys discussing literature, and goes to tell the queue.
        run: stir-queue
      - for: [talking, risking]
        say: While you are at it, the frost comes in under the door and along the bottom shelf.
        advance: guest
    exits: *home

routines:
  patience-ready:
    - Dunna looses the empty string, to try it. The note carries over the ice, and the Duke's nearest tents begin to come down.
    - mark: {dunna: convinced}
    - run: ease-army
