title: A god's way out
start: shrine
steps:
  - do: {advance: {bench: 3}}
  - talk:mislay
  - choose: talk:mislay
    see: I could lose the boy for you
  - let Mislay lose you both
  - choose: Take his hand
    ending: mislaid
