format: 1
title: The Burnt Index
about: >-
  A library's catalogue has burnt with its Keeper inside, and a boy is to drown for it. Find out who did it, in any
  order.
minutes: 80
accent: '#6b2f5e'
notes: [death by fire, a burnt body, a child under sentence of death, execution by drowning, blindness, violence]
start: steps

opening:
  - >-
    Two nights ago the Index of the Library of Durrance burnt, four hundred thousand cards, and Keeper Thrale burnt
    with it. The only other soul in the building was Pim, who fills the lamps. He is twelve. The Bench has put him in
    the tide cell, and the spring tide is coming.
  - >-
    The law allows the condemned one Asker, who must be a stranger to the city. An Asker may knock at any door, and
    may give the court one other name. Pim's mother tried nine strangers at the ferry before she got to you.
  - >-
    There is one thing more. In Durrance a book stays on its shelf only while its card says where it is, and now there
    are no cards. The ones that have worked loose are called the Unshelved, and they want to be read.
  - gain: [tally, purse]

# Spoilers. Brandreth laid a small fire so that the Buckets could be seen to put it out. He came by the hose shaft,
# and took the dark room for an empty one. The Keeper, who was blind, knew his step. He locked her in.
facts:
  clue-gate: The gate. Nobody came in by it between dusk and the alarm.
  clue-locked: >-
    The door. The Index room was locked from outside, and the key {if key.carried: thrown away | is gone}.
  clue-key: The key. It always stood in the outside of the door. Its bow is a three-leaved clover.
  clue-roof: The skylight. It has not been opened since the pigeons nested.
  clue-hatch: The hatch. An iron hatch by the Index room takes a square key, and has been freshly greased.
  clue-rungs: The shaft. Someone has lately climbed from the cistern into the Library, carrying tow.
  clue-wet: The passage. Pim found wet bootprints there, which began at a wall.
  clue-plan: The plans. A hose shaft runs from the cistern to the Index passage.
  clue-tow: The fire. It was laid in a pail of damp tow, well away from the drawers. Damp tow mostly smokes.
  clue-ballad: The ballad. "The Saving of the Index" was paid for on the day before the fire.
  clue-vote: The estimates. After eleven years with no fire, the Council meant to disband the Buckets at quarter day.
  clue-broke: The Buckets. Their captain has been paying the men from his own pocket, and it is empty.
  clue-blind: The Keeper. She had gone blind, and hid it. She worked at night with no lamp.
  clue-dark: The window. The Index room showed no light that night, until the fire.
  clue-words: Her last words. "You have wet feet. Is it the inspection already?"
  clue-bell: The bell. The engine was already on Quire Bridge when the alarm was first rung.
  clue-horses: >-
    The horses. They were harnessed {if heard-drill: for a drill, an hour before midnight | at least an hour before
    they ran}.
  heard-drill: ''
  clue-palm: Brandreth's hand. The burn is in the palm, small and deep, with three lobes.
  clue-shawl: The shawl. It was yellow, and new. She first put it on that night, with nobody by to see.
  said-abed: Brandreth says that the Buckets were all in bed when the bell rang.
  said-shawl: Brandreth says that he never got the door open, and that he dreams of her in her yellow shawl.
  sus-loame: >-
    {if clear-loame: Loame was suspected because he dreaded the audit. | Against Loame, the Under-Keeper. He is up to
    something, and the Index was about to be audited.}
  sus-zabine: >-
    {if clear-zabine: Zabine was suspected for the green fire, and a quarrel with the Keeper. | Against Magister
    Zabine. They say that the fire burnt green, and she had just quarrelled with the Keeper.}
  sus-cuddy: >-
    {if clear-cuddy: Cuddy was suspected for preaching that the Index should burn. | Against Brother Cuddy. He
    preached that the Index should burn, a week before it did.}
  clear-loame: Loame is cleared. He spent that night on a barge, selling the Library's books.
  clear-zabine: Zabine is cleared. The fire was none of hers, green or not.
  clear-cuddy: Cuddy is cleared. He sat all night with a dying man.
  knows-loft: >-
    {if second-fire.ended: A second fire was laid in the rag loft, and came to nothing. | The Well-Wisher wants you away
    from the market, and has been in the rag loft there.}
  promised: You have promised Tolly that you will ask for nobody's death.
  signed-over: The record names Ottery as Asker, and you as her assistant.
  her-memorial: Ottery wrote the unsigned paper that told the Council to disband the Buckets.
  cornered: You have said it to Brandreth's face, and he did not deny it.
  confessed: Brandreth has confessed, and will say it again in court.
  named: You have named Brandreth to the Bench.
  last-call: The tide is in. The court will hear you now or never.
  caught-shawl: The slip. Brandreth can't say how he saw the shawl through a door that he never opened.
  caught-turnout: The two minutes. Brandreth has owned that the engine was out before the bell, and can't say why.
  wiped-board: The duty board. The night of the fire has been wiped, and chalked again.
  missing-pail: The pails. The engine house has forty pegs, and one has lost its pail.

