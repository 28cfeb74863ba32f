routines:
  homecoming: >-
    Pim's mother goes over him with both hands, like a sheet that has come back from somebody else's wash. {if
    purse.carried: You try to return her purse, and find it in your coat on the ferry.} Pim keeps his half of the
    tally{if pim.sworn: , and tells everyone that you swore on it}.
  afterward:
    - when: ottery.joined and ottery.loyalty >= 1 and not her-memorial
      say: >-
        Ottery's account of the case sells four hundred copies. You are thanked in it, as {if signed-over: "my
        assistant" | "others"}.
    - when: ottery.joined and ottery.loyalty == 0
      say: >-
        Ottery sends you the court's record with your errors marked. {if ottery.credited: Where you gave her the
        credit, there is a tick. | There is no note.}
    - when: ottery.gone-over
      say: The list of your mistakes is still in print.
    - when: tolly.joined and tolly.loyalty >= 2
      say: >-
        Tolly rows you to the ferry himself, the long way, so that you can say goodbye to some people you don't
        remember.
    - when: tolly.joined and tolly.loyalty < 2
      say: Tolly doesn't come to see you off. He says that you were probably right.
    - when: tolly.gone-home
      say: You see Tolly once more, across a canal. He looks at the water until you have gone.
    - when: (watcher.talked or watcher.convinced or beam.overcome) and not watcher.killed
      say: One of the Buckets leaves a wet scarf at the court, with a note to say that he is sorry about the candle.
    - when: school.visited and not clear-zabine
      say: Nobody ever showed that it wasn't Zabine's fire, and by spring she has no pupils.
    - when: hospice.visited and not clear-cuddy
      say: People still cross the street from Brother Cuddy, and some of them die at home.
    - when: bindery.visited and not clear-loame
      say: Loame is thought to have had a hand in it somehow, and comes to think so himself.
    - when: new-index.done
      say: The new Index is still in its shoeboxes. Anyone may add a card, and it has never been so well used.
      otherwise: >-
        {if unshelved.clock >= 2 or stacks.visited: The Library is bricked up that winter, with the books still loose
        inside. | Nobody writes the cards again. That winter the Library is shut, and on still nights you can hear the
        loose books trying the windows.}
  # The hero has proved it, or Brandreth has owned it. The bond decides what that comes to.
  verdict:
    - when: ottery.joined and her-memorial and ottery.loyalty >= 3
      ending: errata
    - when: tolly.joined and tolly.loyalty >= 3 and not brandreth.killed
      ending: the-long-ladder
    - when: confessed
      ending: his-own-mouth
    - ending: proved

