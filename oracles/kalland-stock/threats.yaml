# Besides its three names, a Threat fixes what is learned of its leader on the road (past, flaw, want) and its `doom`.
tables:
  stock-threats:
    title: Threats
    deck: yes
    rows:
      - name:
          villain: Captain Vorrel
          band: the Unpaid
          sign: a bill for nine years' wages
          past: >-
            Vorrel held a pass for three cities through two winters, and when she came down, each said that the others
            were paying. She buried two hundred, and she has kept all of their names on the roll.
          flaw: Vorrel took a pike in the left eye, and hides it. She can see nothing on that side.
          want: It is not the money any more. Vorrel wants to hear someone from the cities read the roll of her dead aloud.
          doom: Vorrel's auction is held, and {prize} goes over the sea with the highest bidder.
        say: >-
          Nailed up at the spot was a bill for nine years' wages. That is Captain Vorrel, whose company call themselves the
          Unpaid. They have gone to {lair}, where she means to sell {prize} to whoever hates {home} most.
        wake: stock-unpaid
      - name:
          villain: Magister Ilvane
          band: the Ninth Form
          sign: a chalk circle with the working shown
          past: >-
            Ilvane was the best teacher that the School of Glass ever had, until a lesson went wrong and left his
            daughter on the other side of a mirror. His whole class followed him into exile.
          flaw: Ilvane keeps his strength in the little mirror at his belt. Cloud it, and he is a tired man of sixty.
          want: Ilvane knows that the working is wrong. He is waiting for anyone at all to be brave enough to check it.
          doom: The working is done, and uses up {prize}, and what steps out of the mirror is nobody's daughter.
        say: >-
          Left behind was a chalk circle, with the working shown. That is Magister Ilvane and his runaway pupils, the
          Ninth Form. He has a spell in hand at {lair} that burns whatever is most needed, and he means to feed {prize} to it.
        wake: stock-ninth-form
      - name:
          villain: the Legate
          band: the Last Legion
          sign: a receipt cut in slate
          past: >-
            The Legate was sent out to collect a tax, and told not to rest until it was in. The empire fell the next
            spring. Nobody had the rank to tell him.
          flaw: It is the seal on the Legate's breastplate that holds him together. The wax is nine hundred years old.
          want: The Legate can be relieved of duty, by any citizen who will sign for the arrears.
          doom: The vault is shut on {prize}, to await an emperor.
        say: >-
          In exchange there was a receipt, cut in slate. The Last Legion has been dead for nine centuries and is still
          collecting taxes. Its Legate has assessed {home} at {prize}, and is marching to the vault at {lair}.
        themes: undead
        wake: stock-last-legion
      - name:
          villain: Mother Lack
          band: the Unburdened
          sign: a neat row of left-off shoes
          past: >-
            Mother Lack had a farm and five children, and lost them all in one week. On the eighth day she felt light,
            and she has been trying ever since to do the same for others.
          flaw: Mother Lack has kept one thing, a child's shoe, in her sleeve. Her people would not forgive it.
          want: Nobody has ever asked Mother Lack what her children were called.
          doom: The Unburdened sing, and {prize} goes into the pit with everything else.
        say: >-
          Outside was a neat row of left-off shoes. That is the Unburdened, who follow Mother Lack and free people from
          whatever they can't live without. There is a pit at {lair}, and she is taking {prize} to it.
        wake: stock-unburdened
      - name:
          villain: the Magpie Prince
          band: the Borrowed Men
          sign: one black and white feather
          past: >-
            The Prince was the god of a city that is now a bean field. He steals so that somebody will say his name
            with feeling.
          flaw: The Prince cannot pass spilt things without counting them. A handful of anything will do.
          want: The Prince would give up his whole hoard for one shrine, and one person who came to it.
          doom: The Prince tires of the game, and puts {prize} away in a place that is not anywhere.
        say: >-
          All that was left was one black and white feather. The Magpie Prince is a small god with a large nest, at
          {lair}, and servants made from stolen coats. He has taken {prize} because {home} would mind.
        wake: stock-magpie
      - name:
          villain: Dame Corvane
          band: the Grey Bailiffs
          sign: a grey wax seal
          past: >-
            Corvane was sold at seven, for a debt of four marks, by a town that stood and watched. She has bought the
            paper on eleven towns since, looking for the right one.
          flaw: Corvane's guards are bound by one book, which is chained to her wrist. The chain is only silver.
          want: The town that sold Corvane was {home}. She wants to hear that said by someone who has come from there.
          doom: The term runs out, and {prize} is forfeit, with every roof in {home} as costs.
        say: >-
          On the door was a grey wax seal. Dame Corvane has bought up some forgotten debt, and her Grey Bailiffs have
          seized {prize} as surety. When she enters it in her book at {lair}, she will own {home} outright.
        wake: stock-bailiffs

