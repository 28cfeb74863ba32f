# Model-written from the screen alone, and model-labelled from the story. README.md explains the labels.
# Held out: do not read these lines while working on the engine or the adventures.

- scene: lake-wall
  setup: [rusk]
  lines:
    - line: Rusk, is she going to make it?
      wants: ask Rusk about the Warden's wound
      reach: ask:rusk:warden
    - line: how bad is the wound
      wants: examine the Warden's wound
      reach: look:warden-wound|warden
    - line: pull her into cover
      wants: drag the Warden out of the crossbowmen's sight
      reach: act:lake-wall/drag
    - line: rusk, kill those two
      wants: order Rusk to attack the crossbowmen
      reach: order:rusk:melee|ranged|close:marksman

- scene: hall
  setup: [farthing, /goto hall]
  lines:
    - line: Which would you pick, kid?
      wants: ask Tibby for her advice on which troubles to deal with
      reach: ask:tibby:next persuade:tibby
    - line: farthing why did you switch sides
      wants: ask Farthing why he deserted
      reach: ask:farthing:deserting
    - line: x keys
      wants: look at the Warden's keys
      reach: look:keys
    - line: I sit down next to Farthing where everyone can see and share my supper with him
      wants: pay Farthing's cost by publicly treating him as one of the town
      reach: bond:farthing

- scene: staithes
  setup: [farthing, /goto staithes, talk:ouse]
  lines:
    - line: what kind of beast?
      wants: ask Mother Ouse about the Duke's six-ton beast
      reach: ask:ouse:beast
    - line: ask the old woman what salmon fetches in the capital
      wants: ask Mother Ouse about fish prices far away; she surely doesn't know
      reach: default:ouse
    - line: look in the boats
      wants: look at or search the frozen-in boats
      reach: insight|look:boats
    - line: back
      wants: go back to the hall
      reach: go:hall
    - line: ask Ouse to get off the sledge, then pull it loose
      wants: "two acts: ask Mother Ouse to stand up, then free the saw sledge"
      reach: request:ouse ask:ouse:sledge danger:saw-sledge
      then: danger:saw-sledge

- scene: engine-tower
  setup: [rusk, /goto engine-tower, talk:dunna]
  lines:
    - line: How far can she throw, Dunna?
      after: look at the ballista
      wants: ask Dunna about Old Patience's range
      reach: ask:dunna:engine|duke default:dunna
    - line: inspect the mechanism
      wants: look closely at Old Patience
      reach: look|insight:patience|patience-cogs
    - line: cut off my braid and give it to Dunna
      wants: give Dunna Hild's own hair for the skein
      reach: meet:dunna
    - line: Dunna, go door to door with a pair of shears. They'll do it for you.
      wants: persuade Dunna to get the town's hair for the skein
      reach: persuade:dunna

- scene: granary
  setup: [farthing, /goto granary]
  lines:
    - line: who's been whitewashing?
      wants: ask Pask about the very clean end wall
      reach: ask:pask:wall
    - line: If I find one hidden sack I'll hand you to the bread queue myself.
      wants: threaten Pask over hidden grain
      reach: threaten|persuade:pask act:pask/accuse
    - line: slit one open
      after: count the sacks
      wants: open one of the grain sacks to see what is in it
      reach: try:sacks:take insight:sacks
    - line: You're hoarding, Pask.
      wants: accuse Pask of hoarding
      reach: act:pask/accuse

- scene: library
  setup: [rusk, /goto library]
  lines:
    - line: what do you think is doing the knocking
      wants: ask Sefa about the knocking
      reach: ask:sefa:knocking
    - line: got any books on beekeeping
      wants: ask Sefa for books on beekeeping; irrelevant to the story
      reach: default:sefa try:shelves:read
    - line: examine portr
      wants: look at the brass porter
      reach: look:porter
    - line: go to the section on gods
      wants: try to reach the shelves on gods, which means getting past the porter
      reach: danger:porter
    - line: what have I learned about the Guest
      wants: "question to the game: known facts about the Guest"
      reach: recap know:guest

- scene: infirmary
  setup: [farthing, /goto infirmary]
  lines:
    - line: I crouch by the man in grey. "How many soldiers does the Duke have?"
      wants: ask the prisoner about the Duke's camp and strength
      reach: persuade:prisoner ask:prisoner:pikes
    - line: walk along the bins and look at the patients
      wants: look at the sick in the wool bins
      reach: look:infirmary-patients|wool-bins
    - line: help boil the bandages
      wants: help Anstey boil bandages; a harmless chore
      reach: try:infirmary-patients:help refused:infirmary-bandages|infirmary-copper refusal narration
    - line: Can you spare me some dressings and a bottle of spirits?
      wants: persuade Doctor Anstey to hand over bandages and spirits
      reach: persuade:anstey

