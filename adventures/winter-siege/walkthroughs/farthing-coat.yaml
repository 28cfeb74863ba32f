title: A day and a half untrusted, by the ordinary ways, and Farthing turns his coat
follower: farthing
steps:
  - Drag the Warden
  - Go down to the hall
  - Step next door
  - Go back to the hall
  - Spend a watch at the granary
  - go:hall
  - Spend a watch at the library
  - go:hall
  - Climb the bell tower
  - go:tallow-row
  - Send nobody
  - go:hall
  - expect: farthing.loyalty == 1
  - choose: Spend a watch at the bakehouse
    see: turned his coat grey side out
    expect: farthing.loyalty == 0
