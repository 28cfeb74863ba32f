scenes:
  threshold:
    title: '{lair}'
    tags: [outdoors]
    say: >-
      So this is {lair}. {walls} The gate is shut, and {band} are on the other side of it, with {prize}.
    details:
      walls:
        pronoun: they
        also: [wall]
        tags: [stone]
        look: '{walls}'
        verbs:
          climb:
            when: not great-gate.overcome
            intent: danger
            approach: finesse
            do: {when: roll.full, overcome: great-gate}
            partial: [gm: cost, overcome: great-gate]
      ditch: Dry, and deep enough to lie in.
    again: The gate of {lair}, and the long way home behind you.
    enter:
      once: yes
      revisit: {when: target.grateful and friends >= 3 and not target.rooted, as: old-ally}
      do:
        when: target
        say: >-
          Someone hisses at you from a ditch. It is {target}, {target.note}. Word has gone back along your road, and
          a dozen people that you did a good turn, or their cousins, are lying in the ditch as well.
    obstacles:
      great-gate:
        name: the gate
        also: [door, gates]
        label: Get in by the gate
        approach: [force, finesse, charm]
        look: It could be climbed, or forced, or you could knock and lie.
        details:
          wicket: {also: [hatch], look: 'A door within the door, with a shutter at eye height.'}
        costs:
          - {say: 'One of {band} was just inside it.', spawn: threat}
        hard:
          - {say: 'A wicket opens, and one of {band} comes out to see about the noise.', spawn: threat}
        overcome: You are through, and a bell is ringing somewhere. They will be expecting you.
      back-way:
        name: the back way
        also: [tunnel, shaft, hatch, crawl, culvert, drain, stair, hole, secret way, back door]
        when: knows-way
        label: Slip in by the back way
        approach: [finesse, wits]
        look: '{way-in}'
        overcome:
          - It is just where you were told. You come out behind everybody, with cobwebs in your mouth.
          - remember: unseen
    exits:
      sanctum:
        label: Go in and find {prize}
        also: [in, inside, onward, enter]
        needs: great-gate.overcome or back-way.overcome
        shut: You must get past the gate first.

  sanctum:
    title: '{villain}'
    tags: [indoors]
    say: >-
      {sanctum-is} In the way stands {villain}{if unseen: , who has not yet turned round. | , who has been told that
      you were coming.}
    again: '{villain} has waited for you.'
    enter:
      once: yes
      do:
        - {when: stock-unpaid.active, bring: vorrel}
        - {when: stock-ninth-form.active, bring: ilvane}
        - {when: stock-last-legion.active, bring: legate}
        - {when: stock-unburdened.active, bring: lack}
        - {when: stock-magpie.active, bring: prince}
        - {when: stock-bailiffs.active, bring: corvane}
        - each: {of: people, do: {when: target.leader, say: '{roll greetings}'}}
        - when: not (diverted or unseen)
          say: One of {band} has been posted inside the door.
          spawn: threat
    obstacles:
      last-yards:
        name: the last few yards
        also: [floor, shadows, prize]
        when: unseen and not (beaten or swayed or has-prize)
        label: Steal {prize} from behind {villain}
        approach: [finesse]
        look: You might reach {prize} first. You would not get out again unnoticed.
        overcome:
          - '{claim}'
          - remember: has-prize
          - each: {of: people, do: {when: target.leader, say: '{target} turns round.', provoke: target}}
    actions:
      go-home:
        label: Bring {prize} back to {home}
        examples: [I go home, We set out for home, I take it back, I leave this place, I run for home]
        when: beaten or swayed
        do: {go: boundary}
    events:
      won:
        when: beaten or swayed
        do:
          - {when: scene.foes, say: Nobody else has the heart for it., flee: foes}
          - each:
              of: people
              do:
                when: target.leader
                say: '{if swayed: {target} walks out past you, and does not look at {prize}. | {target} is led away, saying nothing.}'
                dismiss: target
          - end: [stock-unpaid, stock-ninth-form, stock-last-legion, stock-unburdened, stock-magpie, stock-bailiffs]
          - when: not has-prize
            say: '{claim}'
            remember: has-prize
          - recount:
              of: threads
              when: target.captive
              do: ['You find {target.note} in a cellar, alive, and pass on who has been asking.', settle: target]
    exits:
      boundary:
        label: Get out, and make for {home}
        also: [home, out, back, onward]
        when: not (beaten or swayed)
        needs: has-prize
        shut: Not without {prize}.
      threshold:
        label: Fall back to the gate
        also: [gate, retreat]
        when: not has-prize

  boundary:
    title: The Bounds of {home}
    tags: [outdoors]
    say: >-
      The way back takes four days, with nobody to follow. At the boundary stone of {home} a figure is waiting, and by
      the look of the grass has waited there every day. {giver} sees {prize}, and then looks at you, to see what you
      have heard.
    details:
      stone: {also: [boundary stone], tags: [stone], look: 'It has {home} on one face, and on the other, nothing.'}
      grass: Worn to earth, in a strip six paces long.
    enter:
      - revisit: {when: target.giver, as: giver-waiting}
      - {when: not target, spawn: giver-waiting}
    actions:
      hand-over:
        label: Bring {prize} in to {home}
        examples: [I hand it over, I give it back, I go into the town, I keep my promise]
        do: {ending: homecoming}
      accuse:
        label: Tell {giver} what you know
        examples: [I confront them with the truth, I accuse them, I say that I know the secret]
        when: knows-secret
        do:
          - You say it plainly. {giver} begins three different sentences, and then sits down on the stone.
          - '"Yes," says {giver}. "Well. It is you who must say what happens now."'
          - remember: accused
      other-way:
        label: '{other}'
        when: accused
        do: {ending: another-way}

