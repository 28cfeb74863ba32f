scenes:
  stacks:
    title: The Closed Stacks
    also: [stacks, closed stacks]
    tags: [indoors, dark]
    say:
      - >-
        Chains tick along nine miles of shelving. At the end of the first aisle, a pen is writing by itself in a great
        book on a lectern. Across the aisle lies a lion out of some bestiary, as long as a barge, with a man's
        eyebrows and its colour not quite inside the lines. It is asleep.
    again: The pen notes your footsteps.
    answers:
      beware: The lion has no insides, as the artist didn't draw any. It eats all the same.
      useful: Its own book lies open behind it, with a lion-shaped hole in the page.
      lately: Since the fire, the books have been changing places to be near their friends.
      next: The lion will wake hungry, and try the stairs.
      charge: The lion. The other books are waiting to see what it does.
      hidden: It knows only what its author knew about lions. It might be told something new.
    foes:
      lion:
        name: the bestiary lion
        also: [lion, beast, monster, creature]
        toughness: tough
        harm: severe
        threat: unshelved
        tags: [beast, large, unaware]
        look: Gold leaf, mostly. Each claw has been given a little highlight.
        lore:
          - say: >-
              The bestiaries agree that a lion spares the prostrate, and is afraid of white cockerels. This one has
              nothing else to go on.
            mark: {lion: doubted}
        request: Tell the lion firmly that lions sleep in books
        requests:
          [lions sleep in books, go back to your book, I tell the lion to get back in its page, lions belong in books,
           I order the lion back into the bestiary, lions are harmless, lions do not eat people,
           shoo the lion back to its book, real lions live in books]
        disposed: lion.doubted
        lever: It looks down at you, waiting to see whether you are the prostrate.
        meet:
          label: Lie flat on your face before the lion
          do: [It walks the length of you., {harm: minor}]
          examples:
            [I lie down, I prostrate myself, I lie flat before the lion, I throw myself on my face,
             bow down to the lion, grovel on the floor, play dead]
        convinced:
          - It raises its eyebrows, as one who had forgotten. Then it turns sideways, and is too thin to see.
          - dismiss: lion
        defeated:
          - The aisle is full of drifting gold leaf. Along the shelves, the other books lie very still.
          - setback: unshelved
        details:
          eyebrows:
            also: [eyebrow, face, eyes]
            pronoun: they
            look: The artist has used his own.
          claws:
            also: [claw]
            pronoun: they
            look: Five to a foot, and on one foot six.
          tail:
            also: [fleur-de-lis]
            look: It passes between the legs and comes up in a flourish.
          gold-leaf:
            also: [gold, mane, hide]
            look: Laid on thick, and a little over the edges.
        defaults:
          ask: One eyebrow moves. It attends only to plain statements about lions.
        verbs:
          'pet, stroke, touch': You hold a hand near it. It has an edge like any other page, and you think better of it.
          feed: It has nowhere to put it, though that would not stop it taking the arm.
    obstacles:
      aisle:
        name: the aisle
        also: [gap, past the lion, way to the lectern, way round the lion, way past]
        label: Creep along the shelves to the lectern
        when: not lion.defeated
        approach: [finesse]
        look: There is about a foot between the lion and the shelves, when it breathes out.
        overcome: You step over the tail, which ends in a fleur-de-lis.
        hard:
          - say: A chain clinks. One enormous eyebrow goes up.
            unmark: {lion: unaware}
    things:
      commonplace:
        name: the Commonplace
        also: [great book, things said, big book, writing book]
        look: >-
          It takes down whatever is said in the Library, without names. You would have to be at the lectern to turn
          back the pages.
        reveals:
          - say: >-
              Even from here you can read the running head: Things Said. The night of the fire would be about forty
              pages back.
        actions:
          read:
            label: Turn the Commonplace back to the night of the fire
            examples:
              [I read the Commonplace, I read the book on the lectern, I look up the night of the fire,
               I turn back the pages, I leaf back forty pages, find her last words, flip back two nights,
               see what was said that night]
            when: lion.defeated or aisle.overcome
            do:
              - >-
                "You have wet feet. Is it the inspection already? Don't stand in the dark, I know your step. What is
                that you've lit? Oh. Open the door. Open the door, you silly man, I shan't tell anyone." It goes on
                for most of a page. There is only the one voice.
              - remember: clue-words
              - shock: minor
        verbs:
          read:
            about: [try to make out the book from here, read what the pen is writing]
            say: The lion is between you and the lectern. You would have to creep past it, or be rid of it.
            when: not (lion.defeated or aisle.overcome)
          take: It is chained to the lectern, and weighs as much as a calf.
        details:
          running-head:
            also: [heading, page, pages]
            tags: [distant]
            look: Things Said, and today's date.
    costs:
      - for: [searching, risking]
        say: Your shoulder lifts a chain off its hook, and a whole shelf tiptoes away.
        advance: unshelved
      - for: [searching, risking, fighting]
        say: Something small and octavo bites you.
        harm: minor
      - for: talking
        say: Your voice carries. A long way off, several books take it for permission.
        advance: unshelved
    hard:
      - for: searching
        when: not scene.fight
        once: yes
        say: You lose your way between Heresies and Horticulture, and the shelves are slow to give you back.
        advance: unshelved
      - for: talking
        when: not scene.fight
        once: yes
        say: A dictionary drops from the top shelf, to query a word.
        harm: minor
      - for: risking
        when: not scene.fight
        say: You blunder into a shelf, and hear the chains go, one after another, away into the dark.
        advance: unshelved
    figurative: [barge]
    verbs:
      listen: >-
        Chains, and the scratch of the pen. {if not lion.defeated: The lion's snore is spelt out, very small, beside
        its mouth.}
      smell: Leather, dust and rust. Nothing here smells of lion.
    details:
      shelves:
        also: [shelving, shelf]
        pronoun: they
        look: They go back further than the building does.
      chains:
        also: [chain, links, hooks]
        pronoun: they
        tags: [metal]
        look: One to a book, and all of them taut.
        verbs:
          'pull, break, cut, remove': They are all that is keeping nine miles of books indoors.
      lectern:
        also: [stand, reading desk]
        tags: [distant]
        look: 'At the far end of the aisle{if not lion.defeated: , beyond the lion}. The Commonplace is chained to it.'
      pen:
        also: [quill, nib]
        tags: [distant]
        look: It waits, a little above the page, for you to say something.
      bestiary:
        also: [lion's book, open book]
        tags: [distant]
        look: >-
          {if lion.convinced: The lion is back in it, with its eyes shut. | It lies open on the floor, with a
          lion-shaped hole in it.}
      books:
        also: [volumes]
        pronoun: they
        look: Every one has shuffled to the end of its chain.
        verbs:
          'read, take, open': >-
            A dozen lean out hopefully. You think of the kind of book that needs a chain, and put your hands behind
            you.
    exits:
      index-room:
        label: Go to the Index room
        also: [index room, burnt room, scene of the fire, back, out, outside]
      bindery:
        label: Go to the bindery
        also: [bindery, workshop]
      steps:
        label: Go to the Library steps
        also: [steps, library steps, library]
      quay:
        label: Go to Assize Quay
        also: [quay, assize quay, harbour]
      market:
        label: Go to Rag Market
        also: [market, rag market]
      hill:
        label: Go up Candle Hill
        also: [hill, candle hill]
