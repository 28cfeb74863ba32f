scenes:
  vault:
    title: The Vault of the Sea
    tags: [underground, dark]
    say:
      - >-
        The stair ends in a hall that runs under the Deeps. Its walls are niches, thousands of them, and nearly every
        niche has its jar. This is where they put the sea. At the far end, a dead warden in imperial bronze stands
        with his back to you, beside a door sealed with salt.
      - Your jar knocks. All down the hall, in the dark, the others answer.
      - when: wren.ally
        say: Wren has taken hold of your belt, and doesn't seem to know it.
    again: The jars have been listening for you.
    answers:
      beware: The warden counts the jars, over and over. He will notice one too many.
      useful: The niches are numbered, and something is cut above each.
    foes:
      warden:
        name: the dead warden
        pronoun: he
        also: [warden, corpse, guard, bronze]
        toughness: tough
        harm: major
        armour: 1
        tags: [undead, mindless, unaware]
        look: Bronze outside and salt within. His finger moves along the rows. You have heard something about these
          wardens.
        lore:
          - say: Imperial wardens were bound to their post until relieved. Nobody thought to do it.
            mark: {warden: known}
        defeated: The bronze falls in a heap, and the salt runs out of it.
        actions:
          creep:
            label: Creep down the hall behind the warden
            intent: danger
            approach: finesse
            examples: [I sneak past the warden, I tiptoe to the door, I keep behind his back]
            when: warden.unaware and not salt-door.overcome
            do:
              - You move when his finger moves, and stop when it stops. The door is thinnest by the hinge.
              - expose: salt-door
          relieve:
            label: Tell the warden that he is relieved
            intent: danger
            approach: charm
            examples: [I tell him his watch is over, I relieve the warden of duty, I order the warden to stand down]
            when: warden.known
            do:
              - He turns, and salutes. Then he goes off duty, through the sealed door, without opening it.
              - defeat: warden
              - overcome: salt-door
    things:
      niches:
        name: the niches
        also: [niche, jars, walls, names, numbers, shelves]
        look: >-
          Each has a number, and a word above it under a crust of salt. The jars are mortared in to the neck. Here and
          there a librarian's chisel has left a gap.
        reveals:
          - say: You find the gap numbered 412, and rub the crust away. ISSEL. Behind your shoulder, one knock.
            remember: knows-name
          - say: Lower down, a mason has scratched a few words. THEY WOULD HAVE STAYED IF WE HAD ASKED.
            remember: knows-keeper
    obstacles:
      salt-door:
        name: the sealed door
        also: [door, crust, salt]
        label: Break through the sealed door
        approach: [force, wits]
        look: A hand's depth of salt has grown over it. Daylight shows through, the colour of milk.
        overcome: The crust comes down in one sheet. Beyond it a stair goes up, and wind is howling at the top.
        actions:
          melt:
            label: Melt the crust with your water
            examples: [I pour water on the door, I dissolve the salt, I wet the hinges]
            when: hero.supplies and not salt-door.overcome
            do: [lose: supplies, overcome: salt-door]
    costs:
      - when: warden.here and warden.unaware
        weight: 2
        say: The warden's finger stops. He has counted one jar too many, and he turns round.
        unmark: {warden: unaware}
      - say: Every jar that you pass knocks twice. There are so many, and you can carry only one.
        once: yes
        shock: major
      - say: There is no telling time down here, and more of it has gone than you thought.
        advance: white
    hard:
      - when: warden.here and warden.unaware
        weight: 3
        say: The echo goes down the hall and comes back wearing bronze.
        unmark: {warden: unaware}
    exits:
      flats:
        label: Climb the far stair
        also: [east, onward, through, out, daylight]
        needs: salt-door.overcome
        shut: The far door is sealed with salt.
      bridge:
        label: Go back up to the bridge
        also: [back]
