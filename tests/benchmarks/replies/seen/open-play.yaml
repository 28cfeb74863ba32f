# Model-written from the screen alone, and model-labelled from the story. README.md explains the labels.

- scene: hearth
  setup: [row-3, row-3]
  lines:
    - line: what does the sheaf look like
      wants: ask Reeve Tolland to describe the Mother Sheaf
      reach: ask:stock-giver-tolland:prize
    - line: Is it true you never paid them?
      wants: ask Reeve Tolland about the Unpaid's bill for wages
      reach: consult:stock-giver-tolland
    - line: sorrel, ever been in a fight?
      wants: ask Sorrel about his past / fighting
      reach: ask:stock-sorrel:fighting
    - line: We'll have it back before sowing's over, I promise.
      wants: promise Reeve Tolland to bring the Sheaf home
      reach: promise:stock-giver-tolland
    - line: read the bill
      wants: read the bill for nine years' wages
      reach: "scenery consult: insight: insight:hearth"
    - line: hang the barn door back on its hinges
      wants: mend the barn door
      reach: "refusal scenery narration heal: danger:"
    - line: talk the reeve into lending us a horse
      wants: "persuade Reeve Tolland to give more help: a horse"
      reach: persuade:stock-giver-tolland
    - line: set off
      wants: set out after the Unpaid
      reach: go:journey

- scene: hearth
  setup: [row-5, row-1, "/add person Old Marl, he: a ferryman"]
  lines:
    - line: Marl, did you take a band of mercenaries across?
      wants: ask Old Marl whether he ferried the Unpaid
      reach: consult:person
    - line: which way did they go after
      after: Marl, did you take a band of mercenaries across?
      wants: ask Old Marl where the Unpaid went
      reach: consult:person
    - line: Who hates this town enough to buy her?
      wants: ask Mother Perrin who might buy Little Ansa
      reach: consult:stock-giver-perrin
    - line: hello old timer
      wants: greet Old Marl
      reach: greet:person
    - line: pass marl my flask
      wants: give / share the plum brandy with Old Marl
      reach: give:kit-flask:person
    - line: try to strike a flame
      wants: try to light a fire in Kettlewick
      reach: "light|burn:stock-giver-perrin-grate refusal danger: consult:"
    - line: travel to the hall of taken gods
      wants: set out after the Unpaid toward the Hall of Taken Gods
      reach: go:journey
    - line: I look back once at the cold chimneys and shiver.
      wants: narration, no act
      reach: narration

- scene: journey
  setup: [row-3, row-3, /dice 6 6, go:journey]
  lines:
    - line: Dot! Are you hurt?
      wants: ask Dot whether she is all right
      reach: ask:stock-pilgrim:health
    - line: ask the robot who gave it its orders
      wants: ask the bronze porter about its order / Captain Vorrel
      reach: consult:stock-porter default:stock-porter
    - line: Oi, you great tin kettle, over here!
      wants: taunt the bronze porter to draw it from Dot
      reach: meet:stock-pilgrim insult|danger:stock-porter
    - line: is anything written on the gate
      wants: look at / search the inscription on the gate
      reach: look|insight:stock-inscription
    - line: pick up a rock
      wants: pick up a stone
      reach: refusal scenery narration absent
    - line: unsling my shield
      wants: ready her shield
      reach: "wield|wear:kit-shield defend:"
    - line: Sorrel, get her out of there!
      wants: order Sorrel to rescue Dot from the lodge
      reach: order:stock-sorrel:danger|defend
    - line: just walk around the gate and carry on down the road
      wants: go on by the road, bypassing the gate
      reach: go:road

- scene: journey
  setup: [row-5, row-1, /dice 6 6, go:journey, look:stock-inscription~34, talk:stock-pilgrim~32, /dice 6 6, go:road, "/add person Sergeant Brask, he: head of the town watch"]
  lines:
    - line: what did you see at midnight, Glim
      wants: ask Old Glim what she saw that night
      reach: consult:stock-accused
    - line: ask her about vorrel
      wants: ask Old Glim for news of Captain Vorrel
      reach: persuade|consult:stock-accused
    - line: who was meant to be on guard
      wants: ask Sergeant Brask (or Old Glim) who was watching the gate
      reach: "consult:person|stock-accused consult: ask:stock-accused:talk-1"
    - line: garrick do you trust him
      after: Sergeant, what proof do you actually have?
      wants: ask Garrick his opinion of Sergeant Brask
      reach: consult:stock-garrick
    - line: examin the gate for signs of forcing
      wants: search the town gate
      reach: insight:stock-night-gate
    - line: scan the crowd for anyone looking guilty
      wants: search the place / onlookers for the real culprit
      reach: "insight:journey|stock-night-gate-watch insight:"
    - line: swing the gate to see if it creaks
      wants: push the town gate to test it
      reach: push|open|shift|turn:stock-night-gate refused:stock-night-gate
    - line: go to the tavern
      wants: go to a tavern in the town
      reach: "absent consult:"

- scene: journey
  setup: [row-6, row-6, /dice 6 6, go:journey, /dice 6 6, go:wilds, "/add person Sefa, she: a pedlar with a mule"]
  lines:
    - line: ok hare, what's the riddle
      wants: ask Old Sal to pose her riddle
      reach: ask:stock-wagering-god:talk-1
    - line: And what do I forfeit if I lose?
      wants: ask Old Sal about the stakes of the wager
      reach: ask:stock-wagering-god:race consult:stock-wagering-god
    - line: ask the pedlar what the moon is made of
      wants: ask Sefa about the moon, which she knows nothing of
      reach: consult:person
    - line: hanne how fast can you run
      wants: ask Hanne about her running, with the race in mind
      reach: consult:stock-hanne
    - line: x stile
      wants: look at the stile
      reach: look:stock-wagering-god-stile
    - line: see whats on the mule
      wants: look at Sefa's mule and wares
      reach: "scenery insight: insight|look:person consult"
    - line: scratch an H in the dirt and show Hanne how it starts her name
      wants: give Hanne a lesson in her letters, which pays her cost
      reach: bond:stock-hanne
    - line: take the old imperial road
      wants: go on by the old imperial way
      reach: go:road
