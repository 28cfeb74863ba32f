# Model-written from the screen alone, and model-labelled from the story. README.md explains the labels.
# Held out: do not read these lines while working on the engine or the adventures.

- scene: steps
  setup: [ottery]
  lines:
    - line: ask porter about pim
      wants: ask the porter about Pim
      reach: ask:porter:pim
    - line: Good morning. I'm Hild, I'm here for the boy.
      wants: greet the porter and introduce herself as Pim's Asker
      reach: greet:porter ask:porter:tally
    - line: catch one of the falling cards
      wants: catch (and look at) one of the burnt cards
      reach: try:cinders:take
    - line: what am i supposed to be doing
      wants: ask the game for the goal / open leads
      reach: /leads

- scene: steps
  setup: [tolly, talk:porter, look:gate-book]
  lines:
    - line: Two minutes? How did the firemen get here that fast?
      wants: "put the gate book's timing to the porter: ask about the Buckets' quick arrival"
      reach: ask:porter:turnout
    - line: thanks, you've been a help
      wants: thank the porter
      reach: thank:porter
    - line: go inside
      wants: go into the Library (the Index room is the natural place)
      reach: go:index-room
    - line: nod to the porter then crawl into the drain
      wants: "two acts: a nod of farewell to the porter, then go through the culvert to the cistern"
      reach: greet|farewell:porter go:cistern
      then: go:cistern

- scene: index-room
  setup: [ottery, go:index-room]
  lines:
    - line: x door
      wants: look at the Index room door
      reach: look:door
    - line: can I tell where the fire started?
      wants: search the room for the fire's origin
      reach: insight:index-room|lump|drawers
    - line: pull one of the rods out and keep it
      wants: take a rod from the burnt drawers
      reach: take|pull:index-room-rods
    - line: up to the roof
      wants: go to the Library roof
      reach: go:roof

- scene: bindery
  setup: [ottery, go:bindery]
  lines:
    - line: so you get her job now. convenient
      wants: remark to Loame that he gains by the Keeper's death; probing his motive
      reach: ask:loame:post
    - line: I swear I don't care what else you've been up to, so long as it isn't murder.
      wants: promise Loame to overlook anything short of murder (meets his condition)
      reach: meet:loame
    - line: take down a book
      wants: take one of the handsome volumes from the shelf
      reach: try:spines:take
    - line: how does the new index scheme work?
      wants: ask the game about the new Index scheme
      reach: ask:loame:index default:loame recap refusal

- scene: lodging
  setup: [tolly, go:lodging, look:paper]
  lines:
    - line: sniff the bottles
      wants: smell / examine the blue bottles
      reach: try:bottles:smell
    - line: pet the cat
      wants: stroke the grey cat
      reach: try:lodging-cat:pet
    - line: shut my eyes and follow the cord with my hand
      wants: handle / follow the cord across the room, to understand its use
      reach: try:lodging-cord:follow
    - line: i
      wants: show inventory
      reach: inventory

- scene: cistern
  setup: [tolly, go:cistern]
  lines:
    - line: listen
      wants: listen in the cistern
      reach: try:cistern:listen
    - line: tie my rope round my waist and hand Tolly the other end
      wants: use the rope as a safety line, with Tolly holding it
      reach: tie:hero|tolly|kit-rope refused:kit-rope refusal
    - line: Tolly, drag the water with your hook
      wants: order Tolly to search the cistern's water
      reach: order:tolly:insight:cistern|cistern-water try:cistern-water:search request:tolly
    - line: check the rungs and then climb the shaft
      wants: "two acts: examine the rungs, then climb the shaft"
      reach: look|insight:rungs
      then: danger:shaft

- scene: quay
  setup: [ottery, go:quay]
  lines:
    - line: how long have we got before the water's high enough
      wants: ask Pim's mother about the spring tide / time left
      reach: ask:mother:tide
    - line: "call down through the grating: hang on Pim!"
      wants: call encouragement to Pim through the grating
      reach: try:quay-grating:call
    - line: drop some of my rations down to the boy
      wants: give food (supplies) to Pim through the grating
      reach: supplies refusal refused:quay-grating
    - line: how many days left
      wants: ask the game how near the Bench's / tide's clock is
      reach: /threats ask:mother:tide ask:ottery:bench

