scenes:
  hill:
    title: Candle Hill
    also: [hill, candle hill]
    tags: [outdoors, town]
    say:
      - >-
        The gods and the schools share the high ground. The Green School has a flame carved over its door, the hospice
        has a sermon nailed to it, and Mislay's shrine is somewhere behind the bins. Over them all stands the bell
        tower. A pupil in green is coming up the street, carrying something carefully under her apron.
    again: >-
      {cycle: The bell tower's shadow has moved on a house. | Some small god is being carried across the street for an
      airing. | The pupil is getting her breath on a doorstep.}
    enter: {run: candle-burns}
    answers:
      hidden: Of all the chimneys on the hill, only the Green School's is cold.
      useful: >-
        The tower sees the whole city, the hospice sees everyone who is hurt, and Mislay gets whatever is dropped.
      lately: That pupil has made the same journey every morning for a long time. There is a line of little scorches.
      beware: The gods up here are small, and have time on their hands.
    people:
      pupil:
        name: the pupil
        pronoun: she
        also: [girl, student, apprentice, schoolgirl]
        toughness: weak
        harm: minor
        morale: flees
        look: Fifteen, and smoking slightly at the waist.
        reveals:
          - say: >-
              It is a live coal in a mug. She fetches one every day, by the scorches, so that her mistress can seem to
              light the schoolroom fire. {if not clear-zabine: Zabine could not have lit the other.}
            when: not pupil.convinced
            remember: clear-zabine
        talk:
          - topic: zabine
            label: her mistress
            about:
              [zabine, the magister, your teacher, your mistress, the quarrel, did she threaten the keeper,
               where is zabine, what is she like, could she have done it, is she dangerous, what did they argue about,
               is she powerful]
            say: >-
              {if pupil.convinced: "She did tell the Keeper that she'd burn her, that very morning. It's only how she
              talks. It's all she has left." | "The Magister could burn this whole city if she liked," she says. "She
              told the Keeper so, that very morning. Excuse me, I'm in rather a hurry."}
            remember: sus-zabine
            again: >-
              {if pupil.convinced: "Be kind to her. | "She could if she liked.} She's in the School, there, with the
              flame on it."
        topics:
          name: '"Linnet. Second year. Ow."'
          work: >-
            "I'm learning to be a fire-mage. We're doing theory. We've been doing it for some time."
          health: '"Quite well, thank you," she says, and changes hands.'
          here: >-
            "That's us, that's the hospice, that's the tower. The shrine's behind the bins, if you don't look."
          apron:
            label: what she is carrying
            about:
              [your apron, what are you carrying, what is under your apron, why are you smoking, the smoke,
               are you on fire, what have you got there, is something burning, does that hurt, why the hurry,
               where are you going]
            say: >-
              {if pupil.convinced or pupil.revealed: "One a day, from the Blotter's kitchen. It's in the grate before
              she comes down." | "Nothing," she says, through the smoke. She might be got to explain.}
          night:
            label: the night of the fire
            about:
              [that night, the fire, where was zabine that night, was she at home, what did you see, her alibi,
               did she go out, can you vouch for her, tell me about the night of the fire, walk me through it,
               your side of the story, what do you remember, two nights ago]
            say: >-
              "She was in all night. She only went out the once." She goes white. "It was hardly any ash, and I've
              sponged it."
            remember: [sus-zabine, zabine-out]
            again: '"I never said that. I said she was in."'
          when:
            label: when Zabine went out
            about:
              [when did she go out, when did she come back, the ash, where did she go, how long was she gone,
               what ash]
            after: night
            say: >-
              "I didn't hear her go. She came in at dawn, and sat on the stairs. She said, 'It wasn't even any good.'"
          green:
            label: green fire
            about:
              [green fire, magic, why was the fire green, can you do magic, fire magic, why did it burn green,
               the colour of the flames, what makes a fire green]
            say: >-
              "It burns stone, and leaves no ash at all. That's question one." A burnt card settles on her sleeve, and
              she frowns at it.
          school:
            label: the Green School
            about:
              [school, green school, your lessons, the other pupils, cold chimney, what do you study,
               do you like it there]
            say: >-
              "There's nine of us. There used to be sixty. She doesn't demonstrate now, because it would discourage
              us."
          secret:
            label: the Magister's secret
            about: [she has lost her fire, she can't do magic, I know about the coal, zabine is cleared]
            evidence: clear-zabine
            say: >-
              "You won't tell her that we know? She's so good at pretending."
          cuddy:
            label: the sermon
            about: [cuddy, sermon, the priest, hospice]
            say: >-
              "Brother Cuddy nailed it up himself, and hit his thumb, and went on. He's just in there. He does my
              burns and never asks."
          mislay:
            label: Mislay
            about: [mislay, shrine, the god, the bins, the gods]
            say: '"He gets whatever''s lost. The Magister goes most weeks, and comes back cross."'
          tower:
            label: the bell tower
            about: [tower, bell, watchwoman, alarm]
            say: >-
              "The watchwoman's up there. She hasn't been down since the fire. They send her dinner up in a basket."
          keeper:
            label: the Keeper
            about:
              [keeper, thrale, library, index, pim, the boy, the kid, do you think he is innocent, is the boy guilty,
               do you know the lad, could a child have done it, was he framed]
            say: >-
              "She wouldn't let the Magister have a book. I don't think that boy did it, but it wasn't us."
          blotter:
            label: the Blotter
            about: [blotter, the inn, where do you get the coal, where have you been, rag market]
            say: '"The inn, in Rag Market. I go for the walk."'
        defaults:
          ask:
            - >-
              "I don't know about {said.topic}. We haven't done it yet."
            - >-
              "I couldn't tell you about {said.topic}," she says, shifting her grip, "and I really am in a hurry."
          tell: '"Yes. Gosh. Is that all?"'
          show: >-
            "I can't take it just now," she says. "I haven't a hand."
          accuse: '"I can''t even do sparks," she says, and her lip goes.'
          refuse: '"I can''t put this down."'
          greet: She bobs, carefully, keeping her middle level.
          thank: '"Not at all. May I go?"'
          apologise: >-
            "It's all right. It's not you that's making my eyes water."
          insult: '"The Magister will turn you into a stain," she says, without much hope.'
          threaten: '"I''m armed," she says, and it is nearly true.'
          farewell: She gets three steps, and has to stop and blow on her fingers.
        request: Get the pupil to explain the smoke
        requests:
          [explain the smoke, show me what is under your apron, tell me the truth about the smoke,
           I get her to explain, what are you hiding, just explain, I won't tell on you just explain,
           your apron is smoking so explain, you can tell me]
        willing: clear-zabine
        lever: >-
          "You'd have to hold it," she says, with tears in her eyes. "Just for a minute."
        meet:
          label: Hold it for her
          do: ['It is a mug with a live coal in it, and no handle.', {harm: minor}, run: bargain-kept]
          examples:
            [I hold it for her, let me carry that, I take the mug, give it to me, let me help you with that,
             hand it over, I will hold it]
        convinced:
          - >-
            {if clear-zabine: "You know, don't you? It's two years now. | "Magister Zabine hasn't raised a spark for two
            years.}
            We all know, and she doesn't know we know. Please don't let them laugh at her."
          - remember: clear-zabine
        trouble:
          - label: ashamed
            say: She has told on her teacher, and is already wishing it unsaid.
            remedy: {label: Promise the pupil that nobody will laugh, do: {run: gm-wear-down}}
        attacked: {run: outrage}
        defeated: {run: murder}
        details:
          apron:
            also: [smoke, bundle, waist]
            look: It has been patched in the same place many times, and is about to need it again.
            verbs:
              'lift, take, search': She turns away with it. "It's my lunch," she says. Her lunch crackles.
          mug:
            also: [cup]
            look: A kitchen one, with no handle.
            when: clear-zabine or pupil.met
          coal:
            also: [live coal, ember]
            look: The size of a walnut, and breathing.
            when: clear-zabine or pupil.met
    things:
      sermon:
        name: the sermon
        also: [notice, paper, placard]
        look:
          - >-
            "That Index eats those who serve it. I would see every drawer in ashes, if it sent one old woman home to
            her bed." It is signed Cuddy, and is a week old.
          - remember: sus-cuddy
        reveals:
          - say: >-
              It doesn't read like a threat. Under the last line he has written a woman's first name, and scratched it
              out.
            remember: sus-cuddy
        details:
          nail:
            also: [nails]
            tags: [metal]
            look: Driven in a good deal further than it needed to be.
        verbs:
          read:
            do:
              - >-
                "That Index eats those who serve it. I would see every drawer in ashes, if it sent one old woman home
                to her bed." It is signed Cuddy, and is a week old.
              - remember: sus-cuddy
          'take, pull, remove': It would take the door with it.
    costs:
      - for: [searching, talking, risking]
        say: A procession of some god or other closes the street for an hour.
        advance: bench
      - for: [searching, talking, risking]
        say: A minor god of doorsteps takes against you.
        disadvantage: hero
    hard:
      - for: [talking, searching]
        when: not scene.fight
        once: yes
        say: A god whom you have never heard of answers your question, at length, wrongly.
        advance: bench
      - for: searching
        when: not scene.fight
        once: yes
        say: You look behind the wrong altar, and have to stay for the service.
        advance: bench
      - for: talking
        when: not scene.fight
        say: You have raised your voice on holy ground, and are shushed from forty doors.
        disadvantage: hero
      - for: risking
        when: not scene.fight
        say: The cobbles are glazed with candle wax, and it is a long hill.
        harm: minor
    figurative: [ground]
    verbs:
      listen: Six kinds of chanting, and somebody beating a carpet.
      smell: Incense and bins. Close to, scorched cotton.
      pray: Several gods look up hopefully. It would be unkind to choose.
    details:
      school:
        name: the Green School
        also: [green school, school door, door]
        tags: [stone]
        look: Green marble, and much too big. Its chimneys have no soot on them but one.
        exit: school
        verbs:
          knock: '"It is open," says a voice that once boiled a harbour.'
      flame:
        also: [carving, carved flame]
        tags: [stone]
        look: Six feet high. Somebody has been touching it up with green paint.
      hospice:
        also: [hospital, hospice door]
        tags: [stone]
        look: Long, low and scrubbed. The door is full of old nail holes.
        exit: hospice
        verbs:
          knock: '"Is it bleeding?" somebody shouts. "Then come in."'
      shrine:
        also: [mislay's shrine, shed]
        look: You can't see it while you are looking for it.
        exit: shrine
        verbs:
          seek out:
            label: Look for Mislay
            secret: yes
            about: [I look for Mislay, look for this Mislay, I search for Mislay's shrine, I try to find Mislay]
            go: shrine
      bins:
        also: [bin, dustbins, rubbish]
        pronoun: they
        look: One to a temple. The god of plenty's has a lock.
        verbs:
          'search, open': Candle ends and wilted garlands. Whatever was really lost has gone on behind, to Mislay.
      tower:
        name: the bell tower
        also: [bell tower, belfry, shadow]
        tags: [stone]
        look: Three hundred steps high. There is a small figure at the top, with her back to you.
        exit: tower
      temples:
        also: [gods, houses, chimneys, doorsteps]
        pronoun: they
        look: Forty or so, wall to wall, each with its god's name over the bell pull.
      street:
        also: [road, cobbles]
        tags: [stone]
        look: Steep and cobbled. A line of little scorches runs from the market to the Green School's side door.
      scorches:
        also: [scorch marks, line of scorches]
        pronoun: they
        look: Hundreds, a pace apart, and each about the size of a dropped spark.
    exits:
      school:
        label: Go to the Green School
        also: [school, green school]
      hospice:
        label: Go to the hospice
        also: [hospice, hospital, infirmary]
      shrine:
        label: Go to Mislay's shrine
        also: [shrine, temple]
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

facts:
  zabine-out: Zabine's night. She went out while the Index burnt, and came home at dawn with ash on her hem.
