# An adventure for solo. A line that starts with # is a note, which players never see.
# Indent with spaces. Whatever is indented belongs to the line above it.
#
#   solo play FILE --watch    play it, picking up each edit that you save
#   solo check FILE           find mistakes
#   solo probe FILE           find what players will try that has no answer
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
    defaults:
      ask: Tam shrugs, and watches the point.
    # Paying his cost raises his Loyalty.
    pays: [I give Tam the tinderbox, I trust him with the lamp]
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
    # Whatever the prose shows, a player will look at.
    details:
      rain: It comes in sideways, off the sea.
      headland: Black against a sky that is nearly as black.
      tide: {also: [sea, water], look: Two steps of the quay are still dry.}
    people:
      harbourmaster:
        pronoun: she
        request: Ask the harbourmaster for the gate key
        talk:
          - She doesn't turn round. "Lamps go out. Go home."
        # A topic is heard only if the player brings it up.
        topics:
          ship:
            label: the ship
            about: [grain ship, when is she due, who is aboard]
            say: '"Forty tons of grain, and nine men. She will be off the point by midnight."'
          stair:
            label: the smugglers' stair
            evidence: knows-the-stair
            say: '"I have a daughter," she says. "They know which window is hers."'
        # For any other question.
        defaults:
          ask: She goes on looking at the rain.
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
        details:
          footprints: {pronoun: they, when: nets.revealed, look: 'One man, in sea boots, going up.'}
          rock: Wet granite, all the way up to the lamp.
    exits:
      gate: Take the cliff road
      lamp-room:
        label: Climb the smugglers' stair
        when: knows-the-stair

  gate:
    title: The Lighthouse Gate
    say: The road ends at a wall twice your height. The gate in it is locked.
    details:
      road: Grass grows down the middle of it.
    obstacles:
      wall:
        also: [stonework, masonry]
        label: Climb the wall
        overcome:
          go: lamp-room
    things:
      iron-gate:
        look: Iron bars, too close together to squeeze between.
        details:
          bars: {pronoun: they, look: Rusty and sound.}
          lock: It is the only part that isn't rusty.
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
    details:
      lamp: The wick is trimmed, and there is oil. It was put out on purpose.
    foes:
      lookout:
        pronoun: he
        # Other names for him. His belongings are details.
        also: [man, wrecker]
        details:
          boathook: He has filed the hook to a point.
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
