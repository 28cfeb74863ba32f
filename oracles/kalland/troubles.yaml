tables:
  rumours:
    title: Rumours
    about: What they are saying. Ask the oracle whether it is true.
    deck: yes
    rows:
      - The library at {roll settlement-names} is buying back its own books, and asking no questions.
      - A whole year's class at one of the schools has failed to come home, or to be missed.
      - The emperor's road is growing again, about a yard a night.
      - The prince has not blinked since midwinter.
      - Someone is paying gold for old keys, whatever they fit.
      - A god has been seen at the hiring fair, looking at strong backs.
      - The ferry has been arriving with one more passenger than it set out with.
      - They have struck stairs at the bottom of the new well.
      - The two cities have made peace, and are looking round for someone to make it on.
      - A woman at {roll settlement-names} has given birth to her own grandfather, and he wants his farm back.
      - The salt tax is to be collected in years of life.
      - The wolves have elected someone.
      - There is a ninth volume of the eight-volume history, and it runs to next spring.
      - The bronze general in the square has changed hands on his sword.
      - say: Nobody has died at {roll settlement-names} for a year, and some of them badly need to.
        themes: [illness]
      - The archmage's last three letters were in her cat's handwriting.
      - say: A legion's pay chest has come out of the river bank, and the legion has heard.
        themes: [undead]
      - You can get a curse lifted cheaply at the docks. They don't say where they put it.
      - The oracle has started asking the questions.
      - The heir is working in a bakery and refuses to be found.
      - All the swallows left on the same morning, and went north.
      - A pedlar is selling maps with your name on them, next to a small cross.
      - The temple's eternal flame went out on market day, and was relit from a pipe.
      - The grain ships are late because the lighthouse has been lying.
      - A librarian has been found dead of a paper cut, nine miles from any paper.
      - The old boundary stones have all been turned to face the same farm.
      - Whoever sleeps at the crossroads inn wakes up owing somebody a favour.
      - The mercenaries outside the walls have been paid to wait. Nobody knows what for.
      - The children's new skipping rhyme is the password to the citadel.
      - A beggar called {roll names} holds the mortgage on the palace.

  finds:
    title: Finds
    about: What is in the chest, the pocket or the mud.
    dice: d66
    rows:
      - {roll: 11, say: 'a purse of {2d6} imperial crowns, still warm'}
      - {roll: 12, say: 'a reader''s ticket for a guarded library, good for one more visit'}
      - {roll: 13, say: a compass that points to the last place where you were happy}
      - {roll: 14, say: 'half of a treaty, cut in a zigzag'}
      - {roll: 15, say: 'a knotted cord, labelled WEST WIND, STRONG'}
      - {roll: 16, say: a legion mess tin with thirty years of postings scratched in it}
      - {roll: 21, say: a candle that burns only while nobody is lying}
      - {roll: 22, say: 'a child''s shoe, in lead, with a curse rolled up inside'}
      - {roll: 23, say: 'a student''s crib for a spell, with one line marked "NOT this"'}
      - {roll: 24, say: 'a signet ring, filed almost smooth'}
      - {roll: 25, say: 'a jar of honey from a tomb, perfectly good'}
      - {roll: 26, say: 'a pardon, signed and sealed, with the name left blank'}
      - {roll: 31, say: a god's milk tooth}
      - {roll: 32, say: 'a key as long as your arm, tagged "spare"'}
      - {roll: 33, say: a pair of spectacles that show what a ruin used to be}
      - {roll: 34, say: 'a bundle of love letters in cipher, with the workings of whoever broke it'}
      - {roll: 35, say: a whetstone that makes a blade sing flat when it is about to break}
      - {roll: 36, say: 'a folding shrine with the idol missing and a note: "Back soon"'}
      - {roll: 41, say: '{1d4+1} days'' biscuit, stamped with an eagle'}
      - {roll: 42, say: 'a bronze finger, which taps when it is left on a map'}
      - {roll: 43, say: 'a mask of your own face, ten years older'}
      - {roll: 44, say: 'a library book, two centuries overdue'}
      - {roll: 45, say: a bottle of ink that crawls towards spelling mistakes}
      - {roll: 46, say: 'an officer''s cloak with a neat hole, front and back'}
      - {roll: 51, say: 'a set of loaded dice, blessed'}
      - {roll: 52, say: 'fifty feet of silk rope, cut at one end by someone above'}
      - {roll: 53, say: 'a seed, in a box with seven locks'}
      - {roll: 54, say: a bill of sale for a river}
      - {roll: 55, say: a mirror that runs a few breaths slow}
      - {roll: 56, say: 'a surgeon''s roll, with one tool that you can''t account for'}
      - {roll: 61, say: a tin whistle that dogs and the dead can hear, themes: [undead]}
      - {roll: 62, say: an hourglass in which the sand is rising}
      - {roll: 63, say: 'a list of six names, five crossed out'}
      - {roll: 64, say: 'a brick from the first wall of the first city, which other bricks obey'}
      - {roll: 65, say: a toll pass for a road under the sea}
      - {roll: 66, say: A hoard, reroll: 2}

  foes:
    title: Foes
    about: Who stands in the way. People are commoner than wonders.
    rows:
      - weight: 4
        say: '{1d4+2} deserters, who still form a line when they are frightened'
      - weight: 4
        say: toll-takers with a chain across the road and a home-made charter
      - weight: 3
        say: a library bailiff, with a hooked staff and a list
      - weight: 3
        say: tomb robbers on their way out, laden and jumpy
      - weight: 3
        say: a hired duellist, who would like to get it done before lunch
      - weight: 3
        say: wolves that have learned what a drawn bow can and can't reach
      - weight: 3
        say: a press gang, two short of its number
        themes: [captivity]
      - weight: 2
        say: pilgrims who have been told that you are the test
      - weight: 2
        say: a student mage with a borrowed staff and something to prove
      - weight: 2
        say: a boar with three old spears in it
      - weight: 2
        say: a noble's hunting party, bored with deer
      - weight: 2
        say: a bronze sentry that wants a password in a dead language
      - weight: 2
        say: legion dead, marching to relieve a siege
        themes: [undead]
      - weight: 2
        say: an assassin who has the wrong description, and it is yours
      - weight: 2
        say: mastiffs, still guarding the house of a man long gone
      - weight: 2
        say: a river troll with a legal right to the ford
      - a swarm of paper wasps, nested in a spell book and full of it
      - say: a spider that has taken over a bell tower and learned the changes
        themes: [spiders]
      - say: a failed examination piece, with too many elbows, looking for its maker
        themes: [gore]
      - a stone lion that moves when it is being described
      - say: the drowned crew of a ferry, short of one oarsman
        themes: [drowning, undead]
      - a god's champion, who was a cowherd last week and can't put the sword down
      - a shadow that has been sacked, and wants a new position
      - a wyvern, moulting and vile-tempered
      - an ink wraith, which takes a word from you with each touch
      - a siege engine gone feral

  threats:
    title: Threats
    about: A power on the move, with its agenda and the first sign of it.
    deck: yes
    rows:
      - 'The Recall. Agenda: to return every written word to one library. Portent: the inn sign is blank this morning.'
      - say: >-
          The Ninth Legion. Agenda: to restore the border of nine hundred years ago. Portent: fresh survey pegs, in a
          line through the market.
        themes: [undead]
      - >-
        The Regent of Carrow. Agenda: to unite the city states by being widowed in each. Portent: wedding invitations,
        edged in black.
      - >-
        The Magpie's wager. Agenda: to see whether a city can be ruined by luck alone. Portent: every coin comes down
        on its edge.
      - say: >-
          The Expelled. Agenda: to break the schools by teaching everyone one terrible spell. Portent: a goatherd sets
          fire to a lake.
        themes: [fire]
      - say: >-
          The Grain League. Agenda: to own next year's hunger. Portent: polite men are buying the seed corn at twice
          its price.
        themes: [starvation]
      - say: >-
          The Returning Sea. Agenda: to have its old bed back. Portent: the wells taste of salt, and rise twice a day.
        themes: [drowning]
      - say: >-
          The Kind Physician. Agenda: to cure people of wanting things. Portent: a village sits smiling in its
          unharvested fields.
        themes: [illness]
      - >-
        The Unpaid Company. Agenda: to take a city in lieu of wages. Portent: a bill is nailed to the gate, correctly
        added up.
      - >-
        The Infant God. Agenda: to be loved by everyone, at once, now. Portent: strangers wake with the same lullaby
        in their mouths.
      - >-
        The Road. Agenda: to lead everything to a capital that is now a pit. Portent: every lane has developed a
        slight slope.
      - >-
        The Censor. Agenda: to make the past agree with the official history. Portent: your friend has never had a
        sister.
      - >-
        The Thorn Queen. Agenda: to foreclose on all land that was cleared from her forest. Portent: the roof beams
        are in bud.
      - 'The Bronze Senate. Agenda: to reach a quorum. Portent: plinths stand empty in one town after another.'
      - 'The Winter Tenant. Agenda: to stay. Portent: one field has not thawed, and it is larger than it was.'
      - >-
        The True Heir. Agenda: to wake the weapon that only her blood can command. Portent: someone is tracing
        midwives' records, and then the midwives.

  quest:
    title: A quest
    about: Who asks, what for, and who else is interested.
    rows:
      - >-
        {roll names}, {roll people}, wants {roll wants}. The trail leads to {roll ruins}. Also taking an interest:
        {one of: {roll gods} | {roll schools} | {roll libraries}}.
