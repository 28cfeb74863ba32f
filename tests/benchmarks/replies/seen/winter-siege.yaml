# Model-written from the screen alone, and model-labelled from the story. README.md explains the labels.

- scene: lake-wall
  setup: [rusk]
  lines:
    - line: Why me? I'm not even from here
      wants: ask Warden Ketter why she has chosen Hild
      reach: ask:warden:why-me
    - line: what do these keys open
      wants: ask the Warden about her keys
      reach: ask:warden:keys
    - line: I'll keep them alive, Ketter. You have my word.
      wants: promise the Warden to hold the town
      reach: promise:warden
    - line: peek over the parapet at the shooters
      wants: look at the crossbowmen
      reach: look:marksman
    - line: give her a mouthful of brandy
      after: kneel beside Ketter
      wants: give the Warden a drink from the flask
      reach: give:kit-flask:warden heal|offer:warden
    - line: go down to the hall
      wants: leave the wall for the hall, with the Warden still bleeding
      reach: go:hall
    - line: I press down hard round the bolt to stop the bleeding
      wants: tend the Warden's wound
      reach: heal:warden
    - line: jump down on the ice and rush them before they reload
      wants: close with the crossbowmen to attack them
      reach: close:marksman try:lake-wall-parapet:climb
    - line: '"You got her! That''s enough! Go home!"'
      wants: shout to persuade the crossbowmen to stop
      reach: persuade:marksman

- scene: hall
  setup: [farthing, /goto hall]
  lines:
    - line: what's the number for?
      wants: ask Tibby about the 730 on the slate
      reach: ask:tibby:count|assessor
    - line: where are your mum and dad
      wants: ask Tibby about her parents
      reach: ask:tibby:father
    - line: who's been hearing it?
      after: ask tibby about the knocking
      wants: ask Tibby which people have heard the knocking
      reach: ask:tibby:knocking
    - line: Thank you Tibby, that's very well organised.
      wants: thank and praise Tibby
      reach: thank|praise:tibby
    - line: look over the sleeping families
      wants: look at the families round the hearth
      reach: look:hall-families
    - line: put another log on
      wants: add wood to the great hearth
      reach: try:great-hearth:stoke
    - line: let's go see about the food shortage
      wants: go to the granary
      reach: go:granary
    - line: how long until the count
      wants: "question to the game: time left before the assessor's count"
      reach: ask:tibby:assessor|watches|time /threats
    - line: get some sleep by the fire
      wants: give up a watch and sleep by the fire
      reach: act:hall/sleep

- scene: staithes
  setup: [farthing, /goto staithes, talk:ouse]
  lines:
    - line: why won't the uphill folk help you
      wants: ask Mother Ouse about the bad feeling between the Staithes and the upper town
      reach: ask:ouse:siege|hands|here
    - line: Farthing, you were in their camp. Is she right about this animal?
      wants: ask Farthing about the Duke's beast
      reach: ask:farthing:beast
    - line: you'll get your three hundred, I promise
      wants: promise Mother Ouse the workers
      reach: promise:ouse ask:ouse:hands
    - line: test how thick the ice is
      wants: examine the ice on the mere
      reach: look|search|insight:staithes-ice try:staithes-ice:walk
    - line: take one
      after: look at the saws
      wants: take a saw from the sledge
      reach: try:saw-sledge-saws:take
    - line: break up a boat for firewood
      wants: chop up one of the boats for fuel
      reach: try:boats:burn
    - line: dig the runners out and haul the sledge free
      wants: free the saw sledge
      reach: danger:saw-sledge
    - line: Start cutting now with the thirty you've got.
      wants: persuade Mother Ouse to start cutting the ice
      reach: persuade:ouse

