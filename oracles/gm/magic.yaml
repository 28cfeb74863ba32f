# Magic that strays or lashes back, and healing that goes wrong.
tables:
  gm-magic-cost:
    title: stray magic
    gm: cost
    weight: 3
    when: roll.magic
    rows:
      - when: not scene.fight
        say: The spell takes its heat from the nearest source. Your fingers go white to the second joint.
        harm: minor
      - say: Everything that you have to eat now tastes of iron, and some of it is moving.
        lose: supplies
      - say: For a few breaths you see everything twice, the second time a little earlier.
        disadvantage: hero
      - say: Something says the last word along with you.
        shock: minor
      - say: The spell wants something to hold, and tears {item} from you.
        drop: item
      - say: It rings out like a dropped pan, for anyone with the ears. You think of {threat}.
        signal: {name: the echo of the spell, answers: [magic, danger], lands: {say: It is heard., run: gm-lose-time}}
      - say: There is more of it than you called for, and the rest has to go somewhere.
        choose:
          options:
            body: {label: Into yourself, means: minor harm, do: {harm: minor}}
            pack: {label: Into your pack, means: 1 supply, when: hero.supplies, do: {lose: supplies}}
            follower:
              label: Into {follower}
              means: minor harm to {follower.them}
              when: follower
              do: {hurt: {follower: minor}}

  gm-backlash-trained:
    title: the backlash
    gm: hard
    weight: 2
    when: roll.magic
    rows:
      - say: You feel it turn, and earth it as you were taught. Most of it.
        harm: minor
      - say: You bite the spell off short. The unsaid half goes round and round your skull.
        debility: dizzy
      - say: You throw the ruin of it into your pack, which is the approved place.
        lose: supplies
      - say: It collapses neatly, and takes the feeling in your hands with it.
        disadvantage: hero
      - say: You shut the door in time, but not before you have seen what was coming up the stairs.
        shock: minor
      - say: You hold it together until it can safely be let go. That takes a while, and the while goes to {threat}.
        advance: threat
      - say: It gets away from you, and hangs in the air, humming and drawing tighter.
        signal: {name: the loose spell, lands: {say: It snaps back to where it came from., harm: major}}
      - when: scene.fight
        weight: 2
        say: You need both hands and all your mind to put it out, and {foe} needs no more than that.
        harm: foe

  gm-backlash-untrained:
    title: raw magic
    rows:
      - say: It goes off in your hands, and nobody ever showed you how to let go.
        harm: severe
      - themes: fire
        say: It comes back down your arms as fire.
        harm: major
        debility: in-agony
      - say: It goes through you like a bolt through a door, and armour is nothing to it.
        harm: {severity: major, piercing: yes}
      - say: >-
          You called, and something answered. It looks through you at its leisure, and puts things back in the wrong
          order.
        shock: severe
        debility: senseless
      - themes: illness
        say: It finds nothing to feed on but you. Your belt is loose, and your hair comes out in your hand.
        debility: wasting
      - themes: gore
        say: Blood starts from your nose, then your ears, and shows no sign of stopping.
        harm: minor
        debility: bleeding
      - say: It jumps to {follower}, who was only standing near you, and you watch it happen.
        hurt: {follower: major}
        shock: major
      - say: It tears out of you and goes looking for a better master. It finds {threat}.
        advance: threat
        harm: major

  gm-healing-hard:
    title: the treatment
    gm: hard
    weight: 5
    when: roll.heal and not scene.fight
    rows:
      - when: target.hero
        say: You dress the place, undo it, and dress it again, and the linen is spoiled.
        lose: supplies
      - when: not target.hero
        say: You try one thing after another on {target}, and each comes out of your pack.
        lose: supplies
      - when: target.hero
        say: You have had a good look at your own hurt now, and wish that you hadn't.
        run: gm-wear-down
      - when: not target.hero
        say: You were sure that you knew what was wrong with {target}. It shakes your trust in your hands.
        run: gm-wear-down
      - when: target.hero
        say: You probe too deep, and the world goes white.
        debility: in-agony
      - when: target.hero
        themes: drink
        say: You misjudge the dose. Nothing is mended, but you mind it much less.
        debility: drunk
      - when: target.follower
        say: Your hand slips. {target} makes no sound, which is worse.
        disadvantage: target
        shock: minor
      - when: not target.hero
        say: You work on {target} long after you know that it is doing no good.
        run: gm-lose-time

  gm-healing-cost:
    title: the tending
    gm: cost
    weight: 5
    when: roll.heal and not scene.fight
    rows:
      - say: It takes twice as much out of your pack as you expected.
        lose: supplies
      - say: It is close work, and leaves you stiff and slow.
        disadvantage: hero
