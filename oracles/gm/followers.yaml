# What followers do unbidden, with no roll, and what befalls anyone who rolls for the hero.
tables:
  gm-initiative-soft:
    title: your follower
    gm: soft
    weight: 2
    when: follower
    rows:
      - when: not (scene.fight or scene.people)
        say: '{follower} has got tired of waiting, and is poking at something that you would have left alone.'
        signal:
          name: "{follower}'s meddling"
          at: follower
          answers: [danger, defend, persuade]
          lands:
            say: There is a snap, and a yelp.
            hurt: {follower: minor}
      - when: not scene.fight and follower.neglect >= 2 and follower.loyalty
        say: '{follower} brings up the matter of {follower.cost}, lightly, as if it were a joke.'
        signal:
          name: "{follower}'s grievance"
          from: follower
          answers: [persuade, danger, insight]
          lands:
            say: It wasn't a joke.
            loyalty: {follower: '-1'}
      - when: not scene.fight and hero.supplies < 2
        once: yes
        say: '{follower} digs to the bottom of {follower.their} own bag, and hands over what was being saved.'
        gain: supplies
      - when: not scene.fight
        say: '{follower} moves up beside you, ready for whatever you try next.'
        advantage: hero
      - when: scene.fight and follower.loyalty >= 2
        say: Without being asked, {follower} darts out and draws {foe} half round.
        expose: foe

  gm-initiative-hard:
    title: your follower's own idea
    gm: hard
    when: follower and not target.follower
    rows:
      - for: risking
        when: not (scene.fight or roll.will or roll.wits)
        say: '{follower} tries to save it for you, too late, and is hurt for {follower.their} pains.'
        hurt: {follower: minor}
      - for: [risking, fighting, casting, healing]
        when: not (scene.fight or roll.will)
        say: '{follower} digs through your pack for something that might help, and spills the food.'
        lose: supplies
      - for: [risking, fighting, casting, healing]
        when: not scene.fight and follower.loyalty < 2
        say: >-
          {follower} insists on trying {follower.their} own idea, which fails more slowly than yours. The time goes to
          {threat}.
        advance: threat
      - for: [searching, talking]
        when: not scene.fight
        say: '{follower} puts in a helpful word at just the wrong moment, and you lose your thread.'
        disadvantage: hero
      - when: scene.fight and foe.reach
        say: '{follower} sees you in trouble and rushes {foe}, with no plan at all. Both come out of it the worse.'
        hurt: {follower: foe, foe: minor}
      - when: scene.fight
        say: '{follower} tries to help, and ends up exactly where you needed to be.'
        disadvantage: hero

  gm-initiative-cost:
    title: your follower's help
    gm: cost
    when: follower and not target.follower
    rows:
      - for: risking
        when: roll.force
        say: It is about to go wrong, but {follower} gets a hand to it, and the hand suffers.
        hurt: {follower: minor}
      - when: scene.fight and foe.reach and follower.loyalty >= 2 and not follower.hurt
        say: '{foe} has you cold, and then {follower} is in the way.'
        hurt: {follower: foe}
      - say: '{follower} covers for your one mistake, and is left flustered and out of place.'
        disadvantage: follower

  gm-ally-hard:
    title: their attempt
    gm: hard
    actor: ally
    rows:
      - when: actor.follower
        weight: 4
        say: '{foe} sees {actor} coming, and strikes first.'
        hurt: {actor: foe}
      - when: actor.follower
        weight: 4
        say: '{actor} hesitates at the worst point, in full reach of {foe}.'
        hurt: {actor: foe}
      - for: risking
        when: actor.follower and not (scene.fight or roll.will or roll.wits)
        weight: 2
        say: '{actor} is doing well, and looks round to tell you so.'
        hurt: {actor: major}
      - for: [risking, fighting, casting, healing]
        when: actor.size >= 2 and not actor.hurt and (scene.fight or roll.magic or roll.danger and not (roll.will or roll.wits))
        weight: 2
        say: '{actor} comes out of it holding one arm with the other.'
        hurt: {actor: minor}
      - say: '{actor} fails, with you watching, and takes it badly.'
        disadvantage: actor
      - when: not scene.fight
        say: "{actor} won't admit that it can't be done, and wastes the time that you needed against {threat}."
        advance: threat
      - when: actor.neglect >= 2
        say: '{actor} had said that it was a bad idea, and now has proof.'
        loyalty: {actor: '-1'}
      - for: [risking, fighting, casting, healing]
        when: not scene.fight
        say: '{actor} borrows from your pack for the job, and ruins what was borrowed.'
        lose: supplies
      - when: foe.unaware
        weight: 12
        say: '{actor} blunders, and {foe} looks straight at you both.'
        unmark: {foes: unaware}
      - say: You sent {actor} to do that, and you have to watch how it goes.
        shock: minor

  gm-ally-cost:
    title: their effort
    gm: cost
    actor: ally
    rows:
      - when: actor.follower
        weight: 4
        say: '{actor} manages it, but not before {foe} has landed a blow.'
        hurt: {actor: foe}
      - for: [risking, fighting, casting, healing]
        when: actor.size >= 2 and not actor.hurt and (roll.fight or roll.danger and not (roll.will or roll.wits))
        weight: 2
        say: '{actor} does it, and tries to hide where it hurts.'
        hurt: {actor: minor}
      - weight: 2
        say: It takes everything that {actor} has, for now.
        disadvantage: actor
      - for: [risking, fighting, casting, healing]
        when: not scene.fight
        say: '{actor} does it, with the help of rather a lot from your pack.'
        lose: supplies
      - when: foe.reach and actor.follower
        say: '{actor} does it so well that {foe} forgets about you.'
        signal:
          name: the attack on {actor}
          from: foe
          at: actor
          answers: [defend, danger, melee, ranged, magic]
          lands: {hurt: {follower: foe}}
      - say: '{actor} needs you to step in at the end, and it puts you off your own stride.'
        run: gm-wear-down

  gm-helping-costs:
    title: lending a hand
    rows:
      - when: actor.follower
        weight: 3
        say: '{actor} makes the opening for you by standing where {foe} can hit {actor.them}.'
        hurt: {actor: foe}
      - for: [risking, fighting, casting, healing]
        when: (actor.follower or actor.size >= 2 and not actor.hurt) and (roll.force or roll.melee or roll.magic)
        weight: 3
        say: '{actor} takes the strain that was about to beat you, and something tears.'
        hurt: {actor: minor}
      - for: [risking, fighting, casting, healing]
        say: '{actor} finds just what is wanted, in your pack, and uses it up.'
        lose: supplies
        disadvantage: actor
      - weight: 2
        say: '{actor} gets you through it, and has nothing left over.'
        disadvantage: actor
      - when: actor.neglect >= 2
        say: '{actor} puts it right, and is getting tired of putting things right.'
        loyalty: {actor: '-1'}
      - when: actor.disadvantage
        say: '{actor} was spent already, and does it anyway. You see what that takes.'
        mark: {actor: hurt}
        shock: minor

  gm-shared-fallout:
    title: shared trouble
    rows:
      - when: actor.follower
        weight: 3
        say: '{actor} rushes in to help, and {foe} has enough for two.'
        hurt: {actor: foe}
      - for: [risking, fighting, casting, healing]
        when: (actor.follower or actor.size >= 2 and not actor.hurt) and (roll.force or roll.finesse or roll.melee or roll.magic)
        weight: 3
        say: '{actor} reaches in to help at the worst moment, and is caught by it too.'
        hurt: {actor: minor}
      - weight: 2
        say: '{actor} only makes it worse, and knows it.'
        disadvantage: actor
      - when: actor.neglect >= 2
        say: '{actor} stuck {actor.their} neck out for you, and look what came of it.'
        loyalty: {actor: '-1'}
      - when: actor.disadvantage
        say: '{actor} had nothing left to give, and you let {actor.them} try.'
        mark: {actor: hurt}
        shock: minor

  gm-payments:
    title: paying the cost
    rows:
      - say: >-
          {target} is mending something that doesn't need it, and doesn't look up. You both know what is owed:
          {target.cost}.
        choose:
          ask: How do you pay it? Say, in your own words.
          typed: plainly
          options:
            plainly:
              label: Plainly, with no speeches
              do: '{target} nods, and bites off the thread. "Well. Good."'
            late:
              label: With an apology for the wait
              do: '"I wasn''t counting," says {target}, who could tell you to the hour.'
      - say: >-
          You call a halt, and tell {target} that it is about {target.cost}. {target.they} wait{target.s} for the
          catch.
        choose:
          ask: What do you say or do?
          typed: none
          options:
            none:
              label: Show that there isn't one
              do: It takes a moment to sink in. Afterwards {target} walks beside you instead of behind.
            need:
              label: Admit that you can't do this alone
              do: '"No," {target} agrees, much cheered. "You can''t."'
      - say: The talk turns to {target.cost}. "The last one I went with meant to get round to it," says {target}.
        choose:
          ask: How do you answer that?
          typed: pay
          options:
            pay:
              label: Make it good, here and now
              do: '{target} is quiet for a while. "That''s where you differ, then."'
            ask:
              label: Pay, and ask what became of them
              do: '"Needed me, one night," says {target}. "I was asleep. I''m a lighter sleeper now."'
      - when: target.hurt
        weight: 2
        say: >-
          {target} is favouring one side, and has not said a word about {target.cost}. That is how you know that it
          is time.
        choose:
          ask: How do you go about it?
          typed: gently
          options:
            gently: {label: Gently, do: '"Don''t fuss," says {target}, and lets you.'}
            joke:
              label: As if it were nothing
              do: '{target} laughs, regrets it, and holds on to your arm a little longer than balance requires.'