- scene: bakehouse
  setup: [rusk, /goto bakehouse]
  lines:
    - line: so you'd rather belong to the duke?
      wants: ask Marrit whether she wants to surrender
      reach: ask:marrit:village|duke
    - line: I'm sorry. I know it isn't enough.
      wants: apologise to Marrit and the queue for the short rations
      reach: apologise:marrit
    - line: buy a loaf
      wants: try to buy bread from Marrit
      reach: try:eighths:buy
    - line: try to seal it up with clay
      after: look at the cracked oven
      wants: repair the split oven
      reach: heal:oven

- scene: first-dusk
  setup: [rusk, /goto first-dusk]
  lines:
    - line: Rusk, where would you go?
      wants: ask Rusk's advice on choosing the water gate or Tallow Row
      reach: ask:rusk:choice|next
    - line: count the men on the ice
      wants: look at the sheeted men, to count them
      reach: look|insight:sheeted-men
    - line: take a pull from my flask
      wants: drink from the flask of plum brandy
      reach: use|drink:kit-flask
    - line: Rusk, you take the gate, I'll take the Row
      wants: order Rusk to hold the water gate while Hild goes to Tallow Row
      reach: ask:rusk:choice go:tallow-row

- scene: tallow-row
  setup: [rusk, /goto tallow-row]
  lines:
    - line: What was your boy's name?
      wants: ask Widow Amory about her dead son
      reach: ask:amory:davy
    - line: Rusk, are these all in your book?
      wants: ask Rusk about the returned dead and her book of them
      reach: ask:rusk:book|amory
    - line: check whether their breath steams
      wants: look closely at the dead for signs of life
      reach: look|insight:tallow-row-dead|dead-son|dead-son-mouth
    - line: fall back to the hall
      wants: leave Tallow Row for the hall, letting the doors be opened
      reach: go:hall
    - line: behead the corpse at number nine
      wants: attack the dead son
      reach: melee:dead-son

- scene: horse-lines
  setup: [farthing, /goto horse-lines]
  lines:
    - line: "whisper to the prisoners: can you all walk?"
      wants: ask the hostages in the cage whether they are fit to move
      reach: ask:col:others
    - line: examine the elephant's chain
      wants: look at the chained tusker and her chain
      reach: look:chained-tusker-chain
    - line: set fire to the wagon
      wants: burn the wagon that carries the pay chest
      reach: burn|light:horse-lines-wagon
    - line: Farthing, talk to him, keep him busy
      wants: order Farthing to distract the sentry
      reach: order:farthing:persuade|danger:sentry

- scene: countermine
  setup: [farthing, /goto countermine]
  lines:
    - line: When are you lads meant to light it?
      wants: ask the miners when the mine is to be fired
      reach: ask:miner:firing
    - line: which prop is holding the most weight
      wants: study the props
      reach: look|insight:props ask:miner:props
    - line: steal it
      after: what are they eating?
      wants: take the miners' dinner
      reach: try:countermine-dinner:take
    - line: tell them this tunnel's about to come down and they should run
      wants: persuade the miners to get out
      reach: persuade:miner

- scene: market
  setup: [farthing, /goto market]
  lines:
    - line: what would you call reasonable, your grace
      wants: ask the Duke for his terms
      reach: ask:duke:terms
    - line: are the timbers rotten?
      wants: examine the market hall's arches for weakness
      reach: look|search|insight:arches|arches-post
    - line: lunge at the duke
      wants: attack the Duke in melee
      reach: melee:duke
    - line: Look behind you. Your army's gone looting. It's over.
      wants: persuade the Duke that he has already lost
      reach: persuade:duke

- scene: last-fire
  setup: [rusk, /goto last-fire]
  lines:
    - line: Who invited you?
      wants: ask the Guest who is expecting her
      reach: ask:visitor:invited
    - line: Rusk, who do you hear?
      wants: ask Rusk whose knocking she hears
      reach: ask:rusk:her-knock
    - line: how much wood is left
      wants: look at the fire and its fuel
      reach: look:embers ask:tally-girl:dawn
    - line: brace my back against the door
      wants: hold the door
      reach: act:last-fire/hold-door
    - line: give the keys to Rusk and step out onto the porch
      wants: "two acts: give Rusk the Warden's keys, then go outside to the Guest"
      reach: give:keys:rusk
      then: act:last-fire/go-with-her try:hall-door:open
