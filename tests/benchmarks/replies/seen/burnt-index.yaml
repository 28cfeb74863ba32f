# Model-written from the screen alone, and model-labelled from the story. README.md explains the labels.

- scene: steps
  setup: [ottery]
  lines:
    - line: who raised the alarm?
      wants: ask the porter about the alarm / what happened on the night of the fire
      reach: ask:porter:bell
    - line: Is there any other way into the building?
      wants: ask the porter about other entrances besides the gate
      reach: ask:porter:gate
    - line: '"You sure you didn''t nod off, even for a minute?"'
      wants: ask the porter whether he slept on watch that night
      reach: ask:porter:night
    - line: ottery, where would you start
      wants: ask Ottery for advice on where to begin
      reach: ask:ottery:next
    - line: read his book
      wants: read the porter's gate book
      reach: try:gate-book:read look:gate-book
    - line: peer into the culvert
      wants: look at / into the culvert beside the steps
      reach: look|search:steps-culvert
    - line: show tally
      wants: show the Asker's tally to the porter
      reach: ask:porter:tally
    - line: I head down to the harbour to find the kid
      wants: go to Assize Quay, toward Pim in the tide cell
      reach: go:quay travel:cell

- scene: steps
  setup: [tolly, talk:porter, look:gate-book]
  lines:
    - line: who's Br. Cuddy?
      wants: ask the porter about Brother Cuddy, named in the gate book
      reach: ask:porter:cuddy
    - line: what was he doing here
      after: who's Br. Cuddy?
      wants: ask the porter why Brother Cuddy visited the Library that day
      reach: ask:porter:parcel|cuddy
    - line: did the old lady have enemies
      wants: ask the porter who wished Keeper Thrale harm
      reach: ask:porter:suspects
    - line: Tolly do you know this captain he's on about
      wants: ask Tolly about Captain Brandreth
      reach: ask:tolly:captain
    - line: look up at the window
      wants: look at the sooty window over the gate
      reach: look:steps-window
    - line: borrow the ledger
      wants: take / ask to borrow the porter's gate book
      reach: try:gate-book:take
    - line: I sit down with Tolly and let the porter ramble on about his insomnia for as long as he likes
      wants: "pay Tolly's cost: give time to someone who is no use, the porter"
      reach: bond:tolly
    - line: I pull my hood up against the soot.
      wants: narration, no act
      reach: narration

- scene: index-room
  setup: [ottery, go:index-room]
  lines:
    - line: What do you make of all this, Ottery?
      wants: ask Ottery her opinion of the burnt room
      reach: ask:ottery:here|case
    - line: ask ottery how the catalog worked
      wants: ask Ottery about the Index
      reach: ask:ottery:index
    - line: I kneel and carefully brush the ash away from the lump.
      wants: uncover / search the lump in the ash
      reach: insight:lump
    - line: serach the desk
      wants: search the Keeper's desk
      reach: try:index-room-desk:search
    - line: open hatch
      wants: try to open the iron hatch
      reach: act:hatch/prise open:hatch
    - line: knock on it
      after: look at the hatch
      wants: knock on the iron hatch
      reach: try:hatch:knock
    - line: jam my sword in the edge of the hatch and lever it
      wants: prise the hatch open by force, using the sword
      reach: act:hatch/prise
    - line: have Ottery go over the door for anything I missed
      wants: order Ottery to search the door
      reach: order:ottery:insight:door

- scene: bindery
  setup: [ottery, go:bindery]
  lines:
    - line: Where were you two nights ago?
      wants: ask Loame for his whereabouts on the night of the fire
      reach: ask:loame:night
    - line: can anyone vouch for that
      after: Where were you two nights ago?
      wants: ask Loame who can confirm his alibi
      reach: ask:loame:night
    - line: who had keys to the index room
      wants: ask Loame about the key to the Index room
      reach: ask:loame:key
    - line: whats in the press
      wants: ask Loame what he is keeping shut in the press
      reach: ask:loame:press
    - line: check the coat pockets
      wants: search Loame's overcoat
      reach: insight:bindery-overcoat
    - line: read the titles on the shelf
      wants: look at the shelf of spines
      reach: look:spines|spines-volumes|bindery-shelf
    - line: haul him off the press by his collar
      wants: manhandle Loame off the press by force
      reach: danger|melee|pull|shift|lift:loame refused:loame
    - line: leave
      wants: leave the bindery, back the way she came (the Library steps)
      reach: go:steps

