title: A mule is unbuckled, a message is carried and a warden is dismissed
hero: [maren, pell]
steps:
  - type: ask the tollkeeper about his family
  - type: Want me to carry a message to her?
  - do: {go: milestones}
  - type: unbuckle the poor mule
    expect: not mule.loose
  - danger:cart
  - type: free the mule from the traces
    expect: mule.loose
  - do: {go: vault}
  - type: I promise the jars I'll come back for them
    see: somebody small tries one
  - type: recall the proper form
    expect: warden.known
  - type: the watch is told and the count is good
    expect: salt-door.overcome
  - do: {go: tamarisk}
  - type: I tell Bessa that the foot is better
    see: It never is
  - type: ask Crake about cheese
    see: says Crake
