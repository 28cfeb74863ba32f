scenes:
  cell:
    title: The Tide Cell
    tags: [underground, water]
    say:
      - >-
        Twenty steps down, the walls are hung with weed to the ceiling. Pim stands behind the bars with his half of
        the tally in his fist, and a crab at his feet. The warder sits on the highest dry step, and beyond her a water
        gate lets in the light and the sea.
    again: >-
      {cycle: Pim looks at your hands first, and then at your face. | Pim is explaining something to the crab, and
      stops.}
    answers:
      hidden: Pim is keeping a secret, and it isn't his own.
      useful: The bars are rotten where the tide works at them.
      lately: Somebody large has stood at the top of the steps several times, and not come down.
      next: The weed shows it. The spring tide goes to the roof.
      charge: The warder, who would like an excuse to be kind.
      beware: He will agree with anything that you suggest. Let him tell it himself.
    also: [cell, gaol, jail, prison, dungeon, lockup, cells]
    verbs:
      listen: Knitting needles, and the sea trying the gate.
      smell: Low tide and wet wool.
    details:
      weed:
        also: [seaweed]
        look: It is alive all the way up.
      walls:
        also: [wall]
        pronoun: they
        tags: [stone]
        look: Sweating, and crusted with small mussels.
      steps:
        also: [step, stairs, dry step]
        pronoun: they
        tags: [stone, seat]
        look: 'Twenty, and {if bench.clock >= 6: six | twelve} of them dry.'
        exit: quay
      water-gate:
        also: [gate]
        tags: [metal]
        look: An iron lattice, for letting in the sentence.
        verbs:
          'open, unlock': It has no lock, and no hinge. It is only the bars that have rusted.
      sea:
        also: [water, tide, light]
        tags: [water]
        look: >-
          {if bench.clock >= 6: It doesn't go right out any more. | It comes in, looks round, and goes out again.}
      skiff:
        also: [boat]
        tags: [distant]
        look: It is tied just outside the water gate, and somebody has left the oars in it.
      crab:
        also: [admiral]
        look: Small and green, with one claw. It could leave at any time.
        verbs:
          'take, pet, touch': >-
            "He doesn't like it," says Pim, just too late.
      ceiling:
        also: [roof]
        tags: [distant]
        look: There are fingerholds up there, worn smooth, and a square of thick glass.
    people:
      pim:
        name: Pim
        pronoun: he
        also: [boy, lamp-boy, lad, prisoner, kid, child]
        toughness: weak
        harm: minor
        morale: yields
        tags: [helpless]
        look: Small for twelve. He has named the crab.
        talk:
          - say: >-
              "I was asleep in the oil store. I smelt it and ran up, and her door was locked and the key was gone. I
              could hear her." He swallows. "I went for a chair to hit it with. The chair broke, and then the smoke
              got me."
            about:
              [the fire, that night, what happened, where were you, her door, the chair, the oil store,
               tell me about the night of the fire, walk me through it, your side of the story, what do you remember,
               two nights ago, how did you get out, did you try to save her, what woke you, what were you doing there,
               where do you sleep, what did you do then]
            remember: clue-locked
            topic: night
            label: the night of the fire
            again: '"Locked, and no key. And then the chair broke."'
          - say: >-
              "I slipped, running. The passage was wet. It was boots, big ones, and they didn't come from the stairs,
              they came out of the wall. I told the Bench, and they wrote down 'lies'."
            about:
              [the passage, boots, footprints, did you see anyone, anything strange, was anyone else there,
               was somebody else in the building, bootprints, did you see anybody else, anyone else that night,
               did you notice anything odd, any strangers about, wet floor, why did you slip, did you see who did it,
               any sign of an intruder, was there anybody else about, was anyone around]
            remember: clue-wet
            topic: boots
            label: whether anyone else was there
            again: >-
              "Big wet boots, out of the wall. It isn't lies."
          - when: clue-blind and not pim.confided
            say: >-
              "You know, then," he says, and his shoulders come down. "I read her the new cards. Only me and Brother
              Cuddy knew. Anyone else would've thought that room was empty."
            about:
              [she was blind, I know she was blind, her sight, who else knew, blindness, she had lost her sight,
               eyesight, was she going blind]
            topic: blind
            label: the Keeper's eyes
            again: '"Only me and Brother Cuddy."'
            mark: {pim: convinced}
            evidence: clue-blind
          - when: bench.clock >= 6
            say: >-
              "It's all right till it gets to your ears," he says. "Then it's loud."
            topic: water
            label: the water
            about: [how high does it come, the last tide, is it cold, how deep is it]
            again: >-
              "It's the loud I don't like."
        details:
          half-tally:
            also: [his tally, his half, fist]
            look: He has held it so hard that the notches are in his hand.
        topics:
          name: >-
            "Pim. It's not short for anything. There wasn't time."
          work:
            about: [what did you do at the library, your duties]
            say: '"Lamps. Two hundred and six, fill and trim. I never spilt."'
          health:
            about: [are you cold, how are you coping, do you need anything]
            say: >-
              "{if bench.clock >= 6: I can't feel my feet, so that's better. | I'm all right. Tell Mum I said it like I
              meant it.}"
          here: >-
            "It's not so bad when it's out. That corner's the best."
          guilt:
            label: whether he did it
            about:
              [did you do it, did you start the fire, are you innocent, did you kill her, why do they blame you,
               are you guilty, did you set it, are you the murderer, did you have anything to do with it,
               were you involved, are you the arsonist, did you start it, was it you, was it an accident,
               did you knock over a lamp, did you leave a lamp burning, why were you arrested]
            say: '"No." He thinks. "They asked so many times I did wonder. But no."'
          keeper:
            label: the Keeper
            about:
              [thrale, what was she like, did you like her, the victim, your mistress, did you know her well,
               the dead woman, the old librarian, what sort of person was she, did you get along with her,
               was she liked, do you miss her, was she kind to you, did she treat you well, your boss]
            say: '"She was horrible about commas. She kept me the top of her egg."'
          secret:
            label: what he is holding back
            about:
              [your secret, what are you hiding, what did you swear, her lamp, why was the room dark, the secret,
               are you keeping something back, what are you not telling me, whose secret is it,
               who are you protecting, is there something else, what did you promise the keeper, your promise]
            say: >-
              "Nothing," he says, and goes red. "It's not mine." He might be coaxed.
            when: not clue-blind
            mark: {pim: hinted}
          kept:
            label: the secret
            secret: yes
            about:
              [your secret, the secret, what are you hiding, what did you swear, her lamp, why was the room dark,
               are you keeping something back, what are you not telling me, is there something else,
               what did you promise the keeper, your promise]
            when: clue-blind
            say: >-
              "It was only her eyes, and you've got that. I haven't another."
            mark: {pim: convinced}
          sworn:
            label: what you swore to keep
            about:
              [your secret, the secret, what are you hiding, what did you swear, her lamp, why was the room dark,
               what he is holding back, are you keeping something back, what are you not telling me,
               whose secret is it, who are you protecting, is there something else, I have sworn, so what is it,
               now tell me, was the keeper blind, could she see, why did she sit in the dark]
            when: pim.sworn and not clue-blind
            run: pims-secret
            mark: {pim: convinced}
          who-knew:
            label: who else knew
            about:
              [who else knew, who knew she was blind, she was blind, her sight, did anyone else know, her eyesight,
               how did she manage]
            when: pim.confided
            say: >-
              "Only me and Brother Cuddy. I read her the new cards. Anyone else would've thought that room was empty."
          oil:
            label: the oil
            about:
              [the can of oil, did you steal oil, lamp oil, the present, why did you take the oil,
               why did you have oil, why did she not need oil]
            say: >-
              "She said take it home. She said she had no use for it." {if clue-blind: He shrugs. "Well, she hadn't."
              | He shuts his mouth.}
          key:
            label: her key
            about:
              [the key, where is the key, what did the key look like, who locked the door, the clover,
               did you have a key, who else had a key, was it usually locked, did you lock her in]
            say: >-
              "It lived in the door, outside. It's got a clover on the end. I used to do it with the brass."
            remember: clue-key
          heard:
            label: what he heard
            about:
              [what did she say, did she call out, her voice, her last words, did you hear anything,
               did you hear voices, was she screaming, was she still alive]
            after: night
            say: >-
              "She wasn't screaming. She was telling somebody off." He looks at the crab. "Then she was."
          wall:
            label: the place in the wall
            about:
              [which wall, where did the prints start, the hatch, the shaft, how big were the boots, out of the wall,
               whose boots, where did they lead, a man's boots, what iron bit, show me where, what size]
            after: boots
            say: '"Low down, by her door, where the iron bit is. Both my feet went in one."'
          believed:
            label: the way in
            about:
              [I found the way in, I believe you about the boots, someone climbed from the cistern,
               there is a hose shaft, I believe you, you were telling the truth]
            evidence: [clue-hatch, clue-rungs, clue-plan]
            say: >-
              "So it's not lies," he says. "Can they cross it out?"
          shawl:
            label: the shawl
            about: [yellow shawl, what was she wearing, did she have a shawl, the parcel, her clothes]
            say: >-
              "She hadn't got a shawl. She wore grey, and was cold."
          inspection:
            label: the inspection
            about: [who does the inspection, is it the inspection already, wet feet, she knew his step]
            evidence: clue-words
            say: >-
              "That's the Captain, with his ladder. It's not till spring. She knew everyone by their feet."
          captain:
            label: Captain Brandreth
            about:
              [brandreth, the captain, the buckets, who carried you out, the large man on the steps, who rescued you,
               who found you, firemen, firefighters, fire crew, fire chief]
            say: >-
              "He carried me out. He kept saying, I didn't know, I didn't know there was a boy."
          loame:
            label: Mr Loame
            about: [loame, the under-keeper, the audit, stolen books]
            say: '"He gives me a penny not to see him go home."'
          cuddy:
            label: Brother Cuddy
            about: [cuddy, the priest, the sermon, the doctor]
            say: '"He shouts at her, and then he stands outside for a bit."'
          zabine:
            label: the Magister
            about: [zabine, the witch, the quarrel, green fire]
            say: '"She comes every month for the same book. She warms her hands on my lamps."'
          who:
            label: who he thinks did it
            about:
              [who did it, suspects, who do you suspect, did she have enemies, who do you think did it,
               who is behind it, who started the fire, any theories, who had a grudge, who wanted her dead,
               who else could have done it, who should I question]
            say: >-
              "Everyone was scared of her. But you don't burn people you're scared of, you just bring the book back."
          guess:
            label: her eyes
            secret: yes
            about:
              [was the keeper blind, could she see, her eyesight, why had she no spectacles,
               why did the keeper have no lamp, why did she sit in the dark]
            when: not clue-blind and not pim.sworn
            say: He shuts his mouth so hard that his ears move. "I swore," he says. "You'd have to swear too."
            mark: {pim: hinted}
          square-key:
            label: the square key
            secret: yes
            about: [who has a square key, who has the key for the hatch, who can open the hatch]
            say: '"Not us. Ours are all round. I never knew it opened."'
          mum:
            label: his mother
            about:
              [your mother, your mum, the bread, any message, home, your mother sent me, she is worried about you,
               your parents, shall I tell her anything]
            say: >-
              "Tell her to stop doing the bread. It all lands in the wet, and I have to say it didn't."
          crab:
            label: the crab
            about: [your crab, what is the crab called, the crab's name, your pet]
            say: >-
              "Admiral. He'll be all right, at least."
          escape:
            label: getting out
            about:
              [escape, the bars, the skiff, the water gate, could you run, can you squeeze through,
               shall I break you out, run away with me]
            say: >-
              "Then they'd think I did it."
          warder:
            label: the warder
            about:
              [the guard, the gaoler, her knitting, how do they treat you, is she kind to you, are they feeding you]
            say: >-
              "She says it's for her nephew. She keeps holding it up against me."
          afraid:
            label: being afraid
            secret: yes
            about:
              [don't be afraid, are you scared, be brave, it will be all right, don't worry, I will get you out,
               I am here to help you, I won't let you drown, keep your chin up, I will prove you innocent,
               you are not going to die, I'll have you out before the tide, hold on, hang on]
            say: >-
              "I'm not, much," he says. "It's just my teeth."
          voice:
            label: who she was telling off
            about:
              [who was she telling off, did you hear the other voice, what words did you hear, did anyone answer her,
               who was in there with her, who was she talking to]
            after: heard
            say: >-
              "Nobody answered. She said 'you silly man', so it was a man, and it was one she knew."
          did-not-know:
            label: what the Captain didn't know
            about: [what didn't he know, what did he mean he didn't know, why would he say that]
            after: captain
            say: >-
              "That I slept in, I suppose. I don't see why he should've." He thinks. "He was crying on my head."
        defaults:
          ask:
            - >-
              "I don't know about {said.topic}," he says, and watches your face to see if that was right.
            - >-
              "I never heard about {said.topic}. Is that one of the ones I get wrong?"
            - '"Nobody told me about {said.topic}. I only did the lamps."'
          tell:
            - '"Yes," he says at once. He would say it to anything.'
            - He tells it over to the crab, so as not to forget.
            - '"Is that one for us, or for them?"'
          show: He looks at it through the bars, politely.
          accuse: '"If you say," he says. "Everyone does."'
          refuse: >-
            "I would, only I'm in here."
          greet: '"Hello, Asker. Mind the crab."'
          thank: >-
            "That's all right. I wasn't busy."
          praise: He stands up a bit straighter, which gains him an inch.
          promise:
            do:
              when: (pim.hinted or pim.asked) and not pim.sworn and not clue-blind
              do:
                - '"On the tally?" he says. You fit your half to his, and swear. He puts his mouth to the bars.'
                - mark: {pim: sworn}
                - run: pims-secret
                - mark: {pim: convinced}
              otherwise: '"On the tally?" he says.'
          apologise: >-
            "It's all right. It's not you that's coming in."
          insult: He nods, and looks at the water.
          threaten: He steps back, as far as there is.
          farewell: >-
            "You'll come back, though? Either way?"
        requests:
          [tell me your secret, you can trust me with it, tell me what you are hiding, I need the whole truth,
           tell me the secret, I coax Pim, you can tell me, out with it, trust me, your secret is safe with me]
        request: Coax Pim into giving up his secret
        willing: clue-blind or pim.sworn
        lever: >-
          "I swore," he says. "You'd have to swear too, and not tell even if it would get me off."
        meet:
          label: Swear to Pim on the tally
          do:
            - You fit your half to his through the bars, and swear.
            - mark: {pim: sworn}
            - run: bargain-kept
          examples:
            [I swear on the tally, I swear not to tell, I promise to keep the secret, fit my half of the tally to his,
             I swear, I swear it, I give you my word, I won't tell anyone, cross my heart, I take the oath]
        convinced: {run: pims-secret}
        trouble:
          - label: ashamed
            say: It was the one thing that he had left to keep, and he won't look at you.
            remedy: {label: Tell Pim that he did right, do: {run: gm-wear-down}}
        attacked: [run: outrage, shock: major]
        defeated: {run: murder}
      warder:
        name: the warder
        pronoun: she
        also: [guard, gaoler, jailer]
        toughness: ordinary
        harm: major
        armour: 1
        morale: yields
        threat: bench
        look: She has a boathook, and has been knitting something in a boy's size without admitting it.
        talk:
          - say: >-
              "I've had forty through here," she says. "The ones who did it sleep. He doesn't."
            topic: forty
            label: her prisoners
            about:
              [pim, the boy, did he do it, other prisoners, is he guilty, does he sleep, the kid,
               do you think he is innocent, is the boy guilty, do you know the lad, could a child have done it,
               was he framed, how is he holding up, has he said anything, has he confessed]
            again: >-
              "He doesn't sleep."
        details:
          boathook:
            also: [hook]
            look: For afterward.
          knitting:
            also: [needles, jersey]
            look: A jersey. She is hurrying the second sleeve.
          stool: >-
            {if warder.convinced: Pim is standing on it. | Three legs, and hers. It would give him a foot, if she were
            asked.}
          wool: Oiled, as for a fisherman.
          coal-box:
            also: [box]
            look: '{if warder.convinced: Under the stool, under Pim. | Empty, and stout enough to stand on.}'
        topics:
          name: '"Gudgeon. Warder, on duty."'
          work:
            about: [do you like your job, how can you do this]
            say: >-
              "I see they stay, and then I see they're fetched."
          health: '"It gets in the knees."'
          here: >-
            "Nobody's killed here. They're just kept, and the sea comes."
          knitting:
            label: her knitting
            about: [the jersey, what are you knitting, who is it for, the wool, what are you making, is that for Pim]
            say: >-
              "Nephew," she says. She hasn't one.
          tide:
            label: the tide
            about:
              [how long has he got, the spring tide, how high does it come, the water, the weed,
               how much time is left, when is the execution, how many days, when will he drown,
               how long until the tide, does the cell flood]
            say: >-
              "{if bench.clock >= 8: Next but one, I'd say. | You've a few yet. It gains a hand each time.}"
          visitors:
            label: visitors
            about:
              [who has been here, who visits, the large man, the captain, his mother, has anyone come to see him,
               anyone been asking after him]
            say: >-
              "There's a big man comes to the top step. I know his boots. He's not got to the second yet."
          bars:
            label: the bars
            about:
              [the keys, let him out, escape, the skiff, the water gate, the rust, can you unlock the cell,
               release him, open the cell, could he get out, set the boy free]
            say: >-
              "There's no key, it's rivets. I've reported that rust nine years running, and I've stopped."
          bench:
            label: the Bench
            about:
              [the court, the justiciar, the judges, more time, the sluice, can it be delayed, who can stop this,
               who sentenced him]
            say: >-
              "Ask the old lady about the sluice. She can't offer."
          big-man:
            label: whose boots they are
            about: [whose boots are they, who is the big man, which big man, is it the captain]
            after: visitors
            say: >-
              "Fire boots, resoled with hose. I've not looked higher. It seemed to be what he wanted."
          sluice:
            label: the sluice
            about: [what sluice, what does the sluice do, can the sluice be shut, who is the old lady]
            after: bench
            say: >-
              "It holds off one tide. The Justiciar can have it shut, upstairs, if she's petitioned."
        defaults:
          ask:
            - >-
              "Purl," she says. "I'm not to discuss {said.topic}."
            - >-
              "I wouldn't know about {said.topic}. That's upstairs' business."
          tell: >-
            "Tell them upstairs. I'm only the damp end."
          show: '"You can keep that on you."'
          accuse: >-
            "I've been on this step since the frost."
          refuse: '"More than my place is worth. Ask me something smaller."'
          greet: '"Asker. Mind the ninth step."'
          thank: >-
            "I've done nothing, and you can tell them so."
          apologise: '"It takes people that way, down here."'
          insult: She drops a stitch, and holds you responsible.
          threaten: She moves the boathook to her other knee.
          farewell: '"Be quick, whatever it is."'
        requests:
          [give him something to stand on, let him have your stool, can you get the boy out of the water,
           lend Pim the coal box, keep him dry, give the boy your stool, raise him above the water]
        request: Get the warder to find Pim something to stand on
        convinced:
          - She drags in her own stool, and then the coal box. It is worth a tide to him.
          - setback: bench
        attacked: {advance: bench}
    things:
      bars:
        name: the bars
        also: [cage, cell door]
        look: Rust has eaten them thin at the waterline. A skiff is tied outside the water gate.
        reveals:
          - say: >-
              The two nearest the water gate would come away, once a few more tides have worked at them. That would
              make him free, but not innocent.
        actions:
          break-out:
            label: Abandon the case, and break Pim out
            intent: danger
            approach: force
            examples:
              [I break the bars, I free Pim, I help the boy escape, I bend the bars and run with him,
               wrench the bars loose, bust him out, pry the bars apart, kick out the rusty bars,
               escape with Pim in the skiff]
            when: bench.clock >= 6 or warder.defeated
            do:
              choose:
                ask: Two bars come away. If he runs now, he is guilty for life.
                options:
                  hold: Wedge them back, and go on asking
                  run: {label: Take him out by the water gate, means: this ends the story, do: {ending: the-water-gate}}
        pronoun: they
        tags: [metal]
        verbs:
          'open, unlock': The door was riveted shut behind him. That is the custom.
          'break, pull':
            when: bench.clock < 6 and not warder.defeated
            say: They grate, and hold, and the warder coughs. A few more tides would do it.
        details:
          rust:
            also: [waterline]
            look: It comes off in leaves.
    costs:
      - say: A wave comes through the gate, and Pim stands on his toes without breaking off what he was saying.
        once: yes
        shock: minor
        for: [talking]
      - say: The tide is over the bottom steps, and you have to wait to get out.
        advance: bench
        for: [searching, talking, risking]
      - for: [searching, risking]
        say: You go in to the thigh, and it is very cold.
        disadvantage: hero
    hard:
      - when: not scene.fight
        once: yes
        say: You put it badly, and Pim asks whether it is quick.
        shock: minor
        for: [talking]
      - for: [talking, searching]
        when: not scene.fight
        say: The sea booms in the gate, and you have to begin again.
        disadvantage: hero
      - for: [searching, risking]
        when: not scene.fight
        say: You slip on the weed, and count several steps with your back.
        harm: minor
      - for: [risking]
        when: not scene.fight
        say: The noise carries up through the glass, and somebody makes a note.
        advance: bench
    exits:
      quay:
        label: Go to Assize Quay
        also: [quay, assize quay, harbour, back, out, outside, up]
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

routines:
  pims-secret:
    when: not pim.confided
    say: >-
      {if clue-blind: "You know about her eyes, don't you? That's all it was. She had it by heart, and she sat in
      there every night in the dark, going through the drawers with her fingers." | "She couldn't see. They'd have put
      her out if they knew. She had it all by heart, and she sat in there every night in the dark, going through the
      drawers with her fingers."}
    remember: [clue-blind, clue-dark]
    mark: {pim: confided}
    otherwise: '"That''s all of it," he says. "You swore, mind."'