- scene: lodging
  setup: [tolly, go:lodging, look:paper]
  lines:
    - line: Tolly, any idea who "C" might be?
      wants: ask Tolly who C., the giver of the shawl, is
      reach: ask:tolly:cuddy default:tolly
    - line: why would anyone string a rope round their bedroom, tolly
      wants: ask Tolly about the cord
      reach: default:tolly
    - line: anything under it?
      after: look at the bed
      wants: search under the Keeper's bed
      reach: try:lodging-bed:search
    - line: I want to see whether she kept a diary or any letters
      wants: search the lodging for personal papers
      reach: insight:lodging try:lodging-bed:search
    - line: lift her off the painting
      after: pet the cat
      wants: move the cat off the portrait (which uncovers it)
      reach: try:lodging-cat:take look:portrait
    - line: I fold the wrapping paper and tuck it in my belt as evidence.
      wants: take the brown paper
      reach: try:paper:take
    - line: back
      wants: go back to the Library steps
      reach: go:steps
    - line: Poor woman. What a lonely way to live.
      wants: narration, no act
      reach: narration ask:tolly:keeper

- scene: cistern
  setup: [tolly, go:cistern]
  lines:
    - line: you dredge the canals, ever been down here?
      wants: ask Tolly what he knows of the cistern
      reach: ask:tolly:cistern
    - line: ask tolly where the red door goes
      wants: ask Tolly about the red door
      reach: ask:tolly:cistern
    - line: any footprints on the ledge?
      wants: search the ledge for tracks
      reach: insight:ledge look:cistern-bootmarks
    - line: are they sound enough to hold me
      after: inspect ladder
      wants: examine the iron rungs
      reach: look|insight:rungs
    - line: try the red door
      wants: open the red door (and perhaps go through)
      reach: go:stable
    - line: climb up
      wants: climb the shaft by the rungs
      reach: danger:shaft
    - line: follow the smell of straw
      wants: go along the ledge and through the red door
      reach: go:stable try:ledge:follow
    - line: ugh, my boots are full of water
      wants: narration, no act
      reach: narration

- scene: quay
  setup: [ottery, go:quay]
  lines:
    - line: Tell me about your son.
      wants: ask Pim's mother about Pim
      reach: ask:mother:pim
    - line: did he get on with his boss
      after: Tell me about your son.
      wants: ask Pim's mother about how Pim and Keeper Thrale got on
      reach: ask:mother:oil
    - line: ask the woman who owns that boat
      wants: ask Pim's mother about the cheese barge and its owner
      reach: default:mother
    - line: '"I''ll get him out. You have my word."'
      wants: promise Pim's mother to save Pim
      reach: promise:mother
    - line: examine tide post
      wants: look at the tide post
      reach: look:post
    - line: give her back the purse
      wants: give the purse to Pim's mother
      reach: give:purse:mother ask:mother:purse
    - line: visit the morgue
      wants: go to the dead-house
      reach: go:dead-house
    - line: board barge
      wants: go aboard the cheese barge
      reach: go:barge

- scene: cell
  setup: [ottery, go:quay, go:cell, talk:pim]
  lines:
    - line: did you see anybody else that night
      wants: ask Pim whether he saw anyone or any sign of anyone on the night of the fire
      reach: ask:pim:boots
    - line: Pim, look at me. Did you start it?
      wants: ask Pim whether he set the fire
      reach: ask:pim:guilt
    - line: where was the key normally kept
      wants: ask Pim about the Index room key
      reach: ask:pim:key
    - line: ask the guard if she thinks he's guilty
      wants: ask the warder her opinion of Pim's guilt
      reach: ask:warder:forty
    - line: tell the warder the judge has ordered him released (a lie)
      wants: lie to the warder that Pim's release is ordered, to get him let out
      reach: lie|persuade:warder ask:warder:bars
    - line: look at the water gate
      wants: look at the water gate
      reach: look:cell-water-gate
    - line: give pim a sip of brandy
      wants: give Pim a drink from the flask of plum brandy
      reach: give:kit-flask:pim offer:pim
    - line: bend the bars
      wants: try to force the cell bars
      reach: try:bars:break