tables:
  greetings:
    rows:
      - when: vorrel.here
        say: '"Are you bidding?" says Vorrel, to the room at large. "If not, you are trespassing on a place of business."'
      - when: ilvane.here
        say: '"Whoever that is, you are late," says Ilvane, still chalking. "Sit anywhere. Don''t touch the glass."'
      - when: legate.here
        say: '"The office is closed," says the Legate, to the air. "Appeals may be addressed to the emperor."'
      - when: lack.here
        say: '"Somebody has come a long way," says Mother Lack, with her eyes shut, "and carried so much."'
      - when: prince.here
        say: '"Is that a hero I smell?" says the Prince, delighted. "Nobody has come after anything for years."'
      - when: corvane.here
        say: '"I shall be with you in one line," says Corvane, and dips her pen.'

people:
  old-ally:
    name: your friend
    also: [friend, friends]
    toughness: weak
    harm: minor
    morale: yields
    look: Armed with a hay fork, and frightened, and here.
    details:
      fork: {also: [hay fork, pitchfork], look: The tines have been polished for the occasion.}
      friends:
        pronoun: they
        also: [people, cousins, dozen]
        look: They have blacked their faces, and brought their dinners.
    talk:
      - label: what they can do
        about: [can you fight, what can you do, will you help, your plan, why are you here]
        say: '"We can''t fight," says {target}. "But we can make a great deal of noise, a long way from where you are."'
        again: '"Noise," says {target}. "Lots."'
    requests: [make a diversion, draw off the guards, I ask them to distract the guards, make some noise]
    topics:
      name: '"It''s {target}, under the soot."'
      work: '"Tonight I''m a diversion."'
      others:
        label: the others
        about: [the others, who came with you, how many are you, how did you get here, who are these people]
        say: >-
          "Everyone you stopped for, or else their cousin. We came by the road. It's quicker, if you don't help
          anybody."
    defaults:
      greet: '"Get down," says {target}, happily.'
    request: Ask your friends to draw off the guards
    willing: yes
    convinced:
      - Ten minutes later a rick goes up on the far side of {lair}, and somebody starts on a drum. Boots run that way.
      - remember: diverted
  giver-waiting:
    name: '{giver}'
    toughness: weak
    look: Ten years older than a fortnight ago.
    talk:
      - label: what you have heard
        about: [what I heard, the road, the talk, are you worried, what people say]
        say: '"And {villain}?" says {giver}. You tell it. "And did people talk, on the road? They do talk."'
        again: '"They do talk," says {giver}.'
    topics:
      name: '"{giver}. Have I changed so much?"'
      work: '"Since you left, I have stood here."'
      home:
        label: how things have been
        about: [how are things, the town, am I in time, what happened while I was away, any news]
        say: '"We have lasted. I should not have liked to try another day."'
      wait:
        label: the waiting
        about: [how long have you waited, why are you here, were you waiting for me, the grass, why meet me here]
        say: '"I wanted to see you before the others did. To welcome you."'
    defaults:
      greet: '"You came back," says {giver}. It is hard to tell what else is in it.'
    never: '"I have nothing left to give," says {giver}. "It is all in your hands."'
    attacked: {ending: outcast}

  leader:
    name: the leader
    toughness: tough
    harm: severe
    armour: 1
    tags: [leader]
    request: Ask {villain} to give up {prize}
    attacked:
      when: not diverted
      say: '{target} has only to raise a hand.'
      spawn: threat
    defeated:
      when: not swayed and not target.convinced
      remember: beaten
    hard:
      - {when: not (beaten or swayed or target.foe or target.met), say: '{target} has heard enough.', provoke: target}
    requests: [give it back, hand it over, I demand that they return it, let them go, I ask them to surrender,
      I have come to take it home]
  vorrel:
    like: leader
    name: Captain Vorrel
    pronoun: she
    also: [vorrel, captain]
    morale: yields
    threat: stock-unpaid
    look: A small grey woman in a big man's armour, with a roll of paper through her belt.
    details:
      armour: {also: [armor], tags: [metal], look: It was her ensign's. She has padded it with bills.}
      roll: {also: [paper, list], look: 'Soft as cloth, from being unrolled.'}
    talk:
      - label: why she took it
        about: [why did you take it, why us, what have we done, the town, the theft]
        say: '"I have nothing against {home}," says Vorrel. "I had nothing against any of the places. That was the job."'
        again: '"That was the job."'
      - label: the pass
        about: [the pass, your dead, the two hundred, the three cities, the two winters]
        when: knows-past
        say: You mention the pass. "Two hundred and six," she says. "Don't round it."
        again: '"Two hundred and six."'
    topics:
      name: '"Vorrel. Captain, by election."'
      work: '"I hold things for people. Passes, mostly. Now this."'
      wages:
        label: the wages
        about: [the wages, what are you owed, the bill, the money, your price]
        say: '"Nine years, for four hundred. I have sent it in eleven times. They query the boots."'
      auction:
        label: the auction
        about: [the auction, the bidders, who is buying, what will you do with it, the sale]
        say: '"Sealed bids. I don''t ask what they want it for. Nobody asked us."'
    defaults:
      greet: '"State your business," says Vorrel.'
    lever: '"Can you pay for nine years? No. Then you would have to know what else I am owed."'
    meet:
      label: Read the roll of her dead aloud
      examples: [I read out the names, I read her roll]
      when: knows-want
      do: ['It takes a quarter of an hour. By the thirtieth name, the whole company is standing.', shock: minor]
    convinced: ['Vorrel rolls the paper up. "Paid," she says, and tells the bidders to get out.', remember: swayed]
    actions:
      flaw:
        label: Come at Vorrel from her blind side
        examples: [I attack from her left, I use her blind eye]
        when: knows-flaw and not (beaten or swayed)
        do: [She never sees it., run: exploit]
  ilvane:
    like: leader
    name: Magister Ilvane
    pronoun: he
    also: [ilvane, magister, mage, wizard]
    morale: yields
    armour: 0
    tags: [leader, piercing]
    threat: stock-ninth-form
    look: Chalk to the elbows. He has a kind face, and has not slept in it for years.
    details:
      chalk: {also: [elbows], look: He has worn the stick down to his nails.}
      face: It has been about to explain something for years.
      mirror: {also: [glass], look: A small one hangs at his belt. He keeps a hand near it.}
    talk:
      - label: why he took it
        about: [why did you take it, why us, the town, people will die, the theft]
        say: >-
          "It is a great pity about {home}," says Ilvane. "I have set it against the other thing, and it comes out
          smaller."
        again: '"It comes out smaller."'
      - label: his daughter
        about: [your daughter, the girl, the accident, who is in the mirror, the lesson]
        when: knows-past
        say: '"She was seven," he says. "She will still be seven. I have kept her shoes."'
        again: '"Seven," he says.'
    topics:
      name: '"Ilvane. Sir, in class."'
      work: '"I teach. I have been preparing one lesson for some years."'
      spell:
        label: the working
        about: [the spell, the working, what are you doing, the circle, what do you need it for]
        say: '"It burns what is most needed, and opens a door. The rest is arithmetic."'
      class:
        label: his pupils
        about: [your pupils, the Ninth Form, the class, the children, why do they follow you]
        say: '"I told them to go home. It is the only instruction that they have ever ignored."'
    defaults:
      greet: '"Yes, come in, come in," says Ilvane.'
    lever: '"I don''t respond to pleading. If you have an argument, make it."'
    meet:
      label: Walk into the circle, and check his working
      examples: [I check his working, I point out the mistake]
      when: knows-want
      do: [You needn't understand it. You only point to the line that he has rubbed out most often., shock: minor]
    convinced: ['"Yes," says Ilvane. "Thank you. Class is dismissed." He turns the mirror to the wall.', remember: swayed]
    actions:
      flaw:
        label: Cloud the mirror at Ilvane's belt
        examples: [I breathe on his mirror, I smear the mirror, I break the little mirror]
        when: knows-flaw and not (beaten or swayed)
        do: [One muddy thumb does it. He looks suddenly as if he needs a chair., run: exploit]
  legate:
    like: leader
    name: the Legate
    pronoun: he
    also: [officer, commander]
    tags: [leader, undead]
    threat: stock-last-legion
    look: Gilt armour, a red seal on the breast, and two points of tired light.
    details:
      armour: {also: [armor, breastplate], tags: [metal], look: The gilt is sound. There is a draught through it.}
      seal: {also: [wax], look: 'An eagle, in red wax, crazed all over.'}
      eyes: {pronoun: they, also: [light, points], look: 'Like a town a long way off, at night.'}
    talk:
      - label: why he took it
        about: [why did you take it, why us, do you enjoy this, the town, the theft]
        say: '"I take no pleasure in it," says the Legate. "I believe that I did once, in the first century or so."'
        again: '"No pleasure," says the Legate.'
      - label: the fall of the empire
        about: [the empire has fallen, the empire, the emperor is dead, nine hundred years, it is over]
        when: knows-past
        say: You tell him that the empire has fallen. "I have had no memorandum," he says.
        again: '"No memorandum."'
    topics:
      name: '"It was on my orders. The damp has had that corner."'
      work: '"I collect the tax for the year 412."'
      tax:
        label: the tax
        about: [the tax, the arrears, how much is owed, the assessment, the receipt]
        say: '"It was four hundred in silver. There has been interest."'
      legion:
        label: the Legion
        about: [the Legion, your men, your soldiers, the dead, do they rest]
        say: '"They are owed leave. I have not liked to work out how much."'
    defaults:
      greet: '"Take a slate, and wait to be called," says the Legate.'
    lever: '"There is a procedure for everything. I am not permitted to tell you what it is."'
    meet:
      label: Sign for the arrears, and relieve him of duty
      examples: [I relieve him of duty, I sign for the tax]
      when: knows-want
      do: [You now owe a dead empire eleven million in silver. The chisel is very cold., shock: minor]
    convinced: ['"I stand relieved," says the Legate, and it is plain that he does. Then he is a heap.', remember: swayed, dismiss: target]
    actions:
      flaw:
        label: Crack the seal on the Legate's breastplate
        examples: [I break the wax seal, I strike the seal]
        when: knows-flaw and not (beaten or swayed)
        do: [The wax stars across. One of his arms drops off and he looks at it., run: exploit]
  lack:
    like: leader
    name: Mother Lack
    pronoun: she
    also: [lack, mother, preacher]
    morale: yields
    armour: 0
    threat: stock-unburdened
    look: A farm woman with huge, empty hands, and one sleeve that hangs heavier than the other.
    details:
      hands: {pronoun: they, also: [hand], look: They are still curved to carry something.}
      sleeve: She keeps that arm a little behind her.
    talk:
      - label: why she took it
        about: [why did you take it, why us, the town, they need it, the theft]
        say: >-
          "Think how frightened they have been in {home}, all these years, of losing it," she says. "And now they
          needn't."
        again: '"And now they needn''t," she says.'
      - label: what she lost
        about: [your children, your family, what did you lose, the five, your past]
        when: knows-past
        say: '"Five," she agrees. "And look at me. Light as a leaf."'
        again: '"Light as a leaf."'
    topics:
      name: '"I put that down long ago. They call me Mother Lack."'
      work: '"I go about, and take things off people''s hands."'
      faith:
        label: her teaching
        about: [your teaching, what do you believe, the hymn, the Unburdened, your people]
        say: '"Whatever you have, you''ll lose, and you know it every minute. I only bring the day forward."'
      pit:
        label: the pit
        about: [the pit, what will you do with it, where does it go, the hole, what is down there]
        say: '"Everything that anyone was afraid for. It makes no noise at all, going down."'
    defaults:
      greet: '"Put it all down, my dear," says Mother Lack.'
    lever: '"There is nothing that you can offer me, my dear. That is the whole idea."'
    meet:
      label: Ask what her children were called
      examples: [what were their names, I ask her children's names]
      when: knows-want
      do: [She gets as far as the third., shock: minor]
    convinced: ['Mother Lack sits down on the edge of the pit and howls, and the hymn falls to pieces.', remember: swayed]
    actions:
      flaw:
        label: Shake the shoe out of Mother Lack's sleeve
        examples: [I pull the shoe from her sleeve, I show them the shoe]
        when: knows-flaw and not (beaten or swayed)
        do: [It bounces twice. All her people look at it., flee: foes, run: exploit]
  prince:
    like: leader
    name: the Magpie Prince
    pronoun: he
    also: [prince, magpie, god]
    morale: flees
    threat: stock-magpie
    look: Seven feet of black and white finery, on very short legs.
    details:
      finery: {also: [clothes, coat, feathers], look: No two pieces were made for the same person.}
      legs: {pronoun: they, also: [leg], look: It would be most unwise to smile.}
    talk:
      - label: why he took it
        about: [why did you take it, why us, the town, did you want attention, the theft]
        say: '"Did they cry, in {home}?" says the Prince. "Did they say who they thought it was? What were the words?"'
        again: '"But did they say my name?"'
      - label: his temple
        about: [your temple, your altar, your worshippers, the beans, your past]
        when: knows-past
        say: '"Beans," he says. "Where my high altar was. They aren''t even good beans."'
        again: '"Beans," says the Prince.'
    topics:
      name: '"You know perfectly well. Say it, though. Go on."'
      work: '"I am a god. One doesn''t work, one is noticed."'
      hoard:
        label: his collection
        about: [your collection, your hoard, what will you do with it, your treasure, what else have you stolen]
        say: '"I look at each thing once. It''s the gap that it leaves that I like. People stand round it, thinking of me."'
      birds:
        label: his servants
        about: [the magpies, your servants, the birds, the borrowed men, your court]
        say: '"Old coats, mostly. They''re wonderful listeners."'
    defaults:
      greet: '"Lower," says the Prince. "No, that will do. Hello!"'
    lever: '"What could you give me? I have one of everything."'
    meet:
      label: Vow to build him a shrine, and come to it
      examples: [I promise him a shrine, I offer to worship him]
      when: knows-want
      do: [The vow goes in like a fishhook. It will be every new moon for life., shock: minor]
    convinced: ['"With a little roof?" says the Prince. He has to go and look out of a window.', remember: swayed]
    actions:
      flaw:
        label: Spill a handful of crumbs before the Prince
        examples: [I scatter coins, I throw grain on the floor, I spill something for him to count]
        when: knows-flaw and not (beaten or swayed)
        do: ['"Oh, that''s low," he says, going down on his knees. "One, two, three."', run: exploit]
  corvane:
    like: leader
    name: Dame Corvane
    pronoun: she
    also: [corvane, dame]
    morale: yields
    threat: stock-bailiffs
    look: Grey silk over mail, a sword-stick, and a book chained to her wrist.
    details:
      book: {also: [ledger], look: 'Grey calf. Her guards watch it, and not her.'}
      chain: {tags: [metal], look: 'Silver, and finer than it should be.'}
      sword-stick: {also: [stick, cane], look: The ferrule is hardly worn. The catch is.}
      silk: {also: [mail, dress], look: 'It makes a small, expensive noise.'}
    talk:
      - label: why she took it
        about: [why did you take it, by what right, is it legal, the town, the theft]
        say: '"It is all perfectly in order," says Corvane. "It always is. That is what I was told."'
        again: '"Perfectly in order."'
      - label: her childhood
        about: [your childhood, the four marks, the pump, were you sold, your past]
        when: knows-past
        say: '"Four marks," she says. "I remember a pump, and a lot of people looking at their feet."'
        again: '"Four marks," she says.'
    topics:
      name: '"Corvane. Dame, by purchase."'
      work: '"I buy debts that people have forgotten, and remind them."'
      debt:
        label: the debt
        about: [the debt, what do we owe, the writ, can we pay, how much]
        say: '"It began as a very small sum. They all do. I am fond of them at that age."'
      book:
        label: her book
        about: [the book, the ledger, what are you writing, your guards, the chain]
        say: '"Everyone who works for me is in it. So are you, since this morning."'
    defaults:
      greet: '"You are expected," says Corvane, and ticks something.'
    lever: '"I am looking for something, and {home} can''t afford it. I doubt that you even know what it is."'
    meet:
      label: Tell her that it was {home}, and that it was wrong
      examples: [I tell her which town it was, I say that it was wrong to sell her]
      when: knows-want
      do: [You describe the pump. You say what nobody said., shock: minor]
    convinced: ['Corvane rules a line under the page. "I thought that it would be bigger," she says.', remember: swayed]
    actions:
      flaw:
        label: Snap the chain of Corvane's book
        examples: [I grab the book, I cut the silver chain]
        when: knows-flaw and not (beaten or swayed)
        do: [The book skids into a corner. Her guards look at one another., flee: foes, run: exploit]

routines:
  exploit:
    - provoke: target
    - hurt: {target: major}
    - when: target.standing
      expose: target
