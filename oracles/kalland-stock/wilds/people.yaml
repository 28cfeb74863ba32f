people:
  stock-wagering-god:
    like: stock-host
    name: '{one of: Old Sal | Aunt Lightfoot | Mawkin}'
    pronoun: she
    tags: [host, rooted]
    also: [hare, goddess, god]
    look: Her shadow is a good deal larger than she is, and has antlers.
    talk:
      - when: not scene.solved
        say: '"Here it is," says {target}. "What did the emperor leave to everyone, that nobody can take home?"'
    lever: '"Or you can simply pay. I take a happy memory. You won''t know which."'
    meet: {label: Give the goddess a memory, do: {shock: major}}
    convinced:
      - '{target} takes the secret out of her bonnet. It is still warm.'
      - run: stock-clue
    actions:
      riddle:
        label: Answer the riddle
        intent: know
        examples: [I solve the riddle, I think about the riddle, I say the road, The answer is roads]
        when: not scene.solved
        do: ['"The road," you say. She thumps the stile with one foot, in disgust.', run: stock-helped]
  stock-drover:
    like: stock-host
    name: '{one of: Ewan | Rab | Tormod}'
    pronoun: he
    also: [drover, man]
    look: He has sharpened the knife twice, to put it off.
    talk:
      - when: not scene.solved
        say: '"Kill her, and we eat for a month," says {target}. "Get her out, and there''s a herd in ten years, and nobody to own it."'
    lever: '"I can''t think about your business until I''ve settled mine. You do it. I can''t."'
    meet: {label: Kill the cow for him, do: {shock: minor}}
    convinced:
      - '"I walked behind my own cattle for a day, begging," says {target}. "They forgot that I had ears."'
      - run: stock-clue
    actions:
      share:
        label: Feed his children from your own pack
        examples: [I give him food, I share my supplies with the children]
        when: hero.supplies >= 2 and not scene.solved
        do: [It will see them through to the calving. He puts the knife away., lose: {supplies: 2}, run: stock-helped]
  stock-shepherd:
    like: stock-host
    tags: [host, rooted]
    name: '{one of: Wick | Perkin | Col}'
    pronoun: he
    also: [shepherd, boy]
    look: Ten years old, and mostly scratches.
    talk:
      - when: not scene.solved
        say: '"She''s not a bad wolf," {target} calls. "She only ever had the lame ones. She''d go if she was fed."'
    lever: '"Throw us up something to eat, then. I''ve been having haws."'
    meet: {label: Throw the boy some food, when: hero.supplies, do: {lose: supplies}}
    convinced:
      - '"They camped right under me," says {target}. "Nobody ever looks up."'
      - run: stock-clue
  stock-deserter:
    like: stock-host
    name: '{one of: Jessamy | Brid | Kestrel}'
    pronoun: she
    also: [deserter, porter, woman]
    look: Young, and talking out of the side of her mouth so as not to move.
    talk:
      - when: not scene.solved
        say: '"I didn''t know what they were going to {home} for," says {target}. "I did by the time we left."'
      - say: '"My friend Noll was too scared to run. They''ll take it out on him. Would you look for him?"'
        thread: Find Noll, who was too scared to run from {band}
        note: Noll
        mark: {target: captive}
    lever: '"If I tell you now, you''ll have no reason to stay. Swear on something that hurts."'
    meet: {label: Swear by your own dead, do: {shock: minor}}
    convinced:
      - '"I did the washing for {villain}," says {target}. "You get to know a person."'
      - run: stock-clue
  stock-burner:
    like: stock-host
    name: '{one of: Collier Jack | Brand | Huw}'
    pronoun: he
    also: [burner, charcoal burner, man]
    look: Black to the eyes. There is not much left of the shirt.
    talk:
      - when: not scene.solved
        say: '"Cut a break!" says {target}. "There, by the holly! I gave them breakfast, damn them!"'
    lever: '"Get the baby clear, at least, and I''ll shout you what I know!"'
    meet: {label: Run through the smoke for the cradle, do: {harm: minor}}
    convinced:
      - '{target} gets the baby on to his shoulder, and tells you over its head what he heard at breakfast.'
      - run: stock-clue
  stock-surveyor:
    like: stock-host
    name: '{one of: Theodolind | Marit | Ysanne}'
    pronoun: she
    also: [mapmaker, surveyor, woman]
    look: The top of a sensible hat.
    talk:
      - when: not scene.solved
        say: '"It is two hundred and six feet," {target} calls up. "I have had leisure to check."'
      - when: not scene.solved
        say: '"I could climb if I dropped the case. It is eleven years'' work, so that is out."'
    lever: '"Lower me something to eat, and I will answer questions from here."'
    meet: {label: Lower some food on a string, when: hero.supplies, do: {lose: supplies}}
    convinced:
      - '{target} was made to show {villain} the way, and she takes notes on everything.'
      - run: stock-clue
  stock-spring-god:
    like: stock-host
    tags: [host, rooted]
    name: '{one of: Old Trickle | Gaffer Wet | Sipkin}'
    pronoun: he
    also: [god, spirit]
    look: The size of an otter, with a beard of cress. He is drying out at the edges.
    talk:
      - when: not scene.solved
        say: '"One pin," says {target}. "Emperors have paid it."'
      - when: not scene.solved
        say: '"I am cousin to the sea, you know. We don''t speak."'
    lever: '"An offering might loosen my tongue. It need not be a pin. It could be lunch."'
    meet: {label: Make the god an offering, when: hero.supplies, do: {lose: supplies}}
    convinced:
      - '{target} puts his ear to the ground, and has a word with a ditch near {lair}.'
      - run: stock-clue
  stock-beewife:
    like: stock-host
    name: Goody {one of: Marl | Comfrey | Skep}
    pronoun: she
    also: [beewife, woman]
    look: A veil, a ladle, and language.
    talk:
      - when: not scene.solved
        say: '"He hates smoke," says {target}, "and I''d light some, if I weren''t up here."'
    lever: '"The bees won''t talk to a stranger. You''ll have to be stung first. It''s only manners."'
    meet: {label: Let the bees sting you, do: {harm: minor}}
    convinced:
      - A bee walks about on the back of {target}'s hand, in figures of eight, and she reads it off to you.
      - run: stock-clue
  stock-hunter:
    like: stock-host
    name: '{one of: Lurcher | Sim | Fitch}'
    pronoun: he
    also: [poacher, hunter, man]
    look: Lean and grey, with his belt pulled tight above the knee.
    talk:
      - when: not scene.solved
        say: '"It''s a lovely trap," says {target}. "I''d be proud to own it. It takes two to open."'
      - when: not scene.solved
        say: '"By rights this is your leg, you know."'
    lever: '"Something for the pain, and I might think of something besides the pain."'
    meet: {label: Give the poacher something for the pain, when: hero.supplies, do: {lose: supplies}}
    convinced:
      - '"Three nights I lay in the bracken, as near to {villain} as I am to you," says {target}.'
      - run: stock-clue
  stock-rival:
    like: stock-host
    name: Dame {one of: Aldith | Honor | Berenike}
    pronoun: she
    also: [knight, rival, woman]
    toughness: ordinary
    harm: major
    look: Beautiful armour, with frost on it, and a strip of surcoat tied over her eyes.
    talk:
      - when: not scene.solved
        say: '"Who is that? I have the matter in hand," says {target}, to a rock.'
      - when: not scene.solved
        say: '"So {giver} sent a second. Well. I should have, too."'
    lever: '"You may have what I know, if you will say in {home} that I fought well. I did not."'
    meet: {label: Promise to lie for her, do: [It sits badly., disadvantage: hero]}
    convinced:
      - '"I was a prisoner for an evening," says {target}, "and {villain} likes to explain."'
      - run: stock-clue

foes:
  stock-wolf:
    name: the wolf
    toughness: ordinary
    morale: flees
    tags: [beast, mindless, unaware]
    look: An old bitch wolf, with milk in her and every rib showing.
    defeated: {run: stock-cleared}
    actions:
      feed:
        label: Throw the wolf some food
        examples: [I feed the wolf, I toss her some meat]
        when: hero.supplies
        do: [She takes it up gently and trots off toward some rocks., lose: supplies, flee: target]
  stock-bear:
    name: the bear
    toughness: tough
    morale: flees
    tags: [beast, mindless, unaware]
    look: The hind half of a bear, in a cloud of bees.
    defeated: {run: stock-cleared}
    actions:
      smoke:
        label: Smoke the bear out
        intent: danger
        approach: wits
        examples: [I light a fire to drive it off, I make smoke, I scare the bear with a torch]
        do: [It sneezes and backs out through the gap with a hive on its head., flee: target]