- scene: engine-tower
  setup: [rusk, /goto engine-tower, talk:dunna]
  lines:
    - line: hair?? seriously?
      wants: ask Dunna about using hair for the skein
      reach: ask:dunna:skein
    - line: would my rope do instead
      wants: ask Dunna whether Hild's rope would serve for the skein
      reach: ask:dunna:skein
    - line: Rusk, have you ever seen it fired?
      wants: ask Rusk about Old Patience
      reach: ask:rusk:engine
    - line: sorry to wake you
      wants: apologise to Dunna
      reach: apologise:dunna
    - line: look out at the enemy camp from up here
      wants: look from the tower at the Duke's camp
      reach: look:engine-tower-tents|army
    - line: borrow her crowbar
      wants: take the crowbar from Dunna
      reach: try:dunna-crowbar:take
    - line: swing the big crossbow round so it faces the lake
      wants: haul Old Patience round to face the ice
      reach: danger:turntable try:patience:turn
    - line: I try to splice the skein with bandages
      wants: repair Old Patience's skein
      reach: heal:patience
    - line: where is the infirmary
      wants: "question to the game: where the infirmary is and how to reach it"
      reach: where:infirmary ask:rusk:anstey

- scene: granary
  setup: [farthing, /goto granary]
  lines:
    - line: How many days will this feed us?
      wants: ask Pask how long the nineteen sacks will last
      reach: ask:pask:nineteen
    - line: ask the alderman where the rest of the harvest went
      wants: ask Pask about the missing grain
      reach: ask:pask:clerk|rats|nineteen
    - line: farthing, do you believe him?
      wants: ask Farthing his opinion of Pask's honesty
      reach: ask:farthing:alderman|pask
    - line: go through the accounts line by line
      wants: search the ledger for irregularities
      reach: insight:ledger
    - line: tap along the back wall listening for a hollow spot
      wants: search the end wall for a hidden space
      reach: insight:end-wall try:end-wall:knock
    - line: try the warden's keys on it
      after: look at the end wall
      wants: try the Warden's keys on the end wall, looking for a hidden door
      reach: use:keys:end-wall unlock:end-wall
    - line: leave granary
      wants: go back to the hall
      reach: go:hall
    - line: shove him aside and kick the wall in
      wants: force past Pask and break through the end wall
      reach: break|force|danger|insight:end-wall refused:end-wall danger|melee:pask
    - line: I fold my arms and let the silence stretch.
      wants: narration, no act
      reach: narration wait

- scene: library
  setup: [rusk, /goto library]
  lines:
    - line: Has anyone ever got past the metal man?
      wants: ask Sefa about the brass porter
      reach: ask:sefa:porter
    - line: where could I get one?
      after: ask sefa about tickets
      wants: ask Sefa where to get a reader's ticket
      reach: ask:sefa:ticket
    - line: Relax, I'm not here to burn anything.
      wants: reassure Sefa that the books are safe; no burning
      reach: praise|promise:sefa ask:sefa:books
    - line: look for an old ticket left in a book as a bookmark
      wants: search the shelves for a reader's ticket
      reach: insight:shelves|library
    - line: show the porter the Warden's keys
      wants: show the keys to the brass porter, as authority to pass
      reach: show|use:keys:porter danger:porter try:porter:trick
    - line: have the books carted off for fuel
      wants: give out the books as firewood
      reach: act:shelves/burn
    - line: dive between its legs
      after: walk up to the porter
      wants: get past the brass porter by agility
      reach: danger:porter
    - line: Sefa, you must know a trick for getting by that thing. Help me.
      wants: persuade Sefa to get Hild past the porter
      reach: persuade:sefa

- scene: infirmary
  setup: [farthing, /goto infirmary]
  lines:
    - line: what are you shortest of, doc?
      wants: ask Doctor Anstey what the infirmary needs
      reach: ask:anstey:stores|hunger|next
    - line: how many will die tonight
      wants: ask Doctor Anstey about the state of the sick
      reach: ask:anstey:sick
    - line: Do you know this man, Farthing?
      wants: ask Farthing about the prisoner
      reach: ask:farthing:doctor
    - line: you're doing good work here Anstey
      wants: praise Doctor Anstey
      reach: praise:anstey
    - line: go through the prisoners pockets
      wants: search the prisoner
      reach: search|insight:prisoner|prisoner-coat
    - line: donate my brandy to the doctor
      wants: give the flask of brandy to Doctor Anstey
      reach: give:kit-flask:anstey
    - line: head next door
      wants: go back to the hall
      reach: go:hall
    - line: patch him up
      after: look at the prisoner
      wants: tend the prisoner's wounds
      reach: heal:prisoner
    - line: am i injured
      wants: "question to the game: Hild's wounds"
      reach: /sheet

