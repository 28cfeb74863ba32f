obstacles:
  stock-ditched-cart:
    name: the cart
    also: [ditch, wheel, wagon]
    label: Get the cart out of the ditch
    approach: [force, wits]
    look: The pony has begun on the hedge.
    overcome:
      - It comes out with a suck. You ride for ten miles with your boots off, gaining all the way.
      - setback: threat
      - run: stock-helped
  stock-baggage:
    name: the baggage wagon
    also: [wagon, wheel, accident, cliff]
    label: Stage an accident with the wagon
    approach: [wits, force]
    look: It is full of their tents, and there is a very good ravine just here.
    overcome:
      - It goes end over end, with the hood on a broom in the driver's seat. They will be sleeping wet tonight.
      - run: stock-helped
  stock-horseshoe:
    name: the horseshoe
    also: [shoe, crowd, village]
    label: Bend the horseshoe, or seem to
    approach: [force, finesse]
    look: The smith has picked out a big one. He has also, you notice, filed it half through.
    overcome: [It goes. The smith winks. A small boy faints., run: stock-helped]
  stock-forded-cart:
    name: the cart
    also: [ford, wheel, wagon]
    label: Get the cart out of the ford
    approach: [force, wits]
    look: One wheel has found the only hole.
    overcome: [It lurches up the far bank with a trout in it., run: stock-helped]
  stock-ankle-iron:
    name: the ankle iron
    also: [iron, chain, shackle, lock]
    label: Strike off the ankle iron
    approach: [force, finesse]
    look: It is stapled to the milestone, and has rubbed through the stocking.
    overcome: [The rivet shears. It is late but it is something., run: stock-helped]
  stock-wagon:
    name: the wagon
    also: [bars, lock, door, cage]
    label: Break open the wagon
    approach: [force, finesse]
    look: The lock is under water already.
    costs: [{say: The stream has you off your feet twice., harm: minor}]
    overcome: ['The door floats off downstream, and you carry {captive} to the bank.', run: stock-settle, run: stock-helped]
  stock-pool:
    name: the pool
    also: [pack, river, water]
    label: Fish the pack out of the pool
    approach: [finesse, wits]
    look: It comes within reach about once a minute.
    overcome: [You land it. He spreads the news out on the parapet to dry., run: stock-helped]
  stock-horse:
    name: the runaway horse
    also: [horse, bridle, reins]
    label: Stop the horse
    approach: [finesse, charm, force]
    look: It is showing a great deal of eye.
    costs: [{say: It takes you along for forty yards., harm: minor}]
    overcome: [It stops with its nose over the quarry and pretends to have been grazing., run: stock-helped]
  stock-hanging:
    name: the hanging
    also: [rope, barrel, village, villagers, crowd]
    label: Get between the village and the barrel
    approach: [will, force]
    actions:
      plead:
        label: Talk the village out of the hanging
        intent: persuade
        examples: [I ask the villagers to spare him, I plead for his life, I talk the crowd out of it]
        when: not target.overcome
        do: {overcome: target}
    look: Nobody here has done one before, and nobody wants to be the one to kick.
    overcome:
      - You point out that he has two arms, and that they have beans to sow. It is agreed, with relief.
      - run: stock-helped
  stock-mirror:
    name: the mirror
    also: [glass, wardrobe]
    label: Pull her out of the mirror
    approach: [force, will]
    look: It shows the barn, and the cow, and someone small with her back to you.
    costs: [{say: The edge of the glass is very sharp., harm: minor}]
    overcome: [Something lets go a finger at a time. She comes out with her parting on the other side., run: stock-helped]
  stock-census:
    name: the census
    also: [clerk, slate, roll, count, tax]
    label: Find the error in the tax roll
    approach: [wits]
    actions:
      plead:
        label: Argue the village off the tax roll
        intent: persuade
        examples: [I tell the clerk that it has the wrong village, I argue with the dead clerk, I bluff the clerk]
        when: not target.overcome
        do: {overcome: target}
    look: The slate is for a place called Upper Vindum. It would be hard to prove that this was not Lower.
    overcome:
      - The clerk looks at its slate for a long time. It apologises, and walks off into the marsh to find the right village.
      - run: stock-helped
  stock-father:
    name: her father
    pronoun: he
    also: [father, man]
    label: Stand in her father's way
    approach: [will, force]
    actions:
      plead:
        label: Talk her father out of going
        intent: persuade
        examples: [I beg him to stay with his daughter, I tell him that she needs him, I persuade the father]
        when: not target.overcome
        do: {overcome: target}
    look: He is smiling, and undoing her fingers one at a time, very gently.
    costs: [{say: He asks whom you have lost. You had not meant to answer., shock: minor}]
    overcome: [The humming stops. His face comes back and it is terrible. He asks her for his shoes., run: stock-helped]
  stock-steeple:
    name: the steeple
    also: [nest, church, tower, name]
    label: Climb the steeple for her name
    approach: [finesse, force]
    look: Ninety feet of slate, and a magpie.
    costs: [{say: The magpie contests every yard., harm: minor}]
    overcome:
      - It is Bettany. You drop it down to her, and her husband says, "Where have you been?"
      - run: stock-helped
  stock-auction:
    name: the auction
    also: [auctioneer, sale, writ, clause]
    label: Stop the auction with clause nine
    approach: [wits]
    actions:
      plead:
        label: Talk the auctioneer out of the sale
        intent: persuade
        examples: [I object to the sale, I argue with the auctioneer, I tell them that the writ is void]
        when: not target.overcome
        do: {overcome: target}
    look: Clause nine voids the sale if any stranger objects, correctly, before the hammer.
    overcome:
      - You object. The auctioneer reads clause nine twice, and people begin taking their chairs home.
      - run: stock-helped
  stock-pickets:
    name: the pickets
    also: [tent, camp, sentries, guards, fires]
    label: Creep down and listen at the tent
    approach: [finesse, wits]
    look: There is a gap where a stream goes through.
    costs: [{say: You lie in the stream for two hours., disadvantage: hero}]
    hard: [{say: One of them has come down to the stream for water., spawn: threat}]
    overcome: ['You lie with your ear to the canvas, a yard from {villain}, and are back by moonset.', run: stock-clue]
  stock-rafters:
    name: the rafters
    also: [beam, rafter, voices]
    label: Crawl along the rafters and listen
    approach: [finesse, will]
    look: One beam runs the whole length, nine inches wide, with an owl on it.
    hard: [{say: A little hay sifts down. One of them is sent up the ladder., spawn: threat}]
    overcome: ['You lie along the beam, directly over {villain}, until they move off at dawn.', run: stock-clue]
