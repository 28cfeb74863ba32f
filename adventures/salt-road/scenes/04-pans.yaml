scenes:
  pans:
    title: The Pans
    also: [saltworks, camp]
    tags: [outdoors, crowd]
    say:
      - >-
        Thirty rakers stand shin-deep in brine, on one long chain. An overseer watches them from the door of the
        counting hut, with the key at her belt and a ledger on the table behind her. The road runs straight past, and
        she has not yet decided whether you are her business.
      - when: wren.ally
        say: Wren has pulled her scarf up to her eyes. She is looking at the chain.
    enter:
      once: yes
      when: not hulk.visited
      say: 'Tip: You can walk on by. If you are unsure what is worth doing, /leads lists what is open.'
    answers:
      charge: The overseer, by one key and thirty people's habit. She sleeps badly.
      useful: There is only one copy of the ledger. The Company is too mean to pay for two.
    people:
      overseer:
        name: the overseer
        pronoun: she
        also: [key, foreman, boss, whip]
        toughness: ordinary
        harm: major
        morale: yields
        tags: [company]
        look: A lean woman with a rake handle. She keeps glancing south, at the weather.
        talk:
          - '"If the White comes, I''m to save the ledger and leave the stock," she says. She means the people.'
          - say: '"Crake? He was raised on that chain. He''s in the book like everyone else. So am I."'
            remember: knows-crake
        request: Ask the overseer to unlock the chain before the storm
        disposed: overseer.talked >= 2
        lever: '"If I''m robbed, it''s not my fault," she says slowly. "But I''d have to flash for the bailiff, after."'
        meet:
          label: Let the overseer report that you robbed her
          do: {advance: riders}
        convinced:
          - She drops the key in the brine, and goes to look at the horizon.
          - overcome: chain
          - overcome: hut
        offers:
          - say: '"The bridge guards have had no water in three days. I signed the order."'
            remember: knows-sergeant
        defeated:
          - when: not overseer.convinced
            do:
              - The key is in your hand. Thirty rakes have stopped moving.
              - overcome: chain
              - overcome: hut
      rakers:
        name: the rakers
        also: [raker, workers, slaves, prisoners, linnet]
        when: not rakers-free
        toughness: weak
        harm: minor
        morale: yields
        tags: [chained, helpless]
        look: The youngest is about eight. When one wants to speak to another, they tap on the chain.
        talk:
          - say: >-
              A woman called Linnet speaks without lifting her head. "Your jar's talking. One for yes and two for
              no, same
              as us. It's been saying no since you came over the rise."
            remember: knows-knock
        request: Ask the rakers to rise
        never: '"With this on?" Linnet lifts her foot, and twenty-nine other feet shift with it.'
        attacked:
          - They can't even scatter.
          - when: wren.joined
            loyalty: {wren: -3}
    obstacles:
      chain:
        name: the chain
        also: [lock, padlock, irons, shackles, chains]
        label: Get the chain off the rakers
        approach: [force, finesse]
        look: It runs through thirty leg irons to one padlock, which the brine has been eating for years.
        overcome:
          - >-
            The chain runs out through thirty irons, with a noise like an anchor going down. The rakers stand a moment,
            and then walk off in thirty directions. The Company will have to chase them all.
          - remember: rakers-free
          - when: overseer.here and not overseer.convinced and not overseer.defeated
            say: The overseer counts the rakes, and remembers an errand.
            dismiss: overseer
          - setback: riders
          - when: wren.ally
            say: A woman stops in front of Wren. "You said a week," she says, and takes Wren's face in both hands.
            loyalty: {wren: 1}
      hut:
        name: the counting hut
        also: [door, window, table, office]
        label: Slip into the counting hut
        approach: [finesse, wits]
        look: Salt blocks and a tin roof. There is a window at the back, and the ledger is just inside it.
        overcome:
          - You reach in and lift the ledger off its table. It is heavier than the jar.
          - gain: ledger
    things:
      brine:
        name: the brine
        also: [pan, rakes, smoke, boilers]
        look: Pink, and as warm as blood. The older rakers have no toenails.
    costs:
      - say: A boy on the hut roof has been watching, and he has a signal mirror.
        advance: riders
      - say: You go into the brine to the knee, and it finds every blister that you have.
        disadvantage: hero
      - when: overseer.here and not overseer.convinced and not overseer.defeated and not scene.fight and not rakers-free
        say: The overseer has decided that you are her business.
        provoke: overseer
    exits:
      shrine:
        label: Go on east, to the shrine
        also: [east, onward, road]
      hulk:
        label: Cut north to the ship, and lose an hour
        also: [north, ship, mast]
        when: not hulk.visited
        do: {advance: white}

items:
  ledger:
    name: the ledger
    also: [accounts, debts, page, book]
    keep: yes
    look:
      - Every debt on the salt, in one hand, with interest. Nobody's total has ever gone down.
    taken:
      - It falls open at the oldest page. CRAKE, born in the pans, bailiff, owing 340 marks.
      - remember: knows-crake
    actions:
      burn:
        label: Burn the ledger
        examples: [I set fire to the ledger, I destroy the ledger, I tear up the book of debts]
        when: ledger.carried and not scene.fight
        do:
          - The salt in the paper makes it burn yellow. It takes a long time, and the smoke goes straight up.
          - lose: ledger
          - remember: debts-burnt
          - advance: riders
          - when: wren.ally
            say: Wren holds her own page until it reaches her fingers.
            loyalty: {wren: 1}
