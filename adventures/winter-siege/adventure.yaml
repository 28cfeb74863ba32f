format: 1
title: The Last Fire in Skarrow
about: Hold a frozen town for three days against an army, a bread queue and a god. You can't be everywhere.
minutes: 80
accent: '#27567f'
notes: [violence, siege and starvation, death by cold, the death of a grown child, the walking dead, harm to an animal]
figurative:
  [law, empire, village, land, midwinter, harvest, autumn, rains, league, watch, dusk, dawn, noon, wheat flour, bone]
start: lake-wall

opening:
  - >-
    By the law of the old empire, five hundred people are a town and may govern themselves. Four hundred and
    ninety-nine are a village, and belong to whoever owns the land. The League's assessor counts Skarrow every tenth
    midwinter, and the Duke of Oss, who owns the land, has been camped outside it since harvest.
  - >-
    The mere has always been Skarrow's best wall, because it has never frozen. Last week it froze in a night. You came
    here to sit out the autumn rains, and the count is in three days.

facts:
  warden-lives: The Warden will live.
  knows-unpaid: The Grey Pikes have not been paid since harvest.
  knows-empty: The Duke's pay chest is full of stones.
  knows-hoard: Alderman Pask has walled up forty sacks of barley.
  knows-law: A god who takes bread and a seat at your fire is bound to do no harm there.
  knows-summons: The Guest was invited in writing, and an invitation can be readdressed.
  knows-hostages: Marrit's son is a hostage in the Duke's horse lines.
  knows-nan: The Duke's tusker is called Nan, and she kneels if she is sung to.
  knows-annis: Rusk shut the gate on her own daughter, and has left her out of the book.
  knows-drain: An imperial drain runs from under the library to the far side of the hill.
  barley-shared: The hidden barley has gone to the ovens.
  books-burnt: The library has been given out as firewood.
  mine-fallen: The Duke's main gallery has been brought down.
  dead-settled: The dead in the net loft will lie still.
  pikes-out: The Grey Pikes will not fight for the Duke again.
  hostages-home: The twelve hostages are home.
  nan-loose: The tusker has walked off into the hills.
  staithes-held: The Staithes held.
  staithes-lost: The Staithes are lost.
  row-held: Tallow Row is saved.
  row-lost: Tallow Row is lost.
  stores-held: The granary still stands.
  stores-lost: The granary is burnt.
  wall-held: The library wall held.
  wall-lost: The library has fallen into the breach.
  gate-lost: The lake gate is down.

counters:
  souls: 730
  # The count as the player last saw it.
  chalked: 730
  spare: 230
  # What the count will be at the last dusk, if nothing more is seen to.
  owed: 0
  day: 1
  watches: 2
  # 1 from dusk until the hero is back in the hall.
  night: 0
  # 1 while the dawn is told, when a Threat's step goes unsaid unless it kills or is the last warning.
  waking: 0
  # Which Threats have had a watch spent on them today.
  faced-army: 0
  faced-pikes: 0
  faced-queue: 0
  faced-guest: 0
  # A follower sent to the other place tonight: 2 if loyal enough to hold it, 1 if not. And who it was.
  post: 0
  rusk-away: 0
  farthing-away: 0
  # 1 if the hero is making for the wall tonight, and 0 if for the streets.
  at-wall: 0
  # How much of the longest night has been got through, out of three.
  hours: 0
shown: {souls: Souls, day: Day, watches: Watches left}

items:
  keys:
    name: the Warden's keys
    also: [keys, key, key ring, keyring]
    keep: yes
    look: Eleven keys on a ring the size of a dinner plate. People look at them first, and then at you.
    details:
      ring: {also: [iron ring, hoop], tags: [metal], look: 'Worn thin in one place, by nineteen years of one belt.'}
    verbs:
      'rattle, jingle, shake': Everyone in earshot stands a little straighter, and hates you a little.
  loaf:
    name: the white loaf
    also: [loaf, white bread]
    keep: yes
    look: The last of the wheat flour, baked for a wedding that has been put off. It is as hard as a cobble.
    verbs:
      eat: You would break a tooth, and it was given you to be put to some use.
      smell: Very faintly, of before the siege.
  invitation:
    name: the Duke's invitation
    also: [invitation, duke's letter, summons, card]
    keep: yes
    look: >-
      A sheet of ice as thin as paper. "The Duke of Oss requests the pleasure," it says, and the address is Skarrow.
    verbs:
      read: '"The Duke of Oss requests the pleasure." The address is Skarrow, in a beautiful hand.'
      'readdress, rewrite, write, change, alter, address':
        label: Change the address on the invitation
        secret: yes
        when: not (visitor.here and hero.caster)
        about:
          [change the address, readdress the invitation to the Duke, cross out Skarrow and write Oss, send her to Oss,
           put the Duke's name on the invitation, write the Duke's address on it, scratch out Skarrow,
           send her to the Duke's camp instead, take out the invitation and write Oss on it,
           write Oss where it says Skarrow]
        say: >-
          You scratch out Skarrow, and it heals. {if hero.caster: It can only be changed to her face{if not
          last-fire.here: , and she calls on the last night}. | It takes someone who can work magic, and you can't. {if
          knows-law: That leaves bread and a seat, or holding out until dawn. | She will have to be kept out, or
          met some other way.}}
      'burn, melt, break, tear': It takes no harm. It has been accepted, and only the address is still open.
  pay-stone:
    name: the stone from the pay chest
    also: [stone, pebble]
    keep: yes
    look: A river pebble, wrapped in a paper that says fifty crowns.
    details:
      paper:
        also: [wrapper]
        look: >-
          "Fifty crowns," in a steward's hand, with a flourish under it.
    verbs:
      'read, unwrap, open': The paper says fifty crowns. The pebble says nothing of the kind.

