title: A talkative player takes up what the story offers, and is warned of the risks
hero: [maren, pell]
start: milestones
steps:
  - see: A spare pole
  - type: knock on the jar
  - type: patch the jar
    see: no crack to stop
  - type: I jam the pole under the axle and put my weight on it
    expect: cart.overcome
  - type: I sign half of the note over to Wren
    expect: fee-shared
  - type: Wren, how does the count stand now?
    see: Water, not yet. Money, halved.
  - do: {remember: knows-name, go: bridge}
  - type: I give the lad a drink
    expect: sergeant.watered
  - type: Now will you let us over?
    expect: sergeant.convinced
  - type: I give the lad a drink
    see: what he can keep down
  - type: I walk across
    scene: flats
  - type: I throw some water off to one side
    expect: [helmsman.standing, cracks == 1]
  - type: Where did the sea go?
    see: That is my question
  - type: All right, smell it then
    expect: cracks == 2
  - type: The emperor had it all put into jars
    rules: kalland
  - expect: helmsman.convinced
  - type: What did he mean, under the Deeps?
    see: gone to knock
  - type: I press some candle wax into the crack
    see: The other still weeps
  - type: I count ninety paces to the next post
  - type: On to Tamarisk
    scene: tamarisk
  - type: Reeve, can you help me get past him?
    see: One fall would finish it
  - type: ask the reeve about Crake
    unseen: a queue can lean
  - type: I give Crake my fee
    see: Half of that was mine
  - type: I carry her down the well
    scene: well
    offered: one fright would finish the jar
  - type: Issel, it's me. Would you stay here, if I asked?
    expect: knows-terms
  - type: I promise I'll come down every day
    ending: the-keeper
