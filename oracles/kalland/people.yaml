tables:
  names-he:
    title: Men's names
    deck: yes
    rows:
      - Aldous
      - Bertran
      - Cadoc
      - Corvin
      - Dunstan
      - Edric
      - Emeric
      - Fenn
      - Florian
      - Garrod
      - Hakon
      - Idris
      - Ivo
      - Joss
      - Kasimir
      - Leof
      - Lucan
      - Madoc
      - Nicander
      - Odo
      - Osric
      - Piers
      - Quill
      - Radomir
      - Sabas
      - Tancred
      - Tobit
      - Ulf
      - Varro
      - Yevan

  names-she:
    title: Women's names
    deck: yes
    rows:
      - Adelis
      - Berrin
      - Brisa
      - Cateline
      - Dagny
      - Edda
      - Elspet
      - Fausta
      - Gerda
      - Halla
      - Ilse
      - Isaura
      - Jorun
      - Kesia
      - Livia
      - Maud
      - Merrin
      - Nessa
      - Oda
      - Orsolya
      - Perpetua
      - Ragna
      - Sabeth
      - Sunniva
      - Thessaly
      - Una
      - Vesna
      - Wilmot
      - Yeva
      - Zenobe

  names:
    title: Names
    about: A name for anyone.
    rows:
      - weight: 2
        say: '{roll names-he}'
      - weight: 2
        say: '{roll names-she}'
      - '{roll names-any}'

  names-any:
    title: Names that suit anyone
    deck: yes
    rows:
      - Ash
      - Bracken
      - Cass
      - Dace
      - Ember
      - Hollin
      - Jory
      - Lark
      - Marl
      - Noll
      - Rook
      - Sorrel
      - Tam
      - Teasel
      - Vesper
      - Wick

  people:
    title: People
    about: Who they are.
    dice: d66
    rows:
      - {roll: 11, say: a toll-keeper on a road that no longer goes anywhere}
      - {roll: 12, say: a copyist who has begun to improve the originals}
      - {roll: 13, say: 'a failed mage with one spell left, saved for a special occasion'}
      - {roll: 14, say: a priest whose god has moved in with her}
      - {roll: 15, say: 'a bailiff of the library, eleven years on the trail of one book'}
      - {roll: 16, say: a ferryman who has never set foot on the far bank}
      - {roll: 21, say: 'the last soldier of a disbanded company, still drawing pay for all of it'}
      - {roll: 22, say: a midwife who knows whose children they really are}
      - {roll: 23, say: an ambassador from a city that fell while he was travelling}
      - {roll: 24, say: 'a beekeeper who tells the bees everything, and is told things back'}
      - {roll: 25, say: 'a dealer in relics, some of which have embarrassed her by working'}
      - {roll: 26, say: 'a twelve-year-old duke, travelling without permission'}
      - {roll: 31, say: a mapmaker paid to leave one valley out}
      - {roll: 32, say: a hired mourner who has started to mean it}
      - {roll: 33, say: a smith who will make anything but chains}
      - {roll: 34, say: 'an examiner from the schools, with a case of sharpened pencils'}
      - {roll: 35, say: 'a shepherd who was a wolf for seven years, and misses it'}
      - {roll: 36, say: a tax farmer with a bodyguard that he is afraid of}
      - {roll: 41, say: a widow who runs her husband's ships and signs his letters}
      - {roll: 42, say: a pilgrim walking backwards to undo a vow}
      - {roll: 43, say: a cook who has outlived three poisoned masters, themes: [poison]}
      - {roll: 44, say: a well-digger who has been down too far}
      - {roll: 45, say: an actor who plays a god so well that he gets the prayers}
      - {roll: 46, say: 'a judge on circuit, with the gallows in pieces on a mule', themes: [execution]}
      - {roll: 51, say: a salt carrier with a letter sewn into each boot}
      - {roll: 52, say: a retired thief who inspects locks for the council}
      - {roll: 53, say: 'a novice under a vow of silence, bursting with news'}
      - {roll: 54, say: a surveyor still working to the last emperor's orders}
      - {roll: 55, say: a goose girl to whom a prophecy was delivered by mistake}
      - {roll: 56, say: a duellist who has not told anyone about his eyes}
      - {roll: 61, say: a moneylender who takes years as security}
      - {roll: 62, say: 'a bell-founder, deaf, who can feel a lie through the floor'}
      - {roll: 63, say: a hostage whom neither city remembers to ask for, themes: [captivity]}
      - {roll: 64, say: a physician who follows armies and is never short of work}
      - {roll: 65, say: an innkeeper who charges by the story}
      - {roll: 66, say: 'a small god between worshippers, doing odd jobs'}

  wants:
    title: Wants
    about: What someone is after.
    dice: d66
    rows:
      - {roll: 11, say: to get a letter back before it is opened}
      - {roll: 12, say: 'to be buried at home, and to start the journey while still alive'}
      - {roll: 13, say: to read one page of a forbidden book}
      - {roll: 14, say: to pay off a debt that has come down four generations}
      - {roll: 15, say: to be believed about what is in the cistern}
      - {roll: 16, say: 'to see a brother pardoned, guilty or not'}
      - {roll: 21, say: to get a god's attention}
      - {roll: 22, say: to lose a god's attention}
      - {roll: 23, say: to pass the examination at the ninth attempt}
      - {roll: 24, say: to marry before the truce runs out}
      - {roll: 25, say: to find out who has been leaving the money}
      - {roll: 26, say: to hand the job on to anyone at all}
      - {roll: 31, say: to have one word struck from the city chronicle}
      - {roll: 32, say: to get the herd over the pass before the snow}
      - {roll: 33, say: 'to hear a dead friend''s last message, which a parrot has', themes: [bereavement]}
      - {roll: 34, say: 'to be thanked, once, in public'}
      - {roll: 35, say: to put back something stolen without being caught}
      - {roll: 36, say: to keep a daughter out of the schools}
      - {roll: 41, say: to move a boundary stone forty paces}
      - {roll: 42, say: to sleep one night without the dream}
      - {roll: 43, say: 'to meet the enemy of twenty years, face to face'}
      - {roll: 44, say: to sell up before the neighbours notice the cracks}
      - {roll: 45, say: to finish a dead master's work and take no credit}
      - {roll: 46, say: to learn to read without anyone finding out}
      - {roll: 51, say: to be somewhere else when the prophecy falls due}
      - {roll: 52, say: to buy back a name that was pawned}
      - {roll: 53, say: to get medicine through a closed gate, themes: [illness]}
      - {roll: 54, say: to prove that the empire never legally ended}
      - {roll: 55, say: to lose a fight convincingly}
      - {roll: 56, say: to see the sea}
      - {roll: 61, say: to find a home for something that is getting too big}
      - {roll: 62, say: to be let back into the guild}
      - {roll: 63, say: to learn which of two oaths to break}
      - {roll: 64, say: to keep an old parent from hearing the news}
      - {roll: 65, say: to make a rival say sorry}
      - {roll: 66, say: 'Two things, and can''t have both', reroll: 2}

  manners:
    title: Manners
    about: What you notice first.
    dice: d20
    rows:
      - counts the exits, moving their lips
      - answers the question before last
      - is dressed for a better year
      - eats as though the plate might be recalled
      - quotes the law, usually wrongly
      - apologises to furniture
      - has ink to the elbows and denies being able to write
      - stands on your left, because of something on your right
      - laughs a moment before the joke
      - calls everyone cousin, and keeps track
      - never steps on a shadow
      - wears the charms of six gods who hate each other
      - whispers, from years among the stacks
      - mends something all the time that you talk
      - tells you the price of whatever you are wearing
      - smells of thunderstorms
      - agrees warmly and does nothing
      - has a dog that does the judging
      - writes down your promises
      - is plainly listening to someone else as well

  followers:
    title: Followers
    about: A companion, with the cost that keeps them and the instinct that makes trouble.
    deck: yes
    rows:
      - >-
        {roll names-she}, a library porter who can carry anything. Cost: being read to. Instinct: to put things back
        where they belong.
      - >-
        {roll names-he}, expelled from the School of Embers. Cost: a chance to show what he can do. Instinct: to use
        more than is needed.
      - >-
        {roll names-she}, a drover who knows every green road. Cost: coin, counted out daily. Instinct: to take the
        short cut.
      - '{roll names-he}, an old legion-tomb robber. Cost: first pick of the finds. Instinct: to open it.'
      - >-
        {roll names-she}, a shield-bearer whose captain ran. Cost: seeing you stand your ground. Instinct: to refuse
        to retreat.
      - '{roll names-he}, a priest on the run from his god. Cost: a roof on holy days. Instinct: to deny everything.'
      - >-
        {roll names-she}, a poacher from the ducal woods. Cost: seeing the mighty made fools of. Instinct: to slip off
        alone.
      - >-
        {roll names-he}, a ballad-maker short of material. Cost: a deed worth a verse. Instinct: to tell everyone your
        business.
      - >-
        {roll names-she}, a barber and bonesetter. Cost: mercy for the beaten. Instinct: to stop for anyone who is
        hurt.
      - '{roll names-he}, fifth son of a first family. Cost: being asked for his opinion. Instinct: to pull rank.'
      - say: '{roll names-she}, a bargee with a boathook. Cost: a night''s carousing. Instinct: to answer an insult.'
        themes: [drink]
      - >-
        {roll names}, a bronze clerk dug out of a customs house. Cost: accurate accounts. Instinct: to declare
        everything at the gate.
      - '{roll names-he}, a kitchen boy who says that he is sixteen. Cost: a lesson in arms. Instinct: to copy you.'
      - '{roll names-she}, once an oracle, now never right. Cost: being trusted anyway. Instinct: to act on an omen.'
      - >-
        {roll names-he}, an interpreter of nine tongues. Cost: a word that he has not heard before. Instinct: to
        improve what you said.
      - '{roll names-she}, a spy whose city has stopped writing. Cost: a secret. Instinct: to keep something back.'

  bond-moments:
    title: Bond moments
    about: What passes between you and a companion when the day is done.
    deck: yes
    rows:
      - Your companion has mended your cloak in the night, badly. Do you mention it?
      - You are asked what you wanted to be, at ten. They go first.
      - There is one onion left. Each of you claims to have eaten.
      - They show you a letter that they have carried unopened for three years, and ask you to hold it.
      - You both know the same song, with different words. Theirs are filthy.
      - They ask what should be done with your body, and who should be told.
      - You wake to find that they have taken your watch as well as their own.
      - They confess that they nearly left, and name the night. What had you done?
      - They teach you a game from home, and lose at it with great dignity.
      - They want to know what the god said to you. You had not thought that they saw.
      - A scar itches in this weather. You get the true story, which is shorter than the usual one.
      - They do your voice, giving orders. It is very good.
      - They ask you to cut their hair, and sit with their back to your knife.
      - You pass the turning for their village. They say that it doesn't matter, twice.
      - They have been keeping count of who has saved whom. You are one behind.
      - They ask you to write their name, so that they can see what it looks like.
      - say: They set out a third bowl without thinking, and then have to tell you whose it was.
        themes: [bereavement]
      - You quarrel about the right way to lay a fire, and it is not about the fire.
      - They tell you what they were paid to do when you first met, and that they have sent the money back.
      - Neither of you can sleep. They know the stars by their farm names, and you by others.
      - They have bought you something at the last market, and have been waiting for you to be less annoying.
      - They ask whether you were frightened today. There is time to answer properly.
      - They describe the house that they will have. There is a room in it for you.
      - Something sets you both laughing, and it goes on until it hurts.

  stranger:
    title: A stranger
    about: A name, a calling, a manner and a want.
    rows:
      - '{roll names}, {roll people}. This is someone who {roll manners}, and who wants {roll wants}.'