# How many clues the hero holds to the way in, the reason and the hand; how many of the Bench's three questions they
# could answer; how many suspects they have cleared; what the Bench makes of it; and how long they have been walking.
counters: {way: 0, why: 0, who: 0, sound: 0, cleared: 0, ready: 0, weight: 0, walks: 0, tides: 0}

items:
  tally:
    name: the Asker's tally
    also: [tally, badge, warrant, token, hazel stick]
    keep: yes
    look: >-
      Half a hazel stick, notched. Pim has the other half. It opens any door in Durrance, and makes nobody glad to see
      you.
    details:
      notches:
        also: [notch]
        pronoun: they
        look: Seven, cut across both halves at once.
    verbs:
      'break, burn': It is all the standing that you have here, and half of it is Pim's.
  purse:
    name: his mother's purse
    also: [purse, money, fee, coins, crowns]
    keep: yes
    look: Nine crowns in very small coins. She takes in washing, and they smell of soap.
    verbs:
      smell: Yellow soap.
      'open, count': Nine crowns. It takes some counting.
  key:
    name: the Keeper's key
    also: [key, clover key]
    keep: yes
    look: >-
      Iron, blued by heat, with a bow like a three-leaved clover. Something that isn't rust is baked onto the leaves.
    tags: [metal]
    details:
      bow:
        also: [clover, leaves]
        tags: [metal]
        look: Three leaves. It would just fill a palm.
  note:
    name: the Well-Wisher's note
    also: [note, unsigned note]
    keep: yes
    look: Square capitals, very neat, from a hand more used to chalk. It smells faintly of metal polish.
    verbs:
      hold out:
        about: [show the Captain the note, show Brandreth the note]
        when: engine-house.here and not brandreth.defeated
        label: Show Brandreth the note
        secret: yes
        run: the-note

routines:
  outrage:
    - Somebody runs for the Bench's ushers. An Asker who hits people is a reason to get on with it.
    - advance: bench
    - when: tolly.joined
      loyalty: {tolly: -1}
  candle-burns:
    when: second-fire.active
    say: >-
      {cycle: This is not the way to the rag loft. | The candle in the rag loft is not waiting for you. | The wind is
      blowing toward Rag Market.}
    advance: second-fire
  # Whoever names a price talks as soon as it is paid. `stop` leaves out the rules' "will hear you out now".
  bargain-kept: [convince: told-already, stop: yes]
  murder:
    when: target.killed
    ending: room-for-two
  wrong-to-their-face:
    - >-
      {in turn: It is all over Durrance in an hour that the Asker is guessing. | That gets about too. The Bench is
      told before you have your hat on.}
    - advance: bench

# What `convince` falls back on.
tables:
  told-already: [You have had all that there is.]

