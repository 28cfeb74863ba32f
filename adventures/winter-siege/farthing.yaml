followers:
  farthing:
    name: Farthing
    pronoun: he
    also: [deserter, drummer, lew]
    about: A deserter from the other side. He is a good shot and a quick talker, and nobody will sit next to him.
    when: not rusk-away and not farthing-away
    cost: being trusted where people can see it
    instinct: to tell people what they want to hear
    harm: major
    tags: [ranged]
    helps: {crossbow: [ranged], plausible: [persuade], light-footed: [danger]}
    hinders: {underfed: [melee, defend]}
    fears: scene.underground or pike-camp.here
    resists: target.townsfolk and (roll.melee or roll.ranged)
    dislikes: target.pike and (roll.melee or roll.ranged)
    refuses: target.beast and (roll.melee or roll.ranged)
    look: >-
      Nineteen, in a grey coat turned inside out. He was a drummer with the Pikes until he came over the ice a week ago.
      He smiles at people before they have looked at him.
    reveals:
      - For a man who ran away in the dark, he brought a spare pair of socks.
    talk:
      - topic: hobs
        label: the crossbowmen
        about:
          [the crossbowmen, who is shooting, do you know them, hob, the men on the sledge, how do we stop them,
           who shot her, the archers, the shooters, the snipers, friends of yours, will they run,
           what do we do about them, should we shoot back]
        when: lake-wall.here and marksman.standing
        say: >-
          "That's Hob and Little Hob," says Farthing. "They'll stop if it gets difficult. They've not been paid since
          harvest."
        remember: knows-unpaid
        again: >-
          "They'll stop if it gets difficult. Unpaid, you see."
      - topic: watches
        label: how you are doing
        about:
          [how am I doing, the watches, how does this work, how much time do we have, am I doing well,
           what should we see to first, what is most urgent, which errand, what are our priorities, what is a watch]
        when: hall.here
        say: >-
          "You're doing marvellously," says Farthing. "Only there's two watches in a day, and three things wrong, and
          the one you leave gets worse. But marvellously."
        again: '"Two watches, three troubles. Marvellously, though."'
      - topic: alderman
        label: how Pask is standing
        about:
          [pask, the alderman, is he lying, is he hiding something, the end wall, the grain, where is the missing grain,
           do you believe him, a false wall, he is hoarding food, why is that wall so clean, only nineteen sacks,
           the ledger, notice anything, what do you think of him, what do you make of him]
        when: granary.here and not barley-shared
        say: >-
          "I'd never call an alderman a liar," says Farthing. "But that's how I stand, when there's something behind
          me."
        remember: knows-hoard
        again: '"Something behind him. I only mention it."'
      - topic: pin
        label: the portcullis
        about:
          [the portcullis, the pin, the water gate, how do we stop the raiders, the arch, can we drop it,
           how do we shut the gate, the grate, any weak spots, how would they get in]
        when: staithes.here or water-gate.here
        say: >-
          "That portcullis pin's the only thing holding it up," says Farthing. "I happened to notice. I notice all
          sorts."
        again: '"One pin. I just happened to notice."'
      - topic: nobody
        label: whom he hears
        about:
          [who do you hear, is anyone calling you, the voices, the dead, have you lost anyone,
           do you know any of them, can you hear them, is anyone here for you, the corpses]
        when: tallow-row.here or net-loft.here
        say: >-
          "Nobody's calling me," says Farthing. "I did listen. You'd think there'd be one."
        again: >-
          "Still nobody," says Farthing. "It's restful, really."
      - topic: boy
        label: Marrit's trouble
        about:
          [marrit, the baker, her son, col, why is she angry, where is her boy, is her son alive, what is her problem,
           what did you tell her]
        when: bakehouse.here and not hostages-home
        say: >-
          "Her boy's in the cage by the horse lines," Farthing murmurs. "I told her he's getting meat. Don't say
          different."
        remember: knows-hostages
        again: '"In the cage. Getting meat, if she asks."'
      - topic: roomy
        label: how he likes it down here
        about:
          [the tunnel, are you scared of the dark, do you mind being underground, the roof, small spaces,
           are you claustrophobic, you look pale, why are your eyes shut, do you want to go back up]
        when: countermine.here or drain.here
        say: '"Lovely," says Farthing, with his eyes shut. "Roomy."'
        again: '"Airy, even," says Farthing.'
      - topic: bought
        label: Captain Dray
        about:
          [dray, the captain, how do you know her, what is she to you, will she hang you, your old boss,
           how did you get your name, does she recognise you, will she want you back, what is dray like,
           can she be bought]
        when: pike-camp.here
        say: >-
          "She bought me off a parish for a farthing," he says. "She's never once said I wasn't worth it. It's the
          kindest thing I've got."
        again: '"A farthing. And she had the change ready."'
      - topic: feet
        label: the tusker
        about:
          [the tusker, the beast, nan, how do we stop her, how do we calm her, the song, the mammoth, the elephant,
           the animal, is she dangerous, what is her name, does she know you, can we free her, the chain,
           the plate on her eyes, does it hurt her, has she a weakness, what does she like,
           what is hush the barley, the lullaby]
        when: (horse-lines.here or lake-gate.here) and not nan-loose
        say: >-
          "I used to do her feet," says Farthing. "Nan, she's called. She goes down on her knees for Hush the Barley,
          any key you like."
        remember: knows-nan
        again: >-
          "Hush the Barley. She's not fussy about the words."
      - topic: all-right
        label: whether it will be all right
        about:
          [will it be all right, will we live, will we make it, are we going to die, tonight, what are our chances,
           will we see the morning, is this the end]
        when: last-fire.here
        say: >-
          "It'll be all right," says Farthing. Then he says, "I don't know that. Sorry."
        again: >-
          "I still don't know," says Farthing.
    unbidden:
      - when: scene.town and not scene.fight and queue.active
        once: yes
        say: Farthing has told a frightened man that there will be double bread tomorrow, on your authority.
        run: stir-queue
      - when: scene.town and not scene.fight
        once: yes
        say: A child asked Farthing whether it might really be her father knocking, and he couldn't bear to say no.
        advance: guest
      - when: scene.fight and not foe.mindless and not foe.beast
        say: Farthing stands up with his hands open, to explain that everyone here wants the same thing. They don't.
        hurt: {farthing: minor}
      - when: not scene.fight
        once: yes
        say: Farthing has promised someone your dinner. They are so grateful that you hand it over.
        lose: supplies
    pay:
      - when: scene.town and not night and queue.active
        do:
          - >-
            "You've a lot of keys to carry," says Farthing. "I could take a small one. It needn't open anything much."
          - choose:
              ask: People are watching. Do you give a deserter a key?
              options:
                give:
                  label: Give him the key of the postern
                  means: the Bread Queue advances
                  do:
                    - >-
                      Somebody spits. Farthing has read the label, and for once he has nothing ready to say. He hangs it
                      outside his coat, and holds it when he walks so that it won't swing.
                    - mark: {farthing: keyed}
                    - run: stir-queue
                keep:
                  label: Keep the ring whole
                  do:
                    - '"Very wise," says Farthing warmly.'
                    - stop: yes
        about:
          [I give Farthing a key, I trust him with the postern key, I hand him one of the keys,
           I entrust the keys to Farthing, I make Farthing my deputy, I let him hold the keys]
      - when: scene.town and not night
        do:
          - >-
            Some flour has gone missing, and four men have Farthing against a wall. He has already confessed, to be
            pleasant. You were with him at the time.
          - choose:
              ask: They want to hit somebody. What do you do?
              options:
                stand:
                  label: Say that whatever he did, you did
                  means: you take the beating with him
                  do:
                    - >-
                      They are too weak to keep it up for long. Afterwards you sit side by side in the snow. "I didn't
                      take it," says Farthing, trying out how it sounds.
                    - harm: {severity: minor, piercing: yes}
                    - disadvantage: hero
                keep:
                  label: Break it up, and take no side
                  do:
                    - He thanks you. He thanks them too.
                    - stop: yes
        about:
          [I stand up for Farthing, I defend him in front of them, I take his side, I speak up for Farthing,
           Farthing is one of us, I tell them to leave Farthing alone]
      - when: scene.town and not night
        do:
          - >-
            "There's a lad in the Pikes who'd slow things down if I asked," says Farthing. "I'd have to go over by
            myself. You'd have to tell the sentries I was coming back."
          - choose:
              ask: Do you give your word for him?
              options:
                vouch:
                  label: Tell the sentries that he is coming back
                  means: the Duke's men advance, as he is bound to let something slip
                  do:
                    - >-
                      It is a long hour, and the sentries spend it looking at you. He comes back. The lad was dead, and
                      Farthing got talking, but he came back, and he makes sure that each of them has noticed.
                    - run: press-army
                keep:
                  label: Keep him where you can see him
                  do:
                    - >-
                      "No, I wouldn't either," he says.
                    - stop: yes
        about:
          [I vouch for Farthing, I give my word for him, I let him go over to the Pikes alone,
           I tell the sentries that he can be trusted, I answer for Farthing, I send him on an errand alone]
      - when: hero.supplies
        say: You hand Farthing your pack to look after, in front of everyone, and don't count it afterwards. It is lighter.
        lose: supplies
        about:
          [I let Farthing carry my pack, I give him my pack to look after, I trust him with the food,
           I put Farthing in charge of the supplies, I hand him my purse]
      - say: >-
          You tell Farthing, {if horse-lines.here: under the sheet | so that it carries}, to walk behind you with the
          crossbow wound. He has never been so careful in his life. The place between your shoulders itches.
        disadvantage: hero
        about:
          [I let him walk behind me, I ask Farthing to watch my back, I turn my back on his crossbow,
           I trust you with my life, I let Farthing cover me]
      - say: >-
          Farthing asks what you are most afraid of, and you tell him, although he is the last person who could keep it
          to himself. So far as you ever learn, he does.
        shock: minor
        about:
          [I tell Farthing a secret, I confide in Farthing, I tell him what I am afraid of, I open up to Farthing,
           I share my fears with him]
      - when: farthing.guest
        anywhere: yes
        about: [I sit next to Farthing, I eat my dinner beside him, I share a meal with him]
        say: >-
          You sit down next to Farthing, in full view, and eat out of the same tin. He keeps leaving you the good bits,
          and looking round to see who has noticed.
      - when: farthing.guest
        anywhere: yes
        about: [I put Farthing in charge of the watch, I let him keep watch while I sleep, I leave him on guard]
        say: >-
          You say aloud that Farthing has the watch, and shut your eyes. You don't sleep a wink, but you keep them shut,
          and he stands there like a man holding a full basin.
    bond:
      - when: farthing.loyalty >= 2 and first-dusk.visited
        do:
          - >-
            "I didn't desert," says Farthing. "I was sent, to open a door on the last night. They said I had the face
            for it." He waits to be hit. Then he tells you where their ladders are kept, that nobody has been paid, and
            what the tusker likes sung to her.
          - remember: [knows-unpaid, knows-nan]
          - mark: {farthing: confessed}
          - run: ease-army
      - when: farthing.loyalty >= 3 and second-dusk.visited
        do:
          - >-
            "Your plan's bad and you look terrible," says Farthing, and lets out a long breath. "There. I've never done
            that." He has made a drum out of a sieve and somebody's dog. "There's a call that means come in, there's a
            fire. A Pike has to answer it, if he believes the drummer."
          - mark: {farthing: honest}
      - when: farthing.loyalty == 0 and farthing.spent
        say: Farthing has begun agreeing with you before you finish speaking.
      - when: farthing.neglect >= 6 and farthing.loyalty < 3
        say: >-
          Farthing has been some time without a sign that anyone trusts him. "I don't mind eating on the stairs," he
          says, apropos of nothing. "You get a good view of the doors."
      - when: farthing.neglect >= 8 and farthing.loyalty >= 1 and farthing.loyalty < 3 and not last-fire.here
        say: Farthing, still untrusted, has turned his coat grey side out again. He says that it's warmer that way.
        loyalty: {farthing: -1}
      - when: farthing.neglect >= 10 and farthing.loyalty == 0 and scene.town and not last-fire.here
        do:
          - >-
            Farthing says that he won't be a moment. The postern is open for a quarter of an hour before anyone finds
            it, and thirty people die getting it shut.
          - mark: {farthing: turned}
          - leave: farthing
          - add: {souls: -30}
          - run: press-army
      - when: farthing.guest and farthing.loyalty >= 2
        anywhere: yes
        say: >-
          "I was sent to open a door once," says Farthing, "and I didn't. It's the only thing that I've ever not done. I
          get it out and look at it."
      - when: farthing.guest and farthing.loyalty >= 3
        anywhere: yes
        say: >-
          "I don't like turnips," says Farthing suddenly. "I've been having seconds for nineteen years." He walks along
          for a while, finding out what else.
      - when: farthing.guest and farthing.loyalty == 0
        anywhere: yes
        say: Farthing has been telling you how well it is all going. He has his spare socks in his pocket.
      - when: farthing.neglect >= 9 and farthing.loyalty == 0 and not (farthing.guest or last-fire.here)
        say: >-
          Farthing has been asking who has the postern at night. "If anyone was thinking of trusting me with something,"
          he says, "today would be a good day."
    spent:
      - when: farthing-away
        say: >-
          "Me?" says Farthing. "In charge? They'll love that." He is sick over the parapet, tidily, and goes.
      - when: farthing-away
        say: '"Nothing easier," says Farthing. He leaves you his spare socks.'
      - '"Happy to," says Farthing. It is the worst lie that you have heard him tell, and he does it anyway.'
      - Farthing stops smiling. Without it he looks about twelve, and he does as you ask.
    lost:
      - when: farthing.turned
        say: On the stair where he used to eat, he has left his spoon, washed.
        otherwise:
          - >-
            Nobody knows what to put on the marker. He told six people where he was born, and gave each the town that
            they came from.
          - shock: major
    details:
      coat:
        also: [grey coat]
        look: >-
          {if farthing.neglect >= 8 and farthing.loyalty < 3: It has been turned so often that the seams are going. |
          Inside out, it is striped like a mattress. He has unpicked the badge, and kept it.}
      crossbow: {also: [bow], look: Better cared for than he is.}
      socks:
        also: [spare socks, spare pair]
        pronoun: they
        look: Darned, and rolled the army way.
      smile:
        also: [face]
        look: It arrives first, and waits to see what you would like.
    topics:
      name:
        anywhere: yes
        say: >-
          "Farthing. It was Lew before that, but Farthing's what I fetched."
      work:
        anywhere: yes
        say: >-
          "Drummer, by trade. I can shoot a bit, and I'm very good at being agreed with. No, the other way."
      health:
        anywhere: yes
        say: >-
          {if farthing.hurt: "Never better," says Farthing, holding it shut. | {if farthing.loyalty >= 3: "Cold, hungry
          and frightened," says Farthing proudly. | "How would you like me to be?" says Farthing. "I mean, very well."}}
      here:
        do:
          - when: lake-wall.here
            say: >-
              "I came up just there, on a rope. It's nicer from this side."
          - when: hall.here
            say: >-
              "Lovely people. That's my stair, the fourth one. They've let me have it all to myself."
          - when: infirmary.here
            say: >-
              "I've told all that side that they're looking better. I'm working round."
          - when: staithes.here
            say: >-
              "They've all got gaffs, haven't they? I like a place where people keep busy."
          - when: engine-tower.here
            say: >-
              "We used to call her the Aunt. We'd an idea that she worked."
          - when: granary.here
            say: >-
              "Beautifully swept. You'd hardly know that it was for anything."
          - when: library.here
            say: >-
              "I've read all these," says Farthing. "No. I can do B, and the one like a gallows."
          - when: first-dusk.here or second-dusk.here or third-dusk.here
            say: '"You can see both lots from here. I never know which way to wave."'
          - when: water-gate.here
            say: '"I know most of those. I owe the one on the left a shirt."'
          - when: tallow-row.here
            say: >-
              "They all sound so glad to be home. I couldn't do it better myself."
          - when: bakehouse.here
            say: >-
              "It's the only place where they stand close to me. It's the queue, but still."
          - when: countermine.here or drain.here
            say: >-
              "I'm picturing a field," says Farthing.
          - when: pike-camp.here
            say: >-
              "That's my drum that she's writing on. It's bad for the skin."
          - when: net-loft.here
            say: >-
              "They've moved, haven't they? I'm happy to say that they haven't."
          - when: breach.here
            say: >-
              "It's only a small one, as breaches go. It goes on a good way, that's all."
          - when: riot.here
            say: >-
              "I could tell them that there's a ham somewhere else. It'd get us a minute."
          - when: horse-lines.here
            say: '"I slept just there, against her leg. Best billet in the army."'
          - when: mage-sledge.here
            say: '"We were told that he was doing the weather. I thought that it meant writing it down."'
          - when: lake-gate.here
            say: >-
              "It's a good gate," says Farthing. "For boats."
          - when: market.here
            say: '"He gave me a peppermint once. He thought that I was somebody else."'
          - when: last-fire.here
            say: >-
              "Somebody's sitting next to me," Farthing whispers. "Don't look. It's only the crush."
      next:
        do:
          - when: lake-wall.here
            say: >-
              {if scene.fight: "Get her through that door, and they'll go home. Whatever you think, though." | {if
              warden-lives: "The hall, I should think. They'll want to see who's got the keys." | "I'd stop her
              bleeding. She'll not last the steps."}}
          - when: (hall.here or infirmary.here) and not watches
            say: '"Bell tower. They like to see somebody go up it."'
          - when: (hall.here or infirmary.here) and watches and day == 1
            say: >-
              "You'll know best. Only that granary's short, and somebody in the library knows what's knocking."
          - when: (hall.here or infirmary.here) and watches and day == 2
            say: >-
              {if pikes-out: "The net loft, or the baker, or whoever's digging. They're all lovely choices." | "I'd see
              Captain Dray. I'd hate it, but she's six hundred of your troubles and she can add."}
          - when: (hall.here or infirmary.here) and watches and day == 3
            say: >-
              {if horse-lines.visited: "There's that poor mage, out on the ice. Or anything that you've been putting
              off." | "Horse lines. There's the cage, the chest and the old girl, all within ten yards."}
          - when: staithes.here
            say: >-
              {if ouse.convinced: "Back uphill, and start begging for sawyers." | "Get her sledge out. She's not one for
              being talked to. I tried."}
          - when: engine-tower.here
            say: >-
              {if patience.mended and turntable.overcome: "That's her done. Back to the hall?" | "Mend her and turn her.
              One's no use without the other."}
          - when: granary.here
            say: >-
              {if barley-shared: "I'd get back to the hall while they still like you." | "I'd take an interest in that
              end wall."}
          - when: library.here
            say: >-
              {if porter.overcome: {if books-burnt: "I'd go, before she turns over." | "There's only whether to burn it.
              I agree, whichever it is."} | "It wants a ticket. It's never said that it has to be a real one."}
          - when: first-dusk.here or second-dusk.here
            say: '"Pick one. You could send me to the other, if you were that short."'
          - when: water-gate.here
            say: >-
              {if staithes-held: "Bed, I'd say. The hall." | "Knock the pin out, and there's only these to deal with."}
          - when: tallow-row.here
            say: >-
              {if row-held: "The hall. Briskly." | "It's the widow. If she keeps hers shut, they all will."}
          - when: bakehouse.here
            say: >-
              {if marrit.convinced: "Back to the hall, with that loaf under your coat." | "Mend her oven, or pull her
              mill. She only believes sweat."}
          - when: countermine.here
            say: >-
              {if mine-fallen: "Up," says Farthing. "Up would be nice." | "Pull the one with the ribbon, and let me go
              first."}
          - when: pike-camp.here
            say: >-
              {if pikes-out: "Walk away slowly, as if we'd expected it." | "Give her a reason that she can write down.
              Or there's me. I'd quite understand."}
          - when: net-loft.here
            say: >-
              {if dead-settled: "Down the ladder. After you. No, after me." | "Tie them down, or read them their labels.
              People like to hear their names."}
          - when: breach.here
            say: >-
              {if wall-held: "The hall, before they ask us to carry buckets." | "Those bookcases are hanging by one
              joist."}
          - when: riot.here
            say: >-
              {if stores-held: "The hall, by a back street." | "The big one wants to be talked out of it. Or there's the
              fire, if you climb."}
          - when: horse-lines.here
            say: >-
              {if hostages-home: "Look under the chest, see to the old girl, and home." | "Cage first. Then I'd look
              under that chest, and see to the old girl."}
          - when: mage-sledge.here
            say: >-
              {if invitation.carried: "Home. Don't look at him." | "Ask him for the letter. He's longing to be asked
              something."}
          - when: drain.here
            say: >-
              "You could get them all out. They'd be nobody, after. It's not so bad, you get used to it."
          - when: third-dusk.here
            say: >-
              "Lake gate. There's only the one thing to do, for once."
          - when: lake-gate.here
            say: >-
              {if tusker.standing: {if knows-nan: "Sing to her. Please. Before you try the harpoon." | "Ask me about
              her. Please. Before you try the harpoon."} | {if scene.fight: "Tell them to go home. They're dying to." |
              "The market, and run."}}
          - when: market.here
            say: >-
              {if duke.defeated: "Up to the fire." | "Tell him that he's lost. Somebody ought to, and I never could."}
          - when: last-fire.here
            say: >-
              {if farthing.loyalty >= 3: "Hold the door, feed the fire, keep them awake. Or say the word, and I'll drum
              the Pikes in." | "Hold the door, feed the fire, keep them awake. Or be nice to her. I don't think that
              it's been tried."}
      born:
        label: where he comes from
        about:
          [where are you from, your home, your family, your parents, your past, where were you born,
           tell me about yourself, your childhood, were you an orphan, how old are you, your mother,
           where did you grow up]
        anywhere: yes
        say: >-
          {if farthing.loyalty >= 2: "A parish step. I don't know which parish. It's why I can be from anywhere." |
          "Where are you from? Well, there's a thing. Just near there."}
      trust:
        label: what he wants
        about:
          [what do you want, your cost, how can I help you, what do you need, why do you follow me,
           how do I earn your loyalty, what would make you happy, what do I owe you, why won't they sit with you,
           are you lonely]
        anywhere: yes
        say: >-
          "Oh, nothing. Only if you ever did trust me with something, it'd be nice if there were people about."
      lying:
        label: why he tells lies
        about:
          [why do you lie, are you lying, do you ever tell the truth, be honest, why do you agree with everyone,
           is that true, do you mean that, stop flattering me, what do you really think, tell me the truth]
        anywhere: yes
        say: >-
          "I don't think of it as lying. People have a sort of hole in their face where the answer goes."
      drum:
        label: drumming
        about:
          [the drum, drumming, the calls, can you play, being a drummer, the signals, what does a drummer do,
           do you miss drumming]
        anywhere: yes
        say: >-
          "Forty-one calls. It's the only thing I can say that means the same to everybody."
      shooting:
        label: his crossbow
        about:
          [your crossbow, can you shoot, can you fight, have you killed anyone, are you a good shot,
           who taught you to shoot, would you shoot your friends, what are you good at]
        anywhere: yes
        say: >-
          "I'm good at a distance. Close to, I can see what they'd prefer."
      me:
        label: what he thinks of you
        about:
          [what do you think of me, do you like me, are we friends, do you trust me, am I a good warden,
           are you angry with me, will you follow me]
        anywhere: yes
        say: >-
          {if farthing.loyalty >= 3: "You're short with people and you snore. I'd go anywhere." | {if farthing.loyalty:
          "I think that you're a born leader," says Farthing. "I did say it to the last one." | "Wonderful," says
          Farthing, to a place beside your ear.}}
      afraid:
        label: what frightens him
        about:
          [are you afraid, what are you afraid of, are you scared, fear, what scares you, are you worried,
           are you a coward]
        anywhere: yes
        say: >-
          "Only of cellars. And of being asked what I'd like."
      deserting:
        label: why he came over
        about:
          [why did you desert, why did you leave the pikes, how did you get here, your coat, whose side are you on,
           why did you run away, why change sides, why join us, why come over, why is your coat inside out,
           do you regret it, would you go back]
        say: >-
          {if farthing.confessed: "Sent, like I said. I keep going past that door, to make sure that I haven't." |
          "Conscience," says Farthing. "Or the food. Which did I tell you before?"}
      socks:
        label: his spare socks
        about: [the socks, why did you bring spare socks, you packed, you planned this]
        when: farthing.revealed
        say: >-
          {if farthing.confessed: "The captain packed them. That's what I can't get round." | "I'm a very quick packer,"
          says Farthing. The smile stays exactly where it was.}
      pikes:
        label: the Grey Pikes
        about:
          [the pikes, your old company, the mercenaries, will they attack, the army, how many are they,
           have they been paid, can we bribe the pikes, the sellswords, what are they planning, when will they attack,
           their camp, their morale, the raiders, should we parley, can we turn the mercenaries]
        say: >-
          {if pikes-out: "Sitting down, all six hundred. I've never been so proud of them." | "They're not bad. They're
          just owed. It comes to the same thing, if you're a house."}
      captain:
        label: the Pikes' captain
        about:
          [captain dray, who leads the pikes, what is dray like, can she be bought, your old boss, will dray deal,
           how do I persuade dray, what does dray want]
        when: not pike-camp.here
        say: >-
          "She'll do anything that adds up, and nothing that doesn't. You can't get round her. I've been all the way
          round."
      duke:
        label: the Duke
        about:
          [the duke, oss, what is the duke like, the duke's men, the enemy, what does the duke want,
           have you met the duke, has he a weakness, why is he attacking, how many men has he]
        say: >-
          "He says good morning to the sentries, and then looks as though he'd like it back."
      beast:
        label: the Duke's beast
        about:
          [the duke's beast, the tusker, nan, the mammoth, the elephant, the monster, the animal,
           how do we stop the beast, can it be killed]
        when: nan-loose or not (horse-lines.here or lake-gate.here)
        say: >-
          {if nan-loose: "She'll be at the tree line by now. She's never seen a tree that she was allowed to keep." |
          "She's no harm in her. It's just that there's six tons of it. Don't ask me to shoot her."}
      guest:
        label: the Guest
        about:
          [the guest, the cold, the knocking, the footprints, the little girl, the frost, what is knocking,
           who goes from door to door, why did the lake freeze, is this magic, ghosts, why do the dead walk,
           the barefoot girl, the god, the small figure]
        say: >-
          "Turns up where she's not wanted, doing other people's voices," says Farthing. "I don't know what you're
          looking at."
      count:
        label: the count
        about:
          [the count, five hundred, the slate, the assessor, the town, skarrow, can we win, what are our chances,
           how do we stand, how many can we lose, when is the count, why five hundred, is help coming,
           how many are left]
        say: '"{souls}. I asked if I was on it, and she said in pencil."'
      warden:
        label: the Warden
        about: [the warden, ketter, the keys, will she live, can she be saved, is she dying, why did she pick me]
        say: >-
          "She didn't believe a word that I said, and she let me in anyway. I've not known where to put myself."
      tibby:
        label: Tibby
        about: [tibby, the girl with the chalk, the clerk, the kid, who is the child, is tibby reliable]
        say: '"I told her that it would all come right, and she asked to see my working."'
      settling:
        label: how to settle the dead
        about: [how can we lay these dead to rest, how do we settle them, how do we keep them still]
        when: net-loft.here and not dead-settled
        say: >-
          "There's the nets," says Farthing. "Or they've all got labels. I'd lie still, if somebody knew my name."
      rusk:
        label: Sergeant Rusk
        about: [rusk, the sergeant, her book]
        say: >-
          {if rusk.lost: "She asked me how I spell it," says Farthing. "Nobody else ever has." {if death-roll.carried:
          He nods at the notebook. "There's something sticking out of that."} | "She's asked me how I spell it. Twice. I
          try not to read anything into that."}
      doctor:
        label: Doctor Anstey
        about:
          [anstey, the doctor, the infirmary, the prisoner, the vet, the horse doctor, the wounded, the captive,
           do you know the prisoner, should we help the prisoner]
        say: >-
          "He looked at my teeth and said rising five. That's one of ours that he keeps stepping over. Talks, if you're
          kind to him."
      ouse:
        label: Mother Ouse
        about:
          [ouse, the ice-cutters, the long cut, the staithes, the saws, cutting the ice, will the ice trap work,
           the old woman, the saw sledge]
        say: >-
          "I said that she didn't look a day over sixty. She's fifty-one."
      dunna:
        label: Dunna and her engine
        about:
          [dunna, the smith, old patience, the engine, the ballista, the aunt, does it still work, will it shoot,
           the big crossbow, the catapult, the turntable, can it be mended]
        say: >-
          "A fine machine. I hope that it's for frightening."
      sefa:
        label: the librarian
        about:
          [sefa, the librarian, the library, the books, the porter, should I burn the books, firewood, the brass man,
           the automaton, the robot, how do we get a ticket]
        say: >-
          {if books-burnt: "You did right," says Farthing. "I told her that you did wrong. I hope that's all right." |
          "She asked what I liked to read, and I said the same as her."}
      pask:
        label: the alderman
        about: [alderman pask, the granary, the barley, the food]
        when: not granary.here or barley-shared
        say: >-
          {if barley-shared: "All that barley, and he never had a spoonful. That's not lying as I understand it." | "I'd
          want to see him in his granary. You can't tell, away from home."}
      queue:
        label: the bread queue
        about:
          [the bread queue, the townspeople, the hunger, garth, the riot, do they hate us, will they riot, the mob,
           are people starving, morale, the rations, the torches, why are they angry]
        say: >-
          "They think the world of you," says Farthing. "I'd not go down there alone."
      baker:
        label: the baker
        about: [marrit, the baker, the bakehouse]
        when: not bakehouse.here or hostages-home
        say: >-
          "She's the only one that I've never found the right thing to say to. I think that she wants it to be true."
      widow:
        label: Widow Amory
        about: [widow amory, the widow, tallow row, davy, will she open the door, the dead boy, number nine, her son]
        when: first-dusk.visited
        say: >-
          "I'd have told her that it was him. It's as well that you've got the keys."
      mage:
        label: the Duke's mage
        about:
          [the mage, ilvane, the wizard, the invitation, who summoned the cold, the sorcerer, the letter,
           can we send it to the duke]
        say: >-
          "Nice young man. He asked me if 'cordially' was too much."
      chest:
        label: the pay chest
        about:
          [the pay chest, the duke's money, wages, the stones, the gold, is there any money in it, can the duke pay,
           should we steal it, the strongbox]
        say: >-
          {if knows-empty: "Pebbles. And I told the lads that I'd seen it open, and it was lovely." | "We were marched
          past it on Sundays. It's a very good chest."}
      drain:
        label: the old drain
        about:
          [the drain, the way out, should we run, could we escape, should we evacuate, abandon the town,
           the tunnel out, should we surrender]
        evidence: [knows-drain]
        say: >-
          "A way out, and it's a tunnel," says Farthing. "That's my luck all over. It'd save them, you know. It just
          wouldn't save Skarrow."
      lost:
        label: what has been lost
        about:
          [the staithes are lost, tallow row is lost, the granary burned, the library fell, did I choose wrong,
           was it my fault, could we have saved them, did I do right, how many did we lose]
        evidence: [staithes-lost, row-lost, stores-lost, wall-lost]
        say: >-
          {if farthing.loyalty >= 3: "You picked, and they died," says Farthing. "If you'd picked the other, the others
          would have." | "Nobody could have done more," says Farthing. You have heard him say it to a man about a
          dropped egg.}
      spy:
        label: whether he can be trusted
        about:
          [can I trust you, are you a spy, will you betray me, were you sent, are you a traitor,
           are you working for the duke, are you a plant, you are a spy, who sent you, are you still one of them,
           did you come to open the gate]
        secret: yes
        say: >-
          {if farthing.confessed: "I've told you the worst one," says Farthing. "The rest are only small." |
          "Absolutely," says Farthing. "Or not at all. Which way round did you ask it?"}
      present:
        label: present company
        when: scene.people or scene.fight
        about:
          [what do you think of him, what do you make of her, do you believe him, is she telling the truth,
           can we trust him, is she hiding something, is he lying, who is that woman, who is this man,
           do you know him, does he seem honest, he is lying, I don't trust him, how do I win her over,
           will he listen, who is she, who is he]
        secret: yes
        do:
          - when: lake-wall.here
            say: '"She means it, about the keys. She means everything. It must be tiring."'
          - when: hall.here
            say: >-
              "She can't be got round. I'd just tell her things, if I knew how."
          - when: infirmary.here
            say: >-
              "The doctor's all right. The one on the floor's ours, and he'll talk if you see to his leg."
          - when: staithes.here
            say: >-
              "Don't say anything nice to her. I've been into that."
          - when: engine-tower.here
            say: >-
              "She'd like to be told that she can stop. I'd not, yet."
          - when: library.here
            say: >-
              "She wants you to say that you won't burn them. She'd know that it wasn't true, though."
          - when: water-gate.here
            say: >-
              "That's the corporal. She'd go home for a hot dinner. Any of them would."
          - when: tallow-row.here
            say: >-
              "She wants to hear that it's him. Better if I don't speak."
          - when: bakehouse.here
            say: >-
              "She only believes sweat. I've nothing to offer her."
          - when: countermine.here
            say: >-
              "They're only miners. They'd run, if they were given a start."
          - when: pike-camp.here
            say: >-
              "She's never told a lie. She's never needed to, she's got the figures."
          - when: net-loft.here
            say: >-
              "She's waiting for somebody to say something, and it isn't me."
          - when: riot.here
            say: >-
              "He's hoping that you'll stop him. Look where he's holding the hammer."
          - when: horse-lines.here
            say: >-
              "The sentry won't turn round. It lets the cold in."
          - when: mage-sledge.here
            say: >-
              "He wants to be told that it wasn't his fault. I could do that, or you could be useful."
          - when: market.here
            say: >-
              "Nobody's told him the truth since harvest. I was one of them."
          - when: last-fire.here
            say: '"She wants to be asked in," says Farthing. "I know the look."'
      plan:
        label: your plan
        about:
          [I have a plan, here is my plan, is that a good idea, will that work, is this wise, should I risk it,
           what do you think of my plan, shall we try it, do you agree with my theory, is my theory right,
           I have a theory, does my theory make sense, hear me out]
        secret: yes
        say: >-
          {if farthing.loyalty >= 3: "It might get us killed," says Farthing, with an effort. "I'll come, but I'm not
          saying that it's good." | "Brilliant," says Farthing. Then, since you wait: "I'd have said that anyway. I'd
          keep a way back."}
      sally:
        label: attacking the Duke's camp
        about:
          [should we attack them, could we raid their camp, what if we kill the duke, assassinate the duke, a sortie,
           a counterattack, we should strike first, could we burn their tents, could you sneak us in]
        secret: yes
        say: >-
          "Bold," says Farthing. "Only there's hundreds of them, and they'd love something to do. It's cheaper to talk
          to the captain."
      choice:
        label: which place to stand
        about:
          [which should we take, where should we stand, can you hold one, will you take the other, which is worse,
           left or right, what happens to the place I don't choose, can we save both, should we split up,
           which would you pick, who needs us more, can I send you, the water gate, the other place,
           will it hold without us]
        when: first-dusk.here or second-dusk.here
        say: >-
          "The one that nobody goes to, goes. {if farthing.loyalty > day: Send me, and I think that I could hold it |
          {if farthing.loyalty: Send me, and I'd get some out | I'd offer, but I'd not get there}}."
      mine:
        label: the Duke's mine
        about:
          [the mine, the miners, the digging, the tunnel under the library, the props, the sappers,
           how do we collapse it, will the wall fall]
        when: day >= 2
        say: >-
          {if mine-fallen: "They always dig a spare. I wasn't going to mention it." | "They prop it, and then they
          burn the props. Somebody could go down and pull them first. Somebody small, I expect."}
      hostages:
        label: the hostages
        about:
          [the hostages, the cage, can we rescue them, the captives, how are they guarded, the horse lines,
           the sentry]
        evidence: knows-hostages
        say: >-
          {if hostages-home: "All twelve. I'd told their mothers so, and now look." | "One sentry, and he keeps his
          face in his collar. It's only a dog cage."}
      presses:
        label: the book presses
        about: [the book presses, the bookcases, the knight, the arbalester, how do we block the breach, the rubble]
        when: breach.here and not wall-held
        say: >-
          "That's the Duke's nephew. He's never had a book fall on him, and there's six cases just there."
      welcome:
        label: letting the Guest in
        about:
          [should we let her in, should I open the door, what if we invite her in, should we offer her bread,
           give her the stool, treat her as a guest]
        secret: yes
        when: last-fire.here or knows-law
        say: '"It worked on me," says Farthing. "Only have the bread ready, and somewhere for her to sit."'
    defaults:
      ask:
        - >-
          "I don't know about {said.topic}," says Farthing. "What do you think? Because I expect I agree."
        - >-
          Farthing searches your face for the answer. "No," he says. "I've nothing on {said.topic}."
        - >-
          "I could make something up about {said.topic}," says Farthing, "but you'd only go and rely on it."
      tell:
        - '"I was about to say the same," says Farthing.'
        - >-
          "That's very true," says Farthing, who started nodding some time ago.
      show: >-
        "That's a beauty," says Farthing. "Or isn't it?"
      accuse: '"Very likely," says Farthing. "What was it again?"'
      refuse: >-
        "Nothing I'd like better," says Farthing, and stays where he is.
      greet: >-
        {if farthing.offended: "Hello!" says Farthing, from slightly further off than usual. | "There you are," says
        Farthing, as if you had made his day.}
      thank: He waits for the rest of it, and there isn't any. "Oh," he says.
      praise: >-
        "You're good at that," says Farthing. "I nearly believed it."
      apologise: '"It was my fault," says Farthing. "Whatever it was."'
      insult: >-
        "That's fair," says Farthing warmly. His ears have gone red.
      threaten: He takes off his cap, to save you the trouble.
      lie: >-
        "Lovely," says Farthing. "Only don't touch your nose."
      promise: >-
        "You needn't keep it. It was nice just having it said."
      offer: >-
        "You have it. I've eaten, probably."
      farewell: >-
        "I'll come too, shall I?"
    remarks:
      - when: hall.here and day == 2 and not night
        say: >-
          "They've moved the tents," says Farthing. "That's the captain. She always moves the tents before she sends a
          bill."
      - when: infirmary.here and not prisoner.mended
        say: Farthing has seen the grey coat on the floor, and is keeping you between it and himself.
      - when: barley-shared and granary.here
        say: >-
          "I told a woman yesterday that there'd be barley," says Farthing, shaken. "It's never happened before."
      - when: books-burnt and library.here
        say: Farthing has put one small book inside his coat. He has it upside down.
      - when: patience.mended and engine-tower.here
        say: Farthing looks along the bolt, and out at the Duke's camp. "It'd be quick, would it?" he says.
      - when: staithes-held and water-gate.here and (raider.killed or corporal.killed)
        say: Farthing is going along the sheets on the ground, lifting a corner of each and saying hello.
      - when: mine-fallen and countermine.here
        say: '"I enjoyed that," says Farthing. You have to undo his fingers from your belt.'
      - when: pikes-out and pike-camp.here
        say: >-
          "She looked at me," says Farthing. "Did you see? Just as she blotted it. It may have been the spectacles."
      - when: dead-settled and net-loft.here
        say: >-
          "Sleep well," Farthing tells them. "You're all looking much better."
      - when: garth.convinced and riot.here
        say: '"You told them how it was, and they went home," says Farthing. "Does that often work?"'
      - when: hostages-home and horse-lines.here
        say: >-
          "I told the baker that her boy was getting meat in there," says Farthing. "I might stay out of the bakehouse."
      - when: nan-loose and horse-lines.here
        say: Farthing watches until she is out of sight. He isn't making any face at all.
      - when: lake-gate.here and tusker.yielded
        say: Farthing has got under the wool, and is doing something about her heels.
      - when: lake-gate.here and tusker.defeated and not tusker.yielded and not tusker.fled
        say: '"You had to," says Farthing. It is the first time that you have heard him do it badly.'
      - when: third-dusk.here and not pikes-out
        say: >-
          "Three hundred of those torches know me," says Farthing. "I hope that they've got their other socks on."
      - when: souls < 540 and hall.here
        say: Farthing looks at the slate, opens his mouth to say something encouraging, and shuts it again.
      - when: farthing.guest and hero.hurt and not scene.fight
        anywhere: yes
        say: '"It hardly shows," says Farthing, who has gone grey.'
      - when: farthing.guest and scene.underground and not scene.fight
        anywhere: yes
        say: >-
          "I've always liked a low ceiling," says Farthing, and takes hold of your sleeve.
      - when: farthing.guest and scene.crowd and not scene.fight
        anywhere: yes
        say: Farthing has been here for a minute, and two people think that he is their cousin.
      - when: farthing.guest and scene.dark and not scene.fight
        anywhere: yes
        say: Farthing is tapping something on his belt buckle. It is the call for all's well.
    pays:
      [I trust Farthing with a key, I give Farthing one of the keys, I tell everyone that I trust Farthing,
       I vouch for Farthing, I stand up for him in front of them, I let Farthing carry my pack,
       I sit next to Farthing where everyone can see, I eat my dinner beside him,
       I let him walk behind me with the crossbow, I ask Farthing to watch my back,
       I put Farthing in charge of the watch, I tell Farthing a secret, I confide in Farthing,
       'Farthing, I trust you', I take his word for it in front of everyone, I believe in you Farthing,
       you are one of us, Farthing is one of us, he is with me, I have faith in Farthing,
       I am counting on you Farthing, I rely on Farthing, I announce that Farthing is my man,
       I make Farthing my deputy, I give Farthing command, I entrust the keys to Farthing,
       I shake Farthing's hand in public, I put my arm round Farthing, I share my bread with Farthing,
       I invite Farthing to sit by the fire, I speak up for Farthing, I tell them to leave Farthing alone,
       I let Farthing lead the way, I hand Farthing my weapon, I let Farthing guard me while I sleep,
       I ask his advice in front of everyone, I trust you with my life]

events:
  farthing-steps-in:
    when: farthing.ally and farthing.loyalty >= 2 and day == 3 and night and scene.fight and hero.hurt
    do:
      - >-
        "Over here!" Farthing is standing on something, waving both arms. "I'm the one you want! I'm extremely
        important!" It buys you one whole breath.
      - avert: foes
      - recover: major
