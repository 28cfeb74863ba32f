scenes:
  school:
    title: The Green School
    also: [school, green school, lecture room, magic school, academy, college]
    tags: [indoors]
    say:
      - >-
        The lecture room is scorched to the rafters, but none of it is recent. Magister Zabine stands with her back to
        a small coal fire, in gloves. On the lectern are an unlit candle and a Library slip.
      - >-
        "You have come to ask if I could have done it," she says. "Naturally I could." {if clear-zabine: You know
        better, and let her say it.}
    again: Zabine has not moved from the fire.
    lore:
      - say: >-
          Green fire is the School's boast. It burns stone and leaves no ash at all, and ash has been falling on
          Durrance for two days. Plain copper burns green too.
        when: not clear-zabine
        remember: clear-zabine
    answers:
      hidden: She is cold. A fire-mage is never cold.
      lately: Nothing has been burnt in this room for two years, except coal.
      useful: The slip on the lectern says what she wanted from the Keeper.
      charge: Zabine, for as long as nobody asks her to do anything.
      beware: She would rather be convicted than found out.
    people:
      zabine:
        name: Magister Zabine
        pronoun: she
        also: [magister, witch, mage, teacher, sorceress, wizard, professor]
        toughness: ordinary
        harm: minor
        morale: yields
        look: Tall, and famous. She once boiled a harbour.
        reveals:
          - say: >-
              {if clear-zabine: There are chilblains above her gloves. You had not thought of her being cold as well.
              | There are chilblains above her gloves. No fire has been through those hands for a long time.}
            remember: clear-zabine
        talk:
          - topic: quarrel
            label: her quarrel with the Keeper
            about:
              [keeper, thrale, the quarrel, you threatened her, why did you argue, what did you say to her,
               what did you fall out over, what was the fight about, why were you shouting, did you hate her,
               did you mean the threat, did you know her well, the dead woman, the old librarian,
               what sort of person was she, did you get along with her, was she liked, do you miss her]
            say: >-
              "I asked Thrale for a book, and she said that it would do me no good. I said that I would see her and
              her drawers in flames. One says these things."
            remember: sus-zabine
            again: '"In flames, I said. Drawers and all. I was in good voice."'
          - topic: night
            label: where she was that night
            about:
              [that night, alibi, where were you, what were you doing, the fire, what happened,
               can anyone vouch for you, account for your movements, were you alone, can you prove where you were,
               where were you when it burnt, where were you at midnight, tell me about the night of the fire,
               walk me through it, your side of the story, what do you remember, two nights ago]
            say: >-
              {if zabine.convinced: "Here, staring at that candle, until the sky went green. Then I ran." | "That
              night I was here, alone, practising. No, nobody saw a light."}
            again: >-
              "{if zabine-out: I have given you one account. I don't see why you should have two. | Here. Alone.
              Practising.}"
          - topic: tow
            label: the pail of tow
            about: [pail, tow, damp tow, the bricks, the fire was laid in a pail]
            when: clue-tow
            evidence: clue-tow
            say: >-
              "In a pail? On bricks?" She is really offended. "That is someone who is frightened of fire, and knows it
              very well."
            again: '"Bricks, to spare the floor. It is somebody who has spent his life being careful."'
        topics:
          name: '"You know perfectly well. It is on the harbour wall, where the tide mark used to be."'
          work: '"I am Magister of the Green School. I set fire to things by wishing to."'
          health: >-
            {if clear-zabine: "Cold," she says. "All the time. Is this how you people live?" | "Incandescent," she
            says, and moves an inch nearer the grate.}
          here: '"My lecture room. That mark was a point about grammar."'
          next: >-
            {if clear-zabine: "Find somebody who is careful with fire. I never was." | "Arrest me, I should think.
            Failing that, go and look at the ash like a tradesman."}
          guilt:
            label: whether she could have done it
            about:
              [could you have done it, did you do it, did you kill her, did you start the fire, was it your fire,
               could you burn it from here, are you guilty, did you set it, are you the murderer,
               did you have anything to do with it, were you involved, are you the arsonist, was it your spell]
            say: >-
              {if clear-zabine: "You know that I couldn't. It is ill-bred to keep asking." | "From this room, without
              putting down my cup. I don't say that I did. I say that nobody else in Durrance could have."}
            remember: sus-zabine
          green:
            label: green fire
            about:
              [green fire, why was the fire green, the flames were green, magic, how does your magic work,
               why did it burn green, the colour of the flames, what makes a fire green, who else can make green fire,
               does it leave ash, could a student have done it]
            say: >-
              "It is the School's own. It burns stone, and it leaves," and she glances at the window, where the ash is
              coming down. "It leaves an impression."
          book:
            label: the book that she wanted
            about:
              [what book did you want, library slip, the slip, why did she refuse, rekindling, spent adepts,
               which book, why did you need it, what is the book about, why would she not lend it,
               who is the colleague]
            say: >-
              {if clear-zabine: "She said that it would do me no good. She had read it, you see, to find out. I have
              only just thought of that." | "A technical work. For a colleague." She turns the slip face down.}
          card:
            label: what the Index had on her
            about:
              [what was in the index about you, the index, your card, did you want the index burnt, motive,
               are you glad it burnt, what did she know about you]
            say: >-
              "It recorded who had asked for what. Twenty-four times, in my case, where any clerk might see." She
              smiles. "And now it doesn't."
            remember: sus-zabine
          out:
            label: the ash on her hem
            about:
              [you went out that night, ash on your hem, your pupil says you were out, you lied about being here,
               you came home at dawn, you were at the library, library street]
            evidence: zabine-out
            say: >-
              {if clear-zabine: "I saw green in the sky, and I ran. I thought that it might be mine. I thought that it
              might have come back without me." | "I shall have that child boiled." She looks at her hem. "I was in
              Library Street until dawn. I like to see a thing through. You may tell the Bench that I smiled."}
          candle:
            label: the candle
            about: [candle, why is the candle unlit, the unlit candle, what are you practising]
            say: >-
              {if zabine.convinced: "Every night, from ten till two. Once I thought that it looked warmer." | "A
              first-year exercise. I keep it to remind me how far I have come."}
          gloves:
            label: her gloves
            about:
              [gloves, why are you wearing gloves, are you cold, the coal fire, chilblains, why do you need a fire,
               why stand so near the fire, what is wrong with your hands, you look cold, why burn coal]
            say: >-
              {if clear-zabine: "Rabbit. I used to melt the snow for a yard round." | "They are for your protection,"
              she says. "The fire is for visitors."}
          lost:
            label: her lost fire
            secret: yes
            about:
              [you have lost your fire, you can't do magic any more, your power is gone, you are spent,
               you are a fraud, have you lost your magic, can you still cast, when did you last cast a spell,
               are you bluffing, your magic has failed]
            say: >-
              {if zabine.convinced: "Yes. Thank you. I was there." | Nothing moves but the coal. {if zabine.asked: "I
              might discuss it," she says, "with somebody who had told me the worst of their own." | "That is a thing
              that could be settled in a moment," she says, "by anybody rude enough to insist."}}
            mark: {zabine: doubted}
          copper:
            label: what else burns green
            about:
              [copper, copper burns green, the copper rods, green fire leaves no ash, it wasn't your fire,
               what copper, where is the copper from]
            evidence: clear-zabine
            say: >-
              "Copper." She shuts her eyes. "I have been feared for two whole days, on the strength of some curtain
              rods. It was lovely."
          harbour:
            label: the harbour
            about:
              [harbour, you boiled a harbour, your past, why are you famous, the scorches, did you really boil it,
               how powerful are you, who burnt the ceiling]
            say: '"There was a fleet in it. One could get a cooked lobster off the beach for a month."'
          pupil:
            label: her pupil
            about:
              [pupil, the girl with the apron, your students, linnet, the live coal, your apprentice,
               why does she fetch coal, what is she carrying]
            say: >-
              "Linnet, out in the street. She is up before anyone, and the grate is always just ready to catch." She
              does not meet your eye. "A promising girl."
          blind:
            label: the Keeper's eyes
            about:
              [she was blind, her eyes, her sight, she could not see, she had lost her sight, eyesight,
               was she going blind]
            evidence: clue-blind
            say: >-
              "And sat there six years, letting us think," says Zabine, and stops. "She might have said. I should have
              known how to talk to her."
          locked:
            label: the locked door
            about: [she was locked in, the key, the locked door, the burn with three lobes]
            evidence: [clue-locked, clue-key, clue-palm, key]
            say: >-
              "Iron takes some minutes to get that hot. Whoever turned it stood there first, making up his mind, and
              he will have it on him."
          way:
            label: the way in
            about: [hatch, shaft, wet bootprints, somebody climbed from the cistern]
            evidence: [clue-hatch, clue-rungs, clue-wet, clue-plan]
            say: '"Up a drain? I hope that you did not think of me in that connection."'
          pim:
            label: Pim
            about:
              [pim, the boy, lamp-boy, would you let a boy drown, where is pim, the kid, do you think he is innocent,
               is the boy guilty, do you know the lad, could a child have done it, was he framed]
            say: >-
              "In the tide cell, on the quay. I have been expecting them to come for me instead. I have been really
              quite insulted."
          loame:
            label: Loame
            about: [loame, under-keeper, the audit, geographer]
            say: '"The damp one, in the bindery. I asked him for a Geographer once, and he fainted."'
          cuddy:
            label: Brother Cuddy
            about: [cuddy, the priest, sermon, hospice]
            say: '"Along the street, at the hospice. He came to me last winter, and asked how hot paper has to be."'
            remember: sus-cuddy
          captain:
            label: the Buckets
            about: [brandreth, the captain, buckets, fire brigade, he says you did it]
            say: >-
              "He used to call every week, to beg me to be careful. He has not troubled for two years. He is at the
              engine house, by the market, and he notices more than he seems to."
          suspects:
            label: who else might have done it
            about:
              [who did it, suspects, who do you suspect, who killed her, who else, who do you think did it,
               who is behind it, who started the fire, any theories, who had a grudge, who wanted her dead,
               who else could have done it, who should I question]
            say: '"I don''t follow the work of amateurs."'
          school:
            label: the Green School
            about: [green school, school, durrance, how many pupils have you]
            say: >-
              "Three hundred years old, and the only thing in Durrance that the neighbours were ever afraid of, bar
              the books."
          bench:
            label: the Bench
            about: [bench, the court, will you give evidence, assize quay]
            say: '"It sits on Assize Quay. I have had a dress laid out for two days."'
          paper:
            label: why Cuddy asked about paper
            about:
              [why did he ask that, what did you tell him, how hot does paper have to be, why did cuddy want to know]
            after: cuddy
            say: >-
              "I told him. He said, 'Then she would have time to get out,' and went away looking no happier."
        defaults:
          ask:
            - '"You ask me about {said.topic}," says Zabine, and lets it hang until it curls. "I have no idea."'
            - >-
              "I don't lecture on {said.topic}. Ask somebody who has had to take an interest."
            - '"I know nothing of {said.topic}," she says, as if that were its fault.'
          tell:
            - '"How industrious of you."'
            - '"You may leave it on the lectern."'
          show: '"Yes," she says. "That would burn."'
          accuse: >-
            {if clear-zabine: "That is kind," she says, "but we both know." | She lifts her chin, to give you the
            profile. "Do go on."}
          refuse: '"I am not a conjuror at a wedding."'
          greet: >-
            {if zabine.offended: "You are still uncooked, I see. Don't presume on it." | "You may approach. Not so far
            as the fire."}
          thank: She inclines her head about a quarter of an inch.
          praise: '"Yes," she says. But she keeps it, and you see her take it out again later.'
          apologise: '"I shall spare you," she says, with relief.'
          insult: Her right hand comes up, from habit. She looks at it, and pats her hair.
          threaten: '"Oh, do," says Zabine. "Nobody has dared for years."'
          offer: '"I am not a charity."'
          farewell: '"Shut the door. There is a draught."'
        request: Press Zabine to light the candle
        requests:
          [light the candle, show me your fire, prove that you can do it, I dare her to light the candle,
           cast a spell for me, take off your gloves, give me a demonstration, prove it, show me some magic,
           make a flame, conjure green fire]
        disposed: sus-zabine or zabine.doubted
        willing: clear-zabine or zabine.yielded
        lever: >-
          "I don't perform," she says, "for people who have never failed at anything."
        meet:
          label: Tell Zabine about your own worst failure
          do: ['You tell it, and leave nothing out. She listens like a colleague.', shock: minor, run: bargain-kept]
          examples:
            [I tell her about my worst failure, I have failed too, I confess my own failure,
             I tell her of a time that I failed, I admit that I once failed, share my greatest shame,
             I know what failure is like, I have failed at plenty, I am a failure myself]
        convinced:
          - >-
            She takes off a glove, and points at the candle for a long time. "Two years," she says. "It simply went. I
            quarrelled with Thrale for a book about getting it back. I would rather be drowned as a murderess than
            pitied, so you will please find someone else."
          - >-
            "The Index burnt green, so they all think that it was mine. I went and looked, you know, out of envy. It
            was only the copper rods in the drawers. {if clue-tow: That, and a wretched pail. I could have wept. | The
            fire itself was a pail of damp tow, such as you might use on wasps.}"
          - remember: [clear-zabine, clue-tow]
        trouble:
          - label: humiliated
            say: She puts the glove back on. She won't forgive you for having watched.
            remedy: {label: Tell Zabine of a failure of your own, do: {run: gm-wear-down}}
        offers:
          - say: She writes out forty cards from memory, all for books that she was refused.
            advance: new-index
        attacked: {run: outrage}
        defeated: {run: murder}
        actions:
          accuse:
            label: Abandon tact, and accuse Zabine to her face
            examples:
              [I accuse Zabine, I tell the magister that she killed the Keeper, I say she started the fire,
               you burnt the Index, you murdered her]
            when: not clear-zabine and not zabine.rebuffed
            repeat: yes
            do:
              choose:
                ask: If you are wrong, it will get about.
                options:
                  hold: Think better of it
                  speak:
                    label: Say it anyway
                    do:
                      - >-
                        "Thank you," says Zabine, and for a moment looks ten years younger. It is not how the guilty
                        take it.
                      - mark: {zabine: rebuffed}
                      - run: wrong-to-their-face
        details:
          gloves:
            also: [glove, hands]
            pronoun: they
            look: Fur-lined, indoors. She keeps tugging them up over her wrists.
            verbs:
              'take, remove': >-
                She puts her hands behind her, toward the fire. She would have to be pressed to take them off.
          gown:
            also: [robe, dress]
            look: Green silk, cut for a woman who never needed a coat.
          hem:
            also: [skirt]
            look: It has been sponged, and has dried grey.
          chilblains:
            also: [wrists, sores]
            pronoun: they
            look: Purple, and cracked. She tugs the gloves up over them.
            when: clear-zabine
    things:
      slip:
        name: the Library slip
        also: [slip, request, ticket, note]
        look: >-
          A request for "On the Rekindling of Spent Adepts". The word Refused runs off the edge of the paper. The
          candle beside it has been stared at so hard that it is dusty on one side only.
        reveals:
          - say: >-
              {if clear-zabine: So this is the book. | The title is a book for mages who have lost their fire.} She
              has applied for it every month for two years.
            remember: clear-zabine
        verbs:
          take: She puts one gloved finger on it.
    costs:
      - for: [searching, risking, casting]
        say: An old spell in the floorboards goes off under you.
        harm: minor
      - for: talking
        say: She corrects your pronunciation of her name until you forget the question.
        disadvantage: hero
      - for: searching
        say: She watches you look, and marks you out of ten.
        disadvantage: hero
    hard:
      - for: [talking, searching]
        when: not scene.fight
        once: yes
        say: She looks at you as she once looked at that harbour. You know that she can't, or you think so.
        shock: minor
      - for: talking
        when: not scene.fight
        once: yes
        say: She gives you the first lecture of the course, entire.
        advance: bench
      - for: [searching, risking]
        when: not scene.fight
        say: You put your hand on a scorch that has been waiting two years for somebody.
        harm: minor
    figurative: [harbour, paper]
    verbs:
      listen: The coal shifts. Behind a door, nine pupils are keeping very quiet.
      smell: Coal smoke and ointment. The scorches have no smell left.
    details:
      rafters:
        also: [scorches, scorch marks, ceiling, walls, beams, cobwebs]
        pronoun: they
        tags: [distant]
        look: Burnt to a green glaze, in great loops. Spiders have had time to join them up.
      fire:
        also: [coal fire, coal, grate, hearth, fireplace]
        tags: [fire]
        look: Three lumps, and an ordinary orange. There is no tinderbox on the mantel, and no kindling.
        verbs:
          'touch, sit': There is room for one in front of it, and she is not moving.
      lectern:
        also: [desk, stand]
        tags: [stone]
        look: Slate, with two handprints melted into the edge. Her gloves would not quite cover them now.
      candle:
        also: [unlit candle, wick, taper]
        look: Never lit. It is dusty on one side only, as if it had been stared at from the other.
        verbs:
          'light, burn': '"Leave that," says Zabine, much too quickly. "I am saving it."'
          take: '"That is apparatus," says Zabine.'
      floorboards:
        also: [floor, boards, benches]
        pronoun: they
        look: Sixty places, and dust on all but nine.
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
