scenes:
  tamarisk:
    title: Tamarisk
    also: [square, town, town square]
    tags: [outdoors, town, crowd]
    say:
      - >-
        The houses have no roofs. The whole town is in the square, queuing with empty cups at a dry well, and the
        reeve is walking down the line telling them that it will be today. On the kerb of the well sits a grey man
        with a sword across his knees, and one foot tucked back as if it wore a chain.
      - >-
        "Bailiff Crake," he says. "I came round by the old shore. {if riders.clock >= 4: My riders are in the next
        street. |
        The rest will be along.} Give me the jar{if wren.joined: , and I'll tear up the girl's warrant | , and you can
        go home}."
      - when: wren.joined
        remember: knows-runaway
    again: Four hundred faces turn to see whether you still have the jar.
    answers:
      charge: The reeve, for as long as they believe her. That is about one more day.
      hidden: Crake sits with one foot tucked behind the other, like someone used to a leg iron.
    people:
      crake:
        name: Bailiff Crake
        pronoun: he
        also: [bailiff, grey man, man with the sword, swordsman, man on the well]
        toughness: tough
        harm: major
        armour: 1
        morale: yields
        threat: riders
        tags: [company]
        look: >-
          Neat, tired and fifty. {if cordon.overcome and not crake.convinced and not crake.defeated: He is wedged among
          grandmothers, and too well brought up to use the sword. | He has brought his own water, and isn't drinking it in
          front of them.}
        reveals:
          - say: There is a ridge under his left boot, where an iron was. He is Company stock, like the rakers.
            remember: knows-crake
        talk:
          - say: >-
              {if crake.convinced or crake.defeated: "That's with you now," he says. "I find that I'd like it to go well." |
              "They won't die," he says. "They'll sign, and we'll water them. It's a life. People have it."}
            topic: town
            label: the town's future
            about: [the town, these people will die, tamarisk, the children, how can you do this, they need water,
              will you let them die, look at these people, have you no conscience, you would enslave them,
              what happens to them, how do you sleep at night, what will become of the town]
            again: >-
              {if crake.convinced or crake.defeated: "I hope that they get their drink." |
              "They'll sign. Everyone does."}
          - when: knows-crake
            say: >-
              "Three hundred and forty marks," he says. "The jar {if crake.convinced or crake.defeated: would have
              cleared | clears} it. I'd like to see a tree."
            topic: debt
            label: his debt
            about: [your debt, what do you owe, you are in debt too, why are you doing this, what is in it for you,
              I know about his debt, you are a slave like them, how much are you in for, they own you too,
              what do you get out of it, will this clear it, how much do you still owe the company,
              what do you owe the company, you're still paying off your mother's debt, your mother's debt,
              I know you were born in the pans and are still paying, I know that you owe them]
            again: >-
              {if crake.convinced or crake.defeated: "They can whistle for it. I've never said that before." |
              "Three hundred and forty. It doesn't take long to say."}
            evidence: knows-crake
        request: Ask Crake to let the jar go
        disposed: debts-burnt or rakers-free and knows-crake
        lever:
          - >-
            "I owe the Company three hundred and forty marks, and that jar clears it. Show me another way out of the
            ledger, or give me enough to run on."
          - remember: knows-crake
        meet:
          label: '{if ledger.carried: Give Crake the ledger | {if debts-burnt: Show Crake the ash on your hands |
            Give Crake your fee}}'
          when: ledger.carried or debts-burnt or fee.carried
          do:
            - when: ledger.carried
              say: He finds his page without looking, and holds the book shut on his finger.
              lose: ledger
              otherwise:
                when: debts-burnt
                say: He takes your wrist, and smells the ash. "That's the binding," he says. "I'd know it anywhere."
                otherwise:
                  - >-
                    He reads the note to the last thumbprint, and puts it in his boot. "Good once the jar is down the
                    well," he says. "So I should have an interest." That was sixty marks, and all that you were to have
                    for this.
                  - lose: fee
                  - when: wren.joined
                    do:
                      when: fee-shared
                      say: '"Half of that was mine," says Wren. "It had my word on it. You might have asked."'
                      loyalty: {wren: -1}
                      otherwise: '"Half of nothing," says Wren. "Well. It''s easy to carry."'
          examples: [I hand over the ledger, I hold out my sooty hands, I give him my fee, I offer him the sixty marks,
            I pay him off, take the note and run, I toss him the ledger, I trade the ledger for the jar, take my money,
            I show him the ashes, I offer to pay his debt]
        convinced:
          - >-
            Crake folds the writ small, and drops it down the well. {if wren.joined: Wren's warrant goes after it.}
            "Which way are the trees?" he says. "No, see to the jar first. I'll hold the rope."
          - end: riders
        trouble:
          - label: adrift
            say: He has been the Company's man for so long that he doesn't know what to do with his hands.
            remedy: {label: Tell Crake that he did right, do: {run: gm-wear-down}}
        offers:
          - say: He hands his waterskin to the nearest child, and his spare to you.
            gain: supplies
        attacked:
          - when: riders.clock >= 4
            say: He whistles through his teeth, and hooves answer.
            spawn: outrider
        soft:
          - when: crake.standing
            say: Crake shifts his grip. He has stopped looking at you, and is measuring the distance to the jar's strap.
            signal:
              name: the cut at the strap
              from: crake
              answers: [danger, defend, magic, melee]
              lands: [The strap parts and the jar hits the cobbles., run: crack-jar]
        defeated:
          - when: not crake.convinced
            say: The queue has not moved. Nobody in it wants to lose their place.
            end: riders
        actions:
          sell:
            label: Hand the jar over to Crake, and give up
            examples: [I give Crake the jar, I accept his offer, I surrender the jar, I sell the jar to the bailiff,
              I hand over the jar, I take the deal, I put the jar at his feet, you win it's yours, I give up the jar]
            when: not crake.convinced and not crake.defeated
            do:
              choose:
                ask: The reeve has stopped walking. Do you mean it?
                options:
                  keep: Keep hold of the jar
                  sell: {label: Let him take it, means: this ends the story, do: {ending: paid-in-full}}
        details:
          sword:
            also: [blade]
            tags: [metal]
            look: Plain, and very clean. He holds it like a pen.
          boots:
            also: [boot, foot, feet]
            pronoun: they
            look: Good ones. The left has been let out at the ankle.
          waterskin:
            also: [his water, flask]
            look: Full. He has put his hat over it.
          writ:
            also: [warrant, papers]
            look: Folded in his cuff, with a smaller one behind it.
          ridge:
            also: [iron, scar]
            look: It shows through the leather, all the way round.
            when: knows-crake
        topics:
          name: >-
            "Crake. It's a bird. I'm told that it's seldom seen."
          work: '"I recover property. Some of it I have to run after."'
          health: >-
            "Tired, thank you. It's kind of you to ask."
          here: >-
            "It was a nice town. I've had most of it through my hands."
          next: >-
            {if crake.convinced or crake.defeated: "Down, I should think. It's no longer my department." |
            "You put the jar down, I write a receipt, and everybody has a drink. I've thought about it a good deal, and
            that's the best there is."}
          jar:
            label: the jar
            about: [why do you want the jar, what will you do with it, the spring, what happens to the jar,
              what would the company do with it, where will you take it, why does it matter to the company,
              will she be hurt, what is it worth to you]
            say: >-
              {if crake.convinced or crake.defeated: "I never saw a jar. Mind it on the way down." |
              "It will hang in a well. Ours, and not theirs. I don't suppose that it can tell the difference."}
          child:
            label: the child in the jar
            about: [there is a child in it, she is alive, someone is in the jar, she knocks, she is a prisoner,
              she is six years old, it is a little girl, do you know what is inside, she has a name]
            say: >-
              "I know. I heard it at the library." He straightens the sword. "It has a good clear tap. We'd have liked
              it on the chain."
            evidence: knows-knock
          writ:
            label: the writ
            about: [the law, by what right, is this legal, the charge, they paid for it, show me the writ,
              on whose authority, it belongs to the town, it was bought fairly, what is the crime]
            say: >-
              "It's perfectly good. The magistrate is on page ninety."
          offer:
            label: his offer
            about: [the deal, your terms, the warrant, will you keep your word, what do I get, what if I say no,
              what happens if I hand it over, can I trust you, how do I know you'll keep it, would she go free,
              what are you offering, what would it take]
            say: >-
              "I have never broken my word. It's the one thing I have that isn't entered against me."
            when: not crake.convinced and not crake.defeated
          wren:
            label: Wren
            about: [wren, the girl, my guide, leave her alone, why do you hate her, why are you after Wren,
              what did she do, you can't take her, do you remember her, what does she owe]
            say: >-
              "Two years," he says. "I've been to some trouble not to be quick. But she makes it look as if anyone
              could."
          company:
            label: the Company
            about: [salt company, who do you work for, why do you serve them, your masters, the directors,
              who gives your orders, why not quit, are you loyal to them]
            say: >-
              "It's nine old men and a book. I used to think that there must be someone behind them."
          riders:
            label: his riders
            about: [the riders, your men, are you alone, how did you get here first, the old shore,
              how many men have you got coming, when do they get here, where are the rest, reinforcements,
              how long until they arrive, how did you beat us here, how did you find us, backup]
            say: >-
              "A dozen, and all in debt. {if riders.ended: They won't come on without me. | I came ahead because they'd
              enjoy it.}"
          white:
            label: the White
            about: [the storm, the weather, the dead, we will all die, the wind]
            say: >-
              "It will be here tonight. That's an argument for doing things promptly."
          reeve:
            label: the reeve
            about: [reeve, the mayor, have you spoken to her, the contracts, will she sign]
            say: '"An honest woman. She has read the contract twice, which I always think is a pity."'
          wish:
            label: what he wants
            about: [what do you want, what he wants, what do you really want, what do you want for yourself,
              what he wants for himself, what do you want from me, what do you want out of life, what do you wish for,
              what would make you happy, what do you really want for yourself]
            say: >-
              He has to think. It isn't a thing that he is asked. {if crake.convinced or crake.defeated: "To see a tree,"
              he says. "I believe that I have the afternoon free." | "To owe nothing," he says. "It's three hundred and
              forty marks, and the jar clears it. Then I'd like to see a tree."}
            again: '"A tree. It needn''t be a large one."'
            remember: knows-crake
          elm:
            label: Sister Anhe's book
            secret: yes
            when: shrine.visited
            about: [Sister Anhe, a book with a tree in it, Anhe says you asked her for a book with a tree in it,
              you once asked her for a book, the picture of the elm, Anhe told me about you, do you know Sister Anhe]
            say: >-
              "An elm. Plate nine." He has coloured a little. "I had thought that loans were confidential. I mean to see
              the original, {if crake.convinced or crake.defeated: now | when I've paid what I owe}."
            remember: knows-crake
          grove:
            label: trees for Tamarisk
            secret: yes
            about: [with water there will be trees, there will be trees here, trees will grow here, you could plant a tree,
              with water in this well there will be trees, we could plant you a tree]
            say: >-
              He looks round the square, to see where it would go. "How long do they take?" he says{if not
              (crake.convinced or crake.defeated): , and then, "No. I'd still be in the ledger." | .}
            remember: knows-crake
          tree:
            label: the tree
            about: [why a tree, what kind of tree, what will you do when you are free, where would you go, have you never seen a tree,
              what would you do afterwards, what do you dream of]
            say: >-
              "With leaves on," he says. "These don't count. I understand that they make a noise."
            after: [debt, wish, elm]
          warrant:
            label: Wren's warrant
            secret: yes
            when: crake.convinced and wren.joined
            about: [the warrant, what about Wren's warrant, is Wren free, will they still come for her]
            say: '"It''s down the well. There is a copy at the office, but I was the only one who could find things."'
          chain:
            label: the chain
            about: [you were born in the pans, you were a raker, your ankle, the leg iron, your childhood,
              you wore the iron, what happened to your leg, you grew up on the chain, why do you sit like that]
            say: >-
              "Nineteen years. I thought that if I was very good, it would be noticed." He moves his foot. "It was."
            when: knows-crake
          never:
            label: the Company's promise
            about: [they will never let you go, the debt will never be cleared, the company is lying,
              nobody's total goes down, they will cheat you, they'll just add interest, do you really believe them,
              they are using you, you will die owing, do you really believe they will let you go,
              will they let you go, you'll never pay it off, do you think they will free you,
              whether they will let him go, you'll never pay it off and you know it, why not stop]
            say: '"It was three hundred when they promised," he says. He has evidently been trying not to do that sum.'
            when: knows-crake and not crake.convinced
            expose: crake
          book:
            label: the ledger
            about: [I have the ledger, your page, the book of debts, there is no copy, look at this ledger,
              your name is in this book, I stole the ledger, I can wipe out your debt]
            say: >-
              He doesn't touch it. "That's the only one," he says, and his voice has gone young. "What do you want for
              it?"
            evidence: ledger
            mark: {crake: disposed}
          ash:
            label: the burnt ledger
            about: [I burned the ledger, the ledger is ash, your debt is gone, you owe nothing, you are free,
              I destroyed the book, there is no record any more, nobody owes anything]
            say: >-
              "All of it?" he says. "The front pages too?" He looks at the sword as if somebody had left it with him.
            evidence: debts-burnt
          freed:
            label: the rakers
            about: [I freed the rakers, the pans are empty, the chain is off, the rakers have gone, they walked out]
            say: '"Thirty. I shall be eighty before I have them all." He thinks. "Did they run, or walk?"'
            evidence: rakers-free
          refusal:
            about: [I refuse, you can't have it, I won't give it to you, no deal, never, over my dead body,
              there is no deal, I reject your offer, not a chance, come and take it, the jar stays with me,
              I'm not handing it over, forget it, go to hell, no, Wren isn't for sale, the jar is not for sale,
              Wren isn't for sale and neither is the jar, you can't have either, you get neither, I won't trade her,
              I won't sell her, no thanks, absolutely not, I decline, I turn down his offer, I'm keeping the jar,
              I will not give you the jar, the answer is no, you're not taking her, I don't make deals,
              not for anything, she stays with me, not for anything she stays with me]
            say: >-
              "No," he agrees. "They generally say that first." He doesn't get up.
              {if wren.ally: Wren lets out a breath. "That was my half you said no with," she says. "I'd have said the
              same."}
            again: '"So you said. I am still here."'
            label: your refusal
            when: not crake.convinced and not crake.defeated
            secret: yes
          note:
            label: your fee
            evidence: fee
            secret: yes
            when: not crake.convinced and not crake.defeated
            about: [my note of hand, my fee, sixty marks, would this be enough to run on, look at this note]
            say: >-
              He reads it twice. "Sixty. It wouldn't clear me, but a man could get a long way off on it. If he were
              given it."
          story:
            about: [this isn't the jar, it's a different jar, the jar is empty, it's a decoy, it's a fake,
              I lost the jar, the real jar is hidden, it's just a jar of pickles, I lie about the jar,
              the writ has been cancelled]
            say: >-
              He waits. On your back, the jar knocks twice. "I never like to contradict," he says, "so that's a help."
            secret: yes
            when: not crake.convinced and not crake.defeated
            label: your luggage
          wayout:
            label: a way out of the ledger
            when: crake.asked and not crake.convinced and not crake.defeated
            secret: yes
            about: [what other way out, how much would you need to run on, how much is enough, what would be enough,
              what do you mean run on]
            say: >-
              "The book itself, or word that it was burnt. Failing that, fifty or sixty marks would get me out of
              earshot."
          enjoy:
            label: the riders' temper
            after: riders
            secret: yes
            about: [why would they enjoy it, what would they enjoy, what would they do, would they hurt people]
            say: >-
              "They've been frightened for a long time," he says, "and these people are smaller."
          ninety:
            label: page ninety
            after: writ
            secret: yes
            about: [page ninety, what's on page ninety, is the magistrate in debt, which magistrate]
            say: >-
              "Eleven hundred marks, and a taste for baths. He signs very promptly."
          directors:
            label: the nine old men
            after: company
            secret: yes
            about: [the nine old men, who are the nine old men, have you met them, where are the old men]
            say: >-
              "They meet on Thursdays. I was shown in once, with a runaway. One of them asked which of us it was."
          contract:
            label: the contract
            after: town
            about: [sign what, what would they be signing, the contract, what are the terms of the contract,
              what they would sign]
            say: >-
              "A cup a day, on account. The account is worked off at the pans, and descends to the children."
          slow:
            label: his slow pursuit
            after: wren
            secret: yes
            about: [you let her get away, did you let her go, why weren't you quick, did you know where she was,
              were you protecting her, why he was not quick]
            say: >-
              "I knew about the lighthouse on the second day," he says. "I had a stone in my boot for a week."
          woods:
            label: the nearest trees
            after: tree
            secret: yes
            about: [where are the nearest trees, there are trees in the hills, I can show you trees,
              I have seen trees, they do make a noise, they rustle, where the trees are, which way are the trees,
              the trees are to the east, go to the hills]
            say: >-
              "They aren't on the Company's map," he says. "I have looked." And then, "Is it a loud noise?"
          drink:
            label: his water
            secret: yes
            about: [can I have some water, give me some water, share your water, give them your water,
              why aren't you drinking]
            say: >-
              {if crake.convinced or crake.defeated: "Let the children have it." | "It's issued. I have to show the
              level. And I don't care to drink it in front of them."}
        defaults:
          ask:
            - >-
              {if crake.convinced or crake.defeated: "For {said.topic} you must ask someone in office," says Crake.
              | "I'm not at liberty to go into {said.topic}," says Crake.}
            - >-
              {if crake.convinced or crake.defeated: "I never knew much about {said.topic}," says Crake. "I only
              fetched." | "There is nothing about {said.topic} in the writ," says Crake, "so I couldn't say."}
            - >-
              "I can't help you with {said.topic}," says Crake, kindly enough. {if crake.convinced or
              crake.defeated: "Go on down." | "You're putting it off. People do."}
          tell:
            - >-
              {if crake.convinced or crake.defeated: "There won't be a report," says Crake, trying the sound of it.
              | "I'll see that it goes in the report," says Crake.}
            - >-
              Crake hears you out. {if crake.convinced or crake.defeated: He has nowhere to be. | He has been told a
              great many things, at about this stage.}
          show: >-
            {if crake.convinced or crake.defeated: "Keep it," says Crake. "I've stopped collecting." | "Very nice,"
            says Crake. "It's the jar that I'm down for."}
          accuse: >-
            {if crake.convinced or crake.defeated: "Yes," says Crake. "I expect that I'll be thinking about it." |
            "There's a form for that," says Crake. "I can help you with it."}
          refuse: >-
            {if crake.convinced or crake.defeated: "I have done my one thing for today," says Crake. | "I'm afraid
            that I haven't the authority," says Crake.}
          greet: >-
            {if crake.convinced: Crake looks up as if you were someone he had met long ago. | "Good afternoon," says
            Crake. "You made good time."}
          thank: >-
            "Please don't," says Crake.
          apologise: >-
            "No need," says Crake. "You've been less trouble than most."
          insult: >-
            "Yes," says Crake.
          threaten: >-
            {if crake.convinced or crake.defeated: "There's no need," says Crake. "You've won." | "You might manage
            it," says Crake. "I should tell you that I've never minded enough to lose."}
          lie: >-
            "No," says Crake gently, "I don't think so."
          offer: >-
            {if crake.convinced or crake.defeated: "No, thank you," says Crake. | "It would have to come to three
            hundred and forty," says Crake.}
          farewell: >-
            {if crake.convinced or crake.defeated: "East, was it, for the trees?" says Crake. | "I'll be here," says
            Crake.}
        requests: [let the jar go, let us through to the well, stand aside, let them have the water,
          walk away from the company, tear up the writ, please let me pass, let the town have it, do the right thing,
          why not give up and go home, will you get off the well, say you never found us, join us, have mercy on these people,
          step aside, call off your riders, you don't have to do this, let me hang it in the well,
          stand aside and join us, put down the sword, lay down your sword and stay here, stay here and be free,
          give it up]
      reeve:
        name: the reeve
        pronoun: she
        also: [mayor, headwoman, woman, elder, maud, town leader, chief, maud orrow]
        toughness: weak
        harm: minor
        morale: yields
        tags: [helpless]
        look: She has given her ration away so often that her rings have slid off. She wears them on a string.
        talk:
          - say: >-
              "There's a hook at the bottom of the well," she says. "Just hang it up. We've buried nine."
            topic: hook
            label: the hook
            about: [the jar, the hook, where do I put it, I have brought the jar, the well, we made it,
              here is your water, how does it work, what do I do with it, where does it go, I have your jar,
              what to do with the jar]
            again: '"The hook. At the bottom."'
          - when: knows-knock
            say: '"I know what''s in it. I read the catalogue." She holds your eye. "We have buried nine since
              midwinter. Two of them were six years old."'
            topic: knows
            label: what is in the jar
            about: [there is a child in it, do you know what is in it, she is alive, someone is in the jar, the spring,
              it is wrong, did you know she is a child, how can you do this to her, she will be alone in the dark,
              do the people know, do you know what you bought, can you live with that]
            again: '"I know. I signed for her."'
            evidence: knows-knock
          - when: knows-rain
            say: '"One night''s rain, and then walk? My mother planted those trees. You would have to convince me."'
            topic: rain
            label: one night's rain
            about: [what if I break the jar, the rain, what if I free her, would one night be enough, letting her go,
              could you survive on rain, what if I smash it, could you catch the rain, what if she goes free]
            again: '"You would have to convince me."'
            evidence: knows-rain
        request: Ask the reeve to put out every pot, and make ready to leave
        disposed: reeve.talked >= 3
        lever: '"They sold their roofs because I said so. If it was for one night''s rain, you tell them. I can''t."'
        meet:
          label: Tell the town yourself that it may have to leave
          do:
            - You climb on a cart and say it. Nobody throws anything. An old man asks if you could say it again.
            - shock: minor
            - advance: white
          examples: [I tell the town myself, I break the news to the town, I tell them that they may have to leave,
            I make a speech, I will tell them, '"I''ll tell them myself"',
            I address the crowd, I climb on the cart and speak,
            I announce it to the square, I explain it to the townspeople]
        convinced:
          - >-
            She gives the order. Pots, troughs, cradles and boots are set out in rows, and people begin tying up
            bundles. "I'd still rather you used the hook," she says.
          - remember: [knows-rain, town-ready]
        trouble:
          - label: blamed
            say: Her people do as she says, and not one of them will look at her.
            remedy: {label: Tell the town that it was your idea, do: {run: gm-wear-down}}
        offers:
          - say: She has the town's last bandage, and insists.
            recover: major
        attacked:
          - A sound goes through the queue that you will not forget.
          - shock: major
          - when: wren.joined
            loyalty: {wren: -3}
        details:
          rings:
            also: [ring, string]
            pronoun: they
            look: Three. The Company has offered a bucket for them.
          pen:
            look: The Company's, lent free of charge. It has leaked through her pocket.
        topics:
          name: '"Maud Orrow. You have it on your note, over all those thumbs."'
          work: '"I used to settle whose goat it was. Now I say that it will be today."'
          health: '"I had some yesterday," she says. It has the sound of a thing that she says daily.'
          here: '"You should have seen it with the lids on."'
          next: >-
            {if crake.convinced or crake.defeated or cordon.overcome: "Down. Please. Before I have to say it again." |
            "Get that man off my well."}
          crake:
            label: Bailiff Crake
            about: [crake, the bailiff, the man on the well, why don't you rush him,
              how long has he been here, what does he want, can you distract him, will your people fight,
              has he hurt anyone]
            say: >-
              {if crake.convinced or crake.defeated: "He's only a man sitting down, now. I may find him a house." |
              {if cordon.overcome: "We have him. Go, while we can still stand." | "He has the law and a sword, and we can
              hardly stand. But a queue can lean, if someone wanted to get by. Say when."}}
            again: >-
              {if crake.convinced or crake.defeated or cordon.overcome: "Never mind him now. Go down." | "Say when, and
              we'll lean."}
          company:
            label: the Company
            about: [salt company, the contract, the price of water, will you sign, the water cart,
              what have they offered, what happens if you sign, don't sign]
            say: >-
              "A cup a day for life, and the life is theirs. I have the pen in my pocket. I've had it since Sunday."
          failed:
            label: the drought
            about: [the drought, what happened to the well, the old spring, why did it dry up, midwinter,
              when did it run dry, where did the water go, what caused it, why the well failed]
            say: >-
              "It dropped a little every day from the autumn. We'd just buried old Perrin, who used to go down and talk
              to himself. It was a bad year all round."
          perrin:
            label: old Perrin
            about: [perrin, who was he, why did he go down the well, the old man, who was he talking to]
            say: '"Every evening, for fifty years. We thought that he was simple." She stops. "Oh," she says.'
            after: failed
            remember: knows-keeper
          nine:
            label: the nine
            about: [the dead, who died, who did you bury, how many have died, I am sorry for your loss, who were they,
              what were their names, how did they die, I'm sorry about the nine, were there children, the graves]
            say: She gives you the names, in order, with the ages. It doesn't take as long as it should.
          town:
            label: the town
            about: [the people, the queue, the children, how long can you last, the roofs, the goats, how bad is it,
              how much water is left, why have the houses no roofs, how many are left, how is everyone,
              what did you sell, why are they queuing]
            say: >-
              "Two days, for the grown ones. We sold the goats, and then the beams, and then I went round for the
              hinges."
          hills:
            label: the hills
            about: [where would you go, can you leave, how far are the hills, why not move, is there other water,
              could you evacuate, is there anywhere else, would they survive the walk]
            say: '"Eight days, with the old ones. We could never carry enough to start."'
          fee:
            label: your fee
            about: [my fee, the money, sixty marks, the note, will I be paid, verrin, where is my payment, my reward,
              who pays me]
            say: >-
              "It's lodged in Verrin. We put it by first, so that we couldn't drink it{if not fee.carried: . It goes to
              whoever brings the note, and I saw where that went. I'm sorry}."
          shaft:
            label: getting down
            about: [the rope, the shaft, how do I get down, the bucket, how deep is it, is there a ladder,
              can you lower me, will the rope hold, is it safe to climb]
            say: '"Sixty feet. I sold the good rope. I keep thinking about that."'
          white:
            label: the White
            about: [the storm, the weather, the wind, is the storm coming, the sailors]
            say: >-
              "It has never come over the wall before. But then we've never had anything that it wanted."
          asking:
            label: asking the spring to stay
            about: [she might stay if asked, there is another way, a keeper, she could choose, she wants company,
              would someone sit with her, could someone visit her every day, what if we ask her, she is lonely,
              what if she stayed of her own free will, I want to ask her to stay,
              I want to ask her to stay instead of hanging her in the dark, I mean to ask her, I want to ask her]
            say: >-
              "And if she says no? Or yes, and then next year no?" She turns a ring on its string. "I can't govern on
              that. But I won't be down there."
            evidence: [knows-keeper, knows-terms]
          visits:
            label: company for the spring
            when: knows-knock
            about: [would your people keep her company, would you keep her company if she stayed,
              there is a child in this jar would your people keep her company, will the town look after her,
              will you visit her, would anyone talk to her, will you be kind to her]
            say: >-
              "For a month, gladly. Then there would be the harvest." She rubs her eyes. "I won't promise for them
              again. It would have to be someone that she knows."
          wren:
            label: Wren
            about: [wren, my guide, the rakers, can she stay here, the runaways]
            say: >-
              "Anyone who came with that jar has a house here. I can't offer a roof."
          bessa:
            label: Bessa
            about: [bessa, the tollkeeper's sister, odo's sister]
            say: >-
              "Bessa's there, in the blue. She sold her pen. Go and talk to her; she won't leave her place."
            secret: yes
          family:
            label: her family
            about: [orrow, your family, your mother, your rings, do you have children]
            say: >-
              "Orrows planted the trees and dug the well. I'm the one who sold the roofs."
          ready:
            label: the walk to the hills
            about: [are you ready, is everything out, the pots, are they packed, the town is ready to leave]
            say: >-
              "Down to the thimbles. If you're going to do it, do it before they've time to look round."
            evidence: town-ready
          pen:
            label: the Company's pen
            after: company
            secret: yes
            about: [the pen, give me the pen, throw away the pen, put the pen away, you won't need the pen]
            say: >-
              Her hand closes on the pocket. "When I hear it splash," she says. "Then you can have it in two
              pieces."
          unsealed:
            label: leaving her unsealed
            when: knows-knock
            secret: yes
            about: [would you promise never to seal her up again,
              if she stayed of her own free will would you promise never to seal her, promise not to seal her,
              will you leave her free, swear that you won't hang her up, would you let her leave]
            say: >-
              "If there's water, nobody will go down there with a lid. I'll have the hook out myself." She turns a
              ring. "If it stops, I can't answer for them. I won't lie to you as well."
          trees:
            label: the trees
            secret: yes
            about: [the trees, is there a fig tree in town, are there any figs, could you plant a fig tree,
              she came from under a fig tree, are the trees alive]
            say: >-
              "Six tamarisks, and no fig, nor anything else. My mother planted them. Give me water, and I'll plant
              what you like."
        defaults:
          ask:
            - >-
              "I can't think about {said.topic} until they've drunk," says the reeve.
            - >-
              "I don't know about {said.topic}," says the reeve. "I used to know things like that."
            - >-
              "I have no answer on {said.topic}," says the reeve, and turns to tell someone that it will be today.
          tell:
            - >-
              "Quietly," says the reeve. "They're listening to everything."
            - The reeve nods, and adds it to what she is carrying.
          show: The reeve looks, but her eyes go back to the jar.
          accuse: '"I say worse to myself, and I have the details," says the reeve.'
          refuse: '"I have nothing left to do it with," says the reeve.'
          greet: >-
            "You came," says the reeve. "I'd been saying that you would."
          thank: >-
            "Don't," says the reeve. "It's all the other way."
          praise: >-
            "I've told a lot of lies in a steady voice," says the reeve.
          apologise: >-
            "You're here," says the reeve. "That's all I have room for."
          insult: '"Very likely," says the reeve.'
          threaten: '"Get in the queue," says the reeve.'
          promise: >-
            "Careful," says the reeve. "I've been making those."
          farewell: '"Mind her on the way down," says the reeve.'
        requests: [put out every pot, get the town ready to leave, tell them to catch the rain,
          make ready to walk to the hills, will you prepare for rain, have everyone pack, set out all your buckets,
          gather every container, evacuate the town, prepare to abandon tamarisk, tell your people to pack,
          put out barrels for the rain, trust me and get ready, get every pot you have out in the square]
      bessa:
        name: Bessa
        pronoun: she
        also: [woman in blue, tollkeeper's sister, odo's sister]
        when: tollkeeper.sent-word
        toughness: weak
        harm: minor
        morale: yields
        tags: [helpless]
        look: She is the one in blue, well back in the queue, with her brother's way of not getting up.
        attacked:
          - She doesn't leave her place.
          - shock: major
          - when: wren.joined
            loyalty: {wren: -3}
        talk:
          - topic: message
            label: her brother's message
            about: [your brother, odo, the tollkeeper, the foot is better, Odo says the foot's better,
              I have a message from your brother, I have a message from her brother, your brother sent me,
              he misses you, his foot, is there a Bessa here]
            say: >-
              You tell Bessa that the foot is better. "It never is," she says, and has to sit down on the cobbles. "He
              only says that when he's frightened for me."
            again: '"Better," says Bessa. "The liar."'
        topics:
          name: '"Bessa. He will have said it as if it were my fault."'
          work: '"I kept hens. Now I keep my place."'
          health: '"Tell him that I am stout and well," she says. Her sleeves are pinned.'
          letters:
            label: her letters
            about: [why did you stop writing, why don't you write, your pen, he says you used to write]
            say: >-
              "I sold the pen. And I'd run out of ways of not telling him."
          reply:
            label: an answer for her brother
            after: message
            about: [any message for him, shall I take him a reply, what shall I tell him, I'll tell him]
            say: '"Say that it rained. Wait and see if it does, first."'
        defaults:
          ask: >-
            "I couldn't tell you about {said.topic}," says Bessa. "You don't hear much, this far back."
          tell: '"Well, I never," says Bessa, and moves up an inch.'
          refuse: >-
            "I'd lose my place," says Bessa.
          greet: '"You came by the gate," says Bessa. "Did he say anything?"'
          thank: Bessa flaps her cup at you.
          farewell: '"Go on," says Bessa. "We are all waiting on you."'
    things:
      queue:
        name: the queue
        also: [people, townsfolk, line, townspeople, villagers, grandmothers]
        look: They have put the children at the front. One has brought a cup for her doll as well.
        details:
          children:
            also: [child, kids, little girl, girl with the doll]
            pronoun: they
            look: They aren't fidgeting.
            verbs:
              'water, refresh':
                label: Pour a cup for a child
                secret: yes
                about: [I give a child some water, I share my water with the children, I give the people a drink,
                  I pour my water into a child's cup, I fill a child's cup, I hand my waterskin to the kids,
                  I let the little girl drink, I pass my water down the queue]
                say: >-
                  You pour one cup, and every head in the square turns. The child carries it to her mother. There are
                  three hundred and ninety-nine more.
                again: You have not got four hundred cups. You have got a jar.
              'talk to, ask, greet':
                about: [I talk to the girl with the doll]
                say: '"She''s not thirsty," says the one with the doll. "She''s just keeping my place."'
          cups:
            also: [cup]
            pronoun: they
            look: Washed, somehow.
          doll:
            look: Its lips have been carefully cracked with a pin.
          bessa:
            name: Bessa
            when: not tollkeeper.sent-word
            also: [woman in blue, tollkeeper's sister]
            pronoun: she
            look: In the blue, two thirds of the way back. She has her brother's way of not getting up.
            verbs:
              'talk to, ask, tell, greet':
                say: >-
                  "You came by the gate?" says Bessa. "Don't tell me. He's got it up on the stool."
        verbs:
          'talk to, ask, greet':
            say: >-
              "Is that it?" says someone. "It's small." They would rather that you spoke to the reeve; it saves spit.
    obstacles:
      cordon:
        name: the crowd
        also: [press, crowd]
        when: not crake.convinced and not crake.defeated
        label: Slip past Crake in the crowd
        approach: [finesse, charm]
        look: >-
          {if cordon.overcome: Packed tight round Crake, and all looking somewhere else. | If the queue happened to lean,
          one man could not watch every side of the well.}
        verbs:
          sway:
            label: Have the queue lean on Crake, and slip past
            secret: yes
            about: [I ask the crowd to lean, have them lean, make the queue lean, I tell the queue to lean,
              tell them to lean, the crowd leans, lean now, '"Lean"', I signal the reeve, I give the reeve the nod,
              get your people to crowd him, I ask the townspeople to surround Crake, have the crowd surge,
              I ask the reeve to have the queue lean, '"Now, reeve"', I say when, can you help me get past him]
            when: not cordon.overcome
            intent: danger
            approach: charm
            overcome: cordon
        overcome:
          - The queue understands. It sways, and closes round Crake like a hand, and you are at the kerb.
          - when: crake.standing
            dismiss: crake
        hard:
          - when: not scene.fight
            weight: 3
            say: The crowd parts at the wrong moment. Crake sighs, and stands up.
            provoke: crake
      shaft:
        name: the well shaft
        also: [down the well, shaft, well shaft]
        when: crake.convinced or crake.defeated or cordon.overcome
        label: 'Climb down the shaft with the jar{if cracks: , though one fall would finish it}'
        approach: [finesse, force]
        look: >-
          Sixty feet, and narrower than your elbows. They have hung a new bucket with a ribbon on it, but the good rope
          was sold with the goats. {if cracks: Cracked as it is, the jar would not survive a fall. | A whole jar might stand
          one fall.}
        verbs:
          carry down:
            label: 'Carry the jar down the well{if cracks: , though one fall would finish it}'
            secret: yes
            about: [I carry her down the well, I take her down, I take the jar down the well, I carry Issel down,
              I bring her down to the bottom, down we go, lower me down, I lower the jar in the bucket,
              I lower myself on the rope, I go down the well, I go down]
            when: not shaft.overcome
            intent: danger
            approach: finesse
            overcome: shaft
        overcome:
          - You go down with your back against one wall and your feet against the other, and the jar in your lap.
          - go: well
        costs:
          - say: Near the bottom a stone turns under your heel, and you save the jar with your elbow.
            harm: minor
        hard:
          - say: The rope parts. You jam yourself across the shaft ten feet down, and the jar takes the weight.
            do: [run: crack-jar, run: crack-jar]
        details:
          rope:
            also: [cord]
            look: Washing line, knotted to apron strings.
          windlass:
            also: [winch, crank]
            look: Freshly greased, with the last of the butter.
          bucket:
            look: It has never been wet.
          ribbon:
            look: Blue. Somebody kept it back from the sale.
    events:
      brittle:
        when: cracks and (crake.convinced or crake.defeated or cordon.overcome) and not scene.fight
        do: >-
          The well is sixty feet deep, the rope is washing line, and the jar is cracked already. One fall would
          finish it.
          {if hero.supplies: There is time to mend it first.}
    costs:
      - say: Someone in the queue gets a hand to the jar, and then ten people do. You have to hurt one to get it back.
        once: yes
        shock: minor
        for: [searching, risking, fighting, casting]
      - say: A child is looking at your waterskin. It is no use pretending that you haven't seen.
        lose: supplies
        for: [searching, talking, risking, healing]
      - say: Hooves ring in the next street, and stop, and come on again.
        advance: riders
        for: [searching, talking, risking, fighting, casting]
      - say: Salt has begun to pour over the south wall like sand in a glass.
        advance: white
        for: [searching, talking, risking, fighting, casting]
    exits:
      well:
        label: Go down the well
        also: [down]
        when: shaft.overcome or not shaft.here
        needs: shaft.overcome
        shut: Crake is sitting on the kerb. Talk him round, fight him, or slip past in the crowd.
    details:
      houses:
        also: [house, roofs, walls, street, buildings]
        pronoun: they
        look: Swept, and open to the sky. People still shut their doors.
      trees:
        also: [tree, tamarisks]
        pronoun: they
        look: Six tamarisks, bare as brooms. Somebody has been giving them a spoonful each.
      mouth:
        also: [well, dry well]
        tags: [stone]
        look: >-
          A ring of stone. {if not (crake.convinced or crake.defeated or cordon.overcome): Crake has the
          only part with a view of every street. | Cold air stands in it.}
        name: the well
        exit: well
        verbs:
          approach:
            label: Make for the well
            secret: yes
            about: [I go to the well, I walk over to the well, I carry the jar to the well, I head for the well,
              I carry her down the well, I take the jar down the well]
            when: not (crake.convinced or crake.defeated or cordon.overcome)
            say: Crake moves the sword an inch. You will have to talk him round, fight him, or slip past in the crowd.
      cart:
        also: [water cart]
        look: The Company's. The price is chalked on the tail, and the tap is locked.
        verbs:
          'open, break, unlock, drink, fill':
            label: Try the water cart
            secret: yes
            about: [I break the lock on the water cart, I open the tap]
            say: You rap it first, and it booms. They bring the water when the contract is signed, and the cart beforehand.
      contract:
        also: [contracts]
        look: It sticks out of the reeve's pocket. It is one paragraph long, with room for four hundred thumbs.
      pots:
        also: [pot, troughs, cradles, bundles]
        pronoun: they
        look: Rows of them, all with their mouths open.
        when: town-ready
      kerb:
        also: [rim]
        tags: [stone]
        look: Grooved by four centuries of rope.
    verbs:
      listen:
        label: Listen
        secret: yes
        say: >-
          Four hundred people, and not a cough. Somewhere a cup is tapping against a button.
      smell: Dust, cold hearths, and where the goats used to be.
    hard:
      - for: searching
        say: You look in at the wrong door. They have not had the strength to bury the tenth.
        once: yes
        shock: minor
      - for: searching
        say: While you look about you, the south wall goes out of sight.
        advance: white
      - for: talking
        say: It comes out wrong, and is passed down the queue that way.
        disadvantage: hero
      - for: talking
        say: Talk suits the Company. Somewhere behind the houses, another horse arrives.
        advance: riders
      - for: risking
        say: The queue heaves, and you go down among the feet with your arms round the jar.
        harm: minor
      - for: risking
        say: Your waterskin falls on the cobbles. Nobody steals it. It is just empty when it gets back to you.
        lose: supplies
    figurative: [brooms, glass, sand, hand]
