# An adventure for solo. A line that starts with # is a note, which players never see.
# Indent with spaces. Whatever is indented belongs to the line above it.
#
#   solo play FILE --watch    play it, picking up each edit that you save
#   solo check FILE           find mistakes
#   solo map FILE             draw it

format: 1
title: The Dark Lamp
about: The harbour light is out, and a ship is due on the night tide.
start: quay

# Facts start false, and `remember` makes them true. The words remind the player.
facts:
  knows-the-stair: A smugglers' stair climbs behind the net loft.

# A Threat gets what it wants, a step at a time, unless the hero stops it.
threats:
  wreckers:
    name: the Wreckers
    agenda: Draw the grain ship onto the rocks.
    # When a roll goes badly, the GM may use these. A soft move warns; a hard move lands.
    soft:
      - Out on the point, someone swings a lantern.
    hard:
      - say: A whistle goes up from the shore, and another answers it.
        advance: wreckers
    clock:
      - A false light flares above the rocks.
      - The ship alters course toward it.
      - say: You hear the keel break from here.
        ending: wreck

followers:
  tam:
    name: Tam
    pronoun: he
    cost: being trusted with something that matters
    instinct: to prove that he is not afraid
    loyalty: 2
    # Paying his cost raises his Loyalty.
    pay:
      - You give Tam the tinderbox to carry. He buttons it inside his shirt.
    # A bond scene plays once, as soon as its `when` holds.
    bond:
      - when: tam.loyalty >= 3
        say: |
          Tam stops walking. "My brother is out there with them.
          I know how they get up to the lamp."
        remember: knows-the-stair

scenes:
  quay:
    title: The Quay
    say: Rain, and no light on the headland. The harbourmaster stands with her back to it.
    again: The quay is as you left it, and the tide is higher.
    people:
      harbourmaster:
        pronoun: she
        request: Ask the harbourmaster for the gate key
        talk:
          - She doesn't turn round. "Lamps go out. Go home."
        convinced:
          say: She holds the key out behind her. "You found it on the ground."
          gain: key
    things:
      nets:
        look: Someone has dragged the nets aside, and not long ago.
        # Each successful search finds the next row.
        reveals:
          - say: Behind them, wet footprints climb a stair cut in the rock.
            remember: knows-the-stair
    exits:
      gate: Take the cliff road
      lamp-room:
        label: Climb the smugglers' stair
        when: knows-the-stair

  gate:
    title: The Lighthouse Gate
    say: The road ends at a wall twice your height. The gate in it is locked.
    obstacles:
      wall:
        also: [gate, lock]
        label: Climb the wall
        overcome:
          go: lamp-room
        with:
          key:
            say: The key turns without a sound. Somebody has oiled the lock.
            go: lamp-room
    exits:
      quay: Go back down

  lamp-room:
    title: The Lamp Room
    # Braces hold words that vary.
    say: "A man with a boathook sits against the cold lamp. {if tam.joined: Tam looks anywhere but at him.}"
    foes:
      lookout:
        pronoun: he
        toughness: weak
        harm: minor
    actions:
      light:
        label: Light the lamp
        when: lookout.defeated
        do:
          end: wreckers
          ending: safe-harbour

# An item that starts in no scene.
items:
  key:
    name: the gate key
    keep: yes

endings:
  safe-harbour:
    say: The beam swings out over the water. Slowly, the ship comes round.
    victory: yes
  wreck:
    say: By morning the beach is yellow with grain, and nobody in town will look at you.