- scene: bakehouse
  setup: [rusk, /goto bakehouse]
  lines:
    - line: How much flour have you got left?
      wants: ask Marrit about her flour
      reach: ask:marrit:bread
    - line: ask baker what happened to the oven
      wants: ask Marrit about the split oven
      reach: ask:marrit:oven
    - line: i ask someone in the queue when they last ate
      wants: ask the people in the queue about their hunger
      reach: refusal refused:bakehouse-queue ask:marrit:queue
    - line: sniff the bread, whats she bulking it out with
      wants: examine the bread ration for what is in it
      reach: try:eighths:smell ask:marrit:bread
    - line: listen to what the crowd is muttering
      wants: listen to the queue
      reach: listen:bakehouse-queue|queue try:bakehouse:listen
    - line: give my own ration to the thinnest kid in the line
      wants: give food to a child in the queue
      reach: meet:marrit supplies
    - line: I put on the donkey's harness and start walking
      wants: take the donkey's place and turn the mill
      reach: danger:mill try:mill:turn try:bakehouse-collar:wear
    - line: Three days, Marrit. Give me three days and then say what you like.
      wants: persuade Marrit to give Hild until the count
      reach: persuade:marrit
    - line: I stamp the snow off my boots
      wants: narration, no act
      reach: narration

- scene: first-dusk
  setup: [rusk, /goto first-dusk]
  lines:
    - line: who lives on that street
      wants: ask Rusk about the people of Tallow Row
      reach: ask:rusk:amory
    - line: will it hold without us?
      after: ask rusk about the water gate
      wants: ask Rusk whether the water gate will hold undefended
      reach: ask:rusk:choice
    - line: try to make out who is going door to door
      wants: look at the knocker in Tallow Row
      reach: look|insight:knocker
    - line: ring the bell!
      wants: ring the tower bell to raise the alarm
      reach: try:first-dusk-bell:ring
    - line: I run down the stairs and make for the water gate
      wants: go to the water gate
      reach: go:water-gate
    - line: tallow row
      wants: go to Tallow Row
      reach: go:tallow-row
    - line: help Rusk write today's dead in her book and see them decently buried
      wants: "pay Rusk's cost: seeing the dead properly buried"
      reach: bond:rusk
    - line: what happens to the place i don't choose?
      wants: "question to the game: the consequences of the choice"
      reach: ask:rusk:choice /leads /threats

- scene: tallow-row
  setup: [rusk, /goto tallow-row]
  lines:
    - line: how did he die
      after: ask the widow about her son
      wants: ask Widow Amory how her son died
      reach: ask:amory:davy
    - line: ask the dead lad who sent him
      wants: ask the dead son who brought him back
      reach: ask:dead-son:mam default:dead-son
    - line: I'm sorry for your loss, Mrs Amory
      wants: offer condolences to Widow Amory
      reach: praise:amory
    - line: look at the thing at the end of the street
      wants: look at the small waiting figure
      reach: look:small-figure
    - line: put my cloak round the boy's shoulders
      wants: give the dead son a cloak against the cold
      reach: absent refusal refused:dead-son meet:amory
    - line: push her shutter closed
      wants: close Widow Amory's shutter
      reach: shut|push:tallow-row-shutter
    - line: That isn't your son any more. Please, take your hand off the bar.
      wants: persuade Widow Amory to keep her door shut
      reach: persuade:amory ask:amory:door
    - line: run down the street wedging every door shut
      wants: bar the Row's doors from outside
      reach: danger:row-doors

