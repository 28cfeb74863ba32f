title: The Duke yields, and says why neither he nor his men will swell the count
start: market
steps:
  - do: {remember: pikes-out}
  - Tell the Duke that he has already lost
  - type: Come and sit by it, and bring your thirty men.
    see: they have leases
  - type: I take the Duke prisoner
    see: weigh-house
