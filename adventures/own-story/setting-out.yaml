# What can be rolled where the player would rather not say.
followers:
  own-partner:
    like: gm-own-follower
    cost: being asked what they think
    instinct: to act on a hunch
    pays: [I ask for their opinion, I take their advice, I let them decide, I follow their hunch]
  own-hired:
    like: gm-own-follower
    cost: a fair share of whatever comes in
    instinct: to name a price
    pays: [I give them their share, I split the money with them, I pay their wages, here is your half]
  own-proud:
    like: gm-own-follower
    cost: having their work noticed
    instinct: to take on too much
    pays: [I praise their work, I give them the credit, you did that well, I could not have done it without you]
  own-frank:
    like: gm-own-follower
    cost: being told the truth
    instinct: to say the thing aloud
    pays: [I tell them the truth, I come clean, I admit that I lied, I confess what I did, I will be honest with you]

tables:
  own-names:
    title: Names
    rows: ['{roll names}']
  own-places:
    title: Places
    rows:
      - {weight: 3, say: '{roll settlement-names}'}
      - {weight: 2, say: 'the {one of: inn | ferry | market | bridge | shrine | toll house} at {roll settlement-names}'}
      - 'the {roll settlement-names} road'
  own-company:
    - {label: 'Nobody. I go alone', do: []}
    - label: Roll someone
      name: {companion: '{roll own-names}'}
      draw: own-companions
  own-companions:
    - invent: {kind: follower, name: '{companion}', as: own-partner}
    - invent: {kind: follower, name: '{companion}', as: own-hired}
    - invent: {kind: follower, name: '{companion}', as: own-proud}
    - invent: {kind: follower, name: '{companion}', as: own-frank}
  own-aims:
    - label: Find out who has been forging the town's seal
      name: {aim: Find out who has been forging the town's seal}
    - label: Reopen the ferry before the autumn fair
      name: {aim: Reopen the ferry before the autumn fair}
    - label: Bring a frightened witness alive to the assizes
      name: {aim: Bring a frightened witness alive to the assizes}
    - label: Win back the trust of the village I abandoned
      name: {aim: Win back the trust of the village I abandoned}
    - label: Return a stolen book without its loss being noticed
      name: {aim: Return a stolen book without its loss being noticed}
    - label: Make peace between two households that share a well
      name: {aim: Make peace between two households that share a well}
    - label: Learn why my teacher burned her life's work
      name: {aim: Learn why my teacher burned her life's work}
    - label: Buy my brother out of his indenture
      name: {aim: Buy my brother out of his indenture}
    - label: Map the old road as far as it goes
      name: {aim: Map the old road as far as it goes}
