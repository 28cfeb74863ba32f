title: A murder is solved, and the story is ended
steps:
  - Nobody. I go alone
  - answer: Find out who murdered the miller
  - A few scenes
  - answer: At the mill, at dawn
    see: The mill
  - command: 'add person Corvin, he: a horse dealer'
  - type: I ask Corvin where he was last night
    see: Oracle
  - answer: At the inn, he says, but his boots are wet.
  - Mark progress
  - command: 'close Corvin: jailed for the murder'
  - choose: Bring it to a head
    roll: full
  - answer: He hangs in the spring.
  - choose: End the story here
    see: Corvin is still under lock and key
    ending: told
