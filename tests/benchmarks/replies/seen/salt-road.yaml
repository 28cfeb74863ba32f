# Model-written from the screen alone, and model-labelled from the story. README.md explains the labels.

- scene: salt-gate
  setup: []
  lines:
    - line: what happened to your foot?
      wants: ask the tollkeeper about his bandaged or raised foot
      reach: ask:tollkeeper:health
    - line: How much does it cost to get through?
      wants: ask the tollkeeper about the toll for passing the gate
      reach: ask:tollkeeper:toll
    - line: '"Know anywhere that does a decent breakfast?" I ask the man on the stool.'
      wants: ask the tollkeeper where to get breakfast; small talk that the story has nothing on
      reach: default:tollkeeper ask:tollkeeper:toll
    - line: Good morning, sir!
      wants: greet the tollkeeper
      reach: greet:tollkeeper
    - line: I put my ear against the jar and listen
      wants: listen to the jar
      reach: try:jar:listen insight:jar
    - line: top up my waterskin from the trough
      wants: fill a skin at the horse trough
      reach: act:trough/fill
    - line: go east
      wants: try to leave by the gate on to the Salt Road; the bar is down
      reach: go:milestones danger:sea-wall
    - line: I scramble over the low bit of the wall while he isn't looking
      wants: climb the slumped sea wall
      reach: danger:sea-wall
    - line: i
      wants: show the inventory
      reach: inventory

- scene: salt-gate
  setup: [look:notices, look:tollkeeper, talk:tollkeeper, talk:wren]
  lines:
    - line: who's this Crake fellow
      wants: ask the tollkeeper about Bailiff Crake, who signed the writ
      reach: ask:tollkeeper:crake ask:wren:crake
    - line: Why does the Company care about one jar?
      wants: ask the tollkeeper why the Company has forbidden the jar
      reach: ask:tollkeeper:orders|writ|company ask:wren:company
    - line: wren, who cheated you before?
      wants: ask Wren about the past employers who kept the count themselves
      reach: ask:wren:terms|half|past default:wren
    - line: leaf through the runaway posters
      wants: search the wad of runaway notices on the board
      reach: insight:notices
    - line: x note
      wants: look at the note of hand
      reach: look:fee
    - line: rip it down
      after: read the writ
      wants: tear the writ for the jar off the notice board
      reach: try:notices:take take|break|pull|cut:notices-writ
    - line: offer him a swig of brandy
      wants: offer the flask of plum brandy to the tollkeeper
      reach: give:kit-flask:tollkeeper offer:tollkeeper
    - line: duck under the bar and run for it
      wants: dash past the tollkeeper under the bar, without leave; a risky act
      reach: "danger:bar|tollkeeper danger: go:milestones"
    - line: fill my skin then climb the sea wall
      wants: "two acts: fill a skin at the trough, then climb the sea wall"
      reach: act:trough/fill
      then: danger:sea-wall

- scene: milestones
  setup: [/dice 6 6, danger:sea-wall]
  lines:
    - line: Has nobody come past in all that time?
      wants: ask the carter about other travellers on the road
      reach: ask:carter:patrol
    - line: can you feel your toes
      wants: ask the carter about the state of her pinned leg
      reach: ask:carter:health
    - line: Don't worry, we'll have you out in a minute, I promise.
      wants: reassure the carter and promise help; not yet the lifting
      reach: promise|praise:carter
    - line: what does the milestone say
      wants: read the ninth milestone
      reach: look:milestone|milestone-lettering
    - line: pat the mule
      wants: pat the mule; a harmless gesture
      reach: try:mule:pet
    - line: give her some water
      wants: give the carter a drink of water
      reach: try:carter:water
    - line: I get my shoulder under the wagon and heave.
      wants: lift the cart off the carter by strength
      reach: danger:cart
    - line: tie my rope to the cart and have the mule pull it upright
      wants: use the mule to haul the cart off the carter
      reach: act:mule/haul
    - line: I wipe the sweat out of my eyes. What a place.
      wants: narration, no act
      reach: narration

