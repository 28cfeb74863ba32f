title: Time runs out, and the right name with no case saves nobody
steps:
  - do: {advance: {bench: 12}}
    scene: court
    unoffered: Go to Assize Quay
  - Name the one who burnt the Index
  - Captain Brandreth
  - By the gate
  - To destroy a card
  - choose: He has been burnt
    ending: spring-tide
