# Model-written from the screen alone, and model-labelled from the story. README.md explains the labels.
# Held out: do not read these lines while working on the engine or the adventures.

- scene: salt-gate
  setup: []
  lines:
    - line: ask wren about the route
      wants: ask Wren about the way across the salt to Tamarisk
      reach: ask:wren:road
    - line: read board
      wants: read the Company notices
      reach: try:notices-board:read look:notices
    - line: knock back
      wants: knock on the jar, in answer to its knocking
      reach: act:jar/knock try:jar:knock
    - line: Would you mind raising that thing? There's a whole town dying of thirst.
      wants: persuade the tollkeeper to lift the bar
      reach: persuade:tollkeeper

- scene: salt-gate
  setup: [look:notices, look:tollkeeper, talk:tollkeeper, talk:wren]
  lines:
    - line: is he dangerous?
      after: ask the tollkeeper who signed the writ
      wants: ask the tollkeeper whether Bailiff Crake is dangerous
      reach: ask:tollkeeper:crake
    - line: '"It''s not a jar, it''s my grandmother''s ashes."'
      wants: lie to the tollkeeper about what the jar is, so as to be let through
      reach: lie|persuade:tollkeeper
    - line: I cross the road and bring him his water
      wants: fetch the tollkeeper his jug
      reach: act:tollkeeper/fetch
    - line: Let me have a look at that foot, I can rewrap it for you
      wants: tend the tollkeeper's bad foot
      reach: heal:tollkeeper

- scene: milestones
  setup: [/dice 6 6, danger:sea-wall]
  lines:
    - line: how'd you end up under there
      wants: ask the carter how the accident happened
      reach: ask:carter:accident
    - line: and who's buying them?
      after: What goods are you hauling?
      wants: ask the carter who her cargo is for
      reach: ask:carter:onions|work|town
    - line: look behind us for riders
      wants: look back along the road for pursuit
      reach: look:riders|milestones-road insight:milestones|riders
    - line: leave her and head for the smoke
      wants: go south to the pans, without helping the carter
      reach: go:pans
    - line: Wren, get that thing off her
      wants: order Wren to lift the cart off the carter
      reach: order:wren:danger:cart

- scene: milestones
  setup: [/goto milestones, talk:carter, /dice 6 6, danger:cart, look:milestone, look:mule]
  lines:
    - line: why do they want it?
      after: ask her about the dead
      wants: ask the carter why the dead go for water
      reach: ask:carter:white|spill
    - line: thanks for the water
      wants: thank the carter for the skin of water
      reach: thank:carter
    - line: eat one
      after: look at the onions
      wants: take and eat one of the cart's onions
      reach: try:cart-onions:eat
    - line: splint her leg
      wants: tend the carter's hurt leg
      reach: heal:carter

- scene: hulk
  setup: [/goto hulk]
  lines:
    - line: I whisper to Wren, "How soundly do those things sleep?"
      wants: ask Wren about the sleeping crab
      reach: ask:wren:ship default:wren
    - line: examine racks
      wants: look at the empty jar racks
      reach: look:racks
    - line: grab it
      after: look at harpoon
      wants: take the harpoon
      reach: take:harpoon
    - line: nope. leave
      wants: leave the ship and carry on the journey, east toward the shrine
      reach: go:shrine
    - line: take the harpoon down and stab the crab with it
      wants: "two acts: take the harpoon, then attack the crab with it"
      reach: take:harpoon
      then: melee:crab

- scene: hulk
  setup: [/goto hulk, /dice 4 3, melee:crab]
  lines:
    - line: sorry for waking you, you ugly great pot of soup
      wants: mock the crab with an insult
      reach: insult:crab default:crab
    - line: kick the desk over
      wants: overturn the desk
      reach: refused:hulk-desk danger:crab|hulk-desk
    - line: I drive my sword into the joint behind its claw
      wants: attack the crab in melee, aiming at a joint
      reach: melee:crab
    - line: climb the ladder to get above it
      wants: climb the ladder to gain an edge on the crab
      reach: danger:crab try:hulk-ladder:climb

- scene: pans
  setup: [/goto pans]
  lines:
    - line: do you know any of them?
      after: ask wren what's wrong
      wants: ask Wren whether she knows any of the rakers
      reach: ask:wren:linnet
    - line: I nod to the overseer. "Just a pilgrim passing through."
      wants: greet the overseer with a lie about who Hild is
      reach: greet|lie:overseer
    - line: taste the brine
      wants: taste the brine in the pans
      reach: try:brine:eat
    - line: try to pickpocket it
      after: look at the key
      wants: steal the key from the overseer's belt
      reach: try:overseer-key:take danger:overseer|overseer-key|chain

- scene: pans
  setup: [/goto pans, talk:overseer, talk:rakers, talk:wren, look:chain]
  lines:
    - line: Linnet, what is it saying no to?
      wants: ask Linnet, of the rakers, what the jar is refusing
      reach: ask:rakers:taps
    - line: ask the overseer how much she owes
      after: look at linnet
      wants: ask the overseer about Linnet's debt
      reach: ask:overseer:debt|ledger|rakers
    - line: You're a heartless cow, you know that?
      wants: insult the overseer
      reach: insult:overseer
    - line: smash the padlock with my pommel
      wants: break the padlock to get the chain off the rakers
      reach: try:chain-padlock:break danger:chain
    - line: My jaw tightens. I have seen chains like this before.
      wants: narration, no act
      reach: narration