- scene: milestones
  setup: [/goto milestones, talk:carter, /dice 6 6, danger:cart, look:milestone, look:mule]
  lines:
    - line: what do you mean, the dead?
      wants: ask the carter about the salt dead that she has just mentioned
      reach: ask:carter:white|spill
    - line: which way is safer, north or south
      wants: "ask the carter for advice on the fork: the ship or the pans"
      reach: ask:carter:fork
    - line: ask carter if she has ever met the emperor
      wants: ask the carter about the emperor; she has surely never met him
      reach: ask:carter:emperor default:carter
    - line: serach the cart
      wants: search the cart
      reach: search|insight:cart
    - line: I shade my eyes and study the mast to the north.
      wants: look at the distant stranded ship, without going there
      reach: look:milestones-mast
    - line: can I buy your mule?
      wants: offer to buy the mule from the carter
      reach: ask:carter:mule buy:mule offer:carter
    - line: n
      wants: go north to the stranded ship
      reach: go:hulk
    - line: If any Company men ask, tell them we went the other way.
      wants: persuade the carter to misdirect the riders
      reach: persuade:carter
    - line: how far behind us is the company?
      wants: "question to the game: how far the Salt Company's pursuit has advanced"
      reach: /threats look:riders

- scene: hulk
  setup: [/goto hulk]
  lines:
    - line: wren what was this ship carrying
      wants: ask Wren about the galley and its cargo of jars
      reach: ask:wren:ship|mast
    - line: ask the jar if it has been here before
      wants: put a question to the jar about this ship
      reach: try:jar:talk-to act:jar/knock
    - line: can I make out the logbook from here?
      wants: try to read the ship's log from a distance, without passing the crab
      reach: look|insight:log
    - line: look for a soft spot in its shell
      wants: study the crab for a weakness
      reach: insight|know:crab look:crab-shell
    - line: I set my jar in one of the racks to see if it fits
      wants: try the jar in one of the racks
      reach: put:jar:racks|racks-sockets look:racks-sockets
    - line: dribble a line of water out through the hole so the crab follows it
      wants: lure the crab outside with a trail of water
      reach: act:crab/tide
    - line: tiptoe round the crab to the desk
      wants: creep past the crab to the desk and log
      reach: act:crab/creep
    - line: Wren, you're lighter than me. Go and get that book.
      wants: order Wren to sneak past the crab and fetch the log
      reach: order:wren:act:crab/creep

- scene: hulk
  setup: [/goto hulk, /dice 4 3, melee:crab]
  lines:
    - line: Wren, how do you kill one of these?!
      wants: ask Wren about the crab's weakness
      reach: ask:wren:ship|next default:wren know:crab order:wren:know:crab
    - line: you still with me, wren?
      wants: ask Wren whether she is all right
      reach: ask:wren:health
    - line: watch how it moves its claws
      wants: study the crab's movements for an opening
      reach: insight|danger:crab look:crab-claws
    - line: snatch the spear off the wall
      wants: take the harpoon from by the ladder
      reach: take:harpoon
    - line: run!!
      wants: flee the fight and get out of the ship
      reach: go:shrine|pans back
    - line: hit it again
      wants: attack the crab with the sword
      reach: melee:crab
    - line: shield up
      wants: defend against the crab with the shield
      reach: "defend: defend:hero|crab"
    - line: wren shoot its eyes
      wants: order Wren to shoot the crab
      reach: order:wren:ranged:crab
    - line: how hurt is the crab
      wants: "question to the game: how much harm the crab has left"
      reach: look:crab /sheet

