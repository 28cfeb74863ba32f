title: In by the gate, and home with the prize
steps:
  - go:journey
  - scene: journey
  - do: {go: threshold}
  - danger:great-gate
  - go:sanctum
  - do: {each: {of: people, do: {when: target.leader, provoke: target}}}
  - fight: yes
    expect: has-prize
  - act:sanctum/go-home
  - choose: act:boundary/hand-over
    ending: homecoming
