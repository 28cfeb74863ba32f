followers:
  tolly:
    name: Tolly
    pronoun: he
    also: [dredger, big man]
    about: A canal dredger, raised by the fire brigade. He knows everybody, and likes them all.
    cost: time for people who are no use to you
    instinct: to think the best of people
    loyalty: 1
    toughness: tough
    harm: major
    helps: {strong: [danger], well-liked: [persuade]}
    hinders: {trusting: [insight], unlettered: [know]}
    fears: target.mindless or target.large
    resists: (roll.melee or roll.ranged) and target.person
    dislikes: target.bucket
    refuses: (roll.melee or roll.ranged) and target.helpless
    look: >-
      Very large, and wet to the thigh. He carries a dredging hook, and a pocketful of things that he means to return
      to people.
    talk:
      - when: court.here
        say: >-
          "Whoever it is," says Tolly, "they'll have had a reason. Say the reason too."
        topic: court
        label: what to say in court
        about:
          [the court, the trial, the justiciar, what should I say, the bench, what do I tell the judge,
           how should I put it, any tips for the trial]
        again: '"Say the reason too."'
      - when: engine-house.here and not cornered
        say: >-
          "I was left in that bucket," says Tolly, pointing. "Third from the end. The Captain did my feeds himself."
        topic: bucket
        label: his bucket
        about:
          [the buckets on the wall, which bucket, were you found here, the pegs, growing up here, were you abandoned,
           is this your home, did you live here, left as a baby]
        again: '"Third from the end."'
      - when: cistern.here
        say: >-
          "I learnt to swim in here," says Tolly. "All us engine-house kids did. Nobody else knows it's got a door."
        topic: cistern
        label: the cistern
        about:
          [the red door, swimming, who knows about the cistern, the culvert, the water here, ever been down here,
           have you been here before, do you know these tunnels, where does that door lead, the ledge, how deep is it,
           who else comes here, where does this go]
        again: '"Only us engine-house kids."'
      - when: cell.here
        say: >-
          Tolly measures the weed on the wall against his own chest, and then against Pim. He doesn't say the answer.
        topic: weed
        label: how high the water comes
        about:
          [the weed, the cell, the wall, how deep does it get, will he drown, how high does the water come,
           will it go over his head, the waterline, does the cell flood]
        again: He shakes his head.
      - when: bindery.here
        say: >-
          "He's not a bad man, Mr Loame," says Tolly. "He's just frightened all the time."
        topic: loame-here
        label: Mr Loame
        about:
          [is loame a bad man, why is he frightened, do you trust him, is he lying, do you believe him,
           what do you make of him, is he hiding something, why is he so nervous]
        again: '"Just frightened."'
      - when: who >= 2 and not cornered and not named
        say: >-
          "You've gone quiet," says Tolly. "You've thought of someone. Don't tell me yet."
        topic: someone
        label: who you have in mind
        about:
          [I know who did it, I have a suspect, I think I know, my theory, I have worked it out, I have a hunch,
           do you want to know who, shall I tell you, I have solved it]
        again: '"Not yet. Let me have till the corner."'
      - say: >-
          {if cornered: "You know who," says Tolly. "Don't make me say it." | "It'll turn out nobody did it," says
          Tolly. "You'll see. It'll be a misunderstanding."}
        topic: nobody
        label: who he thinks did it
        about:
          [who did it, suspects, the case, the fire, what do you think, who do you suspect, who killed her,
           who is the murderer, who started the fire, best guess, who is guilty, your theory, was it an accident,
           who would do this]
        again: >-
          {if cornered: He shakes his head. | "A misunderstanding. You'll see."}
    details:
      hook:
        also: [dredging hook]
        tags: [metal]
        look: Nine feet of ash. He carries it point down, in case of birds.
      pocketful:
        also: [pockets, pocket, thimble, spoon, shoe]
        look: A thimble, a spoon and a child's shoe. He has a lead on the spoon.
    topics:
      name:
        anywhere: yes
        say: '"Tolly. It was that or Bucket, and they took a vote."'
      work:
        anywhere: yes
        say: >-
          "Dredging. You find out what everyone's lost, and then you've an excuse to call."
      health:
        anywhere: yes
        say: >-
          {if tolly.hurt: "It's only a bit of me," he says. "There's plenty more." | "Damp," he says. "Thanks for
          asking. How are you, though?"}
      here:
        do:
          - when: steps.here
            say: >-
              "Thirty years he's sat there. Ask him things. It'd be a kindness."
          - when: index-room.here
            say: >-
              "That's a funny place for a lump," says Tolly. He is keeping his back to the door.
          - when: lodging.here
            say: >-
              "Who's feeding that cat?"
          - when: bindery.here or stacks.here
            say: >-
              "I can't read them, so they mostly leave me alone."
          - when: roof.here or tower.here
            say: '"You can see everyone from here," he says, and starts waving.'
          - when: cistern.here
            say: '"Keep to the ledge. It drops off by the shaft."'
          - when: market.here or inn.here
            say: >-
              "They're nice here, when there's not a drowning on."
          - when: engine-house.here or stable.here
            say: >-
              "It's home. It's got thinner."
          - when: loft.here
            say: '"The Captain used to bring us up here to frighten us."'
          - when: quay.here or cell.here or court.here
            say: '"I only come here for work," he says. "After."'
          - when: dead-house.here
            say: >-
              "I bring Sib most of her people. She's ever so good with them."
          - when: rolls.here or barge.here
            say: >-
              "They're not as bad as they'd like you to think."
          - when: hill.here or school.here or hospice.here or shrine.here
            say: >-
              "Everyone up here's clever or poorly. I generally bring something."
      next:
        about:
          [who should we see next, who should we talk to next, whom do we question now, who have we not seen yet,
           where should we go next]
        do:
          - when: named
            say: '"Just finish it. Please."'
          - when: second-fire.active and not named
            say: >-
              "The rag loft. There's people under that. Run."
          - when: (ready or confessed or last-call) and not named and not second-fire.active
            say: >-
              "It's the court now, isn't it? I'll come."
          - when: not cell.visited and not (ready or confessed or last-call or named or second-fire.active)
            say: >-
              "Has anyone been to see Pim? He's under the court, on the quay. I'd start with him."
          - when: >-
              cell.visited and not index-room.visited and not (ready or confessed or last-call or named or
              second-fire.active)
            say: >-
              "We ought to look at her room, in the Library. I don't want to either."
      past:
        label: where he comes from
        about:
          [your past, your childhood, your parents, your family, tell me about yourself, who raised you,
           growing up with the brigade, what was it like growing up, were you an orphan, where are you from,
           who brought you up, your mother, forty fathers, why aren't you a fireman]
        anywhere: yes
        say: >-
          "I was left at an engine house, so I had forty fathers. It's made me expect a lot of people, and mostly I get
          it."
      wants:
        label: what he wants
        about:
          [your cost, what do you want, how can I repay you, what do I owe you, why do you help me,
           what is in it for you, how do I earn your loyalty, what would make you happy, why did you come along]
        anywhere: yes
        say: >-
          "Nothing. Only, stop for somebody now and then, when there's nothing in it."
      pockets:
        label: the things in his pockets
        about:
          [your pockets, the thimble, the spoon, the shoe, your hook, what have you found, whose is the spoon,
           what do you dredge up, the canals, best thing you ever found, why keep that junk, what are you carrying]
        anywhere: yes
        say: >-
          "They're all somebody's. It's just a matter of meeting everyone."
      us:
        label: what he thinks of you
        about:
          [do you trust me, are we friends, what do you think of me, do you like me, how am I doing,
           are you angry with me, will you stay with me, have I upset you]
        anywhere: yes
        say: >-
          "{if tolly.loyalty >= 2: You stop for people. I tell everyone. | I think you're nicer than you've had time
          for.}"
      captain:
        label: the Captain
        about:
          [brandreth, captain brandreth, the buckets, the fire brigade, do you trust the captain, the fire chief,
           the firemen, what is brandreth like, how do you know the captain, is he a good man, who are the buckets]
        say: >-
          {if cornered: "He did my feeds," says Tolly. "That's still true. I keep checking." | "Best man in Durrance.
          He can't pass a chimney without worrying about it."}
      pim:
        label: Pim
        about:
          [the boy, the lamp-boy, his mother, is he innocent, do you know pim, the kid, did pim do it,
           can we save him, why was he arrested, pim is innocent, poor lad]
        say: >-
          "I fished his cap out once, and he thanked me twice. His mum's the same."
      keeper:
        label: the Keeper
        about:
          [thrale, the victim, the library, the index, did you know her, the dead woman, the old lady,
           what was she like, did she have enemies, how did she die, did you like her, the catalogue]
        say: >-
          "She always said, good morning, Tolly, before I'd said anything. She said it was the squelch."
      loame:
        label: Loame
        about:
          [the under-keeper, mr loame, the audit, the barge, widow sprake, did loame do it, I think it was loame,
           I suspect loame, the deputy, he is stealing books, the cheese boat]
        say: >-
          "{if clear-loame: There. I said he was only a thief. | I see him by the cheese barge, nights. I expect he
          likes boats.}"
      zabine:
        label: Magister Zabine
        about:
          [the magister, the witch, the green school, green fire, did zabine do it, I think it was zabine,
           I suspect zabine, the mage, was it magic]
        say: >-
          "{if clear-zabine: Poor lady. I'll take her some coal, and say I found it. | She boiled the harbour once,
          but she did warn the fish people.}"
      cuddy:
        label: Brother Cuddy
        about:
          [the priest, the hospice, the sermon, cuddy, did cuddy do it, I think it was cuddy, I suspect cuddy,
           the monk, why is he so angry]
        say: >-
          "He only shouts at people he's worried about."
      mislay:
        label: Mislay
        about: [the god, the shrine, lost things, the lost key]
        say: >-
          "We're in the same line, him and me. Only I give them back."
      tide:
        label: the tide
        about:
          [how long have we got, the spring tide, time, the deadline, how much time is left, when does he drown,
           when is high water, are we too late, how many days]
        say: >-
          "{if bench.clock >= 8: Not long. I can feel it in the canals. | A few more. Each one's a hand up on the
          last.}"
      unshelved:
        label: the Unshelved
        about: [the unshelved, what are the unshelved, the loose books, why do the books move, a new index]
        say: >-
          "Books that have got out, now there's no cards. They only want reading. It's just that it takes people badly."
      notes:
        label: the Well-Wisher
        about:
          [the notes, the letters, who is following us, the man in the scarf, who sent this, the warning,
           who wrote the note, the handwriting, are we being watched]
        when: well-wisher.clock >= 1 or knows-loft
        say: '"Well, they do say they wish you well."'
      shaft:
        label: the way in
        about:
          [the shaft, the hatch, the rungs, the wet bootprints, the square key, how did they get in,
           who has a square key, who knows about the shaft, they came up from the cistern, whose boots]
        evidence: [clue-hatch, clue-rungs, clue-wet, clue-plan]
        say: '"Lots of people have big boots," says Tolly. "And square keys."'
      tow:
        label: the pail of tow
        about:
          [damp tow, the pail, three bricks, it was meant to smoke, what is tow, who uses tow, the lump,
           why the bricks, who lays a fire like that]
        evidence: clue-tow
        say: >-
          "On bricks? That's how we were taught, for practice." He brightens. "So they were being careful."
      broke:
        label: the Buckets' money
        about:
          [the medals, the vote, disbanding, the captain is broke, the ballad, did you know they were closing,
           who pawned the medals, unpaid wages, the budget, they would lose their jobs]
        evidence: [clue-broke, clue-vote, clue-ballad]
        say: '"He said the medals were away being cleaned," says Tolly. "He never said anything about any of it."'
      early:
        label: the turn-out
        about:
          [two minutes, the engine was out before the bell, the horses were harnessed, the drill, they were too quick,
           how fast can they turn out, how long does harnessing take, they knew beforehand,
           they left before the alarm, is two minutes possible]
        evidence: [doubts-turnout, clue-bell, clue-horses, caught-turnout]
        say: '"Our best ever was nine minutes, and we had a cake." He walks on a bit. "They must have been practising."'
      shawl:
        label: the shawl
        about:
          [the yellow shawl, how did he see the shawl, he never opened the door, his slip,
           how could he know the colour, what was she wearing, he saw her that night]
        evidence: [said-shawl, clue-shawl, caught-shawl]
        say: >-
          "You can dream a colour," says Tolly. "Can't you? By luck?"
      palm:
        label: the Captain's hand
        about:
          [the burn, three lobes, his palm, the clover key, how did he burn his hand, the burn matches the key,
           his bandage, his injury]
        evidence: clue-palm
        say: '"He always told us, back of the hand for a hot door. Never the palm."'
      blind:
        label: the Keeper's eyes
        about:
          [she was blind, the dark room, no lamp, her sight, did you know she couldn't see, why did she hide it,
           she worked in the dark]
        evidence: [clue-blind, clue-dark]
        say: '"And I used to wave," says Tolly.'
      words:
        label: her last words
        about:
          [wet feet, the inspection, who does the inspection, she knew his step, who was she talking to,
           who inspects the library, she knew her killer]
        evidence: clue-words
        say: >-
          "I've got wet feet," says Tolly. "It could have been me." He seems to wish that it had.
      friends:
        label: his friends
        about:
          [mr amory, sib, the searcher, the old man, who do you know, do you know everyone, who needs help,
           anyone we should visit, the linnets]
        say: >-
          "Mr Amory kept linnets, and Sib's got a cold. I could do you the whole city, if you'd a week."
      promise:
        label: your promise
        about:
          [my promise, mercy, nobody's death, what happens to the killer, will they drown him instead,
           should he be spared, does he deserve to die]
        evidence: promised
        say: >-
          "You shook on it," says Tolly. "I don't need telling twice. I like to be, though."
      present:
        label: present company
        when: scene.people
        about:
          [what do you think of him, what do you make of her, do you believe her, is he lying,
           is she telling the truth, can we trust him, is she hiding something, did he do it, could she have done it,
           who is she, who is that woman, who is this man, do you know him, does he seem honest, he is lying,
           she is hiding something, I don't trust him, who is he]
        secret: yes
        do:
          - when: steps.here
            say: >-
              "He's never told a lie. He'd have to write it in the book."
          - when: roof.here
            say: >-
              "She's all right. I leave her a bun on the ladder, Fridays."
          - when: hill.here
            say: >-
              "She's only a learner. They all smoke a bit, the first year."
          - when: hospice.here
            say: >-
              "He's been crying. He'll say it's the rosewater."
          - when: school.here
            say: >-
              "She looks cold to me. You'd not think she could be."
          - when: shrine.here
            say: '"He means to give it all back. He just puts it down somewhere."'
          - when: tower.here
            say: '"She wants a sleep, and somebody to tell."'
          - when: market.here
            say: >-
              "She doesn't mean it, about Pim. It's only what rhymed."
          - when: engine-house.here
            say: >-
              {if cornered or confessed: "Don't ask me," says Tolly. "Not in here." | "Him? He taught me not to tell
              lies."}
          - when: stable.here
            say: >-
              "He'd do anything for somebody who was good to a horse."
          - when: inn.here
            say: '"She says dreadful things about people, and then lets them off the bill."'
          - when: loft.here
            say: >-
              {if second-fire.active: "He's frightened. Look how he's sat. Let's just talk to him." | "She did my
              christening gown. Well, found it."}
          - when: quay.here
            say: >-
              "She's not been home since. Somebody ought to see to her sheets."
          - when: cell.here
            say: >-
              "Course he didn't. And she knows it, look at her knitting."
          - when: dead-house.here
            say: >-
              "That's Sib. If she says it, it's so."
          - when: rolls.here
            say: >-
              "He's nicer after his sandwich."
          - when: barge.here
            say: >-
              "She's brought that lad up by herself. It can't all be cheese."
          - when: court.here
            say: >-
              "She doesn't want to do it. You can tell by her neck."
      suspicion:
        label: whether the Captain did it
        about:
          [did brandreth do it, I think it was the captain, I suspect brandreth, brandreth set the fire,
           the captain killed her, the captain is guilty, brandreth set the fire to save his company,
           the buckets did it, the firemen started it themselves, the fire was staged, is the captain lying,
           could it be the captain, they did it to save their jobs]
        secret: yes
        say: >-
          {if cornered or confessed: "I know," says Tolly. "I was there. You needn't keep saying." | {if who >= 2: "Go
          through it again," says Tolly. "There'll be a bit that's wrong." He doesn't say which. | Tolly laughs, and
          then sees your face. "They put them out," he explains.}}
      theory:
        label: your theory
        about:
          [I have a theory, do you agree with my theory, is my theory right, does my theory make sense,
           does that add up, am I on the right track, hear me out, is that possible, do we have enough, are we ready,
           what do we know]
        secret: yes
        say: >-
          {if ready or confessed: "It all fits," says Tolly. "I wish it didn't." | "It's clever. Only I'd want to be
          ever so sure, when it's a person."}
      plan:
        label: your plan
        about:
          [I have a plan, is that a good idea, will that work, is this wise, should I risk it, shall we try it,
           should I accuse him, should we confront him, we could set a trap, we could bluff]
        secret: yes
        say: >-
          "I'll do the lifting, if there's any. Could we try asking nicely first?"
      escape:
        label: breaking Pim out
        about:
          [could we break pim out, should we help him escape, a jailbreak, could you bend the bars,
           could we bribe the warder, we could smuggle him away, could we steal the skiff, break pim out of jail,
           get him out of the cell, rescue pim by force]
        secret: yes
        say: >-
          "I could shift those bars. But he'd never be able to come home, and his mum's here."
      porter:
        label: the porter
        about: [the porter, the gatekeeper, the gate book, the doorman]
        say: >-
          "He doesn't sleep, and nobody asks him about it. They only ask who's been in."
      horses:
        label: the horses
        about:
          [the horses, the lame mare, the ostler, the stable, why are they so thin, what is wrong with her foot,
           the harness]
        when: market.visited
        say: '"I learnt to walk holding on to one of those. There used to be more of them to hold."'
      lion:
        label: the lion
        about:
          [the lion, the beast, the monster, will it wake, is it dangerous, how do we get past it, should we sneak by,
           can we fight it, the pen]
        when: stacks.here
        say: >-
          {if lion.defeated: "Poor thing. It was only drawn like that." | "It's having a lovely sleep. I'd go by on my
          toes, if I was your size."}
      cat:
        label: the Keeper's cat
        about: [the cat, who will feed it, her portrait, why is there a cord, the blue bottles, why so tidy]
        when: lodging.here
        say: >-
          "She's got it all so she could find it in the dark," says Tolly. "I'll come back for the cat."
      burnt-room:
        label: the burnt room
        about:
          [the ash, what is that lump, where did the fire start, the burnt door, the axe hole, what happened in here,
           she was locked in, is this where she died]
        when: index-room.here
        say: >-
          "That's a Bucket's axe did the door. They'd have tried ever so hard." He still hasn't turned round.
      ottery:
        label: Ottery
        about: [ottery, the corrector, the proofreader]
        say: >-
          "She put me right on a word once. I've been saving it for best."
      eyes:
        label: whether the Keeper could see
        secret: yes
        about:
          [was the keeper blind, was she losing her sight, was she going blind, her eyesight, could she see,
           was something wrong with her eyes, why had she no spectacles, do you think the Keeper was blind]
        when: not clue-blind
        say: >-
          "She did always look at my ear," says Tolly. "I thought it was manners. Pim would know."
      initial:
        label: who C. is
        secret: yes
        about:
          [who is C, who signed the label, who is C on the label, who sent the shawl, the initial C,
           what does C stand for]
        when: lodging.visited
        say: >-
          "That's Brother Cuddy, up the hospice. He's been sweet on her as long as I can remember."
    defaults:
      ask:
        - >-
          "I don't know about {said.topic}," says Tolly. "I'd only say something nice, and you want it true."
        - 'Tolly gives {said.topic} so much thought that he walks into something. "No. I don''t know. Sorry."'
        - >-
          "You've got me there," says Tolly. "I never heard anything about {said.topic}."
      tell:
        - >-
          "Well, I never," says Tolly. "I expect there's a reason."
        - Tolly nods slowly, and looks for the good in it.
        - '"You do think of things," says Tolly.'
      show: >-
        "Somebody'll be missing that."
      accuse: >-
        "Did I?" says Tolly, worried. "I don't think I did."
      refuse: >-
        "I'd rather not, if it's the same to you. Or even if it isn't."
      greet: '"Hello," says Tolly, as pleased as if you had been away.'
      thank: '"Get on," says Tolly, and glows.'
      praise: He looks behind him, to see who you mean.
      apologise: >-
        "I'd forgotten it. What was it?"
      insult: >-
        "You're tired," says Tolly. It has gone in, though.
      threaten: >-
        "You wouldn't," he says, and it is unbearable how sure he is.
      promise: '"I know you will."'
      farewell: >-
        "I'll just come along behind, then."
    remarks:
      - when: index-room.here and clue-locked
        say: Tolly has put his hand over the marks on the door. It covers both of hers.
      - when: dead-house.here
        say: Tolly takes off his cap. "Morning, Keeper," he says. "It's only Tolly."
      - when: stable.here
        say: All four horses know Tolly. He feels along their ribs, and stops smiling.
      - when: market.here
        say: >-
          "Look at all those flowers," says Tolly. "It's about time somebody noticed them."
      - when: barge.here
        say: >-
          "I've had three of those out of the canal," Tolly whispers. "I thought it was funny, a cheese with an
          index."
      - when: stacks.here
        say: >-
          "I expect it's more frightened of us," says Tolly, from behind you.
      - when: clue-tow and not cornered and not named
        say: >-
          "So they didn't mean it," says Tolly. "I knew they wouldn't have meant it."
      - when: clue-vote and not cornered and not named
        say: '"Turn off the Buckets?" says Tolly. "But where would people leave babies?"'
      - when: cleared >= 1 and not cornered and not named
        say: >-
          "That's somebody who didn't," says Tolly. "If we keep on, it'll be everybody."
      - when: (caught-shawl or caught-turnout) and not cornered
        say: >-
          "He's tired," says Tolly. "He gets things wrong when he's tired." Nobody has asked him.
      - when: clue-palm and clue-key and not (brandreth.fitted or cornered or named)
        say: '"Three leaves, and three lobes," says Tolly. He rubs his own palm. "Lots of things come in threes."'
      - when: bench.clock >= 7 and not named
        say: >-
          "They've sent round to ask if I'm free on the ebb," says Tolly. "I said I hoped not."
      - when: confessed and not named
        say: Tolly blows his nose. "He said it himself, though. You'll tell them he said it himself."
      - when: tolly.guest and scene.people and not scene.fight
        anywhere: yes
        say: '"I like them," Tolly tells you, before anyone has spoken.'
      - when: tolly.guest and scene.outdoors and not scene.fight
        anywhere: yes
        say: >-
          "It's a long way from a canal," says Tolly. "Where does everything go, when they drop it?"
      - when: tolly.guest and hero.hurt and not scene.fight
        anywhere: yes
        say: '"I could carry you," says Tolly. "We could say it was for my back."'
    pays:
      [I stop and listen to the old man, I sit with a lonely stranger, I share my food with a beggar,
       I help Pim's mother with her washing, I wring the sheets, I help Tolly return something to its owner,
       let's take that thimble back, I make time for one of Tolly's friends, I ask Tolly if anyone needs a hand,
       I carry an old woman's basket, I stop to chat with a passer-by, I promise Tolly that nobody will die,
       I make time for people, I spend time with the poor, I keep someone company, I listen to his troubles,
       I hear the old man out, I give a beggar a coin, I feed a hungry child, I do somebody a good turn,
       I lend a hand to a stranger, I visit one of Tolly's friends, let's go and see Mr Amory,
       I comfort Pim's mother with Tolly, I let Tolly stop and chat, I wait while Tolly greets his friends,
       I help Tolly find the owner of the spoon, I return the child's shoe, we can spare an hour for your friends,
       take all the time you need Tolly]
    unbidden:
      - when: not scene.fight and scene.town
        once: yes
        say: Tolly has met a friend, and told him everything that you have found out. "He won't pass it on," he says.
        advance: well-wisher
      - when: not scene.fight and scene.crowd
        once: yes
        say: A man has told Tolly about his sick horse. Tolly has given him your dinner, for the horse.
        lose: supplies
      - when: not scene.fight and not court.here
        once: yes
        say: >-
          "You don't have to answer that," Tolly tells {person} kindly.
        disadvantage: hero
      - when: scene.fight
        once: yes
        say: Tolly lowers his hook to give {foe} a chance to think better of it.
        hurt: {tolly: minor}
    pay:
      - when: tolly.loyalty == 2 and clue-locked
        do:
          - >-
            "When you find them," says Tolly, "they go in the cell instead. Same water. I get them out after, it's
            part of the job. You could ask for something else."
          - choose:
              ask: Do you promise to ask for nobody's death?
              options:
                promise:
                  label: Promise, whoever it is
                  means: the Keeper goes unavenged, and it will shake you
                  do:
                    - You think about the inside of that door, and promise. He shakes your hand on it, carefully.
                    - remember: promised
                    - shock: minor
                keep:
                  label: Not now
                  do: [He nods. He thinks that you will come round., stop: yes]
        about:
          [I promise Tolly that nobody will die, I promise to ask for mercy, I swear not to ask for a death,
           I promise to spare the killer, nobody will hang for this, I give Tolly my word that no one will drown]
      - when: quay.visited or not hero.supplies
        do:
          - >-
            "Pim's mum's got forty sheets to get out," says Tolly, "and she can't stop her hands shaking. It wouldn't
            help us any."
          - choose:
              ask: Do you go and wring sheets?
              options:
                wring:
                  label: Take the other end of the sheet
                  means: the Bench advances
                  do:
                    - >-
                      Nobody mentions the tide, which you can all hear. Around the thirtieth sheet she tells you that
                      he is afraid of geese, and laughs, and has to sit down.
                    - advance: bench
                keep:
                  label: Not now
                  do: ['"No," says Tolly. "You''re busy."', stop: yes]
        about:
          [I help Pim's mother with her washing, I wring the sheets, I help with the laundry,
           I fold sheets for Pim's mother, I do her washing, I keep Pim's mother company]
      - when: hero.supplies
        do:
          - >-
            An old man has stopped Tolly, to tell him that he knows nothing about the fire. He hasn't spoken to anyone
            since the frost. Tolly looks at you.
          - choose:
              ask: Do you stop?
              options:
                sit:
                  label: Sit down, and share your food with him
                  means: 1 supply
                  do:
                    - lose: supplies
                    - >-
                      He really does know nothing. He used to keep linnets. Tolly walks on afterward as if you had
                      cracked the case.
                keep:
                  label: Not now
                  do: ['"Another day, Mr Amory," says Tolly.', stop: yes]
        about:
          [I stop and listen to the old man, I sit with a lonely stranger, I share my food with a beggar,
           I hear the old man out, let's go and see Mr Amory, I give the old man something to eat,
           I let Tolly stop and chat]
      - say: You help Tolly take a drowned doll back to a woman of fifty. It is a long way, and she gives you nothing.
        disadvantage: hero
        about:
          [I help Tolly return something to its owner, I take the doll back, I run an errand with Tolly,
           I help Tolly find the owner of the spoon, I return the child's shoe, let's take that thimble back,
           I return lost property]
      - when: tolly.guest
        anywhere: yes
        about: [I help Tolly return something to its owner, I ask whose the spoon is, I go through his pockets with him]
        say: >-
          You go through Tolly's pockets with him, and hear who might have lost each thing, and how they must feel. It
          gets you nowhere at all. He hums for an hour.
      - when: tolly.guest
        anywhere: yes
        about: [I stop to chat with a passer-by, I make time for a stranger, I ask Tolly if anyone needs a hand]
        say: >-
          Tolly has found somebody with a long story and nothing to do with anything. You hear it to the end, and ask
          what became of the aunt.
      - when: hospice.here
        about:
          [I keep the patients company, I spend an hour with the patients, I sit with the sick,
           I go round the beds with Tolly, I read to the dying]
        say: >-
          You go round all twenty beds with Tolly. Nobody in them knows a thing about the fire, and by the end you have
          forgotten what you came to ask.
        disadvantage: hero
      - when: steps.here
        about:
          [I let the porter ramble on, I keep the porter company, I listen to the porter's troubles,
           I sit with Tolly and let the porter talk]
        say: >-
          You sit on the step with Tolly, and the porter tells you how he sleeps, night by night, since the spring. Both
          your legs go dead. Tolly is perfectly happy.
        disadvantage: hero
    bond:
      - when: tolly.loyalty >= 1 and hospice.visited and not court.here
        say: >-
          Tolly has been round the hospice beds, and knew someone in most of them. He comes back with a heel of cheese
          that one of them wanted you to have.
        gain: supplies
      - when: tolly.loyalty >= 2 and index-room.visited and not court.here
        do:
          - >-
            {if clue-plan or clue-rungs: "That shaft," Tolly says. "It's for the hoses. I knew all along, and I didn't
            like to say. But anyone might know about it." | "There's a way in that's not the gate," Tolly says. "I
            didn't like to say. It's a shaft for the hoses, up from the cistern. But anyone might know about it."}
          - remember: clue-plan
      - when: tolly.loyalty >= 3 and engine-house.visited
        do:
          - >-
            Tolly stops walking. "I was dredging behind the stable that night. I heard the horses being put to, and I
            thought, that's early, and then an hour after I heard the bell. I've been trying to make it come out the
            other way round."
          - remember: clue-horses
      - when: tolly.neglect >= 7 and tolly.loyalty < 3 and not court.here
        say: >-
          "You only talk to people till they've told you something," says Tolly. "I'm not complaining. I just
          noticed."
      - when: tolly.neglect >= 11 and tolly.loyalty < 3 and not court.here
        say: Tolly has taken to staying behind after you leave a place, to apologise for you.
        loyalty: {tolly: -1}
      - when: tolly.neglect >= 14 and tolly.loyalty <= 1 and not court.here
        do:
          - >-
            "I think you just want it to be somebody," says Tolly. "I'm going to go and ask the Captain what I should
            do." He takes all that you know with him.
          - mark: {tolly: gone-home}
          - leave: tolly
          - advance: threats
      - when: tolly.guest and tolly.loyalty >= 1 and not scene.fight
        anywhere: yes
        say: >-
          "I've not been anywhere before," says Tolly. "I thought they'd be strangers. But it's just more people."
      - when: tolly.guest and tolly.loyalty >= 2 and not scene.fight
        anywhere: yes
        say: >-
          "I do know some of them are bad," Tolly says, out of nowhere. "I've had them on the hook. I just think
          somebody should go first."
      - when: tolly.guest and tolly.loyalty >= 3 and not scene.fight
        anywhere: yes
        say: Tolly gives you the thimble. "I've asked everyone," he says. "So I think it must be yours."
    spent:
      - >-
        "If you say it's right," says Tolly. He looks at you to make sure.
      - Tolly says sorry before he does it, and again after.
    lost:
      - when: not tolly.gone-home
        say: >-
          His pockets have spilled. There is a thimble, a spoon and a child's shoe, and now nobody knows whose they
          are.
        shock: major
