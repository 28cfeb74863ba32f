scenes:
  hearth:
    title: '{home}'
    tags: [outdoors, town]
    say: >-
      {giver} walks with you as far as the last house. From here it is eight days to {lair}, and {band} have two
      days' start. "Ask everyone you meet," says {giver}. "Nobody goes through a country like that without being
      overheard. Only bring {prize} home."
    details:
      house: {also: [last house, houses, town], look: 'The shutters are closed, and somebody is watching through them.'}
      road: {also: [trail, tracks], look: 'Churned from ditch to ditch by {band}, and two days dry.'}
    enter:
      - revisit: {when: target.giver}
      - 'Tip: Type what you do, or press Enter for a menu. /leads says what is open, and /threats how long you have.'
    exits:
      journey:
        label: Set out after {band}
        also: [road, trail, onward, follow, set out, leave]
        do: {set: {way: 0}}

  journey:
    title: On the Trail
    fresh: yes
    say: '{scene.note}'
    enter: {run: next-scene}
    answers:
      lately: '{villain} came through with {band}, {if threat.clock >= 4: three days | a day or two} ago, making for {lair}.'
      next: '{if legs >= 8: The next thing that you see will be {lair}. | More of the same, as far as {lair}. They leave trouble at every halt.}'
      useful: '{if scene.people: What {person} knows. It can be had for help, or for a price. | Whatever you can overhear.}'
    events:
      cleared:
        when: scene.raid and not scene.foes and not scene.solved
        repeat: yes
        do: {run: stock-helped}
    actions:
      turn-back:
        label: Give up, and turn for home
        examples: [I give up, I abandon the quest]
        when: legs >= 3 and not scene.fight
        repeat: yes
        do:
          choose:
            ask: Leave {prize} to {villain}?
            options:
              stay: {label: 'No, go on'}
              quit: {label: Give up the quest, means: this ends the story, do: {ending: turned-back}}
    exits:
      road:
        to: journey
        label: Go on by the road
        also: [road, highway, onward, go on, trail]
        when: legs < 8
        do: [run: move-on, set: {way: 1}, draw: by-road]
      wilds:
        to: journey
        label: Cut across country
        also: [country, wilds, hills, woods, overland]
        when: legs < 8
        do: [run: move-on, set: {way: 2}, draw: by-wilds]
      ruins:
        to: journey
        label: Take the old imperial way
        also: [old way, old road, ruins, imperial]
        when: legs < 8
        do: [run: move-on, set: {way: 3}, draw: by-ruins]
      threshold:
        label: Go on to {lair}
        also: [onward, lair, road, go on]
        when: legs >= 8
        do: {run: move-on}

routines:
  move-on:
    - add: {friends: scene.solved}
    - recount: {of: people, do: {when: target.here, mark: {target: recent}, otherwise: {unmark: {target: recent}}}}
    - recount: {of: threads, when: target.due, do: {unmark: {target: due}}}
    - when: scene.found
      set: {unrest: 'max(1, unrest - 1)'}
      otherwise:
        - You leave no wiser than you came, and lose half a day casting about for the trail.
        - set: {unrest: 'min(5, unrest + 2)'}
        - advance: threats
    # The Threat gains ground however well things go, but its last step is always the hero's doing.
    - when: >-
        (legs == 1 or legs == 3 or legs == 5 or legs == 6 or legs == 7) and stock-unpaid.clock + stock-ninth-form.clock +
        stock-last-legion.clock + stock-unburdened.clock + stock-magpie.clock + stock-bailiffs.clock < 8
      advance: threats

  # Three scenes are fixed in kind, to give the story a spine. A scene that has no `note` is not yet framed.
  next-scene:
    - add: legs
    - when: legs == 3
      draw: stock-handiwork
    - when: legs == 5
      draw: stock-nights
    - when: legs == 7 or legs == 8 and chance(20)
      draw: stock-returns
    - when: legs == 6 or legs == 8
      revisit: {of: threads, when: not target.raised}
    - when: legs > 1 and not scene.note and (target.thread or chance(10 + 8 * unrest))
      draw: stock-interruptions
    - when: not scene.note
      run: expected

  expected:
    - {when: way == 0, draw: stock-situations}
    - {when: way == 1, draw: stock-roads}
    - {when: way == 2, draw: stock-wilds}
    - {when: way == 3, draw: stock-ruins}
    - when: legs > 1 and chance(25 + 10 * unrest)
      draw: stock-alterations

tables:
  by-road:
    deck: yes
    rows:
      - You keep to the road. At every gate someone points the same way, before you have asked.
      - The road is easy, and so is the trail. At the first crossroads is {sign}.
      - A carrier takes you nine miles, and tells you a version of your own errand in which you are much taller.
      - It rains. You walk in the ruts that {band} made, and think about {home}.
      - You pass people going the other way with their beds on handcarts.
      - A milestone has {lair} on it, for the first time. Someone has tried to chisel it off.
      - The inns get further apart, and then they are only inn signs.
      - 'At a horse trough they have other things to talk about than {home}. {roll rumours}'
  by-wilds:
    deck: yes
    rows:
      - You leave the road at a stile, and are wet to the knees within the minute.
      - All morning you climb through birches. From the top you can see the dust of {band}, very small.
      - You follow a stream, then a sheep track, then a hunch.
      - There is nobody all day but a hare. In the middle of nowhere you come on {sign}.
      - You sleep under a rock, and dream that you are explaining yourself to {giver}.
      - The heather is on its second day of looking as if it will end at the next rise.
      - Geese go over, making for {home}. They will be there tonight.
      - 'You take to the hills, with an eye on the sky. {roll weather}'
  by-ruins:
    deck: yes
    rows:
      - The imperial way runs dead straight under a foot of turf. Your heels can feel the paving.
      - You pass a row of statues, each pointing to a city that is not there.
      - The old way goes through a hill sooner than round it. Just inside is {sign}.
      - You eat your bread in a theatre for twenty thousand, in a good seat.
      - Nobody uses this way but {band} and you. The grass is still getting up.
      - A posting house has fresh horses promised over the door, and an ash tree in each stall.
      - You cross a splendid bridge. The river moved away centuries ago.
      - 'There is no shelter on the old causeway. {roll weather}'