moves:
  put-down-keys:
    label: Give up, and put down the keys
    examples: [I put down the keys, I can't go on, I give up, I hand the keys to Tibby, I resign as Warden]
    when: souls < 500 and not scene.fight
    repeat: yes
    do:
      choose:
        ask: The count is {souls}. Is that the end of what you can do?
        options:
          keep: {label: Not yet, do: You put them back on your belt.}
          stop: {label: Give up, means: ends the story, do: {ending: broken}}

leads:
  - say: Drive off the crossbowmen, or drag the Warden out of their sight.
    until: marksman.defeated or hall.visited
  - say: The Warden is bleeding. Heal her, or carry her to the doctor, or she will die.
    until: warden-lives or hall.visited
  - say: >-
      Keep five hundred people alive and the Duke outside until the count. It is day {day} of 3, and the slate says
      {souls}.
    when: hall.visited
  - say: >-
      Choose where to spend a watch. You have {watches} left today, and each Threat that gets none advances at dusk.
    when: hall.here and watches
  - say: >-
      Forty will die on the last day for each thing left undone. {if not barley-shared: {if stores-lost: The grain is
      burnt, and there is no more. | Find grain at the granary.}} {if not books-burnt: {if wall-lost: The firewood went
      with the library. | Get firewood from the library.}} {if not dead-settled: Settle the dead in the net loft.}
    when: hall.here and day >= 2 and not (barley-shared and books-burnt and dead-settled)
  - say: Unless someone settles with the Grey Pikes, they will rob the town on the last night, and many will die of it.
    when: pikes.active and day == 3
  - say: The light is going. Climb the bell tower.
    when: hall.here and not watches
  - say: The infirmary costs no watch. Doctor Anstey has bandages, and a prisoner who might talk if he were healed.
    when: hall.here or infirmary.here
    until: anstey.convinced and prisoner.mended
  - say: Ask Mother Ouse to start cutting the ice. Freeing her saw sledge would say more than words.
    when: staithes.here and not ouse.convinced
  - say: The Long Cut needs hands. Call for volunteers in the hall, the infirmary, and wherever else you spend a watch.
    when: long-cut.active and not (nan-loose or night)
  - say: >-
      {if knows-hoard: Talk Pask into giving up the barley, or break through the new wall. | Search the granary for
      the missing grain.}
    when: granary.here and not barley-shared
  - say: Get past the brass porter to the shelves on gods.
    when: library.here and not porter.overcome
  - say: Decide whether the books should burn.
    when: library.here and not books-burnt
  - say: >-
      {if patience.mended: Haul Old Patience round to face the ice | Mend Old Patience{if not turntable.overcome: , and
      haul her round to face the ice}}.
    when: engine-tower.here and not (patience.mended and turntable.overcome)
  - say: Go down to the lake gate.
    when: third-dusk.here
  - say: Go up to the last fire.
    when: market.here and duke.defeated
  - say: Choose one place to stand tonight. A follower with Loyalty can be sent to the other.
    when: first-dusk.here or second-dusk.here
  - say: Beat the raiders, or drop the frozen portcullis on them.
    when: water-gate.here and not staithes-held
  - say: Stop Widow Amory from opening her door. Talk her round, bar the doors, or put down the dead.
    when: tallow-row.here and not row-held
  - say: Ask Marrit for time. Mending her oven, or turning her mill, would help.
    when: bakehouse.here and not marrit.convinced
  - say: Bring down the props of the Duke's gallery.
    when: countermine.here and not mine-fallen
  - say: Ask Captain Dray to keep the Grey Pikes out of it. Proof that she will never be paid would settle it.
    when: pike-camp.here and not pikes-out
  - say: Settle the dead. Lash the loft shut, or say their names over them.
    when: net-loft.here and not dead-settled
  - say: Talk Garth down, face him, or put out the fire in the hoist.
    when: riot.here and not stores-held
  - say: Beat the Duke's men out of the breach, or block it with the book presses.
    when: breach.here and not wall-held
  - say: Open the hostages' cage.
    when: horse-lines.here and not hostages-home
  - say: Search the pay chest.
    when: horse-lines.here and not pay-chest.revealed
  - say: See what can be done about the tusker's chain.
    when: horse-lines.here and not nan-loose
  - say: Get the invitation. Talk Master Ilvane round, or cross the ring of frost.
    when: mage-sledge.here and not invitation.carried
  - say: You could take the whole town out by the drain, and leave the Duke its walls.
    when: drain.here
  - say: Stop the tusker. The sturgeon iron will bite if you take it and ready it, and fire may turn her.
    when: lake-gate.here and tusker.standing
  - say: Beat the ram-bearers, or give them a reason to go home.
    when: lake-gate.here and nan-loose and not ram-bearer.defeated
  - say: The Duke is inside the walls. Get to the market.
    when: lake-gate.here and not scene.fight
  - say: Stop the Duke. Fight him, talk him out of it, or bring the market hall down across the street.
    when: market.here and not household.ended
  - say: >-
      See the night out: hold the door, feed the fire and keep the people awake. Or find something to say to the
      Guest.
    when: last-fire.here
  - say: The Guest could be asked in, and given bread and the stool.
    when: last-fire.here and visitor.here and knows-law
  - say: Rusk wants the dead buried. Pay her cost, and she can hold a place where you can't be.
    when: rusk.joined and rusk.loyalty < 3 and not rusk.paid
  - say: Farthing wants to be trusted. Pay his cost, and he can hold a place where you can't be.
    when: farthing.joined and farthing.loyalty < 3 and not farthing.paid
