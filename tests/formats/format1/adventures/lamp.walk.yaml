title: Up the smugglers' stair
steps:
  - see: no light on the headland
    unoffered: Climb the smugglers' stair
  - type: I search the nets
    move: insight:nets
    roll: partial
    expect: knows-the-stair
  - choose: Pay Tam's cost
    see: My brother is out there
    expect: tam.loyalty == 3
  - Climb the smugglers' stair
  - scene: lamp-room
  - fight: yes
  - choose: Light the lamp
    ending: safe-harbour
