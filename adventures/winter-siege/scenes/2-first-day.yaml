scenes:
  staithes:
    title: The Staithes
    tags: [outdoors, town, water]
    say:
      - >-
        The fishing quarter lies below the inner wall, with its boats frozen in at the doors. Its people used to cut
        ice in the high tarns, for the Duke's table. Their sledge of saws is sunk to the runners by the slip, and
        Mother Ouse is sitting on it.
      - >-
        "He's got a beast that'll walk through the lake gate like a curtain," she says. "Weighs six tons. Now, ice is
        a thing I can make weigh less."
    again: '{if ouse.here: Mother Ouse has not moved. There is snow on her. | Every door on the slip is shut.}'
    answers:
      next: >-
        {if day == 1: They will try the water gate tonight. | The beast will come at the lake gate, on the last
        night.} There are scratches on the ice where somebody has paced it out.
      useful: With enough hands, the ice in front of the lake gate could be sawn into a trapdoor.
    people:
      ouse:
        name: Mother Ouse
        pronoun: she
        also: [ouse, mother, old woman, ice-cutters]
        tags: [townsfolk]
        look: Seven fingers, and a pipe with nothing in it.
        talk:
          - >-
            "Saw it from under the wall, and leave it hanging by the corners. But it's a day's work for three hundred,
            and I've thirty. You'd have to beg the rest from uphill."
          - about: [beast, tusker, duke, water gate, tonight]
            when: day == 1
            say: >-
              "It'll not come until the ice is a foot thick, and that's two nights off," says Ouse. "Men are lighter.
              I'd look for them tonight."
        request: Ask Mother Ouse to start cutting the ice
        willing: saw-sledge.overcome
        lever: >-
          "Last siege, they shut the inner gate with us on this side. I want our children sleeping uphill, in the
          aldermen's beds."
        meet:
          label: Turn the aldermen out of their beds
          do: [You sign the order on her back. The aldermen all have friends in the queue., run: stir-queue]
        convinced:
          - She gets off the sledge and whistles. Doors open all along the slip.
          - wake: long-cut
          - advance: long-cut
          - run: ease-army
        offers:
          - say: >-
              "And there's eels under the smokehouse floor that I've not mentioned to anybody."
            gain: {supplies: 2}
        attacked: {run: outrage}
    obstacles:
      saw-sledge:
        name: the saw sledge
        also: [sledge, saws, runners]
        when: not ouse.convinced
        label: Free the saw sledge
        approach: [force, wits]
        look: Twenty saws, each taller than you. The mere rose round the runners before it froze.
        overcome: It comes out with a shriek, with Mother Ouse still on it. She looks at you with a little more interest.
        costs:
          - say: A saw slides off the stack and opens your sleeve, and some of your arm.
            harm: minor
    things:
      boats:
        name: the boats
        also: [boat, slip, doors, smokehouse]
        look: The ice has squeezed them up like pips. It is good dry timber, and each has a woman sitting in it with a gaff.
        reveals:
          - say: One locker has a string of smoked perch in it. The woman looks the other way, on purpose.
            gain: supplies
    costs:
      - say: A man on the ice has been watching all this through a glass, and now he shuts it and runs.
        run: press-army
      - say: You put a foot through a fishing hole, up to the thigh.
        disadvantage: hero
    exits: &home
      hall:
        label: Go back to the hall
        also: [back, hall, leave, return]

  engine-tower:
    title: The Engine Tower
    tags: [outdoors, town, high]
    say:
      - >-
        Old Patience was left here by the empire: a bronze crossbow the size of a hay wagon, with one bolt. Her skein
        has snapped, and she is pointing at the road, where the enemy used to be. A smith called Dunna is asleep
        against the turntable with a crowbar in her hand.
    again: Old Patience is still waiting.
    answers:
      useful: Mended and turned, she would put that bolt through anything that came at the lake gate.
    people:
      dunna:
        name: Dunna
        pronoun: she
        also: [smith, blacksmith]
        tags: [townsfolk]
        scheme: long-cut
        look: She has been awake for four days, apart from now.
        talk:
          - >-
            "It wants hair," says Dunna, not opening her eyes. "Forty pounds of it, for the skein. Or gut and bandage,
            if you've got some and know how to splice."
          - about: [turntable, bolt, beast, aim]
            say: >-
              "One bolt," says Dunna. "So she has to be pointing the right way first, or we'll only annoy it."
        request: Ask Dunna to get the town's hair for the skein
        lever: >-
          "They'll not cut theirs off in this cold because a smith says so. You first, on the steps, where they can
          see."
        meet:
          label: Be shorn on the tower steps
          do: [The wind finds your scalp at once. A queue forms., disadvantage: hero]
        convinced:
          - By noon she has it in sacks, grey and brown and one red, and is laying it up into rope.
          - when: not patience.mended
            mark: {patience: mended}
            run: patience-ready
        attacked: {run: outrage}
    things:
      patience:
        name: Old Patience
        pronoun: she
        also: [engine, ballista, crossbow, skein, bolt]
        look: >-
          The bolt is nine feet long, and has a number on it. {if patience.mended: The new skein ticks in the cold. |
          The skein could be mended, with supplies and a steady hand.}
        lore:
          - The empire built these for killing giants. There are no giants now, which is the only testimonial that she has.
        mended:
          - You splice the skein with gut and bandage, and take up the strain a notch at a time. It holds.
          - run: patience-ready
    obstacles:
      turntable:
        name: the turntable
        also: [table, pivot, crowbar]
        label: Haul Old Patience round to face the ice
        approach: [force, wits]
        look: It was last greased under an emperor.
        overcome: She comes round an inch at a time, until she is looking at the ice before the lake gate.
        costs:
          - say: The bar kicks back and catches you under the arm.
            harm: minor
    costs:
      - say: You have been on the skyline too long. A bolt rings off the bronze and into you.
        harm: minor
      - say: A cog the size of a plate rolls off the tower, and it takes an hour to find. The cold uses the hour.
        advance: guest
    exits: *home

  granary:
    title: The Granary
    tags: [indoors, town]
    say:
      - >-
        There are nineteen sacks on a floor built for two thousand. Alderman Pask has the ledger open before you ask,
        and it says nineteen. He stands with his back to the end wall, which is very clean.
    again: There are eighteen sacks now.
    answers:
      hidden:
        - The room is four paces shorter inside than out.
        - remember: knows-hoard
    people:
      pask:
        name: Alderman Pask
        pronoun: he
        also: [pask, alderman]
        toughness: weak
        harm: minor
        morale: yields
        tags: [townsfolk]
        scheme: long-cut
        look: He is as thin as anyone. Whatever he is hiding, he hasn't been eating it.
        talk:
          - '"Nineteen," says Pask. "It will do until the count, if nobody is greedy and some are unlucky."'
          - when: knows-hoard
            say: >-
              "It's the seed," he says. "Eat it, and you'll have five hundred at midwinter and none by next. Somebody
              has to be hated for April."
        request: Ask Pask to give out everything that he has
        disposed: knows-hoard
        lever:
          - >-
            "If there were more, it would be seed barley. I should want someone's bond for next year's, with all they
            own behind it."
          - remember: knows-hoard
        meet:
          label: Pledge all that you own for next year's seed
          do: [He takes a deposit., lose: supplies]
        convinced:
          - He takes out the first brick himself, and stands holding it.
          - remember: knows-hoard
          - overcome: new-wall
        attacked: {run: outrage}
        actions:
          accuse:
            label: Accuse Pask of hoarding, and watch his face
            intent: insight
            examples: [I accuse him of hoarding grain, I call Pask a liar, I ask where the rest of the grain is]
            when: not knows-hoard
            do:
              - He denies it very well, and at no point does he look at the wall behind him.
              - remember: knows-hoard
    things:
      ledger:
        name: the ledger
        also: [book, accounts]
        look: Beautifully kept.
        reveals:
          - say: In September, rats ate exactly forty sacks. In the same week the granary bought six hundred bricks.
            remember: knows-hoard
      sacks:
        name: the sacks
        also: [sack, grain, floor]
        look: Oats, eked out with something that you hope is bran.
        reveals:
          - say: >-
              There are barley husks in the cracks of the floor, and the trail of them leads straight into the end
              wall.
            remember: knows-hoard
      end-wall:
        name: the end wall
        also: [wall]
        when: not knows-hoard
        look: It is the only wall in Skarrow without frost in the joints.
        reveals:
          - say: The mortar comes away under your nail. Behind it you can smell barley.
            remember: knows-hoard
    obstacles:
      new-wall:
        name: the new wall
        also: [wall, bricks, end wall, barley]
        when: knows-hoard
        label: Break through the new wall
        approach: [force]
        look: One brick thick, and laid by an alderman.
        overcome:
          - Forty sacks go down the street to the ovens, with people walking beside them to touch them. Nobody mentions April.
          - remember: barley-shared
          - setback: {queue: 2}
          - gain: supplies
        costs:
          - say: The top courses come down on you.
            harm: minor
    costs:
      - say: A porter has heard the word "more", and has left at a run.
        run: stir-queue
      - say: The doors have stood open all this while, and the cold has been let into the street's last dry room.
        advance: guest
    exits: *home

  library:
    title: The Library
    tags: [indoors, town, dark]
    say:
      - >-
        Nine thousand books, and no fire, because of the books. The shelves on gods are behind a brass porter eight
        feet tall, which admits readers with a ticket. The last tickets were issued three hundred years ago.
      - >-
        The librarian, Sefa, is wearing a tapestry. "If you've come about the knocking, I can't get at it," she says.
        "If you've come for firewood, say so to my face."
    again: >-
      The ink has frozen and pushed out its corks. {if sefa.here: Sefa looks at your hands, to see if you have brought
      an axe.}
    answers:
      useful: The porter reads whatever it is shown. It has never been shown a forgery, or been climbed.
      beware: The floor is humming very slightly. Somebody is digging, a long way down.
    people:
      sefa:
        name: Sefa
        pronoun: she
        also: [librarian, tapestry]
        toughness: weak
        harm: minor
        tags: [townsfolk]
        scheme: long-cut
        look: She has chilblains on her ears, and knows to the hour how long each shelf would burn.
        talk:
          - >-
            "Four hundred of these are the only copy," says Sefa. "There's a woman in that corner who is all that's
            left of a whole language. People you can get more of. I know how that sounds."
          - about: [knocking, guest, gods, porter, ticket]
            say: >-
              "Third bay, top shelf, a thin white one," says Sefa. "I've been looking at its spine for eleven years.
              The porter only wants to see a ticket. It isn't clever."
        request: Ask Sefa to get you past the porter
        lever: >-
          "It lets in staff. I could take you on, if you swore the oath. It's rather a frightening oath."
        meet:
          label: Swear the librarians' oath
          do: [It lists what will happen to you if you fold a corner. Something in the building writes it down., shock: minor]
        convinced:
          - She pins a ribbon on you, and tells the porter that you are here about the damp.
          - overcome: porter
        attacked: {run: outrage}
    obstacles:
      porter:
        name: the brass porter
        also: [porter, statue, guardian, ticket, shelves on gods]
        label: Get past the brass porter
        approach: [wits, finesse]
        look: It holds out one hand for your ticket. The other is a mallet.
        overcome:
          - >-
            The book is thin, and cold to hold. She is called the Guest, and she sends your own dead to knock for her.
            She comes only where she is invited, in writing, and a mage could alter the address. And if she can be got
            to take bread and a seat, she must behave as a guest should.
          - You have it cried through the streets that nobody is to answer a knock.
          - remember: [knows-law, knows-summons]
          - setback: guest
        costs:
          - say: The porter stamps you.
            harm: minor
        hard:
          - say: The porter finds that you are overdue, and brings down the mallet.
            harm: major
    things:
      shelves:
        name: the books
        also: [shelves, book, shelf, firewood]
        when: not books-burnt
        look: Oak boards and dry rag paper. It would keep every hearth in Skarrow alight for two days.
        reveals:
          - say: An imperial survey shows a drain, big enough to walk in, running from under this room to the far side of the hill.
            remember: knows-drain
        actions:
          burn:
            label: Give out the books as firewood
            examples: [I burn the books, I order the library burned for fuel, I hand out the books for the fires]
            when: not scene.fight
            repeat: yes
            do:
              choose:
                ask: Sefa has come to stand in front of the nearest shelf. Do you give the order?
                options:
                  burn:
                    label: Burn them
                    means: the Guest is set back 2, and it will shake you
                    do:
                      - >-
                        They go out in wheelbarrows, all but the shelves behind the porter. Sefa stands at the door
                        and reads the first line of each aloud, as fast as she can, and then she goes and lies down
                        facing the wall.
                      - remember: books-burnt
                      - dismiss: sefa
                      - setback: {guest: 2}
                      - shock: major
                  spare:
                    label: Spare them
                    means: forty will freeze before the count
                    do: She nods, and doesn't thank you. You can both hear a child coughing across the street.
    costs:
      - say: You look up from a page, and an hour has gone. It is colder.
        advance: guest
      - say: You turn over a woodcut of her, and it is looking at where you were going to be.
        shock: minor
    exits: *home

routines:
  patience-ready:
    - Dunna looses the empty string, to try it. The note carries over the ice, and the Duke's nearest tents begin to come down.
    - run: ease-army
