people:
  stock-accused:
    like: stock-host
    name: '{one of: Wenna | Lucet | Old Glim}'
    pronoun: she
    also: [lamplighter, woman, prisoner]
    look: Five feet tall, and smelling of oil. She could not reach the bar of the gate, let alone lift it.
    talk:
      - when: not scene.solved
        say: '"The sergeant of the watch was very quick to think of me," says {target}. "He is not quick as a rule."'
    lever: '"It is all that I have to bargain with. Pay my fine, and they might make it a small brand."'
    meet: {label: Pay the lamplighter's fine, when: hero.supplies, do: {lose: supplies}}
    convinced:
      - '"Nobody sees a lamplighter," says {target}. "I was up a ladder, right over their heads."'
      - run: stock-clue
  stock-spy:
    like: stock-host
    name: '{one of: Honest Ned | Merriman | Goodfellow}'
    pronoun: he
    also: [man, stranger, spy]
    look: An open, pleasant face. You have not told him where you are from.
    talk:
      - when: not scene.solved
        say: '"Left," says {target}. "Through the nice marsh. You can''t miss it."'
    reveals:
      - say: >-
          His smock still has the shop creases. You ask what {villain} pays, and he sits down on the wall and says that
          it is not enough, and that he hates marshes, and what do you want to know?
        run: stock-helped
    lever: '"I''m sure that I''ve told you all I know," he says, and holds his hat out a little, upside down.'
    meet: {label: Outbid whoever is paying him, when: hero.supplies, do: {lose: supplies}}
    convinced:
      - '"It''s right, not left," says {target}. "And you may as well have the rest."'
      - run: stock-clue
    actions:
      short-cut:
        label: Walk away down his short cut
        examples: [I go left, I follow him, I take the short cut]
        when: not scene.found
        do: [It is a very long marsh. Toward evening it brings you back to the fork., run: stock-lose-time]
  stock-ferrywoman:
    like: stock-host
    name: '{one of: Maud | Tansy | Berrit}'
    pronoun: she
    also: [ferrywoman, woman]
    look: Forearms like a stevedore's, and wet to the waist. She has been in up to there six times.
    talk:
      - when: not scene.solved
        say: '"Thirty years on this river and never been in it," says {target}. "That''s the point of a ferry."'
      - when: not scene.solved
        say: '"I heard plenty. I''ll remember it better with a deck under me."'
    lever: '"No boat, no fares, no supper," she says. "You could mend the last one."'
    meet: {label: Give the ferrywoman her supper, when: hero.supplies, do: {lose: supplies}}
    convinced:
      - '"They think that a ferrywoman is part of the boat," says {target}, and tells you all that they said in it.'
      - run: stock-clue
  stock-innkeeper:
    like: stock-host
    name: '{one of: Osric | Dunstan | Wat}'
    pronoun: he
    also: [landlord, innkeeper]
    look: He is wearing a saucepan, and has forgotten that he is.
    talk:
      - when: not scene.solved
        say: '"Two days," {target} whispers. "Hasn''t slept. Hasn''t paid. Threw the carrier through the settle."'
    lever: '"Not with that in earshot. Come down to the cellar, and wait until it looks the other way."'
    meet: {label: Wait in the cellar until it is safe to talk, do: {run: stock-lose-time}}
    convinced:
      - '"{villain} had my best room," says {target}, "and it has a very thin floor."'
      - run: stock-clue
  stock-stocked-man:
    like: stock-host
    name: '{one of: Pask | Jolliver | Nym}'
    pronoun: he
    also: [pieman, prisoner, man]
    look: A pieman, under the cabbage. One eye has closed.
    talk:
      - when: not scene.solved
        say: '"They had money and they were hungry," says {target}. "The mayor held their horses. I don''t see him in here."'
      - when: not scene.solved
        say: '"The big lad at the front has a good arm. I''d take it kindly if you were quick."'
    lever: '"Stand in front of me for a bit, and I''ll tell you anything you like."'
    meet: {label: Stand between the pieman and the stones, do: {harm: minor}}
    convinced:
      - '"People talk with their mouths full," says {target}, "and I was there with the mustard."'
      - run: stock-clue
  stock-miller:
    like: stock-host
    name: '{one of: Gerda | Annis | Rosamund}'
    pronoun: she
    also: [miller, woman]
    look: White from head to foot, but for two tracks down her face.
    talk:
      - when: not scene.solved
        say: '"The sluice!" shouts {target}. "One spark in here and they''ll find us in the next county!"'
      - when: not scene.solved
        say: '"I''d refuse again!" she shouts.'
    lever: '"Take a turn on this brake, then, and I''ll talk while I get my breath!"'
    meet: {label: Take a turn on the brake, do: [It nearly has your arms off., disadvantage: hero]}
    convinced:
      - '"Everybody''s business comes through a mill," says {target}, still much too loudly. "Theirs did."'
      - run: stock-clue
  stock-infirmarian:
    like: stock-host
    tags: [host, rooted]
    name: Brother {one of: Anselm | Odo | Fenn}
    pronoun: he
    also: [monk, brother, old man]
    look: He keeps his hands in his sleeves, where you can still see them shaking.
    talk:
      - when: not scene.solved
        say: '"It wants one straight pull," says {target}. "I have done it two hundred times. I could tell you how."'
      - when: not scene.solved
        say: '"What is said in fever is not mine to repeat. If she woke, she could give me leave."'
    lever: '"I might break a confidence for linen and oil. I have none left, and she will need them."'
    meet: {label: Give the hospice linen and oil, when: hero.supplies, do: {lose: supplies}}
    convinced:
      - '"She rode beside {villain} for a week," says {target}, "and she would want it used."'
      - run: stock-clue
  stock-toll-clerk:
    like: stock-host
    name: '{one of: Prudence | Ottilie | Clemency}'
    pronoun: she
    also: [clerk, voice]
    look: An eye at a grating, and behind it a pair of spectacles, mended with thread.
    talk:
      - when: not scene.solved
        say: '"It was a penny a head," says {target}. "It is on the board. I don''t see that I could have done otherwise."'
      - when: not scene.solved
        say: '"The lock is an imperial seven-lever. The hinges, I have always said, are a disgrace."'
    lever: '"The register is confidential. I could read it aloud to myself, if I had had any breakfast."'
    meet: {label: Post some food through the grating, when: hero.supplies, do: {lose: supplies}}
    convinced:
      - '{target} finds the page. She has taken down everything that {band} said, with the oaths as dashes.'
      - run: stock-clue
  stock-player:
    like: stock-host
    name: Madam {one of: Fiorel | Zabine | Tarantella}
    pronoun: she
    also: [manager, actress, player]
    look: Fifty in daylight, and twenty from the third row.
    talk:
      - when: not scene.solved
        say: '"You come on, you gloat, you are hit with a bladder," says {target}. "A child could do it. The child is the horse."'
      - when: not scene.solved
        say: '"All the true parts are in the last act, darling, and we shan''t get to it without a villain."'
    lever: '"Or I could do you the whole piece myself, afterward. It runs four hours."'
    meet: {label: Sit through the whole play, do: {run: stock-lose-time}}
    convinced:
      - '"This part we had to cut," says {target}. "It''s true, and nobody believed it."'
      - run: stock-clue
  stock-widower:
    like: stock-host
    name: '{one of: Eben | Garrod | Old Tam}'
    pronoun: he
    also: [farmer, old man, widower]
    look: He has put on his wedding coat to dig in.
    talk:
      - say: '"Linnet, the girl''s called," says {target}. "She''s twelve. If you''re going that way."'
        thread: Find Linnet, whom {band} took from the last farm
        note: Linnet
        mark: {target: captive}
      - when: not scene.solved
        say: '"She wanted to be under the pear tree. She never thought about the roots."'
    lever: '"Sit with her a minute, then, while I dig. She doesn''t like to be left."'
    meet: {label: Sit with the dead woman, do: {shock: minor}}
    convinced:
      - '"They stood in my yard and talked as if I was a post," says {target}. "So I listened like one."'
      - run: stock-clue
