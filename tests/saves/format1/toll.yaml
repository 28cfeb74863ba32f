# The adventure of the frozen save beside it. Don't edit it.
format: 1
title: The Toll
about: One bridge, and a keeper who wants a name.
facts:
  knows-the-name: The keeper is called Maud.
leads:
  - {say: Get across the bridge.}
followers:
  wren: {pronoun: she, cost: being told the truth}
threats:
  flood:
    clock: [The river browns., The river lifts., The river tops the piers., The river takes the road.]
scenes:
  bank:
    title: The Near Bank
    say: The road stops at a tarred gate.
    people:
      keeper:
        pronoun: she
        talk:
          - {say: '"Maud," she says. "Now yours."', remember: knows-the-name}
          - '"I have said it once."'
    things:
      ledger: {reveals: The last page is wet.}
    items:
      lamp: {name: the keeper's lamp}
    exits:
      bridge: Step on to the bridge
  bridge:
    title: The Bridge
    say: The planks give a little.
    actions:
      pay:
        label: Pay the toll
        do:
          - She holds out the pen.
          - choose:
              ask: Whose name do you write?
              options:
                own: {label: Your own, do: {ending: across}}
                other: {label: Another's, do: She strikes it out.}
endings:
  across: {title: Across, say: The gate shuts behind you., victory: yes}
