scenes:
  court:
    title: The Court of Assize
    tags: [indoors, crowd]
    say:
      - >-
        The Justiciar sits between two sleeping colleagues, with a glass panel in the floor before her through which
        she can watch the tide. The witnesses have a bench to themselves.
      - >-
        "You may give us one name, Asker, once," she says. "We shall then want the way in, the reason and the proof.
        {if last-call: You have until it reaches the glass. | If you are not ready, go away until you are.}"
    again: >-
      {if last-call: "Now, Asker," says the Justiciar. The water is almost at the glass. | {cycle: "Well, Asker?" says
      the Justiciar. | The Justiciar looks up, and dips her pen in case.}}
    answers:
      charge: >-
        The Justiciar alone. Three sound answers would satisfy her. A loyal friend, or the key itself, might make up
        for a bad one.
      next: She will ask for a name. Then she will ask how, why, and what shows it.
      useful: Two facts to each answer. She doesn't trust one.
      beware: She will drown whomever you name in Pim's place, if they fit as well as he does.
      hidden: She doesn't think that the boy did it.
    also: [court, courtroom, courthouse, assize, trial]
    verbs:
      listen: Two kinds of snoring, and water slapping under the floor.
      smell: Wet gowns and low tide.
      name the captain:
        about:
          [I name Brandreth, I name Captain Brandreth, I name the captain, I name the captain of the Buckets,
           I give her the name of Brandreth, I point at Brandreth, I name Captain Brandreth of the Buckets]
        when: not named
        means: you name Captain Brandreth, and can't unsay it
        run: hearing
      name the under-keeper:
        about:
          [I name Loame, I name Under-Keeper Loame, I name the under-keeper, I name Mr Loame,
           I give her the name of Loame, I point at Loame]
        when: not named
        means: you name Under-Keeper Loame, and can't unsay it
        mark: {loame: accused}
        ending: the-wrong-name
      name the magister:
        about:
          [I name Zabine, I name Magister Zabine, I name the magister, I name the witch,
           I give her the name of Zabine, I point at Zabine]
        when: not named
        means: you name Magister Zabine, and can't unsay it
        mark: {zabine: accused}
        ending: the-wrong-name
      name the priest:
        about:
          [I name Cuddy, I name Brother Cuddy, I name the priest, I name the monk, I give her the name of Cuddy,
           I point at Cuddy]
        when: not named
        means: you name Brother Cuddy, and can't unsay it
        mark: {cuddy: accused}
        ending: the-wrong-name
      blame the keeper:
        about:
          [it was an accident, the Keeper did it herself, Thrale started the fire herself,
           she set the fire by accident]
        when: not named and clue-blind
        means: you blame the Keeper herself, and can't unsay it
        ending: misadventure
    details:
      colleagues:
        also: [judges, sleeping judges, sleepers]
        pronoun: they
        look: One on each side, like bookends. They are woken to agree.
        verbs:
          'wake, shake': '"Let them be," says the Justiciar. "They are on your side as it is."'
      witnesses:
        also: [witness]
        pronoun: they
        look: >-
          The porter with his book, the searcher with her cold, and a row of Buckets with their caps on their knees.
          Loame, Zabine and Cuddy sit as far apart as the bench allows.
      boy:
        name: Pim
        also: [boy, pim's head]
        pronoun: he
        tags: [distant]
        look: The top of his head, through the glass in the floor. It has a double crown.
      witness-bench:
        also: [bench, benches]
        tags: [seat]
        look: Worn pale along the front edge.
      gallery:
        also: [crowd, public, spectators]
        tags: [distant]
        look: Full. Some of them have tickets for the quay as well.
      ushers:
        also: [usher]
        pronoun: they
        look: >-
          Six, in order of height, in black gowns gone green at the seams. Each has a staff with a brass fish on it.
        verbs:
          question:
            about: [talk to the usher, ask the ushers about the case, speak to an usher]
            say: '"Address the Bench," says the tallest, and it is passed down the line.'
      table:
        also: [desk]
        look: Bare, for exhibits.
      floor:
        also: [boards]
        look: It ticks as the water moves under it.
      tide:
        also: [water, sea]
        tags: [distant]
        look: '{if last-call: A hand below the glass. | Green, and a long way down as yet.}'
    figurative: [doors, bookends]
    people:
      justiciar:
        name: the Justiciar
        pronoun: she
        also: [judge, magistrate, your honour, my lady, old woman, old judge]
        when: not scene.fight
        toughness: weak
        harm: minor
        morale: yields
        look: Eighty, and awake. She has not looked at the glass since you came in, and it is costing her something.
        talk:
          - say: >-
              {if named: "He is under my feet, Asker, and I should like to be given a reason to fetch him up." | "One
              gate, one boy, one can of oil," she says. "I don't like it either. Show me a second door."}
            topic: case
            label: the case against Pim
            about:
              [pim, the boy, the evidence against him, why was he condemned, pim is innocent, the can of oil,
               do you think he did it, the kid, do you think he is innocent, is the boy guilty, do you know the lad,
               could a child have done it, was he framed, why was he convicted, what evidence do you have,
               on what grounds, he is only twelve, why blame a child]
            again: '"One gate, Asker. Find me another."'
          - when: way >= 2 and not named
            say: >-
              "A second door is something. But people don't climb in the dark for nothing, Asker. {if why >= 2: I see
              that you have thought of that. | Who is better off?}"
            topic: door
            label: the second door
            about:
              [the shaft, the hatch, another way in, the cistern, somebody came through the wall, wet bootprints,
               secret passage, hidden entrance, a tunnel into the library]
            again: '"How is not why."'
            evidence: [clue-hatch, clue-rungs, clue-wet, clue-plan]
        topics:
          name: '"Justiciar. I had another, but everyone who used it is dead."'
          work: '"I decide who goes downstairs."'
          health: '"I am eighty, and I have a child under my feet."'
          here: >-
            "It was built over the cell so that we should have to look. My colleagues have found a way round that."
          next: >-
            {if named: "Finish, Asker." | {if sound == 3 and cleared >= 2: "You have the look of someone with a name.
            Say it." | "Go and get two facts for everything, and find out where the others were."}}
          proof:
            label: what the court needs
            about:
              [proof, what do you need, how does the trial work, how much evidence, the rules,
               what would convince you, what must I prove, what counts as evidence, how do I clear him,
               explain the procedure, is that enough evidence, what do I have to show]
            say: '"A way in, a reason and a proof. Two facts apiece for the first two, since one is an anecdote."'
          others:
            label: the other suspects
            about:
              [suspects, who do you suspect, other names, who else could it be, alibis, who else is suspected,
               who should I question, who do you think did it]
            say: >-
              "The town has given me Loame, Zabine and Cuddy. If you bring me one of those, well. If not, be able to
              tell me where two of them were."
          time:
            label: how long is left
            about:
              [the tide, the spring tide, how long have I got, when does he drown, the deadline,
               how much time is left, when is the execution, how many days, when will he drown,
               how long until the tide]
            say: >-
              "{if last-call: Minutes. | {if bench.clock >= 8: A tide or two. | Some tides yet. They go faster than
              you would think.}}" {if not justiciar.convinced and not last-call: She could be petitioned for one
              more.}
          wrong:
            label: a wrong name
            about:
              [what if I am wrong, can I change my mind, can I name two, the penalty, what happens to the one I name,
               what if I accuse the wrong person, do I get a second chance, what if I make a mistake, what if I fail]
            say: >-
              "Whoever you name goes down in his place, if they fit. I shan't know that you were wrong. You may."
          keeper:
            label: the Keeper
            about:
              [thrale, the victim, did you know her, the dead woman, the index, did you know her well,
               the old librarian, what sort of person was she, did you get along with her, was she liked,
               do you miss her]
            say: '"I dined with her every week for thirty years. She fined me twice."'
          brandreth:
            label: Captain Brandreth
            about:
              [I name Captain Brandreth of the Buckets,
               brandreth, the captain, the captain of the Buckets, the buckets, the fire brigade, it was Brandreth,
               Brandreth did it, Brandreth burnt the Index, Brandreth killed the Keeper, Brandreth is the murderer,
               Brandreth is the killer, the guilty one is Brandreth, Brandreth started the fire,
               Brandreth set the fire and locked her in, the name is Brandreth]
            when: not named
            say: >-
              "He has been three times to beg for the boy. If you mean something by the question, say it as a name."
            told: {run: name-brandreth}
            again: {run: name-brandreth}
          loame:
            label: Loame
            about:
              [loame, the under-keeper, Mr Loame, the audit, it was Loame, Loame did it, Loame burnt the Index,
               Loame killed the Keeper, Loame is the murderer, Loame is the killer, the guilty one is Loame,
               Loame started the fire, Loame set the fire and locked her in, the name is Loame]
            say: >-
              "{if clear-loame: Cheese, I am told. That is for another day. | He looks guilty, but he did at his
              wedding.}"
            when: not named
            told: {run: name-loame}
            again: {run: name-loame}
          zabine:
            label: Magister Zabine
            about:
              [zabine, the magister, the witch, the green fire, it was Zabine, Zabine did it, Zabine burnt the Index,
               Zabine killed the Keeper, Zabine is the murderer, Zabine is the killer, the guilty one is Zabine,
               Zabine started the fire, Zabine set the fire and locked her in, the name is Zabine]
            say: >-
              "{if clear-zabine: If it wasn't her fire, I need not hear why in open court. | She has written to say
              that she could have done it. It isn't quite a confession.}"
            when: not named
            told: {run: name-zabine}
            again: {run: name-zabine}
          cuddy:
            label: Brother Cuddy
            about:
              [cuddy, the priest, the monk, the sermon, the hospice, it was Cuddy, Cuddy did it,
               Cuddy burnt the Index, Cuddy killed the Keeper, Cuddy is the murderer, Cuddy is the killer,
               the guilty one is Cuddy, Cuddy started the fire, Cuddy set the fire and locked her in,
               the name is Cuddy]
            say: '"{if clear-cuddy: A deathbed will do. | I heard the sermon. I thought that he was going to cry.}"'
            when: not named
            told: {run: name-cuddy}
            again: {run: name-cuddy}
          colleagues:
            label: her colleagues
            about:
              [the other judges, the sleeping judges, the bench, why are they asleep, the ushers, do they ever wake,
               do they get a vote]
            say: '"They have voted. It tires them."'
          glass:
            label: the glass
            about: [the glass panel, the floor, why the glass, the cell]
            say: '"I have it cleaned myself."'
          wager:
            label: the wager of battle
            about:
              [trial by combat, a duel, is there another way, appeal, pardon, can you pardon him, show mercy,
               can the sentence be overturned, can I fight for him]
            say: >-
              "There is no appeal. There is a thing with axes, for an Asker who has half a case. I hope not to see
              it."
          reason:
            label: who gained by it
            about:
              [the motive, the pail of tow, the ballad was paid for early, the buckets were to be disbanded,
               the buckets are broke, the brigade was to be shut down, the council was closing the brigade,
               funding was cut, they were losing their jobs, abolish the buckets, budget cuts,
               the council meant to shut down the fire brigade, who benefits from the fire,
               did you know about the disbanding]
            evidence: [clue-tow, clue-ballad, clue-vote, clue-broke]
            say: >-
              "{if why >= 2: That is beginning to be a reason. Keep it until you have given me the name. | That is one
              fact. Bring me its brother.}"
          hand:
            label: what points to one person
            about:
              [the engine was out before the bell, the horses were harnessed, the yellow shawl, the burn on his palm,
               her last words, two minutes]
            evidence:
              [clue-bell, clue-horses, clue-shawl, clue-palm, clue-words, caught-shawl, caught-turnout,
               doubts-turnout]
            when: not named
            say: Her pen stops. "I can't hear that against nobody, Asker. The name comes first."
          blind:
            label: the Keeper's eyes
            about: [she was blind, blindness, her sight, the room was dark, no lamp]
            evidence: [clue-blind, clue-dark]
            say: >-
              "She used to ask me what I thought of the fish," says the Justiciar slowly. "So as to know that it was
              fish."
          key:
            label: the key
            about: [the keeper's key, the clover key, the door was locked, she was locked in, the missing key]
            evidence: [clue-locked, clue-key, key]
            say: '"The boy had no key on him. I did notice."'
            shown: '"I know that key. Put it on the table when there is someone to see it."'
          asker:
            label: the office of Asker
            about:
              [the asker, my tally, what may I do, why a stranger, my rights, what powers do I have,
               can I arrest people, can I call witnesses]
            say: >-
              "A stranger, because everyone else has a cousin. You may knock at any door. Nobody is obliged to be
              pleasant."
          record:
            label: the record
            about: [ottery is the asker now, the amended record, her name on the record]
            evidence: signed-over
            say: '"I see that you are now your own assistant. It makes no difference to the tide."'
          innocent:
            label: those you have cleared
            secret: yes
            about:
              [Loame is innocent, Zabine is innocent, Cuddy is innocent, Loame has an alibi,
               Zabine has lost her fire, Cuddy was at a deathbed, I have cleared them]
            say: >-
              "{if cleared >= 2: That narrows it. I had been hoping that somebody would. | {if cleared: That is one. I
              should like two. | So you say. Find out where they were.}}"
          prepared:
            label: whether you are ready
            secret: yes
            about: [I am ready, may I begin]
            say: '{if named: "Then go on, Asker." | She dips her pen. "Then the name, Asker."}'
        defaults:
          ask:
            - '"I can tell you nothing of {said.topic}. The Bench is not a witness, Asker."'
            - '"The court has nothing before it on {said.topic}."'
            - >-
              "I don't know. You are to ask the city about {said.topic}, and tell me."
          tell:
            - >-
              {if named: "That is for your closing speech, if you have one." | "Keep it for your case," she says, but
              she writes something.}
            - '"The Bench has heard you."'
          show: '{if named: "The exhibits are closed, Asker." | "Is it an exhibit? Then not yet."}'
          accuse: >-
            {if named: "You have had your name, Asker." | "You have one name, Asker. I should not spend it on that."}
          refuse: '"The Bench has no power to. I have looked."'
          greet: '"Asker."'
          thank: >-
            "Don't. I have done nothing yet that I should care to be thanked for."
          apologise: '"Struck out."'
          insult: '"I have been called that by better, and drowned some of them."'
          threaten: Six ushers shift their feet. "At my age?" she says.
          farewell: >-
            "Don't be long."
        requests:
          [give me more time, I ask for an adjournment, delay the execution, shut the sluice, postpone the sentence,
           grant a stay of execution, I need another day, hold back the tide, I ask for an extension]
        request: Petition the Justiciar for more time
        disposed: way + why + who >= 3
        willing: last-call or named
        lever: >-
          "I can't adjourn the moon. I could have the sluice shut for a tide, if someone stood surety."
        meet:
          label: Put up your fee as surety
          when: purse.carried and not last-call and not named
          do: ['The clerk counts it twice, and smells his fingers.', lose: purse, run: bargain-kept]
          examples:
            [I put up my fee as surety, I stand surety, offer the purse as surety, take my purse as a guarantee,
             I post bail, I pledge my nine crowns]
        convinced:
          - when: last-call or named
            say: '{if named: "You have given your name, Asker. We finish today." | "I would," she says. "It is over the sluice already."}'
            otherwise: ['She writes three words, and an usher runs.', setback: bench]
        trouble:
          - label: resentful
            say: She doesn't care to be pressed in her own court.
            remedy: {label: Thank the Justiciar in the proper form, do: {run: gm-wear-down}}
        attacked: [Six ushers sit on you until it is over., ending: spring-tide]
      defendant:
        name: Captain Brandreth
        pronoun: he
        also: [brandreth, captain]
        when: not brandreth.killed and not scene.fight
        look: >-
          {if named: He stands as if for inspection, with his right hand behind him. | He sits with the witnesses{if
          confessed: , waiting for you to say it | , nursing his right hand}.}
        request: Call on Brandreth to speak
        requests: [confess, tell them the truth, stand up and own it, don't let the boy drown for you]
        never: '{if confessed: "When you name me," he says. | "Through me, Asker," says the Justiciar.}'
        with:
          key: >-
            He will not put out his hand. {if named: "The exhibits are closed," | "The name first, Asker,"} says the
            Justiciar.
        defaults:
          ask: ['"Say it to her, Asker," he says.', He looks at the glass in the floor.]
          tell: He hears it, and looks to see whether the Justiciar has.
          accuse:
            do:
              when: named
              say: '"You have said so," says the Justiciar. "It is written down."'
              otherwise: {run: name-brandreth}
          refuse: '{if confessed: "When you name me," he says. | "Forty families," he says, hardly moving his lips.}'
        attacked: [Six ushers sit on you until it is over., ending: spring-tide]
      tolly-witness:
        name: Tolly
        pronoun: he
        also: [dredger]
        when: tolly.gone-home and not scene.fight
        never: '"I can''t," says Tolly. "I''ve sworn on a book."'
        look: He is sitting among the Buckets with his hair wetted down, and looking anywhere else.
        defaults:
          ask: ['"I''m not to talk to you," says Tolly. "I''m a witness. Are you eating?"', He studies his cap.]
          tell: '"There''ll be a reason," says Tolly, but not to you.'
          apologise: '"I know," he says. "Me too."'
        attacked: [Six ushers sit on you until it is over., ending: spring-tide]
      ottery-witness:
        name: Ottery
        pronoun: she
        also: [corrector]
        when: ottery.gone-over and not scene.fight
        never: '"You had your chance to ask nicely," says Ottery.'
        look: She is at the clerk's elbow, reading your mistakes over.
        defaults:
          ask: ['"I am with the other side," says Ottery. "They spell me correctly."', She writes it down. It is a mistake.]
          tell: '"That will be number thirty-one."'
          apologise: '"It has gone to press," she says, not happily.'
        attacked: [Six ushers sit on you until it is over., ending: spring-tide]
    things:
      glass:
        name: the glass panel
        also: [glass, panel, pane]
        look: You can see the top of Pim's head.
        reveals:
          - say: The Justiciar's side of it has been rubbed clear, by a foot.
        verbs:
          'break, open, lift': It is four inches thick. Other Askers have thought of it.
          knock: The top of Pim's head becomes his face. He waves his half of the tally.
    actions:
      accuse:
        label: Name the one who burnt the Index
        examples:
          [I make my accusation, I name the murderer, I present my case, I am ready to give you a name,
           I know who did it, I am ready to make my accusation]
        when: not named and (ready or confessed or last-call or sound == 3 and cleared >= 2)
        repeat: yes
        do: {run: accusation}
      guess:
        label: '{if sound: Name | Give up the search, and name} someone on what you have'
        examples:
          [I make my accusation, I name the murderer, I present my case, I am ready to give you a name,
           I know who did it, I am ready to make my accusation]
        when: not named and not (ready or confessed or last-call or sound == 3 and cleared >= 2)
        repeat: yes
        do: {run: accusation}
      speech:
        label: Make your closing speech
        intent: persuade
        examples:
          [I sum up, I plead for Pim's life, I appeal to the court, I give a speech, I make my closing argument,
           I address the judges, I beg for mercy, I argue my case]
        when: named and weight == 2 and not court.pleaded and not scene.fight
        do: ['You tell it from the beginning, as she must have heard it, in the dark. One of the sleeping judges is found to be crying.', run: verdict]
        partial: []
        miss: ['You say "clearly", twice. The Justiciar looks at the glass. {if not brandreth.killed: "There remains the wager of battle," she says.}', mark: {court: pleaded}]
      kindle:
        label: Make his burn remember the key
        intent: magic
        examples: [I cast a spell on his hand, I use magic to show the truth, I work a truth spell, enchant the burn]
        when: named and hero.caster and weight == 2 and not court.pleaded and not scene.fight
        do: ['A clover of red light comes up through the bandage, and turns, once, to the left.', run: verdict]
        partial: []
        miss: ['Every candle in court goes out, and you are fined. {if not brandreth.killed: "There remains the wager of battle," says the Justiciar.}', mark: {court: pleaded}]
      wager:
        label: Demand the wager of battle
        examples:
          [I demand trial by combat, I challenge him to a duel, I challenge Brandreth, claim the wager of battle,
           I will fight him for it, let combat decide]
        when: named and (weight == 1 or weight == 2 and court.pleaded) and not brandreth.killed and not scene.fight
        do:
          - >-
            "It has never been repealed," says the Justiciar, with distaste. The benches are pulled back. Brandreth
            takes his axe in his left hand.
          - bring: champion
      close:
        label: Give up, and rest your case
        examples: [I rest my case, I have nothing more to say, I give up, that is all I have]
        when: (named or last-call) and not scene.fight
        do: {ending: spring-tide}
    costs:
      - say: One of the sleeping judges wakes, and has to have it all explained.
        disadvantage: hero
        for: [talking]
      - say: A laugh goes round the gallery, and you lose your thread.
        shock: minor
        for: [talking]
      - for: [searching]
        say: An usher asks what you are looking for, loudly.
        disadvantage: hero
      - for: [searching, risking]
        say: You glance down, and Pim is looking up.
        shock: minor
      - for: [risking]
        say: An usher's staff finds your shin.
        disadvantage: hero
    hard:
      - for: [talking]
        when: not scene.fight
        say: '"Is that a submission," says the Justiciar, "or are you just unhappy?"'
        disadvantage: hero
      - for: [talking, searching]
        when: not scene.fight
        say: In the silence, everyone can hear a boy coughing under the floor.
        once: yes
        shock: minor
      - for: [searching, risking]
        when: not scene.fight
        say: You are called to order, and made to stand where you can be seen.
        disadvantage: hero
      - for: [risking]
        when: not scene.fight
        say: Two ushers put you back where you were, harder than they need.
        harm: minor
    exits:
      quay:
        label: Go to Assize Quay
        also: [quay, assize quay, harbour, back, out, outside]
        needs: not last-call and not named
        shut: The ushers have shut the doors. It will be settled here.
