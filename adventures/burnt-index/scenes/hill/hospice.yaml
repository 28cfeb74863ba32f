scenes:
  hospice:
    title: The Hospice
    tags: [indoors, healing]
    say:
      - >-
        Twenty beds, and a smell of rosewater. Brother Cuddy is rolling bandages as if he were wringing their necks.
        The night book lies open on a stand, and in the end bed a young Bucket is fighting for each breath.
    again: Cuddy looks you over for holes.
    answers:
      hidden: Cuddy has cut a strip from his own black hem, and tied it where a widower would.
      useful: Any hurt can be treated here, however bad.
      lately: Cuddy has dressed two men from the fire. One of them is still here.
      charge: Cuddy, who has not been to bed since.
      next: The young Bucket would talk, if he could breathe.
    people:
      cuddy:
        name: Brother Cuddy
        pronoun: he
        also: [brother, priest, monk, doctor]
        toughness: weak
        harm: minor
        morale: yields
        look: A small, furious, red-eyed man. There is yellow fluff on his habit.
        talk:
          - say: >-
              "Yes, I said it should burn. I said it in front of two hundred people, and now it has, and I hope the
              gods are pleased with their joke. What was in the parcel is my business."
            about: [sermon, parcel, index, fire]
            remember: sus-cuddy
          - when: clue-blind
            say: >-
              "So you know. Six years I dosed those eyes. She never lit a lamp, so that room looked as empty as a shut
              shop, and I told her that one night somebody would walk in on her."
            about: [keeper, blind, eyes, bottles]
            remember: clue-dark
          - when: said-abed
            say: >-
              "I dressed the Captain's hand. Odd, for a man beating on a door. It's one small burn in the palm, with
              three lobes, and not a mark on his knuckles."
            about: [captain, brandreth, hand, burn]
            remember: clue-palm
        request: Press Cuddy about the parcel
        disposed: clue-blind or clue-shawl
        willing: cuddy.yielded
        lever: '"I have twenty beds to turn," he says. "People who want my secrets can take a corner."'
        meet:
          label: Help Cuddy turn the beds
          do: {advance: bench}
        convinced:
          - >-
            "A shawl. Yellow, because she could still just see yellow. I left it wrapped, so I never saw it on her,
            and nor did anyone. I asked her to marry me every year for thirty years, and she said that she was busy."
            He tears a bandage. "I was here all night, with old Gosse dying. I saw the glow, and I didn't let go of
            his hand."
          - remember: [clear-cuddy, clue-shawl, clue-blind]
        attacked: {run: outrage}
        defeated: {run: murder}
        actions:
          treat:
            label: Let Cuddy see to your hurts
            examples: [I ask Cuddy to heal me, I ask him to treat my wounds, I get my wounds dressed]
            when: hero.hurt and not cuddy.attacked
            do: ['He is not gentle, but he is very good.', recover: critical]
          accuse:
            label: Abandon tact, and accuse Cuddy to his face
            examples: [I accuse Cuddy, I tell the priest that he killed the Keeper, I say he started the fire]
            when: not clear-cuddy
            repeat: yes
            do:
              choose:
                ask: If you are wrong, it will get about.
                options:
                  hold: Think better of it
                  speak:
                    label: Say it anyway
                    do:
                      - >-
                        He hits you with a bedpan, and then sits down on the floor and howls. Nineteen patients tell
                        you where he was that night.
                      - remember: clear-cuddy
                      - run: wrong-to-their-face
      hoseman:
        name: the young Bucket
        pronoun: he
        also: [bucket, hoseman, patient, young man, fireman]
        toughness: weak
        harm: minor
        morale: yields
        tags: [bucket, helpless]
        look: It was his first fire, and he breathed it. Steam and a propped back would ease him.
        talk:
          - when: not hoseman.mended
            say: >-
              He tries to tell you something, and it turns into coughing. Somebody would have to ease his chest first.
        request: Press the young Bucket to speak up
        never: >-
          {if hoseman.mended: He is asleep at last, and you have had what he knows. | He hasn't the breath. You would
          have to tend him first.}
        mended:
          - >-
            You prop him over a kettle until the whistling stops. "We were so quick," he says proudly. "All dressed
            and sat on the engine from eleven, for the drill. And the Captain came in with his boots wet and said,
            now, lads."
          - remember: clue-horses
        attacked: {run: outrage}
        defeated: {run: murder}
    things:
      night-book:
        name: the night book
        also: [book, stand, beds, bandages]
        look: >-
          Who died, when, and who was with them. The writing is a doctor's, and finding any one night will take some
          searching.
        reveals:
          - say: >-
              "Gosse, sinking, eight o'clock. Gosse, died, ten past four." Cuddy has initialled every quarter hour
              between, and so has the night sister.
            remember: clear-cuddy
    costs:
      - say: A woman in the third bed takes you for her son, and it is some time before you can get your hand back.
        once: yes
        advance: bench
      - say: Cuddy goes through your pack for anything that his patients could use.
        lose: supplies
    hard:
      - when: not scene.fight
        once: yes
        say: You are handed a basin, and told to hold it. It is some time before anyone comes back.
        advance: bench
    exits:
      hill:
        label: Go up Candle Hill
        also: [hill, candle hill, tower, back, out, outside]
      school:
        label: Go to the Green School
        also: [school, green school, zabine, magister]
      shrine:
        label: Go to Mislay's shrine
        also: [shrine, mislay, temple]
      steps:
        label: Go to the Library steps
        also: [library, steps, index room, bindery, lodging, cistern]
      quay:
        label: Go to Assize Quay
        also: [quay, assize, harbour, cell, dead-house, rolls, barge, court]
      market:
        label: Go to Rag Market
        also: [market, rag market, engine house, stable, inn]