events:
  # The mare's collar shows only that she stood in harness. It takes a witness, or the board, to call it a drill.
  drill:
    when: ostler.convinced or board.revealed or hoseman.mended 
    do: {remember: heard-drill}
  # Her loyalty can fall again, and she still remembers.
  credited:
    when: ottery.loyalty >= 1
    do: {mark: {ottery: credited}}
  count-way:
    when: way != clue-hatch + clue-rungs + clue-wet + clue-plan
    repeat: yes
    do: {set: {way: clue-hatch + clue-rungs + clue-wet + clue-plan}}
  count-why:
    when: why != clue-tow + clue-ballad + clue-vote + clue-broke
    repeat: yes
    do: {set: {why: clue-tow + clue-ballad + clue-vote + clue-broke}}
  count-who:
    when: >-
      who != (clue-bell or clue-horses) + (clue-palm and clue-key) + (clue-shawl and said-shawl) + clue-words +
      caught-shawl + caught-turnout
    repeat: yes
    do:
      set:
        who: >-
          (clue-bell or clue-horses) + (clue-palm and clue-key) + (clue-shawl and said-shawl) + clue-words +
          caught-shawl + caught-turnout
  enough:
    when: way >= 2 and why >= 2 and who >= 2 and clear-loame + clear-zabine + clear-cuddy >= 2 and not scene.fight and not second-fire.active and not well-wisher.active and not named
    do:
      - >-
        {if confessed: You could prove it now, even if he took it back. | You have enough now, if you can put it in
        order. The Bench will want a name, a way in, a reason and a proof. Read your notes over with /leads before you
        go.}
      - set: {ready: 1}
  too-close:
    when: >-
      well-wisher.active and who >= 2 and not scene.fight and not confessed and not named and not engine-house.here
      and not (loft.here or court.here or cell.here or stacks.here or cistern.here or tower.here or roof.here)
    do:
      - >-
        A child puts a note in your hand and runs. "You have come too near. I am sorry. Keep away from the market. A
        Well-Wisher." There is lint on it, of the kind that blows from the rag loft.
      - when: not note.carried
        gain: note
      - change: {well-wisher: second-fire}
      - remember: knows-loft
  readers:
    when: (unshelved.clock >= 2 or bindery.visited) and unshelved.active and not scene.fight
    do:
      - >-
        It comes to you that the loose books, the Unshelved, will go on getting out until there are cards to hold
        them. But half the city has used those drawers, and everyone remembers a few. With enough hands, in the
        streets, the school and the inn, the Index could be written out again.
      - wake: new-index
  count-sound:
    when: sound != (way >= 2) + (why >= 2) + (who >= 1)
    repeat: yes
    do:
      set:
        sound: (way >= 2) + (why >= 2) + (who >= 1)
  count-cleared:
    when: cleared != clear-loame + clear-zabine + clear-cuddy
    repeat: yes
    do: {set: {cleared: clear-loame + clear-zabine + clear-cuddy}}
  # Legwork takes time, so the tide keeps up with a hero who never misses. It adds nothing for one who is already late.
  # It keeps step with the first six crossings of the town, and with every third one after that.
  count-walks:
    when: walks != steps.visited + market.visited + quay.visited + hill.visited - 1
    repeat: yes
    do: {set: {walks: steps.visited + market.visited + quay.visited + hill.visited - 1}}
  tide:
    when: >-
      scene.town and scene.outdoors and not scene.fight and not second-fire.active and tides < min(9, min(walks, 4 +
      walks / 3))
    repeat: yes
    do:
      - set:
          tides: min(9, min(walks, 4 + walks / 3))
      - when: bench.clock + warder.convinced + justiciar.convinced < tides
        advance: bench
  stones:
    when: >-
      bench.clock >= 2 and not clear-zabine and not school.visited and market.here and not scene.fight and not
      cornered
    do:
      - >-
        Some boys go by with their caps full of cobbles, for Magister Zabine's windows. The fire was green, they tell
        you, and she said that she would do it.
      - remember: sus-zabine
  stretchers:
    when: >-
      bench.clock >= 4 and not clear-cuddy and not hospice.visited and steps.here and not scene.fight and not cornered
    do:
      - >-
        Word comes that families are fetching their sick home from the hospice. They won't leave them with Brother
        Cuddy, who preached that the Index should burn.
      - remember: sus-cuddy
  ferry-ticket:
    when: >-
      bench.clock >= 3 and not clear-loame and not bindery.visited and quay.here and not scene.fight and not cornered
    do:
      - >-
        A ferryman tells you that Under-Keeper Loame has been asking the fare, one way, with the audit not a week off.
      - remember: sus-loame
  spare-names:
    when: bench.clock >= 7 and cleared < 2 and scene.town and scene.outdoors and not scene.fight and not confessed
    do: >-
      An usher stops you, to help. The Bench has a warrant drawn for {if clear-zabine: Brother Cuddy, and one for Mr
      Loame | Magister Zabine, and one for {if clear-cuddy: Mr Loame | Brother Cuddy}}. Either would get the boy out by
      supper, and you need only say the name.
  other-names:
    when: >-
      sound == 3 and cleared < 2 and not scene.fight and not second-fire.active and not named and not confessed and
      not last-call and engine-house.visited and scene.town and scene.outdoors
    do: >-
      You have the makings of a way in, a reason and a proof. But there are three other names chalked on the walls,
      Under-Keeper Loame, Magister Zabine and Brother Cuddy, and the Bench will ask about them. It would be safer to
      have cleared two.

moves:
  to-the-loft:
    label: Run for the rag loft
    examples: [I run to the rag loft, I go to the loft, I hurry to stop the second fire, race to the loft]
    when: second-fire.active and not (loft.here or market.here) and not scene.fight and not last-call
    repeat: yes
    do: {go: loft}
  to-court:
    label: Take your case to the court
    examples:
      [I go before the Bench, I am ready to make my accusation, take my case to the Justiciar,
       we walk down to the court together, to the court, right to the court, off to court]
    when: (ready or confessed) and not (court.here or quay.here or cell.here or rolls.here) and not scene.fight
    repeat: yes
    do: {go: court}

figurative: [asker]
