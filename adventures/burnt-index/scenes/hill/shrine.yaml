scenes:
  shrine:
    title: Mislay's Shrine
    also: [shrine, mislay's shrine, temple]
    tags: [indoors]
    say:
      - >-
        You find it when you stop looking. It is a shed, drifted to the roof with odd gloves and spectacles, and the
        god of lost things is sitting in the middle in somebody's hat. He has had four hundred thousand books this
        week, and is drunk on them.
      - >-
        "Don't tell me," he says. "It'll be in the last place."
    again: It is not where it was, but you find it.
    common: >-
      Whatever is lost in Durrance goes to Mislay. He will swap, and he never steals, though he has been known to
      nudge.
    answers:
      beware: He means everything that he offers, exactly as he says it.
      lately: Something small and hot came in two nights ago. It has singed the hat.
      useful: He has the key of the Index room, and would swap.
      charge: He has forgotten.
    people:
      mislay:
        name: Mislay
        pronoun: he
        also: [god, old man, god of lost things]
        immune: not mislay.yielded
        harm: minor
        look: He has the face of someone whose name you used to know.
        talk:
          - topic: night
            label: the night of the fire
            about:
              [that night, the fire, who did it, who killed the keeper, what was lost that night, what happened,
               who do you think did it, who is behind it, who started the fire, any theories, who had a grudge,
               who wanted her dead, who else could have done it, who should I question, did you see the fire,
               what came in that night, anything from the library]
            say: >-
              "Who did it? I only get what's lost, dear. That night I had a key, a good name and somebody's nerve, all
              within five minutes."
            again: >-
              "A key, a good name and somebody's nerve. They don't come labelled, dear."
          - topic: offer
            label: a way out for Pim
            about: [can you save pim, can you help the boy, your offer, lose the boy, another way]
            when: bench.clock >= 3
            say: >-
              "I could lose the boy for you. Cell, charge, mother's memory, the lot. Only he'd want company, and it
              would have to be you."
            again: '"You and him, and nobody the sadder. Say the word."'
          - topic: sight
            label: the Keeper's sight
            about: [she was blind, her sight, her eyes, she could not see]
            when: clue-blind
            evidence: clue-blind
            say: >-
              "I've had her sight for six years. I kept it nice. I did think she might call for it."
            again: '"Grey, it was, and very sharp. I don''t know what to do with it now."'
        topics:
          name: '"Mislay. It''s on the tip of your tongue."'
          work:
            about: [are you really a god, what are you god of]
            say: '"Things get put down, and I pick them up. I never steal. I may nudge."'
          health: '"Four hundred thousand, dear, all at once. I can''t feel my hat."'
          here: >-
            "It's wherever you haven't looked. Just now that's behind the bins."
          next: '"Where did you have it last?" he says. "Go back there, and stand how you were standing."'
          key:
            label: the Keeper's key
            about:
              [key, the lost key, do you have the key, where is the key, clover key, the key to the index room,
               have you found a key, what burnt your hat, I am looking for the key to the index room,
               I am looking for a key with a bow like a three-leaved clover, has the key come to you]
            say: >-
              {if key.carried: "You've got it, dear. Try your other pocket." | "Iron, with a clover? It burnt my
              hat. I might swap, if you cared to bargain."}
          dropped:
            label: who dropped the key
            secret: yes
            about:
              [who dropped it, who lost the key, where was it found, where did the key come from, whose key was it,
               who had it last, who threw it away]
            say: >-
              {if key.carried: "Into the cistern, from a height, by somebody who couldn't close his hand. I only
              see the letting go." | "Where it was lost comes with it. It's a set."}
          good-name:
            label: the good name
            about: [good name, whose good name, whose name was it, reputation]
            after: night
            say: >-
              "A lovely big one, forty years' wear and not a mark. He's still going about with the box."
          nerve:
            label: the nerve
            about: [nerve, whose nerve, who lost their nerve]
            after: night
            say: '"First time it had ever been off. You could tell by the pale stripe."'
          swap:
            label: his prices
            about:
              [swap, price, how do I pay, why that memory, what would you trade, what does it cost, name your price,
               what do you want in return, what do you want for it]
            say: >-
              "Something you'd miss. It's no good to me otherwise."
          keeper:
            label: the Keeper
            about: [keeper, thrale, the dead woman, is she here, do you have her life]
            say: >-
              "People say 'lost', but they don't come to me. It's a different department. She's at the dead-house, on
              the quay, what's left."
          pim:
            label: Pim
            about: [pim, the boy, lamp-boy, where is pim]
            say: >-
              "Down in the tide cell. I've had two milk teeth and a marble. I'm starting to get his hope, in crumbs."
          books:
            label: the lost books
            about: [books, index, the cards, library, why are you drunk, the unshelved]
            say: >-
              "A book with no card is lost where it stands. If people were to write them out again I should have such
              a head."
          zabine:
            label: Magister Zabine
            about: [zabine, the magister, what has zabine lost, her fire, green school]
            say: >-
              {if clear-zabine: "It's under the gloves, keeping them aired. She won't meet my price." | "From the
              Green School? She's a regular. I never say what people are looking for."}
          loame:
            label: Loame
            about: [loame, under-keeper, the geographers, missing books]
            say: >-
              "In the bindery? I've all his sleep since spring. None of his books, though. Somebody knows just where
              those are."
          cuddy:
            label: Brother Cuddy
            about: [cuddy, the priest, hospice]
            say: '"Over the way, at the hospice. I get his temper every morning, and he has it back by lunch."'
          captain:
            label: the Captain
            about: [brandreth, the captain, buckets, fire brigade]
            say: >-
              "At the engine house? I've had his eyebrows nine times. Medals, no. Pawned isn't lost."
          ottery:
            label: Ottery's spectacles
            about: [ottery, her spectacles, spectacles, gloves, the heap, lost things]
            say: '"All kept, dear, all loved. Have a rummage. There''s generally something of yours."'
          hat:
            label: his hat
            about: [your hat, whose hat is that, the singe]
            say: '"A gust brought it. He ran after it for a bit."'
        defaults:
          ask:
            - '"I had something on {said.topic} a moment ago," says Mislay. He looks under himself. "No. Gone."'
            - >-
              "I don't know about {said.topic}, dear. It can't be lost yet."
            - >-
              "Couldn't tell you, dear," he says, and hiccups a short shelf of sermons.
          tell: '"Hold on to that," he says. "Or don''t."'
          show: '"Ooh," he says. "Are you attached to it?"'
          accuse: '"I only nudge, dear. And never indoors."'
          refuse: '"I don''t do favours. I do swaps."'
          greet: '"There you are! I knew you''d turn up."'
          thank: >-
            "Most people just say, 'Oh, there it is.'"
          praise: '"Is that worship? It''s been so long."'
          apologise: '"Forgotten already. Look, here it is."'
          insult: '"That''s your temper," he says, and puts it with the others.'
          threaten: You have something very frightening to add, and can't think what it was.
          offer: '"Given''s no good, dear. It has to be missed."'
          farewell: >-
            "Mind how you go. Or don't, and I'll see you sooner."
        request: Bargain with Mislay for the Keeper's key
        requests:
          [give me the key, I want the Keeper's key, I bargain for the key, can I have the key,
           let's swap for the key, let's swap, I'll swap you for it, I'll swap you my flask for it,
           I'll swap you my flask of plum brandy for it,
           I'll trade you something for the key, I'll trade you my purse for the key, will you take this for the key,
           I offer him something in exchange for the key]
        willing: key.carried
        lever: >-
          "Swaps," he says. "I'll have the way home. Not the road, just how it felt when you turned the last corner."
        meet:
          label: Let Mislay have the memory
          do:
            - You know where you grew up. It is like knowing a date.
            - shock: major
            - run: bargain-kept
          examples:
            [take the memory, I give him the way home, I agree to the swap, you can have my memory of home,
             it's a deal, I accept the trade, give up my memory, take the way home, very well take it,
             have the way home, very well take the way home]
        convinced: {run: key-swapped}
        trouble:
          - label: sulking
            say: He misses it already, and feels that he was done down.
            remedy: {label: Give Mislay something else to lose, do: {run: gm-pay-up}}
        attacked: ['You lose your footing, your temper and him.', {dismiss: mislay}]
        actions:
          bargain:
            label: Abandon the case, and let Mislay lose you both
            examples:
              [I accept his offer to lose us, I ask the god to lose Pim, lose us both, make me and Pim disappear]
            when: mislay.talked >= 2 and bench.clock >= 3
            do:
              choose:
                ask: Pim will live, and nobody will ever think of either of you again.
                options:
                  hold: Keep looking for the truth
                  vanish: {label: Take his hand, means: this ends the story, do: {ending: mislaid}}
        details:
          hat:
            also: [brim, singe]
            look: A bishop's, or a carter's. Something small and hot has lately burnt a hole in the crown.
            verbs:
              'take, wear': '"It''ll only come back," he says.'
    things:
      drift:
        name: the drift of lost things
        also: [heap, drift, pile, lost things, junk]
        look: The newest are on top. You recognise a sock.
        reveals:
          - say: Near the top is something that you dropped years ago, in another country, and it is still good.
            gain: supplies
    costs:
      - for: [searching, risking]
        say: You put something down for a moment.
        lose: supplies
      - for: [searching, talking]
        say: You have lost track of the time. He holds it up, and giggles.
        advance: bench
      - for: talking
        say: You lose your thread. He winds it round two fingers.
        disadvantage: hero
    hard:
      - for: talking
        when: not scene.fight
        once: yes
        say: You can't remember what you were going to ask. He is wearing it.
        disadvantage: hero
      - for: searching
        when: not scene.fight
        say: You dig too deep, and come out some time later behind a different bin.
        advance: bench
      - for: risking
        when: not scene.fight
        say: You lose your balance. "Thank you, dear," says Mislay.
        disadvantage: hero
    figurative: [week]
    verbs:
      listen: A small, steady patter, as things arrive.
      smell: The back of a drawer.
      pray: '"I''m just here, dear," says Mislay. "You can use your ordinary voice."'
    details:
      gloves:
        also: [glove, odd gloves, mittens]
        pronoun: they
        look: All left hands. He says that the right ones are in Durrance somewhere, being kept.
        verbs:
          'take, wear': You find one that fits, and when you look again it is a sock.
      spectacles:
        also: [glasses, eyeglasses]
        pronoun: they
        look: Several thousand pairs, most of them last seen on top of their owners' heads.
        verbs:
          'take, wear': You see somebody's kitchen, very sharply, and put them back.
      shed:
        also: [walls, planks]
        look: Somebody lost it off an allotment.
      books:
        also: [lost books, book]
        pronoun: they
        look: They are not here in body. He has the whereabouts, and keeps taking a sip.
      sock:
        also: [my sock, socks]
        look: Yours. You blamed a laundress.
        verbs:
          'take, wear': '"Have you still got the other?" says Mislay. You haven''t. He holds that up too.'
      roof:
        also: [rafters, ceiling]
        tags: [distant]
        look: Things come in through it, without troubling the planks.
    exits:
      hill:
        label: Go out to Candle Hill
        also: [hill, candle hill, back, out, outside]
      hospice:
        label: Go to the hospice
        also: [hospice, hospital, infirmary]
      tower:
        label: Climb the bell tower
        also: [tower, bell tower, belfry]
      steps:
        label: Go to the Library steps
        also: [steps, library steps, library]
      quay:
        label: Go to Assize Quay
        also: [quay, assize quay, harbour]
      market:
        label: Go to Rag Market
        also: [market, rag market]

routines:
  key-swapped:
    when: not key.carried
    do:
      - He fishes the key out of his ear, dripping. "Bottom of the Library cistern," he says. "Still hissing."
      - gain: key
      - remember: [clue-key, clue-locked]
    otherwise: '"A swap''s a swap, dear. No returns."'
