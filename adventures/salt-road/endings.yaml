endings:
  sweet-water:
    title: Sweet Water
    victory: yes
    say:
      - >-
        The jar sweats, and the sweat runs, and by morning there is a yard of sweet water in the well. The White
        turns away from a thing so firmly owned. They carry you round the square. Tamarisk will stand for a thousand
        years, and its children will be told that the knocking is only the bucket.
        {if well.boat or racks-boat.carried: Now and then it brings up a toy boat, and somebody throws it back.}
      - run: crake-writes
      - when: wren.joined and wren.loyalty >= 2
        say: >-
          Wren stays for the feast, and drinks nothing. "You did the sum right," she says at the gate. "I'd just as
          soon not look at you for a while."
      - when: wren.joined and wren.loyalty < 2
        say: Wren is gone before the first bucket comes up. She has left her half.
      - when: rakers-free
        say: The rakers come in a week later, and are given a street.

  one-nights-rain:
    title: One Night's Rain
    victory: yes
    say:
      - >-
        Something goes up the shaft, laughing. It rains until dawn, into every pot and trough and upturned
        helmet in Tamarisk, and it beats the White flat. Out on the salt the dead lie down with their mouths open.
        {if well.boat or racks-boat.carried: You look for the toy boat afterwards, and she has taken it.}
      - >-
        It is enough for nine days, and the hills are eight days off. Four hundred people shut their doors and walk.
        Most of them arrive, and some of those forgive you.
      - when: wren.joined
        say: Wren goes in front, finding the way. One small cloud keeps pace with her, against the wind.

  the-keeper:
    title: The Keeper
    victory: yes
    say:
      - >-
        You peel back the lead. The water comes up round your knees, and a small cold hand takes hold of your finger.
        {if well.boat or racks-boat.carried: The toy boat {if well.boat: lifts off the mud | floats out of your pocket},
        and goes twice round the well with no wind.} She could go anywhere now. Today she stays.
      - >-
        So do you. Every evening you climb down and tell her what happened that day in Tamarisk, which is never much.
        Twice she sulks, and the well drops a yard, and the town doesn't sleep. You had other plans for your life, and
        some nights you tell her those.
      - run: crake-writes
      - when: wren.joined
        say: Wren comes through each autumn with news of the world. She gives you exactly half.

  an-even-half:
    title: An Even Half
    victory: yes
    say:
      - >-
        Wren peels back the lead herself. The water comes up round her scarred ankle, and she says something to it that
        you don't catch. Then she looks at you. "Half," she says. "I'll do summers. You do winters. Nobody's tied."
      - >-
        One knock, from everywhere at once. {if well.boat or racks-boat.carried: The toy boat sets out across the floor.}
        The well at Tamarisk has no lid and no hook, and has never failed. Twice a
        year two people meet on the kerb, and argue about the count.
      - run: crake-writes

  spilt:
    title: Spilt
    say:
      - >-
        Something goes up from between your hands, too frightened to look back. Far out on the flats it rains as it
        has not
        rained in nine hundred years, on nobody. By noon the salt has drunk it all.
      - >-
        {if riders.ended: You stopped one bailiff, but the Company has others, and all the water. Its | The Company's}
        carts reach Tamarisk that week, with contracts. Everyone signs.
      - when: wren.joined
        say: '"One got out, anyway," says Wren. She doesn''t sound as if it balances.'

  paid-in-full:
    title: Paid in Full
    say:
      - >-
        Crake writes you a receipt. The jar will hang in the Company's own well, and Tamarisk may buy from it at the
        usual rate. The queue watches you go. Nobody has the spit to say anything.
      - when: wren.joined
        say: >-
          He is as good as his word, and tears up Wren's warrant. She picks the pieces out of the dust. "Four hundred
          and one," she says, "for me. How am I meant to pay half of that?"

  impounded:
    title: Impounded
    say:
      - >-
        They come from all sides, in no hurry, with their crossbows wound. The jar is lifted off your back and
        packed in straw. You can hear it knocking for some time: two, and two, and two.
      - >-
        The cost of the pursuit is charged to you. At a raker's wage, it comes to nineteen years.
        {if wren.joined: Wren shows you how to wrap your ankle.}

  salt:
    title: Salt
    survives: no
    say:
      - >-
        The White comes down. You curl round the jar, and the salt fills in the spaces. It is not as bad as you
        feared, except for the thirst.
      - When the wind next rises, you get up with the others. Somewhere, someone is carrying water.