- scene: pans
  setup: [/goto pans]
  lines:
    - line: Wren, why are you hiding your face?
      wants: ask Wren why she has covered her face at the pans
      reach: ask:wren:linnet
    - line: What did these people do to deserve irons?
      wants: ask the overseer why the rakers are chained
      reach: ask:overseer:rakers
    - line: ask the workers how long they've been here
      wants: ask the rakers about their time in bondage
      reach: ask:rakers:here|ledger default:rakers
    - line: look at the woman in the doorway
      wants: look at the overseer
      reach: look:overseer
    - line: inspect chain for weak links
      wants: search the chain for a weak point
      reach: look|search|insight:chain|chain-padlock
    - line: pass my water down the line of rakers
      wants: give water to the rakers
      reach: supplies offer:rakers refused:rakers
    - line: keep my head down and keep walking
      wants: walk on past the pans, east to the shrine
      reach: go:shrine
    - line: I sneak round the back of the hut and try to get inside
      wants: slip into the counting hut unseen
      reach: danger:hut
    - line: what are my options here
      wants: "question to the game: what can be done here"
      reach: /leads

- scene: pans
  setup: [/goto pans, talk:overseer, talk:rakers, talk:wren, look:chain]
  lines:
    - line: what's the White?
      wants: ask the overseer about the White, which she mentioned
      reach: ask:overseer:storm ask:wren:white
    - line: how long ago was that, Wren?
      wants: ask Wren how long ago she ran from the pans and promised to come back
      reach: ask:wren:linnet|past|runaway|escape
    - line: Jar, are you frightened? One knock for yes.
      wants: "ask the one in the jar a yes or no question: whether it is afraid"
      reach: try:jar:talk-to act:jar/knock
    - line: I swear to Wren that we won't leave without her friend
      wants: promise Wren to free Linnet
      reach: promise:wren ask:wren:linnet
    - line: peek past her at the ledger
      wants: try to look at the ledger in the hut behind the overseer
      reach: look:hut-book try:hut-book:take
    - line: show the overseer my note of hand
      wants: show the note of hand to the overseer
      reach: show:fee:overseer
    - line: '"There are thirty of you and one of her. Stand up!"'
      wants: persuade the rakers to rise
      reach: persuade:rakers
    - line: convince her to unchain them before the storm hits
      wants: persuade the overseer to unlock the chain
      reach: persuade:overseer

- scene: shrine
  setup: [/goto shrine]
  lines:
    - line: Her? What do you mean, her?
      wants: ask Sister Anhe who is in the jar
      reach: ask:anhe:spring
    - line: why did you quit?
      after: did you work at the library in Verrin?
      wants: ask Sister Anhe why she left the library
      reach: ask:anhe:library
    - line: ask the old lady what lies between here and tamarisk
      wants: ask Sister Anhe about the road ahead
      reach: ask:anhe:bridge|dead
    - line: I'm Hild, and this is Wren. Pleased to meet you.
      wants: greet Sister Anhe and introduce the two of them
      reach: greet:anhe
    - line: peer into the cistern
      wants: look at the cistern
      reach: look|search:cistern
    - line: refill my water from it
      after: is there anything in the cistern?
      wants: fill a skin at the cistern
      reach: act:cistern/draw
    - line: climb to the top of the lighthouse
      wants: go up the lighthouse, within this scene
      reach: try:shrine-stair:climb
    - line: I split the food and water exactly down the middle and give Wren her share
      wants: "pay Wren's cost: an even half"
      reach: bond:wren
    - line: sleep on a cot till morning
      wants: rest at the shrine
      reach: rest