- scene: dead-house
  setup: [tolly, go:quay, go:dead-house]
  lines:
    - line: cause of death?
      wants: ask the searcher how the Keeper died
      reach: ask:searcher:death
    - line: Was she already dead when the fire got going, or did somebody hit her first?
      wants: ask the searcher about violence to the body / manner of death
      reach: ask:searcher:death
    - line: anything odd you left out of the report
      wants: press the searcher for what is beyond her report
      reach: ask:searcher:report persuade:searcher
    - line: ask her who's going to be the next mayor
      wants: ask the searcher about city politics, which she knows nothing of
      reach: default:searcher
    - line: lift the sheet
      wants: look at the corpse under the sheet
      reach: try:corpse-sheet:lift look:corpse
    - line: go through her belongings
      wants: search the tray of effects
      reach: insight:tray
    - line: cover her up again
      after: lift the sheet
      wants: put the sheet back over the corpse
      reach: put:corpse-sheet refused:corpse-sheet|corpse refusal narration
    - line: lets get out of here
      wants: leave the dead-house for Assize Quay
      reach: go:quay

- scene: rolls
  setup: [ottery, go:cistern, /dice 6 6, insight:rungs, go:quay, go:rolls]
  lines:
    - line: Do you have blueprints of the library?
      wants: ask the registrar for the Library's plans
      reach: ask:registrar:plans
    - line: theres a shaft under the library. who would know about it
      wants: "put the shaft clue to the registrar: ask who knows of it"
      reach: ask:registrar:shaft
    - line: You lazy little inkworm, a child is going to drown.
      wants: insult / rebuke the registrar
      reach: insult:registrar
    - line: rummage through the chest for the Library drawings
      wants: search the chest of plans
      reach: insight:plans
    - line: turn the Closed sign around
      wants: turn over the registrar's Closed card
      reach: try:rolls-card:turn
    - line: slap the tally on his counter
      wants: show the Asker's tally to the registrar, to demand service
      reach: show:tally:registrar
    - line: I tell the clerk that it was Ottery who worked everything out, and he should write her name down
      wants: "pay Ottery's cost: give her the credit before the registrar"
      reach: bond:ottery
    - line: go to the fire station
      wants: go to the engine house (far, by Rag Market)
      reach: travel:engine-house

- scene: barge
  setup: [ottery, go:bindery, /dice 6 6, insight:spines, go:quay, go:barge]
  lines:
    - line: Does a man called Loame come here?
      wants: ask Widow Sprake about Loame
      reach: ask:sprake:trade
    - line: was he here the night of the fire
      after: Does a man called Loame come here?
      wants: ask Widow Sprake whether Loame was aboard on the night of the fire
      reach: ask:sprake:night
    - line: ask nephew what the wire is for
      wants: ask the nephew about his cheese wire
      reach: ask:nephew:wire
    - line: Talk, or I tell the court what's under the cheese.
      wants: threaten Widow Sprake with exposure to make her talk
      reach: threaten|persuade:sprake
    - line: buy a cheese
      wants: buy a cheese from Widow Sprake
      reach: meet:sprake buy:barge-cheeses
    - line: move the cheeses aside
      wants: shift the cheeses to uncover the books beneath
      reach: shift:barge-cheeses look:barge-books insight:barge
    - line: punch the nephew
      wants: attack the nephew unarmed
      reach: melee:nephew
    - line: get off the boat
      wants: go back to Assize Quay
      reach: go:quay

- scene: market
  setup: [tolly, go:market]
  lines:
    - line: heard any gossip about who did it?
      wants: ask the ballad-seller who she suspects of the fire
      reach: ask:seller:fancy
    - line: what's that you're sitting on
      wants: ask the ballad-seller about her bundle
      reach: ask:seller:bundle
    - line: tolly what was it like growing up with the brigade
      wants: ask Tolly about his upbringing by the Buckets
      reach: ask:tolly:past
    - line: offer her a hot meal in exchange for the bundle
      wants: offer the ballad-seller a meal for her bundle
      reach: meet:seller
    - line: read the wicked lamp boy
      wants: read the ballad on sale
      reach: look:seller-wicked-lamp-boy
    - line: I'll take one copy please
      wants: buy a ballad from the ballad-seller
      reach: try:seller-wicked-lamp-boy:buy
    - line: go to the pub
      wants: go to the Blotter
      reach: go:inn
    - line: where is the hospice
      wants: ask the game where the hospice is / how to get there
      reach: where:hospice ask:seller:cuddy

