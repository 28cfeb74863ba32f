# The turning of the days: what dusk costs, who is sent where, and what the morning shows.
routines:
  # The sheet has the count. Each time that it passes a fifty, say what it means.
  chalk:
    - when: souls > 500 and souls / 50 != chalked / 50
      set: {spare: souls - 500}
      say: That leaves {spare} to spare.
    - set: {chalked: souls}

  # The army is one Threat on the first day, and two after that.
  press-army:
    - when: army.active
      advance: army
    - when: household.active
      advance: household
  ease-army:
    - when: army.active
      setback: army
    - when: household.active
      setback: household
  stir-queue:
    when: queue.active
    advance: queue

  outrage:
    - It will be all over Skarrow in an hour that the keys have been used for this.
    - when: queue.active
      advance: {queue: 2}

  dusk:
    - set: {night: 1, watches: 0}
    - when: not faced-army
      run: press-army
    - when: pikes.active and not faced-pikes
      advance: pikes
    - when: not faced-queue
      run: stir-queue
    - when: not faced-guest
      advance: guest
    - set: {faced-army: 0, faced-pikes: 0, faced-queue: 0, faced-guest: 0}

  # With no Loyalty there is nobody on offer, so say why.
  cannot-send:
    - when: rusk.ally and not rusk.loyalty
      say: >-
        Rusk has no Loyalty left, and can't be sent to the other. "I'll come where I'm put," she says. "I'll not go off
        and answer for you."
    - when: farthing.ally and not farthing.loyalty
      say: >-
        Farthing has no Loyalty left, and can't be sent to the other. "Gladly," he says, and doesn't move from behind
        you.

  send-rusk: [set: {post: 1 + (rusk.loyalty > day), rusk-away: 1}, spend: rusk, dismiss: rusk]
  send-farthing: [set: {post: 1 + (farthing.loyalty > day), farthing-away: 1}, spend: farthing, dismiss: farthing]
  send-follower:
    when: rusk.ally
    run: send-rusk
    otherwise: {run: send-farthing}

  send:
    choose:
      ask: That leaves nobody in charge at the other. Do you send someone?
      unasked: yes
      options:
        rusk:
          label: >-
            Send Rusk to hold {if day == 1: {if at-wall: Tallow Row | the water gate} | {if at-wall: the granary | the
            library wall}}
          means: >-
            spend 1 Loyalty; {if rusk.loyalty > day: she will hold it | she will save some of them, but not the place}
          when: rusk.ally and rusk.loyalty
          do: [set: {post: 1 + (rusk.loyalty > day), rusk-away: 1}, spend: rusk, dismiss: rusk]
        farthing:
          label: >-
            Send Farthing to hold {if day == 1: {if at-wall: Tallow Row | the water gate} | {if at-wall: the granary |
            the library wall}}
          means: >-
            spend 1 Loyalty; {if farthing.loyalty > day: he will hold it | he will save some of them, but not the
            place}
          when: farthing.ally and farthing.loyalty
          do: [set: {post: 1 + (farthing.loyalty > day), farthing-away: 1}, spend: farthing, dismiss: farthing]
        keep:
          label: Send nobody, and stay together
          means: it will be lost

  reunite:
    - when: rusk-away
      join: rusk
    - when: farthing-away
      join: farthing
    - set: {rusk-away: 0, farthing-away: 0, post: 0}

  first-reckoning:
    - when: post >= 2 and not water-gate.visited
      say: >-
        {if rusk-away: Rusk held the water gate with nine fishwives and a boathook. She has twenty-five new names in
        her book, and reads them to you. | Farthing stood in the water gate and shouted the Pikes' own order to
        retire, and half of them did. The other half killed twenty-five people, and he can't stop talking.}
      add: {souls: -25}
      remember: staithes-held
    - when: post >= 2 and not tallow-row.visited
      say: >-
        {if rusk-away: Rusk walked Tallow Row all night, telling each door in her parade voice that it was not who
        they thought. She has no voice left. | Farthing went down Tallow Row through the lofts, telling every house a
        different lie about why it must stay shut. Most of them worked.} Five houses opened anyway.
      add: {souls: -25}
      remember: row-held
    - when: post == 1
      say: >-
        {if rusk-away: Rusk is there before you, writing. "I got some out," she says. | Farthing is on his stair. "It
        went very well," he says, and then, "No, it didn't."}
    - when: not staithes-held
      do:
        - >-
          The Pikes have the Staithes, and are breaking up the boats to cook with. {if ouse.convinced or post and not
          water-gate.visited: All but forty got up the steps before the inner gate was shut. | The inner gate was
          shut in time to save the town, and too soon for the ninety on the steps.}
        - remember: staithes-lost
        - add: {souls: '-90 + 50 * (ouse.convinced or post and not water-gate.visited)'}
        - run: press-army
    - when: not row-held
      do:
        - >-
          {if porter.overcome: They had been warned, and held out until about three.} Every door in Tallow Row stands
          open, and there is no smoke. {if books-burnt or post and not
          tallow-row.visited: All but forty had got out by the back. | Ninety people are sitting at their tables,
          with an extra place laid.}
        - remember: row-lost
        - add: {souls: '-90 + 50 * (books-burnt or post and not tallow-row.visited)'}
        - advance: guest

  second-reckoning:
    - when: post >= 2 and not riot.visited
      say: >-
        {if rusk-away: Rusk sat on the granary step and asked each man by name how he wanted it spelt. They went home.
        | Farthing let them hit him until they were ashamed of it. It took longer than he had expected, but the
        granary stands.} Twenty-five were trampled at the back.
      add: {souls: -25}
      remember: stores-held
    - when: post >= 2 and not breach.visited
      say: >-
        {if rusk-away: Rusk filled the breach with bookcases and stood on top. She is walking badly, and says that it
        is the cold. | Farthing lay in the rubble all night with six crossbows and a child to wind them. The Duke's
        men think that there was a company.} Twenty-five lie under the stones.
      add: {souls: -25}
      remember: wall-held
    - when: post == 1
      say: >-
        {if rusk-away: Rusk has lost her eyebrows, and some of her voice. "Not all," she says. | Farthing has been
        carrying people since midnight, and can't straighten his arms.}
    - when: not stores-held
      do:
        - >-
          The granary burned until four, and the whole town smells of toast. {if barley-shared or post and not
          riot.visited: Most of the crowd hung back, but forty were on the stair. | The doors opened inward, and
          ninety were in front.}
        - remember: stores-lost
        - add: {souls: '-90 + 50 * (barley-shared or post and not riot.visited)'}
        - run: stir-queue
    - when: not wall-held
      do:
        - >-
          The library has slid into the ditch, and the Duke's flag is on the heap. {if not books-burnt: Pages are coming
          down with the snow.} {if mine-fallen or post and not breach.visited: It stopped at one street, and forty
          people. | Three streets went with it, and ninety people, before anyone could make a line.} {if library.visited
          and not sefa.killed: Sefa was dug out at five, alive, and asked them to go back for the catalogue.}
        - remember: wall-lost
        - add: {souls: '-90 + 50 * (mine-fallen or post and not breach.visited)'}
        - run: press-army

  # What the night cost, then one speech from Tibby: the count, and where today's watches can go.
  dawn:
    - set: {waking: 1}
    - when: day == 1
      run: first-reckoning
      otherwise: {run: second-reckoning}
    - run: reunite
    - set: {night: 0, watches: 2, day: day + 1}
    - when: not stores-lost
      gain: supplies
    - rest: yes
    - when: day == 2
      do:
        - split: {army: [pikes, household]}
        - >-
          "{souls}," says Tibby. "The Pikes have fallen out with the Duke, and their captain will parley. There's
          digging under the library, so you're wanted in the countermine. There's speeches at the bakehouse, and the
          dead in the net loft have moved. Two watches."
        - when: not (barley-shared and books-burnt)
          say: >-
            She turns a page. "And it's forty dead tomorrow night {if barley-shared: if the library's not been given
            out for firewood | if the granary's still short{if not books-burnt: , and forty if the
            library's not been given out for firewood}}. The same for the loft."
      otherwise:
        - >-
          "{souls}, and it's the last day," says Tibby. {if barley-shared and books-burnt and dead-settled: "Grain,
          fuel and the dead are all seen to." | "It's forty dead by tonight for each thing not seen to."}
        - when: not (barley-shared and books-burnt and dead-settled)
          run: what-is-owed
        - >-
          She turns a page. "{if pikes.active: The Pikes are sewing sacks. Settle with them by tonight, or I make it a
          hundred and twenty.} The Duke's horse lines are hardly guarded, and that's twelve of ours. His mage is alone
          on the mere. Two watches."
    - set: {waking: 0, chalked: souls}

  # Each forty, and whether a watch can still save them.
  what-is-owed:
    - set: {owed: 'souls - 40 * ((not barley-shared) + (not books-burnt) + (not dead-settled))'}
    - >-
      "{if not barley-shared: {if stores-lost: The grain's burnt and there isn't any more, so that forty's past helping.
      | Grain is a watch at the granary.}} {if not books-burnt: {if wall-lost: The firewood went with the library, and I
      can't get that forty back. | Firewood is a watch at the library.}} {if not dead-settled: The dead are a watch in
      the net loft.} As it stands we come to {owed}, before any fighting."

  # What was never seen to in three days is paid for on the last.
  last-reckoning:
    - when: not (barley-shared and books-burnt and dead-settled)
      do:
        - The bearers are finding people who are past carrying.
        - when: not barley-shared
          say: >-
            {if stores-lost: There has been no bread since the granary burned | The last of the nineteen sacks was baked
            this morning, and no more has come}. Forty have starved in their beds.
        - when: not books-burnt
          say: In the back lanes the fuel ran out at noon. Behind eleven doors, forty people have frozen to death.
        - when: not dead-settled
          say: Nobody settled the dead in the net loft. They have been down for their relations, and forty went.
        - add: {souls: '-40 * ((not barley-shared) + (not books-burnt) + (not dead-settled))'}
    - run: chalk
    - end: queue

  # Every way through the longest night comes here first.
  count-heads:
    when: souls < 500
    ending: a-village

events:
  recount:
    when: souls != chalked and hall.visited
    repeat: yes
    do: {run: chalk}
  under:
    when: souls < 500 and not scene.fight
    do: >-
      A child brings you a message from Tibby. It says {souls}, and then, "I did it twice." {if farthing.ally and
      farthing.loyalty >= 2: Unless Farthing can bring the Pikes in, all | {if day < 3 or watches: Unless you can bring
      people in from outside the wall, all | All}} that is left to save is their lives.

schemes:
  long-cut:
    name: the Long Cut
    also: [cut, scheme, sawing, trench, ice trap]
    asleep: yes
    label: Find more hands for the Long Cut
    where: [hall, infirmary, staithes, granary, library, engine-tower, bakehouse, net-loft]
    look: >-
      Three hundred yards of ice in front of the lake gate, sawn nearly through from below the wall and dusted with
      snow. It would bear a man.
    # Each place has its own people to give, once.
    verbs:
      recruit:
        label: Ask the families for hands for the Long Cut
        secret: yes
        when: hall.here and long-cut.active and not long-cut.pressed
        about: &volunteers
          [call for volunteers, recruit people for the Long Cut, ask for volunteers to cut the ice, round up workers,
           find hands for Ouse, send people down to help the ice-cutters, I need volunteers, who will help saw the ice,
           we need hands to cut the ice, Ouse needs three hundred people to saw the ice,
           can you spare anyone for the Cut, 'Everyone, go and help Ouse saw the ice',
           'Everyone, get down to the Staithes', will you help with the Long Cut, ask for hands for the Cut,
           send anyone who can hold a saw, 'Tibby, send people to help Ouse', 'Tibby, find me volunteers',
           anyone who can hold a saw is needed at the Staithes, is anyone here fit enough to pull a saw,
           I need your people down on the ice, I need your porters down on the ice,
           ask if any of the walking wounded can help saw ice, can any of the wounded help saw the ice,
           can any of these people help cut the ice]
        intent: persuade
        say: >-
          Nobody wants to be first. Then the old man gives up his place by the fire, and sixty are ashamed to stay.
        mark: {long-cut: pressed}
        advance: long-cut
        again: &gone Those here who would go for the asking have gone. Try somewhere else in the town.
      enlist:
        label: Ask in the infirmary for hands for the Long Cut
        secret: yes
        when: infirmary.here and long-cut.active and not long-cut.pressed
        about: *volunteers
        intent: persuade
        say: >-
          Anstey goes along the bins, looking at teeth. Twenty are passed fit to saw sitting down, and their visitors
          carry them.
        mark: {long-cut: pressed}
        advance: long-cut
        again: *gone
      muster:
        label: Ask for the granary's porters for the Long Cut
        secret: yes
        when: granary.here and long-cut.active and not long-cut.pressed
        about: *volunteers
        intent: persuade
        say: >-
          The porters have had nothing to lift since harvest. They go down the hill flexing their hands.
        mark: {long-cut: pressed}
        advance: long-cut
        again: *gone
      conscript:
        label: Ask for the library's readers for the Long Cut
        secret: yes
        when: library.here and long-cut.active and not long-cut.pressed
        about: *volunteers
        intent: persuade
        say: >-
          There turn out to be thirty readers, in the bays, under atlases. They mark their places and go.
        mark: {long-cut: pressed}
        advance: long-cut
        again: *gone
      draft:
        label: Ask Dunna for hands for the Long Cut
        secret: yes
        when: engine-tower.here and long-cut.active and not long-cut.pressed
        about: *volunteers
        intent: persuade
        say: >-
          "Tell Forge Lane I said so," says Dunna, with her eyes shut. You shout it down, and Forge Lane goes.
        mark: {long-cut: pressed}
        advance: long-cut
        again: *gone
      levy:
        label: Ask the queue for hands for the Long Cut
        secret: yes
        when: bakehouse.here and long-cut.active and not long-cut.pressed
        about: *volunteers
        intent: persuade
        say: >-
          The back of the queue has worked out that the bread won't reach it. It may as well be warm from sawing.
        mark: {long-cut: pressed}
        advance: long-cut
        again: *gone
      beg:
        label: Ask for more hands for the Long Cut
        secret: yes
        when: long-cut.pressed or staithes.here or net-loft.here
        about: *volunteers
        say: >-
          {if staithes.here: Everyone down here is at it already. The rest are uphill, starting with the hall. | {if
          net-loft.here: Nobody here is fit for it. | You have had all that this place can give. There are people
          next door to the hall, and wherever you spend a watch.}}
    clock:
      - Ouse's people pace out the line of the Long Cut, pretending to fish.
      - The saws are going in shifts now, under cover of hymns.
      - The Cut is two sides of a square. The sawyers come in with their mittens frozen to the handles.
      - The Long Cut is finished, and swept over with snow. It will bear a man, but nothing much heavier.