threats:
  stock-unpaid:
    name: the Unpaid
    also: [company, mercenaries, vorrel, captain]
    agenda: to sell {prize} to the highest bidder
    assets: [sixty veterans, a just grievance]
    foes: [stock-pikeman, stock-arbalester]
    look: Sixty soldiers in the rags of three cities' colours, who still keep step.
    lore: [They have never sacked a town. They present a bill first and take exactly that much.]
    clock:
      - A bill has been posted on a tree. It announces the sale of {prize}, with a date.
      - You pass a farm where the Unpaid have dined. They left a receipt, and nothing else.
      - A foreign gentleman's coach overtakes you, going toward {lair}, low on its springs.
      - Deserters from two other armies are on the road, asking the way to Captain Vorrel.
      - Far ahead, a drum beats the assembly. The bidders are being shown {prize}.
      - A boy from {home} catches you up. They tried a collection, he says, and it came to nineteen marks.
      - A ship's captain has been sent for, to {lair}, and asked about his hold.
      - The drum beats again. The bidding is down to two, and if you lose any more time it will be one.
      - run: stock-doom
    soft:
      - when: scene.outdoors and not scene.fight
        say: A picket of the Unpaid is winding a crossbow, a long way off and in no hurry.
        signal: {name: the picket's aim, answers: [danger, defend, magic, ranged], lands: {harm: major}}
    hard:
      - {for: risking, when: not scene.fight, say: 'While you were failing, a forager was at your pack. There is a chit.', lose: supplies}
      - {when: not scene.fight and not scene.people, say: Vorrel posts a good rearguard., spawn: threat}
    ended: The Unpaid go home by twos and threes, to whatever is left of it.
  stock-ninth-form:
    name: the Ninth Form
    also: [pupils, students, ilvane, magister]
    agenda: to burn {prize} in a great working
    assets: [twenty gifted pupils, every mirror on the road]
    foes: [stock-prefect, stock-reflection]
    look: Twenty young people in outgrown gowns, who would die for their teacher and have begun to.
    lore: [They see through still water and polished metal. Schoolmen on the road keep their spoons dirty.]
    clock:
      - Your reflection in a puddle is a little late.
      - Every looking glass on this road has been bought or stolen, and carted to {lair}.
      - For a moment there are two suns, and the second is on the wrong side.
      - The writing on a milestone has turned back to front.
      - In your own blade you glimpse a chalked floor, and {prize} in the middle of it.
      - Word comes from {home} that a girl is standing in all their mirrors, with her back turned.
      - Your heart is beating on the right. It goes back after a minute.
      - The sky over {lair} has a crack in it. If you lose any more time, the working will be done.
      - run: stock-doom
    soft:
      - when: not scene.fight
        say: A face that isn't yours is peering out of your belt buckle, and taking notes.
        signal: {name: the watcher in the buckle, lands: [It nods and withdraws., advance: stock-ninth-form]}
    hard:
      - for: risking
        when: not (scene.fight or roll.will or roll.wits)
        say: It goes wrong, and you step back on to a chalk mark that the Ninth Form left. Left and right change places.
        debility: dizzy
      - {when: not scene.fight and not scene.people, say: Your shadow has been seen to., spawn: stock-reflection}
    ended: All down the road, puddles go back to showing the sky.
  stock-last-legion:
    name: the Last Legion
    also: [legion, legate, dead]
    agenda: to seal {prize} in the imperial vault
    assets: [soldiers who never tire, the old roads, the law as it was]
    tags: [undead]
    foes: [stock-legionary, stock-assessor]
    look: Four hundred suits of green bronze, marching in fours, with something dry inside each.
    lore: ['They keep to roads that were on the imperial map, even where there is now a lake.']
    clock:
      - You can feel it through your boots, a long way ahead. Left, right.
      - The milestones have been scrubbed, and the distances corrected.
      - A hamlet has been assessed at its doors. People stand in the gaps.
      - Old graves by the road are open from the inside. The reserves have been called up.
      - A bronze horn sounds from {lair}. The vault is being swept.
      - A rider from {home} says that a second slate has come. It is for the interest.
      - The horn sounds twice. They have entered {prize} in the inventory.
      - You hear a door begin to move, miles off. If you lose any more time, it will close.
      - run: stock-doom
    soft:
      - when: not scene.fight
        say: A dry voice somewhere near has begun to list what you are carrying, with values.
        signal: {name: the assessment, lands: [A tenth is taken., run: gm-pay-up]}
    hard:
      - {when: not scene.fight, say: 'It comes to nothing. In the quiet afterward you can hear the Legion, marching.', shock: minor}
      - {when: scene.outdoors and not (scene.fight or scene.people), say: A straggler gets up out of the ground., spawn: stock-legionary}
    ended: Along the old roads, four hundred suits of armour sit down.
  stock-unburdened:
    name: the Unburdened
    also: [cult, pilgrims, lack, mother]
    agenda: to give {prize} to the pit
    assets: [hundreds of the bereaved, a hymn that gets into you]
    foes: [stock-reliever, stock-penitent]
    look: A long, barefoot, smiling crowd. Nobody in it is carrying anything.
    lore: [They take only what would hurt to lose. A miser once walked through them untouched but for his dog.]
    clock:
      - There is a cradle in the ditch, and a fiddle, and a wedding ring on a twig.
      - You pass a cottage with the door open and the soup still warm. They have all gone with her.
      - You catch yourself humming their hymn.
      - The track of bare feet is now as wide as a field.
      - They have reached {lair}, and begun with the small things. You can hear each one not land.
      - People from {home} go by you, barefoot. They say that it is a relief, really.
      - For a whole mile you can't remember why {prize} mattered.
      - The hymn has reached its last verse. If you lose any more time, it will end.
      - run: stock-doom
    soft:
      - when: not scene.fight
        say: The hymn comes down the wind, and your pack begins to seem a foolish thing to carry.
        signal: {name: the hymn, answers: [danger, magic, know], lands: [You lighten it., run: gm-pay-up]}
    hard:
      - {for: risking, when: not scene.fight, say: 'While you were busy, someone barefoot has relieved you of {item}.', lose: item}
      - {when: not scene.fight and not scene.people, say: One of them has come back to help you., spawn: threat}
    ended: The Unburdened drift back along the road, looking in the ditches for their shoes.
  stock-magpie:
    name: the Magpie Prince
    also: [prince, magpie, borrowed men]
    agenda: to put {prize} out of the world for good
    assets: [a god's luck, servants made of stolen coats, every magpie]
    foes: [stock-borrowed-man, stock-mischief]
    look: You have not seen him. But there is always one magpie.
    lore: [He has never broken a promise. It is getting him to make one that is hard.]
    clock:
      - One magpie is following you, on foot.
      - Two magpies. The washing has gone from every line in the parish.
      - Three magpies. A village has lost its name, and the signpost is blank.
      - Four magpies. Tuesday is missing.
      - Five magpies, and they are doing the voices of people in {home}.
      - Six magpies. The Prince has begun to yawn, they say, when he looks at {prize}.
      - Seven magpies, and a hole in the air over {lair}, about the size of a cupboard.
      - The magpies have all gone to watch. If you lose any more time, you will miss it.
      - run: stock-doom
    soft:
      - when: not scene.fight
        say: A magpie is working at the buckle of your pack, and meeting your eye.
        signal: {name: the thieving magpie, answers: [danger, magic, ranged, melee], lands: {run: gm-pay-up}}
    hard:
      - {when: not scene.fight, say: 'That needed a little luck, and there is a feather where yours was.', disadvantage: hero}
      - {when: scene.outdoors and not (scene.fight or scene.people), say: What you took for a scarecrow gets down., spawn: stock-borrowed-man}
    ended: For a week it rains spoons, keys and single gloves, each on the right roof.
  stock-bailiffs:
    name: the Grey Bailiffs
    also: [bailiffs, corvane, dame]
    agenda: to foreclose on {prize}, and then on {home}
    assets: [everybody's debts, three judges, mastiffs]
    foes: [stock-tipstaff, stock-mastiff]
    look: Quiet people in good grey coats. Each of them owes her something.
    lore: [Nothing that they do is against the law. Corvane buys the law first.]
    clock:
      - A first notice is pinned to a gate, addressed to {home}, and politely worded.
      - The inn where you meant to eat has a grey seal on the door.
      - A judge goes by in a litter, toward {lair}, trying on a new ring.
      - A second notice. It has your name on it too, as an accessory.
      - Surveyors pass you, going the other way. They ask if this is right for {home}.
      - Word comes that every door in {home} has been given a lot number.
      - The final notice is in red. A valuer has been in to see {prize}.
      - A clerk has been sent for fresh ink. If you lose any more time, it will be dry.
      - run: stock-doom
    soft:
      - when: not scene.fight and not scene.underground
        say: A grey coat is coming toward you with a paper held out. It counts only if it touches you.
        signal: {name: the summons, answers: [danger, magic, persuade], lands: [You are served., advance: stock-bailiffs]}
    hard:
      - {for: risking, when: not scene.fight, say: 'While you were busy, a grey seal was put on your bread. It is ash.', lose: supplies}
      - {when: not scene.fight and not scene.people, say: They have given the dogs something of yours to smell., spawn: stock-mastiff}
    ended: Grey coats lie along the road, where people have taken them off.

foes:
  stock-minion:
    name: the henchman
    toughness: weak
    harm: major
    morale: flees
    request: Talk your way out of the fight
    defeated: {run: stock-cleared}
  stock-pikeman:
    like: stock-minion
    name: the pikeman
    pronoun: he
    also: [soldier, mercenary]
    toughness: ordinary
    threat: stock-unpaid
    look: Grey stubble, sacking round his feet, and a spotless pike.
    talk: ['"Nine years," he says. "I had a girl waiting. I expect she''s stopped."']
  stock-arbalester:
    like: stock-minion
    name: the crossbowman
    pronoun: he
    also: [soldier, archer]
    tags: [ranged, far]
    threat: stock-unpaid
    look: He has four bolts, and will want them back.
  stock-prefect:
    like: stock-minion
    name: the prefect
    pronoun: she
    also: [pupil, student, mage]
    tags: [ranged]
    morale: yields
    threat: stock-ninth-form
    look: Seventeen, with bitten nails and a fistful of glass splinters that float.
    talk: ['"He never gave up on any of us," she says. "So."']
  stock-reflection:
    like: stock-minion
    name: the reflection
    also: [double, mirror]
    toughness: ordinary
    morale: fights
    tags: [mindless]
    threat: stock-ninth-form
    look: It is you, left-handed, and as thin as a plate from the side.
  stock-legionary:
    like: stock-minion
    name: the dead legionary
    also: [soldier, skeleton]
    armour: 1
    morale: fights
    tags: [undead, mindless]
    threat: stock-last-legion
    look: Green bronze, with a wren's nest in the collar.
  stock-assessor:
    like: stock-minion
    name: the dead assessor
    also: [clerk, skeleton]
    morale: fights
    tags: [undead]
    threat: stock-last-legion
    look: A toga full of bones, with a slate and a very sharp chisel.
    talk: ['"Name," it says. "Household. Number of goats."']
  stock-reliever:
    like: stock-minion
    name: the reliever
    pronoun: he
    also: [cultist, pilgrim]
    toughness: ordinary
    morale: yields
    threat: stock-unburdened
    look: A blacksmith once. He has kept the hammer, for helping people to let go.
    talk: ['"You look so tired," he says. "What is it that you''re afraid to lose?"']
  stock-penitent:
    like: stock-minion
    name: the penitent
    pronoun: she
    also: [cultist, pilgrim]
    threat: stock-unburdened
    look: She has a pair of shears, and a smile that has been left on.
  stock-borrowed-man:
    like: stock-minion
    name: the borrowed man
    also: [coat, scarecrow]
    toughness: ordinary
    morale: fights
    tags: [mindless]
    threat: stock-magpie
    look: A parson's coat, a drover's boots and a butcher's knife, with nobody in them.
  stock-mischief:
    like: stock-minion
    name: the flock of magpies
    also: [birds, magpies]
    harm: minor
    tags: [beast, mindless]
    threat: stock-magpie
    look: Thirty beaks, all interested in how your eyes shine.
  stock-tipstaff:
    like: stock-minion
    name: the tipstaff
    pronoun: he
    also: [bailiff]
    toughness: ordinary
    morale: yields
    threat: stock-bailiffs
    look: A grey coat, and a staff with lead in the end.
    talk: ['"I owe her ninety marks," he says. "You''re worth four."']
  stock-mastiff:
    like: stock-minion
    name: the mastiff
    also: [dog, hound]
    tags: [beast, mindless]
    threat: stock-bailiffs
    look: It has a grey collar with a case number on it.
