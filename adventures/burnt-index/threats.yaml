threats:
  bench:
    name: the Bench
    also: [tide, spring tide, law, sentence]
    agenda: to have Pim drowned and the matter closed
    assets: [the tide tables, six ushers, a city that wants it over]
    foes: [usher]
    look: Three old judges and a tide table. They are not cruel. They have a boy who fits.
    details:
      usher:
        also: [ushers]
        pronoun: he
        when: not court.here and not usher.here
        look: >-
          There is generally one about, a street behind you: a black gown gone green at the seams, a staff with a brass
          fish on it, and a notebook. He is the Bench's eyes, and has a cold in them.
        verbs:
          question:
            about: [talk to the usher, ask the usher what he wants, speak to the usher, why are you following me]
            say: '"Carry on as if I weren''t here," he says, and writes down that you spoke to him.'
    common: Durrance doesn't execute anyone. It puts them in the tide cell, and the sea does as it likes.
    clock:
      - >-
        {in turn: {if scene.outdoors: A crier goes by | You hear a crier go by} with the tide table. Each tide this
        week is a hand higher than the last. | The tide takes back what you won from it.}
      - >-
        {in turn: {if court.here: The Justiciar asks | The Bench sends its compliments, and asks} how long you expect
        to be. | The tide takes back what you won from it.}
      - >-
        {in turn: {if cell.here: The water comes over the floor of the cell, for the first time. | {if quay.here or
        court.here: They are saying | Word comes from the quay} that the water has been over the floor of the cell.} |
        The tide takes back what you won from it.}
      - >-
        {in turn: Children have a new skipping game. It ends with everyone holding their breath. | The tide takes back
        what you won from it.}
      - >-
        {in turn: {if quay.here: Pim's mother looks up at you, and doesn't ask. She has brought you a clean shirt. |
        Pim's mother has sent you a clean shirt. There is no message.} | The tide takes back what you won from it.}
      - >-
        {in turn: The last tide reached Pim's knees{if warder.convinced: , stool and all. | . He has asked for a
        stool, and been told to apply in writing.} | The tide takes back what you won from it.}
      - '{in turn: Carpenters are putting up seats along Assize Quay. | The tide takes back what you won from it.}'
      - >-
        {in turn: The last tide reached Pim's belt. The seats are sold. | The tide takes back what you won from it.}
      - >-
        {in turn: The Bench has had the verdict copied fair, to save time. | The tide takes back what you won from
        it.}
      - >-
        {in turn: The last tide reached Pim's chin. His mother has stopped passing down bread. | The tide takes back
        what you won from it.}
      - >-
        {in turn: The wind has gone round to the sea. The next tide is the spring tide, and you have time for very
        little. | The tide takes back what you won from it.}
      - do:
          - >-
            The harbour bell begins. {if court.here: Two ushers shut the doors. | Two ushers find you, and take an
            elbow each.}
          - remember: last-call
          - when: not court.here
            go: court
    soft:
      - when: scene.town and not scene.fight and not court.here
        say: >-
          {cycle: An usher of the Bench, in a black gown, has been behind you for three streets, writing down whom you
          upset. | The usher is behind you again, and has begun a fresh page.}
        signal:
          name: the usher's report
          answers: [danger, persuade, magic]
          lands: [He blots it and trots off to the quay., advance: bench]
    hard:
      - when: not scene.fight and not court.here
        say: >-
          {cycle: An usher serves you with a form. It takes an hour, and asks why you are taking so long. | An usher
          brings back your form. It was the wrong colour. | An usher needs you to sign for the last usher.}
        advance: bench
      - when: scene.town and not scene.fight and not court.here
        once: yes
        say: The ushers fine you for asking questions on the wrong side of the street, and take it in kind.
        lose: supplies

  well-wisher:
    name: the Well-Wisher
    also: [notes, letters, letter writer]
    agenda: to make you stop asking, without hurting you much
    assets: [unsigned notes, friends who ask no questions, a knowledge of every back way in Durrance]
    foes: [muffled-man]
    where: [steps, quay, market, hill, inn, roof, cistern, barge, stable, dead-house, lodging]
    look: Someone in Durrance is following your progress with concern.
    clock:
      - say: There is a note in your pocket, in square capitals. "The boy will not feel much. Go home. A Well-Wisher."
        gain: note
      - A second note, wrapped round the ferry fare. "Please."
      - People you have spoken to have been spoken to since. One of them crosses the street.
      - A third note. "You are making this worse for a great many people."
      - do:
          - >-
            The last note is hardly legible, and furred with lint from the rag loft. "It has to be seen to be needed.
            Keep away from the market."
          - wake: second-fire
          - advance: {second-fire: 2}
          - remember: knows-loft
    soft:
      - when: scene.outdoors and not scene.fight and not roof.here
        say: Grit patters on your shoulder. Somebody overhead is working a slate loose.
        signal:
          name: the loose slate
          lands: [It was meant to miss. It nearly does., harm: minor]
    hard:
      - when: not scene.fight
        say: >-
          {cycle: You have asked that too loudly. A door closes softly nearby. | Somebody who was within earshot is
          not there now.}
        advance: well-wisher
      - when: not scene.fight and not scene.crowd and well-wisher.clock >= 1
        once: yes
        say: A man with a wet scarf over his face steps out behind you. "Only a leg," he says. "I'm sorry about it."
        spawn: muffled-man

  second-fire:
    name: the second fire
    also: [next fire, another fire]
    asleep: yes
    agenda: to burn Rag Market, so that the city sees whom it needs
    assets: [a slow candle, forty tons of rag, an east wind]
    foes: [muffled-man]
    where: [market, loft, inn, stable, engine-house, hill, quay, steps]
    look: >-
      Somewhere over Rag Market a candle is standing in something that will burn. Whoever lit it thinks that this one
      can be managed.
    clock:
      - The candle in the rag loft was the chandler's longest. It is not as long as it was.
      - The wind is getting round to the east, and the rag-pickers are glad of the drying weather.
      - Someone has gone round Rag Market filling all the water butts.
      - There is a point of light in the rag loft, where no light is ever allowed.
      - The pigeons have left the roof of the rag loft.
      - You can smell hot tallow from here. The candle in the rag loft has an inch to go.
      - ending: ashes
    hard:
      - when: not scene.fight
        say: While you stand here, a candle is getting shorter.
        advance: second-fire
    ended: Rag Market goes on shouting its prices, and never knows.

  unshelved:
    name: the Unshelved
    also: [unshelved, loose books, flying books]
    agenda: to get out of the Library and be read, whatever it does to the reader
    assets: [nine miles of shelving, no catalogue, the things that were pressed between the pages]
    foes: [folio]
    where: [steps, index-room, lodging, bindery, stacks, roof, cistern, school]
    look: >-
      The Library's books, with no cards to hold them down. They are slipping their chains and getting out into the
      city, and whatever is written in them comes true of whoever is nearest. A new Index would stop them.
    common: >-
      The old empire kept its worst things by writing them down. A book stays shut as long as its card says where it
      is.
    clock:
      - >-
        {in turn: Deep in the Library, something heavy slides off a shelf and doesn't land. It is the first of the
        Unshelved. | Another book slips its chain.}
      - >-
        {in turn: {if scene.outdoors: A page goes over the rooftops, against the wind. | A loose page goes by, against
        the draught.} The Unshelved have found a way out. | More pages are out, flying in a skein.}
      - >-
        {in turn: One of the Unshelved has got at a fishwife. She is speaking in the laws of a dead province, and
        can't stop. | The fishwife has reached the appendices.}
      - The street signs have begun to acquire footnotes.
      - An atlas has got into the Cordwainers' Canal, which now comes out somewhere warm.
      - There is a line of small print on the inside of your wrist. It describes you, and it is accurate.
      - The print has reached your shoulder, and has begun on your childhood. There is not much of you left to set.
      - ending: shelved
    soft:
      - when: not scene.fight
        say: A small grey book has sidled up to your foot. It falls open at a page with your name on it.
        signal:
          name: the open book
          lands: ['You read it. It is about how you die, and the style is flat.', shock: minor]
    hard:
      - say: >-
          {cycle: A chain parts somewhere below, and then the one next to it. | Somewhere below, a whole shelf clears
          its throat.}
        advance: unshelved
      - when: scene.indoors and not scene.fight and unshelved.clock >= 1
        once: yes
        say: A folio comes round the corner at head height, trailing its chain.
        spawn: folio
    ended: All over Durrance, with a noise like applause, books shut.

schemes:
  new-index:
    name: the new Index
    also: [new catalogue, readers, volunteers, blank cards]
    label: Get the people here writing cards for a new Index
    asleep: yes
    where: [market, hill, quay, school, inn, hospice]
    look: Shoeboxes, so far. Everyone remembers the card for one book, usually one that they never returned.
    clock:
      - >-
        {if bindery.here: The new Index has its first card, a little damp. | A dozen people {if scene.outdoors: sit down
        on a kerb | clear a table} and write out what they remember. They argue about the spelling.}
      - say: The cards are coming in by the basket. In the Library, one whole gallery goes quiet.
        setback: unshelved
      - A laundress turns out to have all of Drawer 90 by heart, from dusting it.
      - say: >-
          It fills sixty shoeboxes, and half of it is wrong, but the books believe it. Those who wrote it mean to come
          to court and see how you get on.
        end: unshelved

foes:
  usher:
    name: the usher
    pronoun: he
    toughness: weak
    harm: minor
    morale: yields
    threat: bench
    look: >-
      One of the six who run the Bench's errands. He is mostly black gown, with a staff that has a brass fish on it.
    details:
      gown:
        also: [robe]
        look: Green at the seams, and made for a taller usher.
      staff:
        also: [brass fish, fish]
        look: The fish has been polished until it has no face.
    topics:
      name: '"Fourth Usher."'
      work: '"I serve things on people."'
      health: '"Feet," he says.'
      here: '"Within the jurisdiction."'
    defaults:
      ask: '"I shall have to write that down," he says, and does.'
    requests: [I show him my tally, I am the Asker, let me pass]
    request: Show the usher your tally
    talk:
      - topic: charge
        label: what he wants
        about: [obstruction, the charge, what do you want, what have I done, why are you stopping me]
        say: '"Obstruction," he says, hopefully.'
        again: '"Or loitering."'
    convinced: He counts the notches twice, and is disappointed.
  muffled-man:
    name: the muffled man
    pronoun: he
    also: [man, thug, attacker]
    toughness: ordinary
    harm: major
    morale: flees
    look: >-
      He has tied a wet scarf over his nose and mouth, with a neat, practised knot. He holds his cudgel like a tool.
    details:
      scarf:
        also: [knot, mask]
        look: Wetted and tied behind, as you would for smoke.
      cudgel:
        also: [club]
        look: It is an axe handle, with the head taken off for your sake.
    topics:
      name: >-
        "That's what the scarf's for."
      work: '"Not this, as a rule."'
      health: '"Sick to my stomach."'
      here: >-
        "It's quiet. That's all I was told."
    defaults:
      ask: >-
        "Don't talk," he says through the scarf. "It makes it worse."
    requests: [a child is going to drown, think of the boy, put down the cudgel]
    request: Tell the muffled man that a child is going to drown
    talk:
      - topic: why
        label: why he is doing this
        about: [why are you doing this, what do you want, who sent you, his children, leave me alone]
        say: >-
          "I've three of my own to feed," he says. "Just go home."
        again: '"Just go home."'
    convinced: He lowers the cudgel. "I was only told that you meant harm to us," he says, and won't say who us is.
  folio:
    name: the loose folio
    also: [book, folio]
    toughness: weak
    harm: major
    threat: unshelved
    tags: [mindless]
    look: Thirty pounds of oak and brass, snapping. It appears to be sermons.
    details:
      chain:
        tags: [metal]
        look: A yard of it, with a piece of shelf on the end.
      boards:
        also: [oak, brass, covers, clasps]
        pronoun: they
        look: They meet with a noise like a dropped pew.
    defaults:
      ask: It opens at "Thirdly", and snaps.
