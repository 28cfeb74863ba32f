title: Tolly is never paid, and goes home to the Captain
follower: tolly
steps:
  - go:lodging
  - go:bindery
  - go:index-room
  - go:roof
  - go:steps
  - go:quay
  - choose: go:cell
    see: I just noticed
  - go:dead-house
  - go:rolls
  - go:quay
  - go:barge
  - choose: go:market
    expect: tolly.loyalty == 0
  - go:inn
  - go:hill
  - choose: go:school
    see: ask the Captain what I should do
    expect: tolly.lost
