scenes:
  bridge:
    title: The Bridge over the Deeps
    also: [deeps, chasm, trench]
    tags: [outdoors, high]
    say:
      - >-
        Toward morning the sea bed splits, and the Deeps go down out of sight. The Company's bridge hangs across on
        two great chains.
        A sergeant stands at the near end, and behind him a crossbowman sits slumped against a water barrel. To one
        side, an imperial stair leads down the cliff to a black doorway.
      - '"That''ll be the jar," says the sergeant. His voice is a croak. "I''m meant to stop you."'
    again: The bridge creaks on its chains.
    enter:
      once: yes
      do: {advance: white}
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
