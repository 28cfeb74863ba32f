title: The Ferry
facts:
  knows-fare: The fare is a lamp.
followers:
  wren: {pronoun: she, cost: the truth, loyalty: 2, fears: target.foe, helps: {nimble: [danger]}}
  rusk: {pronoun: he, cost: a drink}
threats:
  flood:
    clock:
      - choose: {ask: The water is at your boots., options: {wade: Wade, climb: Climb a bollard}}
      - It is at your knees.
      - It is at your belt.
      - It is at your chin.
      - {ending: drowned}
  dusk:
    clock: [The light goes., The lamps are lit., The lamps go out., The stars come., It is dark.]
people:
  pedlar: {pronoun: he, talk: ['"Pins?"', '"Needles?"']}
scenes:
  quay:
    say: A quay.
    enter: {once: yes, spawn: pedlar}
    answers: {hidden: The chain is rusted through.}
    people:
      ferryman:
        pronoun: he
        talk: [{say: '"A lamp, or you swim."', remember: knows-fare}, '"Well?"']
        lever: He wants a lamp.
        meet: {label: Hand over the lamp, when: lamp.carried, do: {lose: lamp}}
        with: {lamp: He holds it up to the light.}
        actions:
          wave: {label: Wave to him, do: He waves back.}
          dare: {label: Dare him, intent: persuade, do: He laughs.}
    things:
      chest: {look: Oak., reveals: [It has a false bottom.]}
    obstacles:
      chain: {overcome: It parts.}
    items:
      lamp: {look: Brass.}
    hard:
      - choose: {ask: Something has to go., options: {boots: Your boots, hat: Your hat}}
      - signal: {name: the swinging boom, lands: {harm: minor}}
    exits: {bank: Cross to the bank}
  bank:
    say: A bank.
    foes:
      reaver: {toughness: tough, count: 2}
    exits: {quay: Cross back, home: Go home}
  home: {enter: {ending: home}}
endings:
  home: {say: You are home., victory: yes}
  drowned: The water closes over it all.
