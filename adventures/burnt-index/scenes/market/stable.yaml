scenes:
  stable:
    title: The Buckets' Stable
    tags: [indoors, town]
    say:
      - >-
        Four grey horses, all ribs and polish. One is holding a foot off the ground, and the old ostler is crouched by
        it, swearing tenderly. A bale of tow stands by the harness rack, next to a low red door.
    again: The horses look round, in case you are oats.
    answers:
      hidden: The straw by the red door has been soaked, and has dried again.
      lately: These horses stood a long time in harness, two nights ago, before they ran.
      useful: Do something for the mare, and the ostler is yours.
      charge: The ostler, but he takes his orders from a chalk board.
    also: [stable, stables, mews]
    figurative: [drill, oats, ribs, polish, pump]
    verbs:
      listen: Four horses, chewing as slowly as they can. Behind the red door, something drips.
      smell: Straw and saddle soap, and cold water from under the red door.
    details:
      horses:
        also: [greys, grey horses, team]
        pronoun: they
        look: Groomed until they shine, since grooming is free.
        verbs:
          'pet, stroke, touch': The nearest goes through your pockets, and forgives you.
          feed: You have nothing that a horse would thank you for.
          'ride, climb, take': They only go to fires.
      harness:
        also: [rack, harness rack, collars, collar, traces]
        look: Twenty buckles to a horse. Nobody puts that on in a hurry.
      straw:
        also: [hay, floor, ground]
        look: Thin. By the red door it has been soaked, and has dried again.
      red-door:
        also: [door, low door]
        look: Chest high, with a cold draught under it. The bolt has been oiled.
        exit: cistern
      bolt:
        tags: [metal]
        look: Drawn back, and oiled so as not to wake anybody.
      stove:
        tags: [metal]
        look: The size of a hat, with room for one pair of boots in front of it.
      pitchfork:
        also: [fork]
        look: There is not much for it to do.
      chalk-board:
        name: the duty board
        also: [board, duty board]
        tags: [distant]
        look: It hangs next door, in the engine house.
      mounting-block:
        also: [block, bricks]
        tags: [stone, seat]
        look: Loose bricks, stacked. The top course is short.
      hayloft:
        also: [ladder, far ladder]
        tags: [distant]
        look: Mostly loft.
    people:
      ostler:
        name: the ostler
        pronoun: he
        also: [groom, old man, stableman, stablehand, hostler, stable hand]
        toughness: weak
        harm: minor
        morale: yields
        tags: [bucket]
        look: He is thinner than the horses, and you can guess where his dinner goes.
        talk:
          - say: >-
              {if ostler.convinced: "Stood an hour, and then off at a walk, and then the bell. That's all of it." |
              "Best turn-out we ever made," he says. "Everyone says so. I don't want to talk about it."}
            about:
              [the fire, that night, what happened, the turn-out, where were you, the drill,
               tell me about the night of the fire, walk me through it, your side of the story, what do you remember,
               two nights ago, why not talk about it, did you harness them, anything unusual, tell me what you saw]
            topic: night
            label: the night of the fire
            again: >-
              {if ostler.convinced: "In the traces from eleven. I've told you." | "I said I don't want to talk about
              it."}
          - say: >-
              "The knacker came and measured them, last month. The Captain saw him off, and bought the next load of
              hay with his own watch."
            about:
              [money, hay, why are they so thin, the knacker, the captain's watch, are you paid, they look starved,
               don't you feed them, are you short of money, who pays for the feed, the horses]
            remember: clue-broke
            topic: hay
            label: the horses
            again: >-
              "His own watch. It was his father's."
          - when: clue-bell
            say: >-
              "She's got no business looking at bridges," he says. "She's paid to look at roofs."
            topic: bridge
            label: what was seen from the tower
            about:
              [the watchwoman, quire bridge, the engine was on the bridge before the bell, the bell,
               you were out early, the engine was already out before the alarm, you set off before she rang]
            again: >-
              "Roofs," he says. "That's her job."
            evidence: clue-bell
        topics:
          name: >-
            "Dunnock. She's Duchess."
          work: '"Fifty years at the back end of the fire service."'
          health: >-
            "I'm not the one that's lame."
          here: >-
            "Built for eight. We're down to four, and they're down to about three."
          mare:
            label: the mare
            about:
              [the lame horse, her foot, what is wrong with her, can I help, liniment, duchess, why is she limping,
               how did she get hurt, is she in pain, will she recover, what does she need,
               what happened to the horse's foot, what is wrong with that horse's leg]
            say: >-
              "{if mare.mended: Look at her stand. I'll not forget it. | Picked something up on the bridge. {if
              ostler.met: Your salve's eased it, but I've not the eyes to get it out. | I've not the eyes to find it,
              nor the liniment after.}}"
          captain:
            label: the Captain
            about:
              [brandreth, captain brandreth, your boss, the buckets, is he a good man, do you trust him,
               where was he that night]
            say: >-
              "He'd sell his skin for this company. I'll hear nothing else about him."
          door:
            label: the red door
            about:
              [the low door, where does that door go, the cistern, the wet straw, who uses the door,
               what is behind that door, why is the straw wet, did anyone go through, does it lead to the library]
            say: >-
              "Cistern. We water there." He looks at the straw. "I don't see who comes and goes. I make a point of
              it."
          tow:
            label: the tow
            about:
              [the bale, who cut the tow, the missing bricks, the pail, damp tow, what do you use that stuff for,
               what is tow for, has any gone missing, who took some]
            say: >-
              "It's for the pump. I tear it, myself. I don't know anyone who'd cut it square." He does.
          turnout:
            label: the two minutes
            secret: yes
            about:
              [two minutes is too fast, how long does it take to harness, how did you get there so quickly,
               nobody could do it in two minutes, half a mile in two minutes,
               the gate book has the buckets arriving two minutes after the bell]
            do:
              - >-
                "Four minutes to put to, if nobody drops anything, and six on the road," he says, with pride. Then he
                does some sum of his own, and bends over the hoof.
              - mark: {ostler: shaken}
              - when: clue-gate
                remember: doubts-turnout
          plea:
            label: what is at stake
            about:
              [a boy is going to drown, a child will die, a boy of twelve, think of the boy, his life depends on it,
               I am not here to get anybody in trouble, you have nothing to fear]
            say: >-
              "Don't," he says. "I know what day it is." {if not (ostler.convinced or clue-horses): His hands have
              stopped. He might be pressed now.}
            mark: {ostler: shaken}
          grateful:
            label: what he owes you
            about:
              [the fire, that night, what happened, what did you see, the turn-out, the drill,
               were they already harnessed, who gave the order to harness up, she stood in harness before the bell]
            when: mare.mended and not ostler.convinced
            run: night-drill
            mark: {ostler: convinced}
          abed:
            label: what the Captain says
            about: [he says you were all in bed, were you asleep, the captain lied, were the men in bed]
            evidence: said-abed
            say: >-
              {if ostler.convinced: "Then he's forgot," says the ostler. "He's had a lot on." | "If he says bed, it
              was bed." He has started on a hoof with nothing wrong with it.}
          harnessed:
            label: the harnessing
            about:
              [the horses were harnessed at eleven, collar galls, who ordered the drill, the duty board,
               they stood for an hour, why are their necks raw, who gave the order, her collar is rubbed raw,
               she stood in harness a long time before the bell, who gave the order to harness up,
               was the engine out before the bell]
            evidence: clue-horses
            say: >-
              "Night drill, it said on the board, and there's only one man has the chalk. An hour, in a frost. Look at
              their necks."
            remember: heard-drill
          shaft:
            label: the shaft
            about: [the hose shaft, the hatch, the rungs, bootprints]
            evidence: [clue-hatch, clue-rungs, clue-plan, clue-wet]
            say: >-
              {if ostler.boots-told: "I've told you about the boots. I don't know about any shaft." | "Somebody's
              boots were by my stove next morning, stuffed with straw. I didn't look at the size."}
            mark: {ostler: boots-told}
          boots:
            label: the wet boots
            secret: yes
            about:
              [wet boots, why were the captain's boots wet, whose boots were wet, the captain came in with wet boots,
               where had the captain been, did he go through the red door]
            when: hoseman.mended or way
            say: >-
              {if ostler.boots-told: "Wet to the knee, and it hadn't rained. That's all I know of them." | "There was
              a pair by my stove next morning, wet to the knee, and it hadn't rained." He doesn't look at the red
              door. "I didn't look at the size."}
            mark: {ostler: boots-told}
          witness:
            label: what the young Bucket said
            secret: yes
            about:
              [the young bucket told me about the drill, the lad says you were all dressed and sitting on the engine
               from eleven, the lad in the hospice talked, the injured fireman says you were ready at eleven, the men
               were dressed and waiting]
            when: hoseman.mended
            say: >-
              "That lad? He never could keep his mouth shut, smoke or no." He rubs the mare's neck. "It's as he
              says. From eleven. I did up the buckles myself."
          pails:
            label: the missing pail
            secret: yes
            about: [the missing pail, a pail is gone from the engine house, who took the pail]
            evidence: missing-pail
            say: '"They''re counted every night. He''s been doing the count himself, these two days."'
          board:
            label: the duty board
            secret: yes
            about: [the duty board, the board was wiped, who wiped the board, what was on the board]
            evidence: wiped-board
            when: not clue-horses
            say: '"I only read it. I don''t wipe it." He has gone very busy. He might be pressed now.'
            mark: {ostler: shaken}
          hand:
            label: the Captain's hand
            secret: yes
            about:
              [the captain's hand, how did he burn his hand, his burnt hand, the burn on his palm, three lobes, the
               burn matches the key, when was he burnt]
            when: said-abed or clue-palm
            say: >-
              "On her door, he says." He picks at the hoof. "He drove left-handed, going. I've thought about that.
              Going, mind."
          vote:
            label: the Council's estimates
            about:
              [the council, disbanding, the vote, quarter day, the brigade was to be shut down,
               the council was closing the brigade, funding was cut, they were losing their jobs, abolish the buckets,
               budget cuts]
            evidence: clue-vote
            say: >-
              "So that's who sent the knacker."
          pim:
            label: Pim
            about:
              [the boy, the lamp-boy, who did it, the keeper, suspects, who do you think did it, who is behind it,
               who started the fire, any theories, who had a grudge, who wanted her dead, who else could have done it,
               who should I question]
            say: '"He used to bring them apple cores," he says, and then swears at the mare for some time.'
          early:
            label: when the horses were harnessed
            secret: yes
            about:
              [the horses were harnessed before the bell, were they already harnessed,
               you were ready before the alarm, were you expecting a fire, her collar is rubbed raw,
               she stood in harness a long time before the bell, who gave the order to harness up,
               when did you harness them, was the engine out before the bell]
            when: not clue-horses
            say: '"Who says so?" He has gone a bad colour. He might be pressed now.'
            mark: {ostler: shaken}
          chalk:
            label: who has the chalk
            about:
              [who has the chalk, which man has the chalk, who writes on the board, who chalks the board,
               who chalked it up, which man]
            when: heard-drill or wiped-board
            say: >-
              "Who d'you think? It's not the mare." He jerks his head at the engine house. "Captain does the board.
              That's not telling, everyone knows that."
          square:
            label: who cuts things square
            about:
              [who would cut it square, you know who cut it, who cut it square, who do you know that cuts it square]
            after: tow
            say: >-
              "Somebody tidy," he says. "I'll not say more. You go next door and see how the hoses are rolled."
          size:
            label: the size of the boots
            about:
              [what size were they, how big were the boots, whose boots were by the stove,
               were they the captain's boots]
            when: ostler.boots-told
            say: >-
              "Big," he says at last. "There's a lot of big men in a fire company."
          going:
            label: what he meant by 'going'
            about:
              [why did he drive left-handed, what do you mean going, was he burnt before he got there,
               so he was already burnt]
            after: hand
            say: >-
              "I mean on the way there," he says. "Before he'd been near her door. I've not said that."
          testify:
            label: whether he will testify
            secret: yes
            about:
              [will you say so in court, will you testify, will you swear to it, will you tell the Bench,
               will you be a witness, come to court with me]
            say: >-
              {if ostler.convinced: "If I'm asked, I'll not lie. I'll hope not to be asked." | "I've said nothing, and I
              can say that anywhere."}
        defaults:
          ask:
            - '"I know nothing about {said.topic}. I know horses. Stand over," he adds, to you or the mare.'
            - >-
              "Asking about {said.topic}, and me with a horse to see to. I couldn't tell you."
            - >-
              He hisses through his teeth, as ostlers do. "I've nothing to say about {said.topic}."
          tell:
            - >-
              "Tell it to her. She's got the ears."
            - He picks at the hoof. You can see him hearing it.
          show: '"Can they eat it?"'
          accuse: >-
            "I've not left these four of a night in nine years."
          refuse: >-
            {if mare.mended: "I can't leave them." | "Not with her like this."}
          greet: >-
            "Don't go behind the off leader."
          thank: He grunts. One of the horses does it better.
          apologise: '"All right. Keep your voice down, is all."'
          insult: >-
            "I've been kicked by experts."
          threaten: He puts himself between you and the mare.
          farewell: '"Shut the door. They feel it."'
        requests:
          [explain the quick turn-out, tell me the truth about that night, why were the horses ready,
           what really happened, I press the ostler, I press him harder, I lean on the old man, out with it,
           you know more than you are saying, what are you not telling me, stop covering for him, I insist,
           you have to talk about it, come on tell me]
        request: Press the ostler to explain the quick turn-out
        disposed: ostler.shaken or doubts-turnout or clue-bell or said-abed
        willing: mare.mended or clue-horses
        lever: >-
          {in turn: "I've a lame mare and no liniment," he says. "See to her, or spare me some salve, and I might have
          time for questions." | "Mare first," he says. "Or salve."}
        meet:
          label: Give the ostler your own salve
          when: hero.supplies
          do: ['He smells it, and works it in with his thumb. It is easier to talk to a hoof.', lose: supplies, run: bargain-kept]
          examples:
            [I give him my salve, offer him liniment, here is something for the mare, hand over my ointment,
             give him medicine for the horse, use my supplies on the mare]
        convinced: {run: night-drill}
        attacked: {run: outrage}
        defeated: {run: murder}
    things:
      mare:
        name: the lame mare
        also: [mare, lame horse, duchess, horse's foot, mare's hoof, mare's foot, horse's hoof, lame foot]
        look: Her collar has rubbed her raw, as it does when a horse stands a long while in harness.
        reveals:
          - say: >-
              {if not mare.mended: There is a nail in the foot, and it could be drawn. But you are looking at her
              neck.} All four have the same collar galls, two days old. {if heard-drill: That is what the drill cost
              them. | They stood harnessed for an hour at least before they ran.}
            remember: clue-horses
        mended: >-
          You draw a nail from the frog, and pack it. She puts the foot down, and leans on you. The ostler has to look
          at the wall. {if not ostler.convinced: "Go on, then," he says. "Ask me about that night."}
        details:
          hoof:
            also: [foot, leg, frog]
            look: '{if mare.mended: Packed, and bearing weight. | Hot, with something in it. It could be treated.}'
            verbs:
              search:
                about: [look in her hoof, look in the hoof for what she picked up, feel for the stone in her foot]
                when: not mare.mended
                say: A nail, deep in the frog. It could be drawn, if you cared to treat her.
          nail:
            tags: [metal]
            look: '{if mare.mended: An inch long, and off a cart. | Only the head shows. She could be treated for it.}'
          galls:
            also: [sores, raw patch]
            pronoun: they
            look: >-
              {if mare.revealed: All four have them, where the collar sits. | Where the collar sits. It would be worth
              studying the other three.}
        verbs:
          'pet, stroke, touch': She rests her chin on your shoulder, and all its weight.
      bale:
        name: the bale of tow
        also: [tow, bale]
        look: It is for packing the pump. About a pailful has been cut from one corner, very squarely.
        reveals:
          - say: The cut is two days old. Beside it, three bricks are missing from the mounting block.
        verbs:
          'burn, light': In a stable? The ostler has the pitchfork before you have the thought.
          take: 'You pull out a wisp. It is like any other tow{if clue-tow: , and very like the tow in the pail}.'
    costs:
      - say: The off leader treads on your foot, and thinks about something else.
        harm: minor
        for: [searching, risking, healing]
      - say: A man in the hayloft has heard all this, and goes quietly down the far ladder.
        advance: well-wisher
        for: [talking, searching]
      - for: [talking]
        say: A horse sneezes down your neck, at the important word.
        disadvantage: hero
      - for: [risking]
        say: You come up with a good deal of the floor on you.
        disadvantage: hero
    hard:
      - when: not scene.fight
        once: yes
        say: You go behind the wrong horse.
        harm: minor
        for: [searching, risking, healing]
      - for: [talking]
        when: not scene.fight
        say: You have raised your voice, and all four horses are plunging. Somebody looks in from the engine house.
        advance: well-wisher
      - for: [talking]
        when: not scene.fight
        say: You are handed a fork, and the subject is changed.
        disadvantage: hero
      - for: [searching, risking]
        when: not scene.fight
        say: The harness comes off the rack, all eighty buckles of it.
        disadvantage: hero
    exits:
      engine-house:
        label: Go to the engine house
        also: [engine house, fire station]
      cistern:
        label: Go through the red door
        also: [cistern, down]
      market:
        label: Go to Rag Market
        also: [market, rag market, back, out, outside]
      steps:
        label: Go to the Library steps
        also: [library, steps, library steps]
      quay:
        label: Go to Assize Quay
        also: [quay, assize quay, harbour]
      hill:
        label: Go up Candle Hill
        also: [hill, candle hill]

routines:
  night-drill:
    - >-
      {if clue-horses: "You know it already. In | "They were stood in} the traces from eleven. Night drill, it said on
      the board. We've never had a night drill." He runs his hand down the mare's leg. "It was lucky, that's all. I
      keep telling myself how lucky it was."
    - remember: clue-horses