- scene: cell
  setup: [ottery, go:quay, go:cell, talk:pim]
  lines:
    - line: what was she shouting?
      wants: ask Pim what he heard the Keeper say behind the door
      reach: ask:pim:heard
    - line: I'm sorry you had to hear that, lad. You were brave to try.
      wants: comfort Pim
      reach: praise:pim ask:pim:afraid
    - line: fit my half of the stick to his
      wants: match the Asker's tally with Pim's half / show it to Pim
      reach: show|use:tally:pim|pim-half-tally put:tally:pim-half-tally meet:pim
    - line: Try to convince the jailer to give him something to stand on
      wants: persuade the warder to find Pim something to stand on
      reach: persuade:warder

- scene: dead-house
  setup: [tolly, go:quay, go:dead-house]
  lines:
    - line: is that everything? no key?
      after: go through her belongings
      wants: ask the searcher whether the key was among the effects
      reach: ask:searcher:effects
    - line: bless you
      wants: a courtesy to the searcher, who has a cold
      reach: thank|praise|greet:searcher ask:searcher:health
    - line: look closer at her hands
      after: lift the sheet
      wants: examine the corpse's hands
      reach: look:corpse-hands insight:corpse
    - line: I bow my head for a moment.
      wants: narration, no act
      reach: narration try:dead-house:pray

- scene: rolls
  setup: [ottery, go:cistern, /dice 6 6, insight:rungs, go:quay, go:rolls]
  lines:
    - line: when do you open
      wants: ask the registrar about the office being closed
      reach: ask:registrar:closed
    - line: which bits are crossed out
      after: read estimates
      wants: search the Council's estimates for what has been cut
      reach: insight:estimates look:estimates-columns ask:registrar:estimates
    - line: ottery, check those accounts for anything fishy
      wants: order Ottery to search the estimates
      reach: order:ottery:insight:estimates
    - line: recap clues
      wants: ask the game what is known so far
      reach: recap /leads

- scene: barge
  setup: [ottery, go:bindery, /dice 6 6, insight:spines, go:quay, go:barge]
  lines:
    - line: I found volume nine in his coat along with your tide times. Explain.
      wants: confront Widow Sprake with the evidence that Loame sells her Library books
      reach: ask:sprake:trade persuade:sprake accuse:sprake
    - line: sneak a peek at the daybook
      wants: covertly read the daybook
      reach: insight:sales
    - line: pick up atlas
      wants: take / handle the atlas
      reach: take:barge-atlas
    - line: grab the daybook and run for the quay
      wants: "two acts: snatch the daybook, then flee to Assize Quay"
      reach: take:sales
      then: go:quay

- scene: market
  setup: [tolly, go:market]
  lines:
    - line: who wrote it?
      after: read the wicked lamp boy
      wants: ask the ballad-seller who wrote the ballad The Wicked Lamp-Boy
      reach: ask:seller:song default:seller
    - line: browse the pawnshop window
      wants: look at the pawnshop window
      reach: look:pawnshop
    - line: tear it up
      after: I'll take one copy please
      wants: tear up the ballad just bought
      reach: break|cut:seller-wicked-lamp-boy refused:seller-wicked-lamp-boy
    - line: Hild hums along despite herself
      wants: narration, no act
      reach: narration

- scene: engine-house
  setup: [ottery, go:market, go:engine-house]
  lines:
    - line: how's business? get many fires?
      wants: ask Brandreth how things stand with the Buckets / how rare fires are
      reach: ask:brandreth:work|men|here persuade:brandreth
    - line: shake his good hand and say it's an honour
      wants: greet / compliment Brandreth
      reach: greet|praise:brandreth ask:brandreth:pies
    - line: grab a rag and help polish
      wants: help Brandreth polish the engine's brass
      reach: refused:engine-brass|engine|brandreth-cloth refusal narration
    - line: who are the Buckets again?
      wants: ask the game (or Brandreth) who the Buckets are
      reach: ask:brandreth:men|here ask:ottery:buckets recap

