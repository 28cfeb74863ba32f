# The adventure of the frozen saves beside it. Like them, it is never edited.
title: The Inn
improvised: yes
counters: {coins: 3}
shown: {coins: Pennies}
money: coins
opening: {join: tam}
endings: {home: {survives: yes}}
followers:
  tam:
    name: Tam
    pronoun: he
    joins: story
    topics:
      pipes: {about: [your pipes], say: '"My father''s."', again: '"Still my father''s."', anywhere: yes}
scenes:
  taproom:
    title: The Taproom
    say: A low room.
    people:
      host:
        pronoun: she
        topics:
          cellar: {about: [the cellar], say: '"It floods."', again: '"As I said."'}
          flood: {about: [the flood], after: cellar, say: '"My husband dug too deep."'}
    things:
      box: {tags: [shut], holds: {spoon: Horn.}}
    items:
      red-tin: {name: the red tin, look: Tea.}
      blue-tin: {name: the blue tin, look: Nails.}
    actions:
      toast:
        label: Raise a toast
        do:
          choose:
            ask: To whom?
            options:
              king: {label: The king, do: Nobody drinks.}
              house: {label: The house, do: Everybody drinks.}
      retire: {label: Retire, do: {ending: home}}
    exits: [yard]
  yard:
    title: The Yard
    say: Cobbles.
    enter:
      when: stable.visited
      once: yes
      do:
        choose:
          ask: A goose bars the way.
          options:
            shoo: {label: Shoo it, do: It goes.}
            dodge: {label: Dodge it, do: It hisses.}
    exits: [taproom, stable]
  stable:
    title: The Stable
    say: Straw.
    exits: [yard]