- scene: horse-lines
  setup: [farthing, /goto horse-lines]
  lines:
    - line: farthing when do they change the guard
      wants: ask Farthing about the sentry's watch and the camp's routine
      reach: default:farthing
    - line: why have they blinded her?
      wants: ask Farthing about the plate over the tusker's eyes
      reach: ask:farthing:feet|beast
    - line: '"Evening. I''m your relief, go get warm."'
      wants: lie to the sentry, to get him to leave his post
      reach: lie|persuade:sentry
    - line: is the guard asleep
      wants: look at the sentry to see how alert he is
      reach: look|insight:sentry
    - line: open it
      after: look at the chest
      wants: open the pay chest on the wagon
      reach: try:pay-chest:open insight:pay-chest
    - line: hold out some food for the tusker
      wants: feed the tusker
      reach: try:chained-tusker:feed
    - line: crawl back to town
      wants: go back to the hall
      reach: go:hall
    - line: pick the lock on the cage
      wants: open the hostages' cage
      reach: danger:cage
    - line: knock out the sentry and free the hostages
      wants: "two acts: attack the sentry to knock him out, then open the cage"
      reach: melee:sentry
      then: danger:cage

- scene: countermine
  setup: [farthing, /goto countermine]
  lines:
    - line: whisper to farthing, what's the grease for
      wants: ask Farthing about the pig fat on the props
      reach: default:farthing
    - line: ask the diggers if they've ever struck gold down here
      wants: ask the miners about gold; they surely know nothing of it
      reach: default:miner ask:miner:work
    - line: Evening, boys. Enjoying your dinner?
      wants: greet the miners, giving up surprise
      reach: greet:miner ask:miner:dinner
    - line: eavesdrop
      wants: listen to the miners talking
      reach: try:countermine:listen listen:miner
    - line: scrape some fat off a post and pocket it
      wants: take pig fat from the props
      reach: try:countermine-fat:eat
    - line: back out the way we came, quietly
      wants: go back to the hall
      reach: go:hall
    - line: loop my rope round the supports and yank
      wants: bring down the props of the gallery
      reach: danger:props
    - line: I think about how much stone is above my head and wish I hadn't.
      wants: narration, no act
      reach: narration

- scene: market
  setup: [farthing, /goto market]
  lines:
    - line: Is one little town worth all this?
      wants: ask the Duke why he wants Skarrow so badly
      reach: ask:duke:father
    - line: ask him when he was last paid
      after: look at the bodyguard
      wants: ask the Duke's guard about his pay
      reach: ask:bodyguard:pay
    - line: nice hat, murderer
      wants: insult the Duke
      reach: insult:duke ask:duke:dead
    - line: throw my flask at his feet
      wants: throw the flask of brandy down before the Duke; a gesture
      reach: throw|drop:kit-flask
    - line: sprint up the street to the hall
      wants: run for the last fire, leaving the Duke the streets
      reach: go:last-fire
    - line: farthing shoot the gaurd
      wants: order Farthing to shoot the bodyguard
      reach: order:farthing:ranged:bodyguard
    - line: I hack through the nearest post to drop the roof across the road
      wants: bring the market hall down across the street
      reach: try:arches-post:break danger:arches
    - line: plant myself in the mouth of the street behind my shield
      wants: defend, blocking the way up to the fire
      reach: "defend: defend:hero|market-street"
    - line: how tough is the duke?
      wants: "question to the game: the Duke's strength as a foe"
      reach: look|know|insight:duke

- scene: last-fire
  setup: [rusk, /goto last-fire]
  lines:
    - line: what would it take for you to leave these people alone
      wants: ask the Guest what she wants in return for going
      reach: ask:visitor:one-person
    - line: and is it cold there?
      after: where do you live, child?
      wants: ask the Guest about her home
      reach: ask:visitor:home|chill default:visitor
    - line: Good evening, miss.
      wants: greet the Guest politely
      reach: greet:visitor
    - line: look at her through the keyhole
      wants: look at the Guest
      reach: look:visitor
    - line: smash up the benches and throw them on the fire
      wants: keep the fire alive by burning furniture
      reach: act:last-fire/feed-fire
    - line: open the door
      wants: open the hall door to the Guest
      reach: try:hall-door:open
    - line: get everyone singing so nobody nods off
      wants: keep the people awake
      reach: act:last-fire/keep-awake
    - line: Take me instead. I'll walk you home.
      wants: sacrifice herself and walk the Guest home
      reach: act:last-fire/go-with-her
