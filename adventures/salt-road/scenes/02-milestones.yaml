scenes:
  milestones:
    title: The Ninth Milestone
    tags: [outdoors, wild]
    say:
      - >-
        By noon there is nothing but white ground and the road. At the ninth milestone a cart lies on its side, with a
        mule still in the traces and the carter pinned by one leg. "No hurry," she calls. "I've only been here since
        yesterday."
      - The road forks here. North is the mast of a stranded ship, and south the smoke of the Company's pans.
    enter:
      once: yes
      when: wren.ally
      say: 'Tip: Wren takes orders, and you roll for her. Try "Wren, lift the cart", or do it yourself.'
    answers:
      lately: Company horses passed this cart at dusk, close enough to touch, and didn't stop.
      beware: The white bar along the southern sky is not a cloud.
    people:
      carter:
        name: the carter
        pronoun: she
        also: [woman, ibbet, driver, leg]
        toughness: weak
        harm: minor
        morale: yields
        tags: [helpless]
        mended:
          - Nothing is broken but the skin. You bind it, and she says that she has had worse from the mule.
          - expose: carter
        look: Fifty, with a split lip and a hat over her face. She has been rationing one onion.
        talk:
          - when: not cart.overcome
            say: '"Company patrol came by," she says. "Offered to lift it for eleven marks. I''m thinking it over."'
          - '"Going by the ship? Walk soft. There''s a crab in it that never heard the sea had gone."'
          - when: cart.overcome
            say: '"If the White catches you, find the iron posts. Ninety paces apart, all the way to Tamarisk."'
            remember: knows-posts
        request: Ask the carter to send the riders the wrong way
        disposed: cart.overcome
        lever: '"I''d love to help," she says. "There''s this cart."'
        meet:
          label: Dig the carter out, however long it takes
          do:
            - when: not cart.overcome
              advance: white
              overcome: cart
        convinced:
          - '"Two people and a jar? Turned back, Bailiff. Lost their nerve." She tries it a few ways, to get the
            voice right.'
          - setback: riders
        offers:
          - say: She makes you take the rest of the onions.
            gain: supplies
        attacked:
          - She doesn't even get her hands up.
          - when: wren.joined
            loyalty: {wren: -1}
    obstacles:
      cart:
        name: the cart
        also: [wagon, wheel, axle]
        label: Get the cart off the carter
        approach: [force, wits]
        look: Loaded with onions, and lying on the soft side of the road. A lever might do it, or a strong back.
        overcome:
          - when: carter.here
            do:
              - >-
                The cart comes up, and over. The carter counts her toes. "I pay my debts," she says, and hands you a
                skin of water. "If you meet the dead, spill some. They'll go for that and not for you."
              - gain: supplies
              - remember: knows-dead
            otherwise: The cart comes up, and over. It is too late to matter.
    things:
      milestone:
        name: the milestone
        also: [stone, inscription, barnacles]
        look: THE EMPEROR, FINDING A SEA IN HIS WAY, REMOVED IT. There are barnacles on the lettering.
        reveals:
          - say: Carters have scratched advice on the back. The clearest says POSTS EVERY 90 PACES, COUNT THEM.
            remember: knows-posts
      mule:
        name: the mule
        also: [traces, animal, onions]
        look: It has eaten every onion that it can reach, and bears you no good will.
        actions:
          haul:
            label: Hitch the mule to the high side of the cart
            examples: [I use the mule to pull the cart, I get the mule to haul, I lead the mule forward]
            when: not cart.overcome
            do:
              - It takes an onion and some threats. The mule leans into the traces, and the cart creaks.
              - expose: cart
    costs:
      - say: It takes longer than it should, under that sun, and you drink more than you meant to.
        lose: supplies
      - say: The mule starts braying. Out here it must carry for miles.
        when: mule.here
        advance: riders
      - say: When you next look up, the shadow of the milestone has moved a hand's breadth.
        advance: white
    exits:
      hulk:
        label: Go north, by the stranded ship
        also: [north, ship, mast, wreck, left]
      pans:
        label: Go south, through the pans
        also: [south, smoke, right]