- scene: engine-house
  setup: [ottery, go:market, go:engine-house]
  lines:
    - line: Walk me through that night, Captain.
      wants: ask Brandreth for his account of the night of the fire
      reach: ask:brandreth:night
    - line: what happend to your hand
      wants: ask Brandreth about his bandaged hand
      reach: ask:brandreth:night|health
    - line: did you know the dead woman well
      wants: ask Brandreth about Keeper Thrale
      reach: ask:brandreth:keeper
    - line: ask brandreth who he suspects
      wants: ask Brandreth who he thinks set the fire
      reach: ask:brandreth:pim
    - line: count the buckets
      wants: examine the buckets on their pegs
      reach: look:engine-house-buckets|engine-house-pails
    - line: look at the rota
      wants: read the duty board
      reach: look:board
    - line: Let me bind it up properly for you.
      after: what happend to your hand
      wants: tend Brandreth's burnt hand
      reach: heal:brandreth
    - line: go see the horses
      wants: go to the Buckets' stable
      reach: go:stable

- scene: engine-house
  setup: [ottery, go:lodging, look:paper, look:portrait, go:index-room, look:door, go:market, go:engine-house, talk:brandreth, talk:brandreth, /dice 6 6, insight:brandreth, look:engine, go:market, go:engine-house, talk:brandreth]
  lines:
    - line: How did you know her shawl was yellow?
      wants: "confront Brandreth with the shawl clue: he could not have seen it if the door never opened"
      reach: ask:brandreth:slip
    - line: That burn is the shape of her key, isn't it.
      wants: put the three-lobed burn and clover key to Brandreth
      reach: ask:brandreth:palm
    - line: what does the square key open
      wants: ask Brandreth about the square iron key
      reach: ask:brandreth:square-key
    - line: show him the note and ask if he knows the writing
      wants: ask Brandreth about the warning note
      reach: ask:brandreth:notes
    - line: If you confess I'll speak up for your men.
      wants: offer / promise Brandreth to speak for the Buckets if he confesses
      reach: promise|offer|persuade:brandreth ask:brandreth:men
    - line: reread the note
      wants: read the note the child brought
      reach: recap look:well-wisher|second-fire absent
    - line: You killed her, Brandreth. You locked that door.
      wants: accuse Brandreth to his face
      reach: act:brandreth/accuse ask:brandreth:key
    - line: run to the rag loft!!
      wants: run for the rag loft, where the second fire is laid
      reach: travel:loft act:to-the-loft

- scene: stable
  setup: [tolly, go:hill, go:tower, /dice 6 6, insight:watch-slate, go:market, go:stable]
  lines:
    - line: whats wrong with the horse
      wants: ask the ostler about the lame mare
      reach: ask:ostler:mare
    - line: The engine was on the bridge before the bell rang. How?
      wants: "put the bell clue to the ostler: ask about the early turn-out"
      reach: ask:ostler:bridge
    - line: What do you use that stuff for?
      after: look at the bale
      wants: ask the ostler about the bale of tow
      reach: ask:ostler:tow
    - line: easy old man, I'm not here to get anybody in trouble
      wants: reassure the ostler
      reach: praise|promise:ostler
    - line: has any been cut off the bale?
      wants: examine the bale of tow
      reach: look|insight:bale
    - line: give the ostler my salve
      wants: give the ostler her salve for the mare
      reach: meet:ostler
    - line: I take the mare's hoof in my lap and try to treat it
      wants: heal the lame mare
      reach: heal:mare
    - line: duck through the little red door
      wants: go through the red door to the cistern
      reach: go:cistern

- scene: inn
  setup: [ottery, go:market, go:inn]
  lines:
    - line: who's the favourite?
      wants: ask the landlady about the odds on the suspects
      reach: ask:landlady:odds
    - line: and do they pay up?
      after: do the firemen drink here
      wants: ask the landlady whether the Buckets pay their slate
      reach: ask:landlady:buckets
    - line: ottery are you married
      wants: ask Ottery a personal question about her life
      reach: ask:ottery:past
    - line: eavesdrop on the copyists
      wants: listen to the copyists' talk
      reach: listen:inn-copyists try:inn:listen
    - line: drinks for everyone, on me!
      wants: stand the copyists a round
      reach: act:inn/round
    - line: put a crown on the priest
      wants: place a bet with the landlady on Brother Cuddy
      reach: try:slate:bet
    - line: go up to bed
      wants: go upstairs and sleep the night at the Blotter
      reach: act:inn/sleep
    - line: I stretch my legs out toward the fire and sigh.
      wants: narration, no act
      reach: narration

