title: The warder is beaten, and the bars give
hero: [hild, brannoc]
start: cell
steps:
  - choose: melee:warder
    until: warder.defeated
  - break Pim out
  - choose: Take him out by the water gate
    ending: the-water-gate
