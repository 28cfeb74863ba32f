routines:
  # How the night ends is told whether or not the count is met.
  she-sits:
    - >-
      She sits on the stool with her feet off the floor, and eats {if loaf.carried: Marrit's white loaf | the crust}
      in very small bites. Nobody has ever asked her in and meant her. The dead wait outside like coachmen, and at
      dawn she thanks you for having her and takes them away.
    - when: rusk.walked
      say: Rusk goes last, seeing that nobody straggles. The tall girl beside her has the blanket on.
  she-turns:
    - >-
      She reads it twice, and begs your pardon. The footprints go away down the street, over the mere, and up the
      long road to Oss, where there is a castle with ninety rooms and a great many servants who were not consulted.
    - when: rusk.walked
      say: The dead go after her. You can hear Rusk for a long way, telling them to close up.
  roll-called:
    - >-
      Rusk reads it from the top, and each of them says "Here." It takes most of the night. At a hundred and seven
      she stops, and you hold the book still for her, and a tall girl with a plait says, "Here, Mam. It's all right.
      I'd have shut it too."
    - >-
      "Dismissed," says Rusk. They go off in twos and threes, like any watch. The Guest stands a while with nobody
      to knock for her, and then follows.
  pikes-come-in:
    - >-
      They come in off the ice with their hands open, three hundred who can still walk, and each is carrying a tent
      pole or a piece of the Duke's furniture. The fire goes up to the rafters. It is so crowded and so loud that if
      anyone knocks, nobody hears.
  knocking-stops:
    - >-
      The knocking gets slower, and then it is only water dripping from the eaves. You have to be lifted away from the
      door.
    - when: rusk.walked
      say: On the step is Rusk's blanket, folded in three. Two sets of boots go away from it, in step.
  what-stands:
    - >-
      {if staithes-lost: The Staithes are rebuilt in a different place. | The boats go out from the Staithes in
      March.} {if row-lost: Nobody will live in Tallow Row, and it is let go to nettles. | Tallow Row goes on making
      candles.} {if wall-lost or books-burnt: The library begins again, with what people can remember. | The library
      gets its side back by harvest{if library.visited and not sefa.killed: , and Sefa sends you the bill{if
      presses.overcome: , with six presses on it}}.} {if warden-lives: Warden Ketter takes back her keys, and counts
      them. | Nobody will take the keys back.}
    - when: duke.yielded and not duke.killed
      say: >-
        The Duke sits out the night in the weigh-house, so as not to be counted. He starts for Oss on foot, and leaves
        the helmet against the damage.
    - when: knight.yielded and not (knight.killed or knight.convinced)
      say: Nobody sends a ransom for the Duke's nephew. He is thawed out of his helmet, and taught to read.
    - when: mage-sledge.visited
      say: >-
        Master Ilvane goes down with the ice in April, still sitting up straight. You write to his mother that it was a
        fever, and that he was in a bed.
    - when: knows-hostages and not hostages-home and not duke.defeated
      say: The Duke's men hanged the twelve before they left. Marrit goes on cutting one piece too many.
  who-stays:
    - when: rusk.lost and annis.labelled
      say: In April you bury them all, by the book. Annis has the place by the gate, and there is room left beside her.
    - when: rusk.joined and knows-annis
      say: >-
        {if rusk.written: Annis has a label now, and the place by the gate is kept for her. | The hundred and seventh
        line is still blank. Rusk goes up to the net loft most evenings, with the pencil.}
    - when: rusk.joined
      say: >-
        {if rusk.loyalty >= 2: When the ground softens Rusk buries them all, and you hold the book. Afterwards she
        asks where you are going next, and whether it has stairs. | {if rusk.loyalty: Rusk shakes your hand, once, and
        goes to see about spades. | Rusk sends you a fair copy of the book. She has marked the ones that were your
        decision.}}
    - when: farthing.joined
      say: >-
        {if farthing.loyalty >= 2: Farthing is asked to supper by a family in the town, and comes to you in a panic to
        ask what he should be like. | {if farthing.loyalty: Farthing tells everyone that he never doubted you. |
        Farthing is gone by noon, and so are the hall spoons.}}

endings:
  sunrise:
    title: Sunrise
    victory: yes
    say:
      - run: knocking-stops
      - The assessor comes up the street at nine on a mule, complaining of the road, and counts {souls}.
      - '"A town," he says, and stamps something.'
      - run: what-stands
      - run: who-stays
  guest-right:
    title: Guest-Right
    victory: yes
    say:
      - run: she-sits
      - >-
        The assessor counts {souls}, and one wet stool. She will come every midwinter now, and Skarrow will always
        have to find someone to sit next to her.
      - run: what-stands
      - run: who-stays
  readdressed:
    title: Not at This Address
    victory: yes
    say:
      - run: she-turns
      - >-
        The assessor counts {souls}. News from Oss is slow that spring, and you find reasons not to be in the room
        when it comes.
      - run: what-stands
      - run: who-stays
  the-roll:
    title: The Roll Is Called
    victory: yes
    say:
      - run: roll-called
      - The assessor counts {souls}. Rusk sleeps through it.
      - run: what-stands
  one-fire:
    title: One Fire
    victory: yes
    say:
      - run: pikes-come-in
      - >-
        The law says people, and doesn't say whose. The assessor counts {souls}, and asks the young man with the drum
        if they all really live here. "No," says Farthing. "But they're going to."
      - run: what-stands
  seeing-her-home:
    title: Seeing Her Home
    victory: yes
    survives: no
    say:
      - >-
        You hang the keys on the latch and offer her your arm. She was promised Skarrow, but nobody has ever offered
        to walk her back, and she is too well bred to refuse. It stops hurting at about the lake gate.
      - >-
        The assessor counts {souls}. Two lines of footprints go out across the mere, and they are still there in June,
        on the water.
      - when: rusk.joined
        say: Rusk writes you down, and spells it correctly.
      - when: farthing.joined
        say: Farthing tells it in every inn for forty years, and never improves it by a word.
  the-empty-town:
    title: The Empty Town
    say:
      - >-
        It takes all night, in single file, with the babies dosed on brandy. Behind you the Duke storms an open gate,
        and the Guest goes from door to door and finds only him.
      - >-
        You bring {souls} people down into the next valley, where they are taken in by twos and threes as other men's
        tenants. They are alive. Some of them thank you, and none of them ever says where they are from.
      - run: who-stays
  a-village:
    title: A Village
    say:
      - >-
        The sun comes up, and you have held. The assessor goes round twice, because he is not a cruel man, and looks
        in the cupboards. He makes it {souls}.
      - The lawyers of Oss arrive in April, with no army at all. They take the bell, the charter and the keys.
      - run: who-stays
  terms:
    title: Terms
    say:
      - >-
        The Duke keeps his word, more or less. There is soup by evening, and three hundred people are marched off to
        other estates, so that the count comes out right. They are chosen by street.
      - You are given a horse. Nobody in Skarrow dies that night, and you go back to that often.
      - run: who-stays
  opened:
    title: The Gate Is Opened
    say:
      - >-
        They take the keys from you quite gently, and lock you in the lamp room. From there you hear the great gate
        open, and a cheer, and then the cheer changing.
      - Some of them do get bread.
  sacked:
    title: Sacked
    say:
      - run: reunite
      - >-
        They come over in three places at once, and after that there is nowhere to give orders from. You get eleven
        people into a cellar and keep them quiet for two days.
      - The assessor doesn't trouble to get off his mule.
  all-at-home:
    title: All at Home
    survives: no
    say:
      - >-
        There is a knock, and it is someone you have wanted to see for so long. You can't think why you have kept them
        waiting.
      - The assessor finds every door open and everybody in. He puts down a nought, and then, after some thought, his pen.
  fallen:
    title: Fallen
    survives: no
    say: >-
      The snow is softer than you expected. Someone is working the keys out of your hand, a finger at a time, and
      asking who is in charge now. The count stands at {souls}, less one.
  broken:
    title: Broken
    survives: no
    say: >-
      They find you at the slate, rubbing out the number and writing it again. Tibby takes the chalk away, and then
      the keys. You are no trouble to anyone after that.
