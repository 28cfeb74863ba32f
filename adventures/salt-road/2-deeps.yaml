scenes:
  shrine:
    title: The Shrine of the Tide
    also: [lighthouse, chapel]
    tags: [indoors, healing]
    say:
      - >-
        At dusk you reach a lighthouse with no coast. Inside are cots, a cistern, and an altar to a tide that has not
        come in for nine hundred years. An old woman in a librarian's grey looks at what you are carrying.
      - '"Four hundred and twelve," she says. "I used to dust her. I am Sister Anhe, and you had better sit down."'
    again: The lamp, the cots and the smell of damp stone.
    enter:
      - once: yes
        do: {advance: white}
      - once: yes
        when: wren.ally and wren.loyalty < 3 and not wren.paid
        say: 'Tip: Paying a follower''s cost earns Loyalty, once between rests. Try "I give Wren her half".'
    events:
      resting:
        when: anhe.talked or anhe.convinced or altar.seen or cistern.seen
        do: 'Tip: /rest spends a supply to heal, and lets you pay a follower again. Each Threat advances while you sleep.'
    answers:
      hidden: Sister Anhe did not retire from the library. She was put out, for talking to the stock.
    people:
      anhe:
        name: Sister Anhe
        pronoun: she
        also: [sister, nun, librarian, old woman, priestess, hermit]
        toughness: weak
        harm: minor
        morale: yields
        tags: [helpless]
        look: Eighty, with ink still in the creases of her fingers. She has laid a place at the table for the jar.
        talk:
          - say: >-
              "It's a spring. A little god, a child as they go. Hang her in the well with the seal on, and she'll sweat
              water for ever, awake, in the dark. That is what Tamarisk paid for, and they will die without it."
            remember: knows-knock
          - say: >-
              "Or break it. She goes free, and it rains for one night. If every pot in town were out, that might be
              enough to walk them all to the hills. They'd lose everything but their lives."
            remember: knows-rain
          - say: >-
              "Before the jars, people simply asked. You called a spring by her name, and she told you what she wanted.
              It was never money, so the practice died out."
            remember: knows-keeper
          - when: not anhe.convinced
            say: '"There are dead men on the last flats. I have something for them, if you can persuade me to part with it."'
        request: Persuade Sister Anhe to help you past the dead
        disposed: knows-knock
        lever: '"You have carried her all day," she says. "Have you once said good evening?"'
        meet:
          label: Say good evening to the jar
          do:
            - You feel a fool. Then it knocks, once.
            - remember: knows-knock
        convinced:
          - >-
            She takes a shell from the altar and hangs it round your neck. "Blow it when the dead come. And the names
            are cut over the niches, in the vault under the bridge. I was never allowed to read them."
          - gain: conch
          - when: cracks
            say: While she talks she goes over the jar with wax and a hot spoon, until it is whole.
            set: {cracks: 0}
        offers:
          - say: She sees to your hurts with hands like dry paper, and tells you that you are making a fuss.
            recover: major
        attacked:
          - '"Oh, really," she says.'
          - loyalty: {wren: -3}
    things:
      altar:
        name: the altar
        also: [shells, shell, coral, carving]
        look: A block of coral, heaped with shells. Someone chalks the times of the tides on it every day, in case.
        reveals:
          - say: >-
              Under the shells is an older carving. A woman sits on the kerb of a well, talking, and a child leans out of
              the water to listen. There is no jar in the picture.
            remember: knows-keeper
      cots:
        name: the cots
        also: [cot, bed, beds, lamp, table]
        look: Six cots under the lamp stair, all made up. One has a bird scratched on its frame, and nine tally marks.
      cistern:
        name: the cistern
        also: [water, tank]
        look: Dew, gathered off the lamp glass a spoonful at a time. There is about a foot of it.
        actions:
          draw:
            label: Fill a skin at the cistern
            examples: [I fill my waterskin, I take some water, I drink from the cistern]
            do: [It is a week of her dew. You take it., gain: supplies]
    costs:
      - say: The lamp is lit at dark, as it is every night. It shows anyone on the salt where you must be.
        once: yes
        advance: riders
      - say: It is late before you are done, and the shutters have begun to rattle.
        advance: white
      - say: In the quiet you can hear the jar humming to itself, a skipping song.
        once: yes
        shock: minor
    exits:
      bridge:
        label: Go on to the bridge
        also: [east, onward, road, out, outside]

  bridge:
    title: The Bridge over the Deeps
    also: [deeps, chasm, trench]
    tags: [outdoors, high]
    say:
      - >-
        The sea bed splits, and the Deeps go down out of sight. The Company's bridge hangs across on two great chains.
        A sergeant stands at the near end, and behind him a crossbowman sits in the shade of a water barrel. To one
        side, an imperial stair leads down the cliff to a black doorway.
      - '"That''ll be the jar," says the sergeant. His voice is a croak. "I''m meant to stop you."'
    again: The bridge creaks on its chains.
    answers:
      hidden: The barrel is empty. They sit by it so that travellers will think it isn't.
      useful: A catwalk runs under the planks, out of the guards' sight. The stair must come up on the far side, too.
    people:
      sergeant:
        name: the sergeant
        pronoun: he
        also: [guard, guards, holl, soldier]
        toughness: ordinary
        harm: major
        armour: 1
        morale: yields
        threat: riders
        tags: [company]
        look: A big man gone loose in his mail. He has a pebble in his mouth, to suck.
        reveals:
          - say: He isn't sweating, in all that iron. He has nothing left to sweat.
            remember: knows-sergeant
        talk:
          - '"Go back, or go down the stair," he says. "I''ve no orders about the stair. Nobody comes up it."'
          - say: He looks at your waterskin, and then with an effort at your face. "Cart's late," he says. "Three days."
            remember: knows-sergeant
        request: Ask the sergeant to let you cross
        disposed: knows-sergeant
        willing: sergeant.watered or sergeant.yielded
        lever: '"The lad''s stopped making sense," he says, low. "Give him a drink, and I''ll listen to anything."'
        meet:
          label: Give the guards water
          when: hero.supplies
          do: [lose: supplies, mark: {sergeant: watered}]
        convinced: He spits out the pebble and stands aside. "Sun was in my eyes," he says. "Mind the ninth plank."
        offers:
          - say: '"When Crake comes, I''ll find that the bridge needs inspecting."'
            setback: riders
        actions:
          drink:
            label: Offer the guards a drink
            examples: [I give the guards some water, I offer him my waterskin, I share my water with them]
            when: hero.supplies and not sergeant.asked and not sergeant.convinced and not scene.fight
            do:
              - He carries it to the lad first, in both hands. When he comes back he can't look at the jar.
              - lose: supplies
              - mark: {sergeant: [disposed, watered]}
        attacked:
          - provoke: crossbowman
        defeated:
          - when: not sergeant.convinced
            say: The way to the bridge is open.
          - when: crossbowman.standing
            say: The crossbowman looks at his sergeant, and lets the bow slide off his knees.
            yield: crossbowman
      crossbowman:
        name: the crossbowman
        pronoun: he
        also: [lad, boy, archer, crossbow]
        toughness: weak
        harm: major
        morale: yields
        threat: riders
        tags: [company, ranged, far]
        look: Seventeen, with a black tongue. The crossbow is wound.
        talk:
          - say: '"I can hear it sloshing," he says dreamily. "Sarge, they''ve brought the sea back."'
            remember: knows-sergeant
        request: Ask the crossbowman to stand down
        never: '"Ask Sarge," he says. It is all that he has left.'
        attacked:
          - when: not sergeant.defeated
            provoke: sergeant
    obstacles:
      catwalk:
        name: the chains
        also: [chain, catwalk, underside, planks, under the bridge]
        label: Cross under the bridge, by the chains
        approach: [finesse]
        look: Each link is as long as your arm. You could get onto them unseen from the stair, if you didn't look down.
        overcome:
          - You go across link by link, with boots creaking overhead and the jar swinging out over nothing.
          - go: flats
        costs:
          - say: You slip, and catch yourself. The jar swings round and meets the chain.
            run: crack-jar
          - say: A strap parts, and you watch part of your pack get smaller for a long time.
            lose: supplies
        hard:
          - say: A link turns over. You fall the length of your own arms, and something tears in your shoulder.
            harm: major
    things:
      barrel:
        name: the water barrel
        look: It has the Company's brand on it, and a padlock.
        reveals:
          - say: You knock on it in passing. It booms.
            remember: knows-sergeant
    costs:
      - say: The mirror on the bridge tower turns in the wind, and flashes west all by itself.
        advance: riders
      - say: A gust comes up out of the Deeps and fills your eyes with salt.
        disadvantage: hero
      - say: It all takes time, and the southern sky is using it.
        advance: white
    exits:
      flats:
        label: Cross the bridge
        also: [across, over, east, onward]
        needs: sergeant.convinced or sergeant.defeated or catwalk.overcome
        shut: The sergeant is in the way. Talk him round, fight, climb under by the chains, or take the stair.
      vault:
        label: Take the stair down
        also: [stair, stairs, down, doorway, steps]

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
        look: Bronze outside and salt within. His finger moves along the rows. You have heard something about these wardens.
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

items:
  conch:
    name: the conch
    also: [shell, horn]
    keep: yes
    look: Pink, and worn thin by thumbs. Held to the ear, it is the only sea for a thousand miles.
