title: A caster takes the invitation, and sends the Guest to Oss
hero: [osk, ysolt]
start: mage-sledge
steps:
  - choose: magic:frost-ring
    expect: invitation.carried
  - do: {go: last-fire}
  - type: I rewrite the invitation
    ending: readdressed