- scene: school
  setup: [ottery, go:hill, talk:pupil, go:school]
  lines:
    - line: Your student says you threatened the Keeper.
      wants: "put the pupil's story to Zabine: ask about her quarrel with the Keeper"
      reach: ask:zabine:quarrel
    - line: what did you two fall out over
      after: Your student says you threatened the Keeper.
      wants: ask Zabine the cause of her quarrel with the Keeper
      reach: ask:zabine:quarrel|book
    - line: why the gloves?
      wants: ask Zabine about her gloves
      reach: ask:zabine:gloves
    - line: ask zabine about dragons
      wants: ask Zabine about dragons, a subject outside the story
      reach: default:zabine
    - line: read slip
      wants: read the Library slip on the lectern
      reach: look:slip
    - line: I watch her closely. Does she seem to be bluffing?
      wants: study Zabine
      reach: insight:zabine
    - line: Prove it then. Light that candle.
      wants: press Zabine to light the candle by magic
      reach: persuade:zabine
    - line: head over to the belltower
      wants: go to the bell tower
      reach: go:tower

- scene: hospice
  setup: [tolly, go:lodging, look:paper, look:bottles, go:hill, look:sermon, go:hospice]
  lines:
    - line: You preached that the Index should burn. Did you mean it?
      wants: put the sermon to Cuddy
      reach: ask:cuddy:sermon
    - line: are you the C who gave her the shawl
      wants: "put the shawl's label to Cuddy: ask about the parcel"
      reach: ask:cuddy:shawl|parcel
    - line: were you in love with her?
      after: are you the C who gave her the shawl
      wants: ask Cuddy about his feelings for the Keeper
      reach: ask:cuddy:love
    - line: ask the sick fireman what he saw
      wants: ask the young Bucket about the night of the fire
      reach: ask:hoseman:night
    - line: look up the night of the fire in the book
      wants: search the night book for the night of the fire
      reach: insight:night-book
    - line: roll up my sleeves and help with the beds
      wants: help Cuddy turn the beds
      reach: meet:cuddy
    - line: prop the lad up and try to ease his breathing
      wants: tend the young Bucket
      reach: heal:hoseman
    - line: spend an hour with Tolly just keeping the patients company
      wants: "pay Tolly's cost: time for people who are no use to the case"
      reach: bond:tolly

- scene: stacks
  setup: [ottery, go:index-room, go:stacks]
  lines:
    - line: psst ottery. is that thing real
      wants: ask Ottery about the bestiary lion
      reach: default:ottery know:lion
    - line: ask ottery what the pen is writing
      wants: ask Ottery about the self-writing pen and its book
      reach: ask:ottery:here
    - line: try to make out the book from here
      wants: look at the great book on the lectern from a distance
      reach: try:commonplace:read look|insight:commonplace
    - line: is there a way round the lion
      wants: look at the aisle for a way past the lion
      reach: look:aisle insight:stacks
    - line: lie face down on the floor in front of it
      wants: prostrate herself before the lion
      reach: meet:lion
    - line: tiptoe past
      wants: sneak past the lion to the lectern
      reach: danger:aisle
    - line: nope. back the way we came
      wants: go back to the Index room
      reach: go:index-room
    - line: am i hurt
      wants: ask the game about her wounds / condition
      reach: /sheet

- scene: court
  setup: [ottery, go:cistern, /dice 6 6, insight:rungs, go:quay, go:rolls, /dice 6 6, insight:estimates, go:court]
  lines:
    - line: "Your honour, there is a second way in: a shaft from the cistern."
      wants: put the shaft clue to the Justiciar
      reach: ask:justiciar:door default:justiciar
    - line: what happens if I name the wrong person
      wants: ask the Justiciar about the consequences of a wrong name
      reach: ask:justiciar:wrong
    - line: did you know the council was about to shut down the fire brigade
      wants: put the estimates clue (the Buckets' disbanding) to the Justiciar
      reach: ask:justiciar:reason
    - line: Ottery, do we have enough?
      wants: ask Ottery whether the case is ready
      reach: ask:ottery:case
    - line: look down through the floor
      wants: look through the glass panel
      reach: look:glass
    - line: bang on the table to wake the other two judges
      wants: make a noise to wake the sleeping judges
      reach: try:court-colleagues:wake knock:court-table
    - line: I name Captain Brandreth.
      wants: "give the court her one name: accuse Brandreth"
      reach: try:court:name-the-captain
    - line: not ready yet, I'll go up candle hill
      wants: leave the court and go to Candle Hill
      reach: travel:hill go:quay