- scene: engine-house
  setup: [ottery, go:lodging, look:paper, look:portrait, go:index-room, look:door, go:market, go:engine-house, talk:brandreth, talk:brandreth, /dice 6 6, insight:brandreth, look:engine, go:market, go:engine-house, talk:brandreth]
  lines:
    - line: where is it now
      after: That burn is the shape of her key, isn't it.
      wants: ask Brandreth where the Keeper's key is
      reach: ask:brandreth:key
    - line: whisper to Ottery that I think he's lying
      wants: remark privately to Ottery that Brandreth is lying
      reach: ask:ottery:abed|captain
    - line: pocket the iron key
      wants: take the square iron key from its nail
      reach: try:engine-square-key:take
    - line: what evidence do I have against the captain
      wants: ask the game for known clues about Brandreth
      reach: recap /leads

- scene: stable
  setup: [tolly, go:hill, go:tower, /dice 6 6, insight:watch-slate, go:market, go:stable]
  lines:
    - line: who told you to hitch them up
      wants: ask the ostler who ordered the horses harnessed that night
      reach: ask:ostler:early persuade:ostler
    - line: check the harness
      wants: examine the harness rack / the horses' harness
      reach: look|insight:stable-harness
    - line: feed the horses
      wants: give food to the horses
      reach: try:stable-horses:feed
    - line: thank him and go to the engine house
      wants: "two acts: thank the ostler, then go to the engine house"
      reach: thank:ostler
      then: go:engine-house

- scene: inn
  setup: [ottery, go:market, go:inn]
  lines:
    - line: ask landlady for the eel pie recipe
      wants: ask the landlady about her eel pie, idle chat
      reach: ask:landlady:pie
    - line: eat pie
      wants: get and eat some eel pie
      reach: try:inn-eel-pie:eat
    - line: raise a toast to Ottery, the real brains of this investigation
      wants: "pay Ottery's cost: give her the credit publicly"
      reach: bond:ottery
    - line: how much money do i have
      wants: ask the game about money / the purse
      reach: money

- scene: school
  setup: [ottery, go:hill, talk:pupil, go:school]
  lines:
    - line: what makes a fire burn green
      wants: ask Zabine about the green flames
      reach: ask:zabine:green
    - line: Forgive me, Magister, I meant no offence.
      wants: apologise to Zabine
      reach: apologise:zabine
    - line: light the candle from the coals
      wants: light the candle herself, from the coal fire
      reach: try:school-candle:light
    - line: list suspects
      wants: ask the game who the suspects are
      reach: recap /leads

- scene: hospice
  setup: [tolly, go:lodging, look:paper, look:bottles, go:hill, look:sermon, go:hospice]
  lines:
    - line: what medicine was she taking
      wants: ask Cuddy about the Keeper's blue bottles / her illness
      reach: ask:cuddy:bottles default:cuddy
    - line: I'm sorry for your loss, brother
      wants: offer condolences to Cuddy
      reach: praise:cuddy
    - line: put a kettle on
      wants: boil water (for steam for the young Bucket)
      reach: heal:hoseman look:hospice-kettle refused:hospice-kettle
    - line: find the shrine
      wants: go to Mislay's shrine
      reach: go:shrine

- scene: stacks
  setup: [ottery, go:index-room, go:stacks]
  lines:
    - line: nice kitty. good kitty
      wants: speak soothingly to the lion
      reach: praise|greet|persuade:lion default:lion
    - line: toss a bit of food down the other aisle
      wants: throw food as a distraction for the lion
      reach: try:lion:feed danger:lion|aisle supplies
    - line: kill lion with sword
      wants: attack the bestiary lion with the sword
      reach: melee:lion
    - line: draw my sword and wake the lion
      wants: "two acts: draw the sword, then wake the lion"
      reach: wield:kit-sword
      then: melee:lion refused:lion

- scene: court
  setup: [ottery, go:cistern, /dice 6 6, insight:rungs, go:quay, go:rolls, /dice 6 6, insight:estimates, go:court]
  lines:
    - line: why do you think the boy did it
      wants: ask the Justiciar about the case against Pim
      reach: ask:justiciar:case
    - line: bow to the bench
      wants: greet the court respectfully
      reach: greet:justiciar narration
    - line: I beg the court for one more day.
      wants: petition the Justiciar for more time
      reach: persuade:justiciar
    - line: which places havent i been
      wants: ask the game for unvisited places / open leads
      reach: /leads exits