endings:
  proved:
    title: Proved
    victory: yes
    say:
      - >-
        The Justiciar puts it in order. He laid a small fire, to be seen putting it out. He took {if clue-dark: a dark
        room for an empty | the room for an empty} one, and {if clue-blind and clue-words: a blind woman knew his step
        | {if clue-blind: a blind woman was sitting in it | the Keeper was sitting in it}}. He could have opened the
        door and been ruined, and he turned the key.
      - >-
        Pim is brought up the stair with the water at his heels. {if brandreth.killed: There is nobody left to put in
        his place. | {if promised: You ask for Brandreth's life, as you promised, and get him a lighthouse. |
        Brandreth goes down it, and asks the warder to mind the wet step.}} The Buckets are disbanded at quarter day.
      - run: homecoming
      - run: afterward
  his-own-mouth:
    title: Out of His Own Mouth
    victory: yes
    say:
      - >-
        He gives it like a report, with times. It was to be smoke and a cheer, and forty men kept in work. She said
        his name out of the dark, and the tow flared, and he found that he was outside, turning the key. It came away
        with his hand, and he flung it into the dark. "I have gone into
        ninety fires," he says. "I had never been ashamed before. I didn't know what it would make me do."
      - >-
        He hands his helmet to the clerk, and goes down the stair. He comes back carrying Pim, sets him on the dry
        step, and {if promised: is stopped there, because you have a promise to keep | goes down again}.
      - run: homecoming
      - >-
        The Council breaks the Buckets at quarter day, as he had feared. They go on sweeping the chimneys, on
        Sundays, for nothing.
      - run: afterward
  errata:
    title: Errata
    victory: yes
    say:
      - >-
        The Justiciar has her pen wet when Ottery stands up. "The record is incomplete. He laid the fire to save the
        Buckets, and he locked the door because she knew him. But the Buckets were condemned by an unsigned paper,
        which counted eleven years without a fire and never asked who had prevented them. It is O, double T."
      - >-
        Pim goes home. Brandreth {if brandreth.killed: is buried outside the wall | goes down to the cell}, but the
        Council reads her correction, and keeps his forty men. She is hissed in the street by name for a year, and
        then, since nobody else can spell, they make her Keeper. The first card that she writes is yours.
  the-long-ladder:
    title: The Long Ladder
    victory: yes
    say:
      - >-
        Tolly crosses the floor of the court, and stands by the man who did his feeds. "He did it," he says. "He lit
        it so we'd be needed, and she knew him, and he locked the door. I'd like him not drowned." {if promised: You
        keep your promise, and ask the same. | He looks at you until you ask the same.} The seats on the quay have
        been paid for, and you are pelted all the way to the ferry.
      - >-
        Pim goes home. Brandreth is given the closed stacks for life, with a ladder and a box of blank cards, to put
        back what he burnt. It will take about three hundred years. Tolly brings his dinner every day, and has not yet
        been able to speak to him.
  the-wager:
    title: The Wager of Battle
    victory: yes
    say:
      - >-
        The Justiciar records that the gods have found for the Asker, and her pen goes through the paper. Pim is
        fished out with a boathook, alive.
      - >-
        You were right, and nobody believes it. In Durrance they will always say that a stranger came and beat the
        best man in the city, and there is a ballad. Pim's mother has to move to another street.
      - run: afterward
  the-wrong-name:
    title: The Wrong Name
    say:
      - The Bench is content with any name that fits. Pim comes up the stair, and passes the one you chose going down.
      - when: loame.accused
        say: >-
          {if clear-loame: Loame keeps explaining that he only stole, and looking to you to bear him out. | Loame
          can't or won't say where he was. A month later a bargewoman tells you, in passing, that he was with her all
          night, selling stolen books.}
      - when: zabine.accused
        say: >-
          {if clear-zabine: Zabine could save herself by admitting that she can't light a candle. | Zabine, it comes out
          afterward, had lost her fire, and could have saved herself by saying so.} She prefers the water.
      - when: cuddy.accused
        say: Cuddy doesn't argue. He asks only to be buried near the Keeper, and is refused.
      - >-
        That autumn there is a small fire at the Customs House, and in spring another at the Mint. The Buckets are
        wonderfully quick to both.
      - when: tolly.joined
        say: It is Tolly's job to empty the cell. He does it, and doesn't speak to you again.
      - when: ottery.joined
        say: Ottery asks to have her name taken off the record.
  misadventure:
    title: Misadventure
    say:
      - >-
        A blind old woman, too proud to say so, and a room full of paper. The Bench is so relieved that nobody asks
        {if clue-locked: who locked the door | anything more}. Pim goes home, and Keeper Thrale's name is chiselled
        off the Library wall.
      - >-
        Someone sends a wreath to her grave each year, {if well-wisher.clock >= 1 or knows-loft: with a note in square
        capitals | unsigned}. There are a good many small
        fires in Durrance after that, all promptly dealt with.
      - run: afterward
  spring-tide:
    title: Spring Tide
    say:
      - >-
        The Justiciar thanks you for your trouble. The tide is eleven minutes late, and the people in the seats
        complain.
      - >-
        Pim's mother {if purse.carried: will not take back her purse | never asks what became of her purse}. She says
        that you did your best, and goes home, where there are
        sheets to do.
      - when: tolly.joined
        say: Tolly goes down at the ebb. He won't let anyone help him carry.
      - when: ottery.joined
        say: Ottery goes through her notes every night for years, looking for the place.
  the-water-gate:
    title: The Water Gate
    say:
      - >-
        You go out under the quay on the ebb, with Pim lying in the bottom of somebody's skiff. He is alive, and he is
        the boy who burnt the Index, and he will be that wherever word can travel.
      - >-
        He asks when his mother is coming. Behind you, in a city with one murderer and no Asker, the lamps are being
        lit by someone else.
  room-for-two:
    title: Room for Two
    survives: no
    say:
      - This one is no mystery. The ushers take your tally and break it, and the Bench sits for four minutes.
      - >-
        You are entitled to an Asker, and the warder goes down to the ferry to look for one. She is back quite soon.
        The weed on the walls goes all the way up.
  mislaid:
    title: Mislaid
    survives: no
    say:
      - >-
        The warder looks into the cell, and can't think what she came for. A washerwoman finds that she has laid two
        places, and puts one back. Nobody drowns.
      - >-
        It is not bad, down the back of the world. There is any amount of string, and Pim has found a dog. Now and
        then somebody nearly remembers you, and you both look up.
  ashes:
    title: Ashes
    say:
      - >-
        The rag loft goes up like a struck match. The Buckets are there in no time at all, and they are magnificent,
        and the wind is in the east. By morning a third of Durrance is gone.
      - >-
        {if brandreth.killed: There is nobody to tell them when to come out. | Their captain is last seen going back
        in for somebody. They put up a statue.} In the confusion, nobody
        remembers the tide.
  shelved:
    title: Shelved
    survives: no
    say:
      - >-
        The print closes over your head. You come to two hundred and twelve pages, in a plain binding, and the last
        chapter breaks off in the middle of a question.
      - You are on a high shelf somewhere in what used to be Durrance. There is no card for you.
  fallen:
    title: The Asker Is Answered
    survives: no
    say: The tally rolls out of your hand. The law allows the condemned one Asker, and says nothing about a second.
  broken:
    title: No Further Questions
    survives: no
    say: >-
      You open your mouth to ask the next thing, and find that you don't want to know. They put you on the ferry. You
      are well out in the channel when the harbour bell begins.
