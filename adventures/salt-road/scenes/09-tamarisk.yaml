scenes:
  tamarisk:
    title: Tamarisk
    also: [square]
    tags: [outdoors, town, crowd]
    say:
      - >-
        The houses have no roofs. The whole town is in the square, queuing with empty cups at a dry well, and the
        reeve is walking down the line telling them that it will be today. On the kerb of the well sits a grey man
        with a sword across his knees.
      - >-
        "Bailiff Crake," he says. "I came round by the old shore. {if riders.clock >= 4: My riders are in the next
        street. |
        The rest will be along.} Give me the jar{if wren.joined: , and I'll tear up the girl's warrant | , and you can
        go home}."
    again: Four hundred faces turn to see whether you still have the jar.
    answers:
      charge: The reeve, for as long as they believe her. That is about one more day.
      hidden: Crake sits with one foot tucked behind the other, like someone used to a leg iron.
    people:
      crake:
        name: Bailiff Crake
        pronoun: he
        also: [bailiff, grey man, sword]
        toughness: tough
        harm: major
        armour: 1
        morale: yields
        threat: riders
        tags: [company]
        look: Neat, tired and fifty. He has brought his own water, and isn't drinking it in front of them.
        reveals:
          - say: There is a ridge under his left boot, where an iron was. He is Company stock, like the rakers.
            remember: knows-crake
        talk:
          - '"They won''t die," he says. "They''ll sign, and we''ll water them. It''s a life. People have it."'
          - when: knows-crake
            say: '"Three hundred and forty marks," he says. "The jar clears it. I''d like to see a tree."'
        request: Ask Crake to let the jar go
        disposed: debts-burnt or rakers-free and knows-crake
        lever:
          - >-
            "I owe the Company three hundred and forty marks, and that jar clears it. Show me another way out of the
            ledger, or give me enough to run on."
          - remember: knows-crake
        meet:
          label: '{if ledger.carried: Give Crake the ledger | {if debts-burnt: Show Crake the ash on your hands |
            Give Crake your fee}}'
          when: ledger.carried or debts-burnt or fee.carried
          do:
            - when: ledger.carried
              lose: ledger
              otherwise:
                when: not debts-burnt
                do:
                  - lose: fee
                  - when: fee-shared and wren.joined
                    say: '"Half of that was mine," says Wren.'
                    loyalty: {wren: -1}
        convinced:
          - Crake folds the writ small, and drops it down the well. "Which way are the trees?" he says.
          - end: riders
        offers:
          - say: He hands his waterskin to the nearest child, and his spare to you.
            gain: supplies
        attacked:
          - when: riders.clock >= 4
            say: He whistles through his teeth, and hooves answer.
            spawn: outrider
        soft:
          - when: crake.standing
            say: Crake shifts his grip. He has stopped looking at you, and is measuring the distance to the jar's strap.
            signal:
              name: the cut at the strap
              from: crake
              answers: [danger, defend, magic, melee]
              lands: [The strap parts and the jar hits the cobbles., run: crack-jar]
        defeated:
          - when: not crake.convinced
            say: The queue has not moved. Nobody in it wants to lose their place.
            end: riders
        actions:
          sell:
            label: Hand the jar over to Crake, and give up
            examples: [I give Crake the jar, I accept his offer, I surrender the jar, I sell the jar to the bailiff]
            when: not crake.convinced and not crake.defeated
            do:
              choose:
                ask: The reeve has stopped walking. Do you mean it?
                options:
                  keep: Keep hold of the jar
                  sell: {label: Let him take it, means: this ends the story, do: {ending: paid-in-full}}
      reeve:
        name: the reeve
        pronoun: she
        also: [mayor, headwoman, woman, elder]
        toughness: weak
        harm: minor
        morale: yields
        tags: [helpless]
        look: She has given her ration away so often that her rings have slid off. She wears them on a string.
        talk:
          - '"There''s a hook at the bottom of the well," she says. "Just hang it up. We''ve buried nine."'
          - when: knows-knock
            say: '"I know what''s in it. I read the catalogue." She holds your eye. "Two of the nine were six years
              old."'
          - when: knows-rain
            say: '"One night''s rain, and then walk? My mother planted those trees. You would have to convince me."'
        request: Ask the reeve to put out every pot, and make ready to leave
        disposed: reeve.talked >= 3
        lever: '"They sold their roofs because I said so. If it was for one night''s rain, you tell them. I can''t."'
        meet:
          label: Tell the town yourself that it may have to leave
          do:
            - You climb on a cart and say it. Nobody throws anything. An old man asks if you could say it again.
            - shock: minor
            - advance: white
        convinced:
          - >-
            She gives the order. Pots, troughs, cradles and boots are set out in rows, and people begin tying up
            bundles. "I'd still rather you used the hook," she says.
          - remember: [knows-rain, town-ready]
        offers:
          - say: She has the town's last bandage, and insists.
            recover: major
        attacked:
          - A sound goes through the queue that you will not forget.
          - shock: major
          - when: wren.joined
            loyalty: {wren: -3}
    things:
      queue:
        name: the queue
        also: [people, townsfolk, children, cups, line, houses, trees]
        look: They have put the children at the front. One has brought a cup for her doll as well.
    obstacles:
      cordon:
        name: the crowd
        also: [past crake, press]
        when: not crake.convinced and not crake.defeated
        label: Slip past Crake in the crowd
        approach: [finesse, charm]
        look: If the queue happened to surge, one man could not watch every side of the well.
        overcome:
          - The queue understands. It sways, and closes round Crake like a hand, and you are at the kerb.
          - when: crake.standing
            dismiss: crake
        hard:
          - when: not scene.fight
            weight: 3
            say: The crowd parts at the wrong moment. Crake sighs, and stands up.
            provoke: crake
      shaft:
        name: the well shaft
        also: [the well, down the well, dry well, rope, windlass, bucket, kerb]
        when: crake.convinced or crake.defeated or cordon.overcome
        label: Climb down the shaft with the jar
        approach: [finesse, force]
        look: >-
          Sixty feet, and narrower than your elbows. They have hung a new bucket with a ribbon on it, but the good rope
          was sold with the goats. A cracked jar would not stand many knocks.
        overcome:
          - You go down with your back against one wall and your feet against the other, and the jar in your lap.
          - go: well
        costs:
          - say: Near the bottom a stone turns under your heel, and you save the jar with your elbow.
            harm: minor
        hard:
          - say: The rope parts. You jam yourself across the shaft ten feet down, and the jar takes the weight.
            do: [run: crack-jar, run: crack-jar]
    costs:
      - say: Someone in the queue gets a hand to the jar, and then ten people do. You have to hurt one to get it back.
        once: yes
        shock: minor
      - say: A child is looking at your waterskin. It is no use pretending that you haven't seen.
        lose: supplies
      - say: Hooves ring in the next street, and stop, and come on again.
        advance: riders
      - say: Salt has begun to pour over the south wall like sand in a glass.
        advance: white
    exits:
      well:
        label: Go down the well
        also: [down]
        when: shaft.overcome or not shaft.here
        needs: shaft.overcome
        shut: Crake is sitting on the kerb. Talk him round, fight him, or slip past in the crowd.
