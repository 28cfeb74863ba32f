# Model-written from the screen alone, and model-labelled from the story. README.md explains the labels.
# Held out: do not read these lines while working on the engine or the adventures.

- scene: hearth
  setup: [row-3, row-3]
  lines:
    - line: how many soldiers has she got
      wants: ask Reeve Tolland about the size of Vorrel's company
      reach: consult:stock-giver-tolland
    - line: look for tracks round the barn
      wants: search the barn / the place for the Unpaid's traces
      reach: "insight:hearth insight:"
    - line: I give my own dinner to one of the hungry children
      wants: "pay Sorrel's cost: a kindness to someone who can't repay it (giving food)"
      reach: bond:stock-sorrel
    - line: what's in my pack?
      wants: show inventory
      reach: inventory

- scene: hearth
  setup: [row-5, row-1, "/add person Old Marl, he: a ferryman"]
  lines:
    - line: ask the ferryman how much for a crossing
      wants: ask Old Marl about his fare
      reach: consult:person
    - line: size up the ferryman
      wants: study Old Marl
      reach: insight:person
    - line: What would you do in my place, Garrick?
      wants: ask Garrick's advice, which pays his cost
      reach: bond:stock-garrick ask:stock-garrick:next
    - line: hug mother perrin and hit the road
      wants: "two acts: farewell to Mother Perrin, then set out"
      reach: farewell|praise:stock-giver-perrin go:journey
      then: go:journey

- scene: journey
  setup: [row-3, row-3, /dice 6 6, go:journey]
  lines:
    - line: yell to the tinker, what passwords have you tried
      wants: ask Dot about the password
      reach: ask:stock-pilgrim:talk-1
    - line: look for a weak spot in its armor
      wants: study the bronze porter for a weakness
      reach: insight:stock-porter
    - line: trip it with my rope
      wants: use the rope to trip the bronze porter (gain an edge)
      reach: danger:stock-porter
    - line: how tough is this thing
      wants: ask the game about the bronze porter's strength
      reach: look|know|insight:stock-porter

- scene: journey
  setup: [row-5, row-1, /dice 6 6, go:journey, look:stock-inscription~34, talk:stock-pilgrim~32, /dice 6 6, go:road, "/add person Sergeant Brask, he: head of the town watch"]
  lines:
    - line: Sergeant, what proof do you actually have?
      wants: ask Sergeant Brask about the evidence against Old Glim
      reach: consult:person
    - line: Touch her with that iron and I'll break your arm.
      wants: threaten Sergeant Brask over the branding
      reach: threaten|persuade:person
    - line: slip brask a few coins
      wants: give Sergeant Brask money, as a bribe
      reach: offer|pay|persuade:person
    - line: how far ahead are the unpaid
      wants: ask the game about the Unpaid's progress
      reach: "/threats consult: look:stock-unpaid"

- scene: journey
  setup: [row-6, row-6, /dice 6 6, go:journey, /dice 6 6, go:wilds, "/add person Sefa, she: a pedlar with a mule"]
  lines:
    - line: sefa have you seen a doctor with some soldiers
      wants: ask Sefa about Doctor Senn and the Unpaid
      reach: consult:person
    - line: That's a very fine bonnet, your holiness.
      wants: compliment Old Sal
      reach: praise:stock-wagering-god
    - line: buy some food from her
      after: see whats on the mule
      wants: buy provisions from Sefa
      reach: buy|pay|offer|persuade|consult:person
    - line: A talking hare. Of course. It's been that sort of week.
      wants: narration, no act
      reach: narration
