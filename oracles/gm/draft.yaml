format: 1
title: The GM
tables:
  gm-small-talk: [Draft small-talk.]
  gm-prices: [Draft prices.]
  gm-answers: [Draft answers.]
  gm-recollections: [Draft recollections.]
  gm-agreements: [Draft agreements.]
  gm-workings: [Draft workings.]
  gm-successes: [Draft successes.]
  gm-payments: [Draft payments.]
  gm-backlash-trained: [Draft backlash-trained.]
  gm-backlash-untrained: [Draft backlash-untrained.]
  gm-refusals: [Draft refusals.]
  gm-unwelcome-truths: [Draft unwelcome-truths.]
  gm-shared-fallout: [Draft shared-fallout.]
  gm-helping-costs: [Draft helping-costs.]
  gm-hit-troubles: [Draft hit-troubles.]
  gm-offers: [Draft offers.]
  gm-lately: [Draft lately.]
  gm-next: [Draft next.]
  gm-beware: [Draft beware.]
  gm-useful: [Draft useful.]
  gm-charge: [Draft charge.]
  gm-hidden: [Draft hidden.]
  gm-debilities: [{debility: dizzy}, {debility: bleeding}]
  gm-levers:
    - say: '{target} wants feeding first.'
      remedy: {label: 'Feed {target}', do: {lose: supplies}}
  gm-troubles:
    - say: '{target} resents it.'
      label: resentful
      remedy: {label: 'Apologise to {target}'}
  gm-blows:
    - say: '{foe} draws back to strike.'
      signal: {name: "{foe}'s blow", from: foe, answers: [defend, danger], lands: {harm: foe}}
  gm-soft: {gm: soft, rows: [{say: A creak., signal: {name: the beam, lands: {harm: minor}}}]}
  gm-hard: {gm: hard, rows: [{say: '{foe} hits.', harm: foe}, {say: Time passes., advance: threat}, {say: Ouch., harm: minor}]}
  gm-cost: {gm: cost, rows: [{say: '{foe} hits.', harm: foe}, {say: Spilled., lose: supplies}, {say: Shaken., disadvantage: hero}]}
  gm-ally-hard: {gm: hard, actor: ally, rows: [{say: '{actor} is hurt.', hurt: {actor: minor}}]}
  gm-ally-cost: {gm: cost, actor: ally, rows: [{say: '{actor} is winded.', disadvantage: actor}]}