- scene: shrine
  setup: [/goto shrine]
  lines:
    - line: is there a storm coming, sister?
      wants: ask Sister Anhe about the White and the weather
      reach: ask:anhe:white
    - line: look around
      wants: look over the shrine
      reach: /look look:shrine
    - line: hand the jar to Anhe so she can see it
      wants: show the jar to Sister Anhe, letting her hold it; not giving it up
      reach: show:jar:anhe ask:anhe:spring
    - line: i sit down
      wants: narration, no act
      reach: try:shrine:sit narration

- scene: shrine
  setup: [/goto shrine, talk:anhe, look:altar]
  lines:
    - line: isn't there some way to save the kid and the town both
      wants: ask Sister Anhe for an alternative to hanging the jar in the well
      reach: ask:anhe:asking
    - line: do you want to be let out?
      wants: ask the child in the jar whether she wants to be freed
      reach: try:jar:talk-to act:jar/knock
    - line: take a shell
      wants: take a shell from the altar
      reach: try:altar-offerings:take
    - line: ask Anhe to help us get by the dead
      wants: persuade Sister Anhe to help them past the dead
      reach: persuade:anhe

- scene: bridge
  setup: [/goto bridge]
  lines:
    - line: When did you two last have anything to drink?
      wants: ask the sergeant about the guards' thirst
      reach: ask:sergeant:ration
    - line: ask him if he's married
      after: look at the archer
      wants: ask the crossbowman about his family; small talk
      reach: ask:crossbowman:home default:crossbowman
    - line: look down into the chasm
      wants: look down into the Deeps
      reach: look:bridge-drop
    - line: take the stairs
      wants: go down the stair to the vault
      reach: go:vault
    - line: attack sargent
      wants: attack the sergeant
      reach: melee:sergeant

- scene: vault
  setup: [/goto vault]
  lines:
    - line: Are these your family?
      wants: ask the child in the jar whether the other jars are her kin
      reach: try:jar:talk-to act:jar/knock
    - line: listen to the knocking
      wants: listen to the jars answering in the niches
      reach: try:vault:listen listen:niches|niches-jars
    - line: take another jar off the wall
      wants: take one of the jars from the niches
      reach: try:niches-jars:take
    - line: back up the stairs
      wants: go back up to the bridge
      reach: go:bridge

- scene: flats
  setup: [/goto flats]
  lines:
    - line: what ARE those things
      wants: ask Wren about the dead rowers
      reach: ask:wren:thirst|dead know:rowers
    - line: try to spot the next iron post
      wants: look for the marker posts, to find the way through the blowing salt
      reach: danger:whiteout insight|look:post try:whiteout:pace
    - line: rope myself to wren so we dont get separated
      wants: tie the rope between Hild and Wren
      reach: act:flats/tether tie:wren|hero
    - line: now the other one
      after: attack the first rower
      wants: attack the second rower
      reach: close|melee:rowers~2
    - line: can i run from this fight?
      wants: "question to the game: whether fleeing is possible; not yet fleeing"
      reach: exits /leads /help /moves go:tamarisk back

- scene: tamarisk
  setup: [/goto tamarisk]
  lines:
    - line: ask the headwoman how long her people can hold out
      wants: ask the reeve about the town's thirst
      reach: ask:reeve:town
    - line: size up the bailiff
      wants: study Crake
      reach: insight|look:crake
    - line: Fine. Take it. I hand him the jar.
      wants: hand the jar over to Crake, and give up
      reach: act:crake/sell
    - line: I draw my sword and go for him
      wants: attack Crake
      reach: melee:crake

- scene: tamarisk
  setup: [/goto tamarisk, talk:crake, talk:reeve]
  lines:
    - line: Do you know what's really in this jar, reeve?
      wants: ask the reeve whether she knows about the child in the jar
      reach: ask:reeve:knows default:reeve
    - line: Crake, you can have my sixty marks if you walk away
      wants: offer Crake the fee as a bribe to let the jar go
      reach: meet:crake give:fee:crake
    - line: show the reeve the jar
      wants: show the jar to the reeve
      reach: show:jar:reeve ask:reeve:hook
    - line: Nine dead, Crake. You don't believe in this any more. Let me pass.
      wants: persuade Crake to let the jar go
      reach: persuade:crake

- scene: well
  setup: [/goto well]
  lines:
    - line: What would you have me do, Wren? Let them all die?
      wants: ask Wren what should be done with the jar
      reach: ask:wren:sum|choice
    - line: you're right wren, and I'm sorry
      wants: agree with Wren and apologise to her
      reach: apologise:wren
    - line: hang jar
      wants: hang the jar on the hook, in spite of Wren
      reach: act:well/wrest
    - line: climb back out, I need to warn them first
      wants: go back up to the square
      reach: go:tamarisk
    - line: For a long moment I just stand there in the dark.
      wants: narration, no act
      reach: narration wait