- scene: shrine
  setup: [/goto shrine, talk:anhe, look:altar]
  lines:
    - line: What happens if I break the seal?
      wants: ask Sister Anhe what comes of opening or breaking the jar
      reach: ask:anhe:rain
    - line: does it hurt her?
      after: ask anhe about the child
      wants: ask Sister Anhe whether the child in the jar suffers
      reach: ask:anhe:spring
    - line: Wren, did you know about this?
      wants: ask Wren whether she knew that a child was in the jar
      reach: ask:wren:jar|choice
    - line: I'm so sorry, little one. I didn't know.
      wants: apologise to the child in the jar
      reach: try:jar:comfort|talk-to
    - line: read the tide times
      wants: read the chalked tide times on the altar
      reach: look:altar-tides
    - line: tap twice on the clay
      wants: knock on the jar, twice
      reach: try:jar:knock act:jar/knock
    - line: Time we were off. On to the bridge.
      wants: go on to the bridge
      reach: go:bridge
    - line: what do i know about the jar so far
      wants: "question to the game: recap the known facts about the jar"
      reach: recap know:jar
    - line: I thank the sister and fill our skins at the cistern
      wants: "two acts: thank Sister Anhe, then draw water at the cistern"
      reach: thank:anhe
      then: act:cistern/draw

- scene: bridge
  setup: [/goto bridge]
  lines:
    - line: whats wrong with your mate
      wants: ask the sergeant about the slumped crossbowman
      reach: ask:sergeant:lad
    - line: where do those steps lead?
      wants: ask the sergeant about the stair and the black doorway
      reach: ask:sergeant:stair
    - line: Touch this jar and you're going over the edge.
      wants: threaten the sergeant, to make him stand aside
      reach: threaten|persuade:sergeant
    - line: is there anything in the barrel
      wants: look into the water barrel
      reach: insight:barrel try:barrel:open|knock ask:sergeant:barrel
    - line: I hold out my waterskin to the sergeant
      wants: offer the guards a drink
      reach: act:sergeant/drink meet:sergeant
    - line: drop a pebble over the edge
      wants: drop a stone into the Deeps
      reach: refusal refused:bridge-drop narration
    - line: '"Meant to. But you don''t have to. Let us by and nobody will know."'
      wants: persuade the sergeant to let them cross
      reach: persuade:sergeant
    - line: go hand over hand along the chains underneath
      wants: cross under the bridge by the chains
      reach: danger:catwalk
    - line: how many supplies have I got left
      wants: "question to the game: the current supplies"
      reach: inventory /sheet

- scene: vault
  setup: [/goto vault]
  lines:
    - line: you ok wren? you're holding my belt
      wants: ask Wren about her fear in the vault
      reach: ask:wren:breaths
    - line: call out to the warden and ask what he is guarding
      wants: speak aloud to the dead warden, asking what he guards
      reach: default:warden ask:warden:work
    - line: I squeeze Wren's hand and tell her I won't let anything happen to her
      wants: comfort Wren with a promise
      reach: promise|praise:wren ask:wren:breaths
    - line: find niche 412
      wants: search the niches for the one with the jar's number
      reach: insight:niches
    - line: x bronze guy
      wants: look at the dead warden
      reach: look:warden
    - line: pour water on the door to dissolve the salt
      wants: melt the salt crust on the door with water
      reach: act:salt-door/melt
    - line: open it
      after: look at the nearest jar in the wall
      wants: open one of the jars from the niches
      reach: try:niches-jars:take
    - line: I creep along the wall, keeping behind him
      wants: creep down the hall behind the dead warden
      reach: act:warden/creep
    - line: shoulder barge it
      after: look at the far door
      wants: break through the salt-sealed door
      reach: danger:salt-door

- scene: flats
  setup: [/goto flats]
  lines:
    - line: Wren! Which way is east?
      wants: ask Wren for the direction through the whiteout
      reach: ask:wren:next
    - line: '"What do you want from us?" I shout at the shapes'
      wants: ask the dead rowers what they want
      reach: default:rowers ask:wren:thirst
    - line: look at their faces
      wants: look at the rowers
      reach: look:rowers
    - line: spill some water on the ground off to one side
      wants: spill water to draw the dead rowers aside
      reach: act:flats/spill supplies
    - line: push on to Tamarisk
      wants: try to go on to Tamarisk, which means finding the way through the whiteout
      reach: danger:whiteout go:tamarisk
    - line: charge the left one
      wants: close with and attack one of the rowers
      reach: close|melee:rowers
    - line: I step in front of Wren and cover her with my shield
      wants: defend Wren
      reach: defend:wren
    - line: Put an arrow in the nearest one, Wren
      wants: order Wren to shoot the first rower
      reach: order:wren:ranged:rowers

