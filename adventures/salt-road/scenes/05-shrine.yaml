scenes:
  shrine:
    title: The Shrine of the Tide
    also: [lighthouse, chapel, shrine, temple, tower, sanctuary]
    tags: [indoors, healing]
    say:
      - >-
        At dusk you reach a lighthouse with no coast. Inside are cots, a cistern, and an altar to a tide that has not
        come in for nine hundred years. An old woman in a librarian's grey looks at what you are carrying.
      - '"Four hundred and twelve," she says. "I used to dust her. I am Sister Anhe, and you had better sit down."'
    enter:
      - once: yes
        do: {advance: white}
      - once: yes
        when: wren.ally and wren.loyalty < 3 and not wren.paid
        say: 'Tip: Paying a follower''s cost earns Loyalty, once between rests. Try "I give Wren her half".'
    events:
      resting:
        when: anhe.talked or anhe.convinced or altar.seen or cistern.seen
        do: 'Tip: /rest spends a supply to heal, and lets you pay a follower again. Each Threat advances while you
          sleep.'
    answers:
      hidden: Sister Anhe did not retire from the library. She was put out, for talking to the stock.
    people:
      anhe:
        name: Sister Anhe
        pronoun: she
        also: [sister, nun, librarian, old woman, priestess, hermit, old lady, keeper, lighthouse keeper]
        toughness: weak
        harm: minor
        morale: yields
        tags: [helpless]
        look: Eighty, with ink still in the creases of her fingers. She has laid a place at the table for the jar.
        talk:
          - say: >-
              "It's a spring. A little god, a child as they go. Hang her in the well with the seal on, and she'll sweat
              water for ever, awake, in the dark. That is what Tamarisk paid for, and they will die without it."
            remember: knows-knock
            topic: spring
            label: what is in the jar
            about: [the jar, the spring, the knocking, who is she, who is in the jar,
              what happens if I hang it in the well, what do you mean her, why do you call it her,
              what is four hundred and twelve, what am I carrying, is it alive, is there a child inside,
              does it hurt her, will she suffer, does she feel pain, how old is she, is she a god,
              why does it knock, is she awake, how does it work, is she a prisoner, what exactly is in this jar]
            again: '"A child, in the dark, for ever. And a town that lives."'
          - say: >-
              "Break the jar and she goes free, and it rains for one night. If every pot in town were out, that
              might be enough to walk them all to the hills. They'd lose everything but their lives."
            remember: knows-rain
            topic: rain
            label: breaking the jar
            about: [what if I break it, can she be freed, can she be set free, can I let her out, what if I open it,
              the rain, what happens if it smashes, would she die, where would she go, how much rain,
              would that be enough, what if I release her, what if I take off the seal, what would happen to the town,
              what happens if I break the seal]
            again: >-
              "One night's rain. Have the pots out first."
          - say: >-
              "Before the jars, people simply asked. You called a spring by her name, and she told you what she wanted.
              It was never money, so the practice died out."
            remember: knows-keeper
            topic: asking
            label: another way
            about: [is there another way, what did people do before the jars, can we save both, a third way,
              could she choose to stay, is there no alternative, any other options, there must be a better way,
              does she have to be sealed, is there a compromise, can I talk to her, can I just ask her,
              how do I save them both, is there a way to give the town water without keeping her a prisoner,
              can the town have water and she go free, without imprisoning her,
              is there no other way than hanging her in the dark, whether there is another way,
              is there any way to save Tamarisk without keeping her locked up]
            again: '"Call her by name, and ask. Then be ready for the answer."'
          - when: not anhe.convinced
            say: '"There are dead men on the last flats. I have something for them, if you can persuade me to part
              with it."'
            topic: dead
            label: the last flats
            about: [the dead, the dead men, the flats, what dangers lie ahead, the sailors,
              what lies between here and tamarisk, what do you have for them, how do we get past the dead,
              are they dangerous, what should we watch out for, ghosts]
            again: '"I have something for them. You have only to ask properly."'
        request: Persuade Sister Anhe to help you past the dead
        disposed: knows-knock
        lever: '"You have carried her all day," she says. "Say good evening to her, where I can hear it."'
        meet:
          label: Say good evening to the jar
          do:
            - You feel a fool. Then it knocks, once.
            - remember: knows-knock
          examples: [good evening jar, I say good evening to the jar, I wish the spring good evening, I greet the jar,
            hello little one, I say hello to the spring, good evening little one, I bow to the jar]
        convinced:
          - >-
            She takes a shell from the altar and hangs it round your neck. "Blow it when the dead come.
            {if knows-name: And use her name, now that you have it. She has gone a long while without. | And the names
            are cut over the niches, in the vault under the bridge. I was never allowed to read them.}"
          - gain: conch
          - when: cracks
            say: While she talks she goes over the jar with wax and a hot spoon, until it is whole.
            set: {cracks: 0}
        trouble:
          - label: bereft
            say: Her eyes keep going back to the bare place on the altar.
            remedy: {label: Leave an offering where the shell lay, do: {run: gm-pay-up}}
        offers:
          - say: She sees to your hurts with hands like dry paper, and tells you that you are making a fuss.
            recover: major
        attacked:
          - '"Oh, really," she says.'
          - when: wren.joined
            loyalty: {wren: -3}
        details:
          robe:
            also: [grey, habit, gown, clothes]
            look: Library grey, with a darker patch where the badge was.
          fingers:
            also: [hands, ink]
            pronoun: they
            look: Eleven years out of the library, and it still hasn't washed off.
        topics:
          name: '"Anhe. The Sister is a courtesy. There is nobody else in the order."'
          work:
            about: [do you live here alone, how long have you lived here, are you a nun, what do you do all day]
            say: '"I keep the light, and I post the tides. Before that I was Under-Keeper of Vessels for forty years."'
          health: '"I am eighty. It is not a thing that one recovers from."'
          here: '"The Shrine of the Tide. The faithful hold that it has only gone out."'
          next: >-
            "Sit, eat, and listen to me. Then the bridge{if not knows-name: , and there is a stair beside it that you
            ought to go down}."
          library:
            label: the library
            about: [why did you leave, verrin, were you a librarian, you used to dust her, how do you know the jar,
              your past, keeper of vessels, why did you quit, were you sacked, why were you thrown out,
              did you work at the library, how did you end up here, how did you know the number, why did you dust her,
              have you seen it before]
            say: >-
              "I was put out for talking to the stock. It was not the talking that they minded. I had begun to minute
              the replies."
          replies:
            label: the jars' replies
            about: [what did they say, the replies, the minutes, what do the jars want, what did she tell you,
              did they answer, did she ever speak to you, what was she like, does she remember you,
              what did the jars say, what did the stock say, what the jars said]
            say: '"Mostly they asked if anyone was there. Four hundred and twelve asked if I would be coming tomorrow."'
            after: library
          called:
            label: the spring's name
            about: [what is her name, what is she called, how do I find her name, where are the names,
              do you know her name, does she have a name, what should I call her, who would know her name,
              where is it written]
            say: >-
              "We were given only the numbers. It would be on the ship's manifest, or over her niche, in the vault under
              the bridge."
            when: not knows-name
          issel:
            label: Issel
            about: [issel, her name is issel, I know her name, I found her name, the spring's name]
            say: >-
              She takes hold of the table. "Forty years," she says. "Issel. Yes, she would be. Say it gently; it was
              last used to catch her."
            evidence: knows-name
            again: '"Issel," she says, for the pleasure of it.'
          advice:
            label: the right thing to do
            about: [what would you do, what is the right thing, should I free her, should I hang her in the well,
              is it wrong, what do you think I should do, which would you choose, is it cruel,
              one child or four hundred, is it worth it, how do I decide, what she would do,
              what would you do in my place, what would you do if you were me, that's horrible]
            say: >-
              "I dusted her for forty years and never lifted a finger. You are asking a coward. But I should want her to
              be asked."
            after: [spring, rain, asking]
          well:
            label: the choice at the well
            remember: [knows-knock, knows-rain, knows-keeper]
            about: [what should I do with Issel when we reach the well, what do I do at the well, what are my choices,
              what happens when we get to the well, what do I do with her when we arrive,
              what should I do with the jar]
            say: >-
              "Three things can be done. Hang her up sealed, and they drink for ever. Break the jar, and they have one
              night's rain. Or call her by name, and ask. I know which I should like to hear about."
          shelter:
            label: keeping off the White
            about: [how can we keep the White away from her, how do we stop the White, can we hide from the storm,
              how do I protect her from the storm, can the White be turned, how do we outrun it,
              how do we get through the White alive, how do we survive the storm, will it catch us,
              are we safe from the storm, how do we cross the White]
            say: >-
              "You cannot hide water from it. Don't dawdle, and keep to the iron posts. It has a steersman, who can be
              talked to."
          come:
            label: travelling together
            secret: yes
            about: [come with us, come with us to Tamarisk, will you come along, join us, travel with us,
              she would like you to come, would you be her keeper, why not come too]
            say: >-
              "Twenty miles, on these? You would have two things to carry." She straightens the jar's cushion. "Tell
              her that I asked after her. Tell her tomorrow."
          wants:
            label: a spring's wishes
            about: [what would she want, what do springs want, what is the price, would she stay,
              what did they ask for, what would she ask for, what does she need, would she agree, is she lonely,
              what would make her want to stay, how do I persuade her to stay, why would she stay,
              what a spring might want]
            say: '"Company, as a rule. It sounds so little, until you reckon it up in evenings."'
            when: knows-knock
          cracks:
            label: mending the jar
            about: [the crack, can you mend it, what if it cracks, how do I fix the jar, is it fragile,
              can you repair it, it is leaking, how much can it take, do you have any wax]
            say: '"Wax and rag. She will stand two cracks, and never a third."'
          sea:
            label: the sea
            about: [where did the sea go, the empire, the emperor, who made the jars, the mages, how were they caught,
              who put her in there, why was she sealed up, who did this to her, why was the sea taken,
              how did she get in the jar, how long has she been in there]
            say: >-
              "They went to each spring and called her by name, nicely. It took eleven years. The road saved four days."
          vault:
            label: the vault
            about: [the other jars, how many jars are there, what is under the bridge, the stair, the niches, the warden,
              are there more like her, where are the rest, what is down the stair, how do I get past the warden,
              can the others be freed, the deeps, how do I get down to the Deeps, how do I get into the vault,
              where is the vault, how do I get under the Deeps]
            say: >-
              "The rest of the sea is under the Deeps, down the stair beside the bridge. There is a warden. He is very
              conscientious, and nobody has ever told him that he may go."
          bridge:
            label: the bridge
            about: [the road ahead, the guards, how do we cross the Deeps, how far to tamarisk, the sergeant, how do we cross,
              is it guarded, what comes after this, what lies ahead, how do we get across the bridge,
              how do we get over the bridge, how do we get past the guards]
            say: >-
              "You will be at the bridge by morning. Two Company men keep it. They generally come to me for a gossip, and
              this week they have not had the legs."
          white:
            label: the White
            about: [the storm, the weather, the wind, what is the white, when will it hit]
            say: >-
              "It is the shape that the sea left. I don't think that it is wicked. Nor is a hole."
          company:
            label: the Company
            about: [salt company, the riders, the pans, the rakers, we are being chased, will they come here,
              will you give us away, can you hide us]
            say: >-
              "They call once a quarter to ask if I have seen anybody. I tell them about the catalogue until they
              leave."
          town:
            label: Tamarisk
            about: [tamarisk, the town, why did the well fail, the drought, the reeve, do they know,
              does the town know what they bought, what happened to their spring]
            say: >-
              "They had a free spring, and an old man who sat with her. He died last autumn, and nobody thought that it
              was a job."
          wren:
            label: Wren
            about: [wren, my guide, do you know her, did you hide her, the bird on the cot, the tally marks,
              have you two met, has she stayed here, who scratched the bird]
            say: '"Is that her name? I took care not to ask. She has filled out."'
          altar:
            label: the altar
            about: [the tide, the shells, the tide times, the carving, will the tide come back, your faith,
              who do you worship, why chalk the tides, do you believe the sea will return, do you pray]
            say: >-
              "High water is at ten past nine. I don't say that it will be. I say that it is due."
          lamp:
            label: the lamp
            about: [the light, why light the lamp, can you put the lamp out, the lighthouse, ships, why a lighthouse,
              won't they see the light, who is it lit for]
            say: '"It is lit every night, pursuit or no pursuit. There are sailors out there."'
          rest:
            label: a bed for the night
            about: [can we sleep here, the cots, may we spend the night, is it safe here, we need a bed,
              can we stay the night]
            say: >-
              "Take any cot. The weather and the Company will keep coming while you sleep, but you know your own legs."
          conch:
            label: the conch
            about: [conch, the shell you gave me, how do I use it, what does it do, when do I blow it]
            say: >-
              "It called the ships in. One long note, when you see them. They only want to be told that they are home."
            evidence: conch
          sailors:
            label: the dead
            about: [the dead men, the flats, the sailors, what dangers lie ahead, who are the dead,
              how do we get past the dead, who is the tall one, what should we watch out for, ghosts]
            say: '"Blow the shell, and be civil to the tall one. He only wants to know where it went."'
            when: anhe.convinced
          crake:
            label: Bailiff Crake
            about: [crake, the bailiff, has crake been here, how do I deal with crake, how do we get past the bailiff,
              does he have a weakness, is there a way to get Crake off our backs, how do we get rid of Crake,
              how do we stop Crake]
            say: >-
              "He wipes his feet. He asked me once if I had a book with a tree in it. I should ask him what he wants,
              before you hit him."
          steersman:
            label: the steersman
            after: [shelter, sailors]
            about: [the steersman, who is the steersman, the helmsman, what do I tell the helmsman,
              how do I talk to him, what does the steersman want]
            say: >-
              "A tall man with an oar. He will ask you where the sea went. It is in jars, under the Deeps, and he will
              believe you sooner if you have been to look."
          posts:
            label: the iron posts
            after: shelter
            about: [what iron posts, where are the posts, how do I follow the posts, how far apart are the posts]
            say: >-
              "They go in a line over the last flats. There are directions on top, if you can reach. Nobody ever reads
              the directions."
          warden:
            label: dismissing the warden
            after: vault
            about: [how do I tell him he may go, how do I dismiss the warden, what do I say to the warden,
              what are the words]
            say: >-
              "There was a form of words. It is in any history of the army. Stand in front of him and think; it may
              come back to you."
          old-man:
            label: the old man at Tamarisk
            after: town
            about: [what old man, who was the old man, why did he sit with her, why did their spring leave, what job]
            say: >-
              "Perrin. He went down every evening and told her the news. When he stopped coming she waited until
              midwinter, which I think was handsome."
          tomorrow:
            label: the next day
            after: replies
            secret: yes
            about: [did you come the next day, did you come back, did you go back to her, what did you tell her,
              did you come tomorrow, whether she came]
            say: >-
              "I said that I would," says Anhe. "The committee sat that afternoon."
          water:
            label: food and water
            about: [food, water, the cistern, have you anything to eat, can I fill my waterskin,
              can you spare supplies, may we take some water from your cistern, may I have a drink]
            say: >-
              "There is barley on the table. Fill one skin at the cistern, and do not tell me how far it has gone
              down."
          legs:
            label: the guards' legs
            after: bridge
            secret: yes
            about: [why haven't they had the legs, what is wrong with the guards, are the guards ill,
              why have they not come, what's wrong with the two men, are the two men sick, are they sick]
            say: >-
              "I could not say. But I have not seen their water cart go by, and I should take them a drink."
          bailiff:
            label: Crake's wishes
            after: crake
            secret: yes
            about: [what does he want, what does Crake want, why a tree, did you have a book with a tree]
            say: >-
              "To be let off, I think. I found him a plate of an elm. He asked which way up it went."
          road:
            label: the emperor's road
            after: sea
            secret: yes
            about: [why did they want a road, what road, all that for a road, where did the road go]
            say: >-
              "The emperor was a poor sailor. You have been walking on it all day."
          catalogue:
            label: the catalogue
            secret: yes
            about: [the catalogue, tell me about the catalogue, your system, how were they shelved]
            say: >-
              She draws breath, and then looks at the jar. "No," she says. "You have only the one night."
          message:
            label: her message
            after: come
            secret: yes
            about: [I'll tell her, I will tell her tomorrow, I'll pass it on, why tomorrow]
            say: >-
              "Tomorrow, mind. It is the day that she asked about."
        defaults:
          ask:
            - '"I have nothing on {said.topic}," says Anhe. "It is a gap in the collection."'
            - '"I could not tell you about {said.topic}, and I do not guess," says Anhe.'
            - Anhe looks at you over spectacles that she no longer has. "No. I never read up on {said.topic}."
          tell:
            - '"I shall make a note," says Anhe, and visibly does, behind her eyes.'
            - '"Mm," says Anhe, and files it.'
          show: Anhe turns it over, looking for the shelf mark, and gives it back.
          accuse: '"I have been accused by a full committee," says Anhe. "You will have to do better."'
          refuse: '"No, dear," says Anhe.'
          greet: >-
            {if anhe.offended: "Good evening," says Anhe, to the jar. | "Good evening," says Anhe. "There, that was not
            difficult."}
          thank: '"You were nicely brought up, at some point," says Anhe.'
          praise: '"Nonsense," says Anhe, and goes pink.'
          apologise: '"Withdrawn, then," says Anhe. "We shall say no more."'
          insult: '"Not in front of the child," says Anhe.'
          threaten: '"I am eighty," says Anhe. "You would have to be quick."'
          promise: >-
            "Don't tell me," says Anhe. "Tell her."
          farewell: '"Carry her upright," says Anhe. "She gets giddy."'
        requests: [will you help us, help us past the dead, please give me what you have for the dead,
          can I have the conch, I ask for her help, we need your help, give me something against the dead,
          may I take the shell, can you protect us from the dead, lend us the conch, please part with it,
          is there anything you can give us, please we need it]
    things:
      altar:
        name: the altar
        also: [coral, block of coral]
        look: A block of coral, heaped with shells. Someone chalks the times of the tides on it every day, in case.
        reveals:
          - say: >-
              Under the shells is an older carving. A woman sits on the kerb of a well, talking, and a child leans
              out of
              the water to listen. There is no jar in the picture.
            remember: knows-keeper
        tags: [stone]
        details:
          tides:
            also: [chalk, times, tide times, tide table]
            pronoun: they
            look: High water 9.10, low water 3.25. Yesterday's have been rubbed out without comment.
            name: the tide times
          carving:
            also: [picture, kerb, well, child]
            tags: [stone]
            look: The woman has taken off her shoes. She has been there some time.
            when: altar.revealed
          offerings:
            also: [shells, cockles, seashells]
            pronoun: they
            look: >-
              Cockles, mostly, carried in from miles around. {if not anhe.convinced: One big conch has been handled more
              than the rest.}
            verbs:
              take:
                label: Reach for the shells
                secret: yes
                say: >-
                  They are counted. If you want one, it is Sister Anhe that you must persuade.
              smell: Nothing, and then at the very back of it, weed.
          big-shell:
            name: the big conch
            also: [conch]
            when: not anhe.convinced
            look: Pink, with a mouthpiece. It is the only thing on the altar that has been used.
            verbs:
              'take, blow':
                label: Reach for the big conch
                secret: yes
                say: >-
                  "That is not a loan copy," says Sister Anhe. You would have to persuade her.
        hard:
          - for: searching
            once: yes
            say: >-
              You turn over a few shells. Each has a name inside, and the day that its owner set out over the flats.
              They were to be called for on the way back.
            run: gm-wear-down
      cots:
        name: the cots
        also: [cot, bed, beds, blankets]
        look: Six cots under the lamp stair, all made up. One has a bird scratched on its frame, and nine tally marks.
        pronoun: they
        tags: [seat]
        details:
          bird:
            also: [scratches, tally, tally marks, frame]
            look: Small and round, with its tail up. The ninth mark is cut much deeper than the rest.
      cistern:
        name: the cistern
        also: [water, tank, dew]
        look: Dew, gathered off the lamp glass a spoonful at a time. There is about a foot of it.
        actions:
          draw:
            label: Fill a skin at the cistern
            examples: [I fill my waterskin, I take some water, I draw water from the cistern, I refill my skin,
              I top up our water, I fill my canteen, I dip my flask in the cistern, I stock up on water]
            do: [It is a week of her dew. You take it., gain: supplies]
        tags: [stone, water]
        verbs:
          drink:
            label: Drink from the cistern
            secret: yes
            say: >-
              One spoonful, cold. It tastes of glass.
    costs:
      - say: The lamp is lit at dark, as it is every night. It shows anyone on the salt where you must be.
        once: yes
        advance: riders
        for: [searching, talking, risking, fighting, casting]
      - say: It is late before you are done, and the shutters have begun to rattle.
        advance: white
        for: [searching, talking, risking, fighting, casting, healing]
      - say: In the quiet you can hear the jar humming to itself, a skipping song.
        once: yes
        shock: minor
        for: [searching, talking, risking, healing]
    exits:
      bridge:
        label: Go on to the bridge
        also: [east, onward, road, out, outside, night]
    details:
      lamp:
        also: [light, lamp glass, lantern, beacon]
        tags: [distant]
        look: At the top of the stair, polished daily. No ship has been lost here in nine hundred years.
      stair:
        also: [stairs, lamp stair, steps]
        tags: [stone]
        look: Ninety steps, with a cloth on every tenth, where she stops to dust and breathe.
        verbs:
          climb:
            label: Climb to the lamp
            secret: yes
            about: [I climb to the top of the lighthouse, I go up to the lamp, I go upstairs, I climb the tower,
              I look out from the top]
            say: >-
              From the top you can see the bridge to the east, and a wall of white to the south. Westward there are
              small fires.
      table:
        also: [place, supper, bowl, spoon]
        look: Laid for everyone. The jar's place has a cushion.
        verbs:
          sit:
            label: Sit at the table
            secret: yes
            say: You sit. It is the first thing all day that hasn't been hot.
          eat:
            label: Eat supper
            secret: yes
            say: >-
              Barley, and not much. She watches every spoonful down.
      shutters:
        also: [shutter, window, windows]
        pronoun: they
        look: Barred on the south side, and scoured as thin as card.
      cushion:
        look: It has a round dent in it already. She has been practising with a turnip.
        verbs:
          furnish:
            label: Set the jar on its cushion
            secret: yes
            about: [I put the jar on the cushion, I set the jar on the table, I put the jar in its place]
            say: It fits. The jar turns a little, to face the room, and stays there until you are ready to go.
    verbs:
      listen:
        label: Listen
        secret: yes
        say: >-
          Dew, dripping into the cistern. You could count to twenty between drops.
      smell: Lamp oil, wax and clean blankets.
      pray: You ask for the tide to come in. It is what the place is for.
      sit:
        label: Sit down
        secret: yes
        say: You sit. It is the first thing all day that hasn't been hot.
    hard:
      - for: searching
        say: You put something back in the wrong place, and it takes an hour to learn the system.
        advance: white
      - for: searching
        say: You find a drawer of children's shoes, left as offerings, and wish that you hadn't.
        once: yes
        shock: minor
      - for: talking
        say: You have said something inexact, and are corrected until the candle is an inch shorter.
        advance: white
      - for: talking
        say: You hear how it sounds, said aloud in front of the jar.
        disadvantage: hero
      - for: risking
        say: You miss a step in the dusk, and meet the next several.
        harm: minor
      - for: risking
        say: A shutter bangs open, and lays a bar of light across five miles of salt.
        advance: riders
    figurative: [coast, card, paper, creases]

items:
  conch:
    name: the conch
    also: [shell, horn]
    keep: yes
    look: Pink, and worn thin by thumbs. Held to the ear, it is the only sea for a thousand miles.
    verbs:
      listen: There it is, going in and out. The jar leans toward it.
      'blow, sound':
        when: not flats.here
        say: >-
          {if vault.here and warden.here: You give it the ghost of a breath, and the warden's finger doesn't pause. It
          calls sailors home, and he was a soldier. | You give it the ghost of a breath, and the salt stirs for yards
          around. Better kept for the dead sailors on the flats.}
