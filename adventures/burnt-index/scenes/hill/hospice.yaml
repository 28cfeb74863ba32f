scenes:
  hospice:
    title: The Hospice
    also: [hospice, hospital, infirmary, ward, clinic, sick house]
    tags: [indoors, healing]
    say:
      - >-
        Twenty beds, and a smell of rosewater. Brother Cuddy is rolling bandages as if he were wringing their necks.
        The night book lies open on a stand, and in the end bed a young Bucket is fighting for each breath.
    again: >-
      {if hoseman.mended: Cuddy looks you over for holes. The young Bucket is asleep. | Cuddy looks you over for
      holes.}
    answers:
      hidden: Cuddy has cut a strip from his own black hem, and tied it where a widower would.
      useful: Any hurt can be treated here, however bad.
      lately: Cuddy has dressed two men from the fire. One of them is still here.
      charge: Cuddy, who has not been to bed since.
      next: The young Bucket would talk, if he could breathe.
    people:
      cuddy:
        name: Brother Cuddy
        pronoun: he
        also: [brother, priest, monk, doctor, healer, physician, friar]
        toughness: weak
        harm: minor
        morale: yields
        look: A small, furious, red-eyed man. There is yellow fluff on his habit.
        talk:
          - topic: sermon
            label: his sermon
            about:
              [sermon, why did you want the index burnt, you said it should burn, the index, the fire,
               did you mean it, why preach against it, what have you got against the library, are you glad it burnt,
               why do you hate the index, your preaching]
            say: >-
              "Yes, I said it should burn. I said it in front of two hundred people, and now it has, and I hope the
              gods are pleased with their {if clue-shawl or cuddy.convinced: joke | joke. What was in the parcel is my
              business}."
            remember: sus-cuddy
            again: '"I said it. I''d give my tongue not to have."'
          - topic: blind
            label: the Keeper's eyes
            about:
              [she was blind, her eyes, her sight, did you know she was blind, who knew she was blind,
               she could not see, she had lost her sight, eyesight, was she going blind]
            when: clue-blind
            evidence: clue-blind
            say: >-
              "{if cuddy.convinced: Six | So you know. Six} years I dosed those eyes. She never lit a lamp, so that
              room looked as empty as a shut shop, and I told her that one night somebody would walk in on her."
            remember: clue-dark
            again: '"Six years. The boy knew, and I knew. Anyone else would have thought that room was empty."'
          - topic: hand
            label: the Captain's hand
            about:
              [the captain's hand, his burn, did you treat the captain, how was he burnt, brandreth,
               he says he burnt it on the door, what did the wound look like, describe the burn, was the burn odd]
            when: said-abed
            evidence: said-abed
            say: >-
              {if clue-palm: "You've seen it, then. I dressed it. Not a mark on his knuckles, and that's odd, for a
              man beating on a door." | "I dressed the Captain's hand. Odd, for a man beating on a door. It's one
              small burn in the palm, with three lobes, and not a mark on his knuckles."}
            remember: clue-palm
            again: '"One burn, in the palm, three lobes. He had hold of something, and he didn''t let go."'
        topics:
          name: >-
            "Cuddy. Brother, if you're well. Doctor, if you're not."
          work: '"I keep people alive until they can manage it themselves. On feast days I shout."'
          health: '"I am not the patient," he says. He has put his sandals on the wrong feet.'
          here: '"Twenty beds, and no one turned away. Some of them are two deep."'
          next: >-
            {if hoseman.mended: "{if lodging.visited: Go and get that boy out | Go and look at where she lived, and
            wipe your feet}." | "Ease that lad's chest, if you've hands. Then go and look at where she lived, and wipe
            your feet."}
          night:
            label: where he was that night
            about:
              [that night, alibi, where were you, what did you do after dusk, where did you go,
               can anyone vouch for you, account for your movements, were you alone, can you prove where you were,
               where were you when it burnt, where were you at midnight, tell me about the night of the fire,
               walk me through it, your side of the story, what do you remember, two nights ago]
            say: >-
              {if clear-cuddy: "Here, with Gosse. Half a mile off, holding the wrong hand." | "Where I was needed, and
              not where I should have been. I don't account to the Bench." He moves, so as to be between you and the
              night book.}
          parcel:
            label: the parcel
            about:
              [parcel, what was in the parcel, the package, what did you give her, brown paper, yellow fluff,
               what did you bring her, was it a gift, what did you leave with her, the wool on your habit,
               the present]
            say: >-
              {if cuddy.convinced or clue-shawl: "A shawl. You know that it was. She would sit in the cold." |
              "Something that I should have given her years ago. She's had it now." It does not sound well, and he
              doesn't care. He would have to be pressed.}
            remember: sus-cuddy
          guilt:
            label: whether he did it
            about:
              [did you do it, did you kill her, did you start the fire, was it you, did you burn the index,
               are you guilty, did you set it, are you the murderer, did you have anything to do with it,
               were you involved, are you the arsonist]
            say: >-
              {if clear-cuddy: "I left her there. I count that." | "I prayed for it, nightly, by name. You must ask a
              theologian whether that counts."}
          visit:
            label: his last visit
            about:
              [you were the last to see her, why did you visit her, what did you say to her, did you quarrel,
               when did you leave, when did you last see her, why were you at the library, how did she seem,
               what did you talk about, was she alive when you left]
            say: >-
              "I told her that I wouldn't stand by and watch it any longer. She said, 'Then don't.' Those were our
              last words, and you may make what you like of them."
            remember: sus-cuddy
          keeper:
            label: Keeper Thrale
            about:
              [keeper, thrale, the dead woman, how well did you know her, what was she like, the old woman, anstice,
               did you know her well, the old librarian, what sort of person was she, did you get along with her,
               was she liked, do you miss her, were you friends, were you close]
            say: >-
              {if clear-cuddy: "Her name was Anstice. There's nobody left now who's allowed to use it." | "The most
              obstinate, arrogant, ungrateful woman in Durrance." The bandage parts in his hands.}
          bottles:
            label: the blue bottles
            about:
              [blue bottles, what was in the bottles, you brought her medicine, were you poisoning her, belladonna,
               why keep it out of the book, was she ill, were you her doctor, what were you treating, eye drops,
               what was wrong with her]
            evidence: [cuddy-bottles, clue-blind]
            say: >-
              {if clue-blind: "Drops. When they'd stopped doing any good I brought rosewater, and she knew, and went
              on taking it." | "Belladonna. Enough to kill a dray horse, over the years, and I measured every drop."
              He glares. "She made me swear. Go and look at her lodging, behind the Library, and use your eyes."}
          love:
            label: what she was to him
            secret: yes
            about:
              [did you love her, you loved her, were you in love with her, you are in mourning,
               the black strip on your arm, the name you scratched out, did you ask her to marry you,
               did you care for her, were you lovers, did you have feelings for her, have you been crying,
               I am sorry for your loss, who are you grieving for]
            say: >-
              {if cuddy.convinced: "Thirty times. I had the next one ready." | He rolls a whole bandage before he
              answers. "It is not a medical question," he says.}
            mark: {cuddy: friendly}
          shawl:
            label: the shawl
            about: [shawl, yellow shawl, who saw the shawl, when did she open it, did anyone know about the shawl]
            evidence: clue-shawl
            say: >-
              "I bought it in another parish and wrapped it myself. She'd not have opened it till she was alone.
              Nobody saw her in it, and that includes me."
          slip:
            label: what the Captain knew
            secret: yes
            about:
              [the captain knew about the shawl, brandreth said it was yellow, he dreams of her in her yellow shawl,
               how could the captain know the colour, did you tell brandreth about the shawl]
            when: said-shawl
            do:
              - >-
                "Yellow," says Cuddy. "He said yellow?" He has stopped rolling. "I gave it to her that dusk, in brown
                paper. I never saw it on her. I never told a soul."
              - Then, in quite a small voice, "Did he say if it suited her?"
              - remember: clue-shawl
            again: '"Take it to the court," he says. "If I go near him I shall break my vows."'
          captain:
            label: the Buckets
            about: [captain, buckets, the firemen, who was hurt in the fire, where is the captain]
            when: not said-abed
            say: >-
              "I had two of them in. The lad's still here. The Captain wouldn't stay; he's at the engine house, off
              Rag Market. Hear his tale, and then ask me about his hand."
          key:
            label: the shape of the burn
            about: [three lobes, clover, the key, could a key make that burn, the burn matches the key]
            evidence: [clue-palm, key]
            say: >-
              "Small, iron and very hot, and gripped hard, as you would to turn it. I dress them, Asker. I don't say
              what they mean."
            shown: >-
              He measures the bow against his own palm, and puts it down as if it were still hot. "Take that out of my
              ward."
          locked:
            label: the locked door
            about: [she was locked in, somebody locked the door, how did she die, did she suffer]
            evidence: clue-locked
            say: '"I am a doctor. I know to the minute how long it took. Don''t tell me again."'
          words:
            label: her last words
            about: [her last words, wet feet, the inspection, she knew his step]
            evidence: clue-words
            say: >-
              "She knew everyone by their feet. She'd not have been frightened. She'd have been telling him off." He
              almost smiles.
          dark:
            label: the dark room
            about: [the room was dark, she never lit a lamp, her window was dark, no light]
            evidence: clue-dark
            say: >-
              {if clue-blind: "What would she want with a lamp? I begged her to light one, for other people." | "She
              had her reasons, and I have my oath."}
          tow:
            label: the pail of tow
            about: [pail, tow, damp tow, the fire was only meant to smoke]
            evidence: clue-tow
            say: '"Then it was done by a fool, and not by a devil. I had been counting on a devil."'
          gosse:
            label: old Gosse
            about:
              [gosse, the dying man, the stripped bed, you are cleared, who died that night, the searcher, dead-house]
            evidence: clear-cuddy
            say: >-
              "A bad-tempered old lighterman, and afraid of the dark. I'd told him that I wouldn't go. The searcher
              has him, at the dead-house on the quay."
          book:
            label: the night book
            about:
              [night book, your records, can I read the book, night sister, may I see the register, who was on duty,
               what is in that book]
            say: >-
              "Who died, and who was with them. Search it if you must. Nobody can read it but the night sister, and
              she's asleep."
          lad:
            label: the young Bucket
            about:
              [young bucket, the patient, the man in the end bed, will he live, what is wrong with him,
               how can I help him, the injured fireman, who is that coughing, can he talk, what happened to him,
               will he recover]
            say: >-
              {if hoseman.mended: "That was properly done. Don't let it go to your head." | "Smoke. He wants propping
              over a kettle for an hour, and I have nineteen others. Tend him yourself."}
          pim:
            label: Pim
            about:
              [pim, the boy, lamp-boy, did pim do it, where is pim, the kid, do you think he is innocent,
               is the boy guilty, do you know the lad, could a child have done it, was he framed]
            say: >-
              "He'd have burnt himself first. He's in the tide cell on the quay, keeping a promise, and he's better at
              it than I am."
          loame:
            label: Loame
            about: [loame, under-keeper, the audit]
            say: >-
              "Thirty years he's waited for her chair, down in that bindery. He came to me for something to make him
              sleep, and asked how much would be too much."
            remember: sus-loame
          zabine:
            label: Magister Zabine
            about: [zabine, the magister, green fire, green school]
            say: >-
              "Next door but one, at the Green School. She sends to me for chilblain ointment, and says that it's for
              a friend."
          suspects:
            label: who might have done it
            about:
              [who did it, suspects, who do you suspect, who killed her, did she have enemies,
               who do you think did it, who is behind it, who started the fire, any theories, who had a grudge,
               who wanted her dead, who else could have done it, who should I question]
            say: '"Nobody hated her but me, and I," he says, and picks up another bandage.'
          bench:
            label: the Bench
            about: [bench, the court, asker, will you give evidence, assize quay]
            say: '"Three old fools on Assize Quay, drowning a child to save paper. If you are the Asker, ask faster."'
          places:
            label: the way to the Library
            about: [library, rag market, engine house, her lodging]
            say: >-
              "Down the hill for the Library, and her lodging's at the back of it. Left at the bottom for Rag Market.
              I could walk it blind." He wishes that he had not said that.
          initial:
            label: the label on the parcel
            secret: yes
            about:
              [are you C, is C you, did you write the label, did you send the shawl, did you prick the label,
               the notes under her pillow]
            when: lodging.visited
            say: >-
              "Who else would be fool enough? It took me an evening, with a pin." He looks at his thumb. "Did she keep
              it?"
          kept:
            label: the promise that Pim is keeping
            about: [what promise, what promise is he keeping, what did pim promise, who did he promise]
            after: pim
            say: >-
              {if clue-blind: "Her eyes. He'd drown before he told, and he is about to." | "The same one that I made
              her. Ask him, and be ready to swear to something."}
          draught:
            label: what he gave Loame
            about:
              [did you give him any, how much would be too much, did he mean to kill himself, what did you give loame]
            after: loame
            say: >-
              "Coloured water, and I told him that a bucket would be too much. He meant it for himself, poor rabbit."
        defaults:
          ask:
            - '"How should I know about {said.topic}? I have twenty people here trying to die."'
            - '"I know nothing about {said.topic}. Is it a symptom? Then it can wait."'
            - 'He bites through a thread. "Ask somebody else about {said.topic}."'
          tell:
            - '"And will that bring her back?"'
            - He grunts, and takes somebody's pulse at you.
          show: '"I can''t cure that," he says.'
          accuse: >-
            {if clear-cuddy: "I've said worse to myself," he says, "and with better evidence." | His hand goes out
            toward the bedpan. "Say that again, and say it plainly."}
          refuse: '"No. Hold this."'
          greet: >-
            {if cuddy.offended: "You again. I hope it's something painful." | {if cuddy.friendly: "Sit down, if you
            can find an edge. You look dreadful." | "Where does it hurt?"}}
          thank: '"Don''t. It brings me out in a rash."'
          praise: '"Don''t be kind to me," he says. "I have the rest of the day to get through."'
          apologise: '"Yes. Well. So am I."'
          insult: '"I''ve been called that by people with an hour to live, and they put more into it."'
          threaten: '"I know where everything is inside you," says Cuddy.'
          promise: '"Don''t tell me. Do it."'
          offer: '"Give it to bed nine."'
          farewell: '"Keep your feet dry."'
        request: Press Cuddy about the parcel
        requests:
          [tell me what was really in the parcel, I press Cuddy, I need the truth about the parcel, come clean,
           what are you hiding, stop dodging and tell me, be honest about the package,
           tell me what was in that parcel or I name you to the Bench]
        disposed: clue-blind or clue-shawl
        willing: cuddy.yielded
        lever: '"I have twenty beds to turn," he says. "People who want my secrets can take a corner."'
        meet:
          label: Help Cuddy turn the beds
          do: ['It takes a tide. At the nineteenth bed he begins to talk, to the sheet.', advance: bench, run: bargain-kept]
          examples:
            [I help turn the beds, I take a corner, let me help with the beds, I help him with the patients,
             lend a hand with the beds, change the sheets, help make the beds]
        convinced:
          - >-
            "{if clue-shawl: You know that it was a shawl. | A shawl.} Yellow, because she {if not clue-blind: was all
            but blind, and} could still just see yellow. I left it wrapped, so I never saw it on her, and nor did
            anyone. I asked her to marry me every year for thirty years, and she said that she was busy." He tears a
            bandage. "{if clear-cuddy: And I sat here with Gosse. | I was here all night, with old Gosse dying.} I saw
            the glow, and I didn't let go of his hand."
          - remember: [clear-cuddy, clue-shawl, clue-blind]
        trouble:
          - label: grieving
            say: Saying it aloud has undone him, and he can't go on.
            remedy: {label: Sit with Cuddy until it passes, do: {run: gm-lose-time}}
        attacked: {run: outrage}
        defeated: {run: murder}
        actions:
          treat:
            label: Let Cuddy see to your hurts
            examples:
              [I ask Cuddy to heal me, I ask him to treat my wounds, I get my wounds dressed, can you patch me up,
               I need a doctor, look at my injuries, bandage me, I am hurt and need help]
            when: hero.hurt and not cuddy.attacked
            do: ['He is not gentle, but he is very good.', {recover: critical}]
          accuse:
            label: Abandon tact, and accuse Cuddy to his face
            examples:
              [I accuse Cuddy, I tell the priest that he killed the Keeper, I say he started the fire,
               you burnt the Index, you murdered her]
            when: not clear-cuddy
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
                        He hits you with a bedpan, and then sits down on the floor and howls. Nineteen patients tell
                        you where he was that night.
                      - remember: clear-cuddy
                      - run: wrong-to-their-face
        details:
          habit:
            also: [robe, cassock]
            look: Black, and slept in, though not lately.
          fluff:
            also: [yellow fluff, wool]
            look: New wool, all down his front, as if he had held something against himself to judge the size.
          eyes:
            also: [face, red eyes]
            pronoun: they
            look: It might be smoke that did that. It might not.
          hem:
            also: [black strip, strip, armband]
            look: Two inches have been cut from it, and tied round his arm.
      hoseman:
        name: the young Bucket
        pronoun: he
        also: [bucket, hoseman, young man, fireman, sick fireman, injured fireman, coughing man, firefighter, lad]
        toughness: weak
        harm: minor
        morale: yields
        tags: [bucket, helpless]
        look: >-
          {if hoseman.mended: It was his first fire, and he breathed it. He is a better colour now. | It was his first
          fire, and he breathed it. Steam and a propped back would ease him.}
        talk:
          - topic: night
            label: the night of the fire
            about:
              [that night, the fire, what happened, what did you see, what are you trying to say,
               tell me about the night of the fire, walk me through it, your side of the story, what do you remember,
               two nights ago, how were you hurt, can you speak]
            when: not hoseman.mended
            say: >-
              He tries to tell you something, and it turns into coughing. Somebody would have to ease his chest first.
            again: He gets as far as "We were," and the cough takes it. He needs tending.
        topics:
          name: >-
            {if hoseman.mended: "Wick. Number thirty-eight." | He holds up three fingers, and then eight. It is his
            peg.}
          work: >-
            {if hoseman.mended: "Second hose. I'd only ever done it on walls." | He mimes a hose, proudly, and pays
            for it.}
          health:
            about: [can you breathe, does it hurt]
            say: '{if hoseman.mended: "Grand. It only hurts going in." | He puts up a thumb. His lips are blue.}'
          here: He rolls his eyes toward Cuddy, and lies straighter.
          drill:
            label: the drill
            about:
              [drill, night drill, who ordered the drill, why were you dressed, horses,
               tell me about that night again, were you already awake, is a night drill usual,
               why were you ready so early]
            when: hoseman.mended
            say: '"First night drill we ever had. Captain chalked it up himself. Wasn''t it lucky?"'
          boots:
            label: the Captain's boots
            about:
              [wet boots, why were his boots wet, where had the captain been, was the captain with you,
               where did he go, how long was he gone, did he leave]
            when: hoseman.mended
            say: '"He''d stepped out for half an hour. Checking the butts, I expect. He never rests."'
          captain:
            label: the Captain
            about: [brandreth, the captain, buckets, the brigade, engine house, rag market]
            say: >-
              {if hoseman.mended: "He carried me out. He's at the engine house, by Rag Market. Tell him I'll be back
              Monday." | His eyes shine. He tries to salute, and it sets him off.}
          abed:
            label: what the Captain says
            about: [the captain says you were in bed, were you asleep, how did you get there so fast, two minutes]
            evidence: [said-abed, doubts-turnout]
            say: >-
              {if hoseman.mended: "In bed? No, we were," he says, and stops. "If the Captain says so, I expect we
              were." | He shakes his head, and points at his boots, and can't get the breath to say why.}
          before:
            label: whether the bell had rung
            about:
              [was that before the bell rang or after, did the captain say that before the bell, had the bell rung yet,
               did you leave before the alarm, when did you hear the bell, when did he say now lads]
            when: hoseman.mended
            say: >-
              "Before. We'd got to the bridge when she rang." He smiles at the ceiling. "He's got a nose for it, the
              Captain."
            remember: clue-bell
          testify:
            label: whether he will testify
            secret: yes
            about: [will you say so in court, will you testify, will you swear to it, will you be a witness]
            when: hoseman.mended
            say: '"If the Captain says I may. Will it help him get a medal?"'
          keeper:
            label: the Keeper
            about: [keeper, thrale, her door, pim, the boy]
            say: He turns his face to the wall. He was the one with the axe.
        defaults:
          ask:
            - >-
              {if hoseman.mended: "Don't know about {said.topic}," he says drowsily. "I'm only new." | He draws
              breath to answer, and that is as far as it gets. Somebody would have to ease his chest.}
            - >-
              {if hoseman.mended: "Couldn't say," he murmurs. "Ask the Captain." | He tries to tell you, and whistles
              like a kettle. He needs tending first.}
          tell: He nods, to save breath.
          show: He looks at it politely.
          accuse: He stares at you, and his eyes run over.
          refuse: He tries to get up and do it. Cuddy puts him back with one finger.
          greet: He lifts two fingers off the blanket.
          thank: He goes pink, which is an improvement.
          apologise: He waves it away.
          insult: He hasn't the wind to answer, and you feel it.
          threaten: '"Not in my ward," says Cuddy, very close behind you.'
          farewell: The two fingers go up again.
        request: Press the young Bucket to speak up
        requests: [speak up, try to tell me, I press the young Bucket to talk]
        never: >-
          {if hoseman.mended: He is asleep at last, and you have had what he knows. | He hasn't the breath. You would
          have to tend him first.}
        mended:
          - >-
            You prop him over a kettle until the whistling stops. "We were so quick," he says proudly. "All dressed
            and sat on the engine from eleven, for the drill. And the Captain came in with his boots wet and said,
            now, lads." {if clue-horses: The horses you knew about. The boots are new.}
          - remember: clue-horses
        attacked: {run: outrage}
        defeated: {run: murder}
        details:
          chest:
            also: [lungs, breath, back, throat]
            look: '{if hoseman.mended: It goes up and down like anybody''s. | It sounds like a wet finger on a window.}'
    things:
      night-book:
        name: the night book
        also: [book, register, records, ledger, logbook, log]
        look: >-
          {if night-book.revealed: It lies open at Gosse, with Cuddy's initials all down the night. | Who died, when,
          and who was with them. The writing is a doctor's, and finding any one night will take some searching.}
        reveals:
          - say: >-
              "Gosse, sinking, eight o'clock. Gosse, died, ten past four." Cuddy has initialled every quarter hour
              between, and so has the night sister. {if clear-cuddy: It is just as you were told.}
            remember: clear-cuddy
        owner: cuddy
        verbs:
          take: '"That stays," says Cuddy. "It''s all that some of them leave."'
        details:
          writing:
            also: [handwriting, entries, initials]
            look: Like something that has crawled out of the ink to die.
    costs:
      - for: [searching, talking, healing]
        say: A woman in the third bed takes you for her son, and it is some time before you can get your hand back.
        once: yes
        advance: bench
      - for: [talking, healing, searching]
        say: Cuddy goes through your pack for anything that his patients could use.
        lose: supplies
      - for: risking
        say: You wake the whole ward, and are made to settle it again.
        advance: bench
    hard:
      - for: [searching, talking, healing]
        when: not scene.fight
        once: yes
        say: You are handed a basin, and told to hold it. It is some time before anyone comes back.
        advance: bench
      - for: talking
        when: not scene.fight
        say: Cuddy tells you what he thinks of Askers, in his pulpit voice. You are a little deaf after.
        disadvantage: hero
      - for: searching
        when: not scene.fight
        once: yes
        say: You look behind a screen, and should not have.
        shock: minor
      - for: risking
        when: not scene.fight
        say: You back into the kettle.
        harm: minor
    figurative: [necks, holes, night sister]
    verbs:
      listen: 'Nineteen people breathing, and {if hoseman.mended: one snoring | one whistling}.'
      smell: Rosewater, laid over everything else like a sheet.
      pray: '"Not in here," says Cuddy. "It frightens them."'
    details:
      beds:
        also: [bed, end bed, cots, sheets]
        pronoun: they
        look: Twenty, with the corners done like parcels. One has been stripped since the night of the fire.
        verbs:
          'sit, enter': '"Are you dying?" says Cuddy. "Then get off."'
      patients:
        also: [sick people, the sick, invalids]
        look: They lie very straight, and watch Cuddy as sailors watch weather.
        name: the other patients
        pronoun: they
      bandages:
        also: [bandage, linen, rolls]
        pronoun: they
        look: Rolled hard enough to drive nails.
        verbs:
          take: '"Bleed first," says Cuddy.'
      stand:
        also: [book stand, lectern]
        look: Its ledge is worn where somebody leans his forehead.
      kettle:
        also: [steam, hob, stove]
        tags: [metal]
        look: Just on the boil. It would ease a smoked chest, if somebody had the time to hold it.
      rosewater:
        also: [scent]
        look: >-
          He buys it by the cask. It cures nothing, and he says that it is the only thing he has never known to fail.
      bedpan:
        also: [basin, pan]
        tags: [metal]
        look: Pewter, and within his reach.
      bottles:
        also: [blue bottles, bottle, medicine, shelf]
        pronoun: they
        look: Little, and blue. One is filled and labelled for the first of next month.
        verbs:
          'take, drink': '"That is spoken for," says Cuddy, and then has to turn his back.'
    exits:
      hill:
        label: Go out to Candle Hill
        also: [hill, candle hill, back, out, outside]
      school:
        label: Go to the Green School
        also: [school, green school]
      shrine:
        label: Go to Mislay's shrine
        also: [shrine, temple]
      steps:
        label: Go to the Library steps
        also: [steps, library steps, library]
      quay:
        label: Go to Assize Quay
        also: [quay, assize quay, harbour]
      market:
        label: Go to Rag Market
        also: [market, rag market]
