title: The tusker is deadly
rules: kalland
hero: osk
start: lake-gate
steps:
  - do: {harm: tusker}
    roll: miss
    until: hero.wounds_critical
  - do: {harm: fatal}
    roll: miss
    ending: fallen
