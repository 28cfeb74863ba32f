scenes:
  hill:
    title: Candle Hill
    tags: [outdoors, town]
    say:
      - >-
        The gods and the schools share the high ground. The Green School has a flame carved over its door, the hospice
        has a sermon nailed to it, and Mislay's shrine is somewhere behind the bins. Over them all stands the bell
        tower. A pupil in green is coming up the street, carrying something carefully under her apron.
    again: The bell tower's shadow has moved on a house.
    enter: {run: candle-burns}
    answers:
      hidden: Of all the chimneys on the hill, only the Green School's is cold.
      useful: >-
        The tower sees the whole city, the hospice sees everyone who is hurt, and Mislay gets whatever is dropped.
      lately: That pupil has made the same journey every morning for a long time. There is a line of little scorches.
      beware: The gods up here are small, and have time on their hands.
    people:
      pupil:
        name: the pupil
        pronoun: she
        also: [girl, student, apprentice, apron]
        toughness: weak
        harm: minor
        morale: flees
        look: Fifteen, and smoking slightly at the waist.
        reveals:
          - say: >-
              It is a live coal in a mug. She fetches one every day, by the scorches, so that her mistress can seem to
              light the schoolroom fire. Zabine could not have lit that one.
            remember: clear-zabine
        talk:
          - say: >-
              "The Magister could burn this whole city if she liked," she says. "She told the Keeper so, that very
              morning. Excuse me, I'm in rather a hurry."
            remember: sus-zabine
        request: Get the pupil to explain the smoke
        lever: >-
          "You'd have to hold it," she says, with tears in her eyes. "Just for a minute."
        meet:
          label: Take it from her
          do: ['It is a mug with a live coal in it, and no handle.', harm: minor]
        convinced:
          - >-
            "She hasn't raised a spark for two years. We all know, and she doesn't know we know. Please don't let them
            laugh at her."
          - remember: clear-zabine
        attacked: {run: outrage}
        defeated: {run: murder}
    things:
      sermon:
        name: the sermon
        also: [notice, nail, bins, carving, flame]
        look:
          - >-
            "That Index eats those who serve it. I would see every drawer in ashes, if it sent one old woman home to
            her bed." It is signed Cuddy, and is a week old.
          - remember: sus-cuddy
        reveals:
          - say: >-
              It doesn't read like a threat. Under the last line he has written a woman's first name, and scratched it
              out.
            remember: sus-cuddy
    costs:
      - say: A procession of some god or other closes the street for an hour.
        advance: bench
      - say: A minor god of doorsteps takes against you.
        disadvantage: hero
    hard:
      - when: not scene.fight
        once: yes
        say: A god whom you have never heard of answers your question, at length, wrongly.
        advance: bench
    exits:
      school:
        label: Go to the Green School
        also: [school, green school, zabine, magister]
      hospice:
        label: Go to the hospice
        also: [hospice, hospital, cuddy, infirmary]
      shrine:
        label: Go to Mislay's shrine
        also: [shrine, mislay, temple]
      tower:
        label: Climb the bell tower
        also: [tower, bell tower, belfry]
      steps:
        label: Go to the Library steps
        also: [library, steps, index room, bindery, lodging, cistern]
      quay:
        label: Go to Assize Quay
        also: [quay, assize, harbour, cell, dead-house, rolls, barge, court]
      market:
        label: Go to Rag Market
        also: [market, rag market, engine house, stable, inn]