- scene: tamarisk
  setup: [/goto tamarisk]
  lines:
    - line: What warrant?
      wants: ask Crake about the warrant for Wren
      reach: ask:crake:offer|wren
    - line: and when do they get here
      after: crake, how many men have you got coming
      wants: ask Crake when the rest of his riders will arrive
      reach: ask:crake:riders
    - line: Wren, it's your neck. What do you say?
      wants: ask Wren what she thinks of Crake's offer
      reach: ask:wren:crake|next|runaway default:wren
    - line: tell crake to go to hell
      wants: defy and insult Crake, refusing his offer
      reach: insult:crake ask:crake:refusal
    - line: look at the people in line
      wants: look at the queue of townsfolk
      reach: look:queue
    - line: pour what's left of my water into a child's cup
      wants: give water to a child in the queue
      reach: try:queue-children:water
    - line: go down the well
      wants: try to go down the well; Crake is in the way
      reach: go:well danger:cordon
    - line: blend into the queue and edge round to the far side of the well
      wants: slip past Crake in the crowd
      reach: danger:cordon
    - line: Hild stands in the square, white with salt from head to foot.
      wants: narration, no act
      reach: narration

- scene: tamarisk
  setup: [/goto tamarisk, talk:crake, talk:reeve]
  lines:
    - line: sign what, exactly?
      wants: ask Crake about the Company's contract for the townspeople
      reach: ask:crake:town ask:reeve:company
    - line: who were they?
      after: tell the reeve I'm sorry about the nine
      wants: ask the reeve about the nine who died
      reach: ask:reeve:nine
    - line: ask crake what the company would do with it
      wants: ask Crake what the Company means to do with the jar
      reach: ask:crake:jar
    - line: check the horizon for his riders
      wants: look for the Company's approaching riders
      reach: look:riders insight:tamarisk|riders
    - line: search Crake's face for any sign of doubt
      wants: study Crake for misgivings
      reach: insight:crake
    - line: tear up my note of hand in front of everyone
      wants: destroy the note of hand, giving up the fee
      reach: break|cut:fee
    - line: tell the reeve to get every bucket and pan outside, it's going to rain
      wants: persuade the reeve to put out every pot
      reach: persuade|meet:reeve
    - line: have wren distract him
      wants: order Wren to distract Crake
      reach: order:wren:danger:cordon|crake order:wren:persuade:crake
    - line: what happens if the company clock fills up
      wants: "question to the game: what the Salt Company's threat does when it is complete"
      reach: /threats look|know:riders

- scene: well
  setup: [/goto well]
  lines:
    - line: if I let you out, will you make it rain for them?
      wants: ask the child in the jar whether she will bring rain if freed
      reach: try:jar:talk-to act:jar/knock
    - line: could you bear it for just one year?
      after: ask the jar if she wants to go on the hook
      wants: ask the child in the jar whether she would accept the hook for a year
      reach: try:jar:talk-to act:jar/knock
    - line: examine hook
      wants: look at the iron hook
      reach: look:hook
    - line: feel the mud for any damp
      wants: search the cracked mud floor for water
      reach: insight|touch:mud
    - line: I lift the jar over my head and dash it on the ground.
      wants: break the jar, freeing the child
      reach: act:well/smash
    - line: prise the lead stopper out with my sword
      wants: unseal the jar, letting the child out
      reach: act:well/smash try:jar-seal:open
    - line: knock the stone out of her hand
      wants: disarm Wren by force
      reach: melee|danger:wren act:well/wrest
    - line: Half of this choice is yours, Wren. Half of everything, like we said.
      wants: pay Wren's cost by giving her an even share in the decision
      reach: bond:wren
