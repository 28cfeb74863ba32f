title: The Threat gets there first
steps:
  - go:journey
  - do: {advance: threat}
    until: hero.here and not threat
    ending: too-late
