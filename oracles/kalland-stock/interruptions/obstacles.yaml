obstacles:
  stock-ditched-cart:
    name: the cart
    also: [wagon]
    label: Get the cart out of the ditch
    approach: [force, wits]
    look: The pony has begun on the hedge.
    details:
      ditch: Deep, soft and the only one for miles.
      pony: {also: [horse], look: It has done this before.}
      hedge: Hazel, and going fast.
    overcome:
      - It comes out with a suck. You ride for ten miles with your boots off, gaining all the way.
      - setback: threat
      - run: stock-helped
    verbs:
      push:
        about: [pull the cart out, heave it back on the road, help with the cart]
        intent: danger
        approach: force
        run: stock-past-cleanly
        partial: {run: stock-past-at-a-cost}
  stock-baggage:
    name: the baggage wagon
    also: [wagon, accident]
    label: Stage an accident with the wagon
    approach: [wits, force]
    look: It is full of their tents, and there is a very good ravine just here.
    details:
      wheel: Flawless, and very well greased.
      tents: {pronoun: they, also: [canvas, load], look: 'Forty, rolled, and one with a fringe.'}
      ravine: {also: [cliff, drop], look: 'Sheer, with rocks at the bottom that would leave nothing to ask about.'}
    overcome:
      - It goes end over end, with the hood on a broom in the driver's seat. They will be sleeping wet tonight.
      - run: stock-helped
    verbs:
      wreck:
        about: [push the wagon into the ravine, fake an accident, send it over the cliff]
        intent: danger
        approach: wits
        run: stock-past-cleanly
        partial: {run: stock-past-at-a-cost}
  stock-horseshoe:
    name: the horseshoe
    also: [shoe]
    label: Bend the horseshoe, or seem to
    approach: [force, finesse]
    look: The smith has picked out a big one. He has also, you notice, filed it half through.
    details:
      smith: {pronoun: he, also: [blacksmith], look: 'He is looking at the sky, with filings on his apron.'}
      villagers: {pronoun: they, also: [crowd, village], look: They have brought the sick out on chairs.}
      flags: {pronoun: they, also: [flag, bunting], look: One says WELCOME YOUR GRACE.}
    overcome: [It goes. The smith winks. A small boy faints., run: stock-helped]
  stock-forded-cart:
    name: the cart
    also: [wagon]
    label: Get the cart out of the ford
    approach: [force, wits]
    look: One wheel has found the only hole.
    details:
      ford: {also: [river, water], tags: [water], look: 'Ankle deep, everywhere else.'}
      wheel: {also: [hole], look: In to the hub.}
    overcome: [It lurches up the far bank with a trout in it., run: stock-helped]
    verbs:
      push:
        about: [pull the cart out, lift the wheel, help with the cart]
        intent: danger
        approach: force
        run: stock-past-cleanly
        partial: {run: stock-past-at-a-cost}
  stock-ankle-iron:
    name: the ankle iron
    also: [iron, chain, shackle, fetter]
    label: Strike off the ankle iron
    approach: [force, finesse]
    look: It is stapled to the milestone, and has rubbed through the stocking.
    details:
      rivet: {also: [staple], tags: [metal], look: 'Put in cold, by someone in a hurry.'}
    overcome: [The rivet shears. It is late but it is something., run: stock-helped]
    verbs:
      break:
        about: [free them, break the chain, knock out the rivet, pick the lock]
        intent: danger
        approach: force
        run: stock-past-cleanly
        partial: {run: stock-past-at-a-cost}
  stock-wagon:
    name: the wagon
    also: [cage, door]
    label: Break open the wagon
    approach: [force, finesse]
    look: The lock is under water already.
    details:
      bars: {pronoun: they, also: [bar], tags: [metal], look: 'Iron, set in wood that has been wet before.'}
      lock: {also: [padlock], tags: [metal], look: 'A dark lump, with weed already streaming from it.'}
      stream: {also: [ford, water], tags: [water], look: It has taken another spoke while you looked.}
    costs: [{say: The stream has you off your feet twice., harm: minor}]
    overcome: ['The door floats off downstream, and you carry {captive} to the bank.', run: stock-settle, run: stock-helped]
    verbs:
      force:
        about: [free the prisoner, pick the lock, bend the bars, kick the door in]
        intent: danger
        approach: force
        run: stock-past-cleanly
        partial: {run: stock-past-at-a-cost}
  stock-pool:
    name: the pool
    also: [river, water]
    label: Fish the pack out of the pool
    approach: [finesse, wits]
    look: It comes within reach about once a minute.
    details:
      pack: {also: [oilskin, bundle], look: It rides high. Most of what is in it is light.}
    overcome: [You land it. He spreads the news out on the parapet to dry., run: stock-helped]
    verbs:
      reach into:
        about: [get the pack, hook the pack, wade in after it, rescue his pack]
        intent: danger
        approach: finesse
        run: stock-past-cleanly
        partial: {run: stock-past-at-a-cost}
  stock-horse:
    name: the runaway horse
    also: [horse]
    label: Stop the horse
    approach: [finesse, charm, force]
    look: It is showing a great deal of eye.
    details:
      reins: {pronoun: they, also: [bridle, rein], look: 'Flying loose, on the near side.'}
      quarry: {also: [field, edge], look: The grass just stops.}
    costs: [{say: It takes you along for forty yards., harm: minor}]
    overcome: [It stops with its nose over the quarry and pretends to have been grazing., run: stock-helped]
    verbs:
      catch:
        about: [grab the reins, calm the horse, seize the bridle, save the girl]
        intent: danger
        approach: finesse
        run: stock-past-cleanly
        partial: {run: stock-past-at-a-cost}
  stock-hanging:
    name: the hanging
    also: [execution, lynching]
    label: Get between the village and the barrel
    approach: [will, force]
    actions:
      plead:
        label: Talk the village out of the hanging
        intent: persuade
        examples: [I ask the villagers to spare him, I plead for his life, I talk the crowd out of it]
        when: not target.overcome
        full: {overcome: target}
        partial: {run: stock-past-at-a-cost}
    look: Nobody here has done one before, and nobody wants to be the one to kick.
    details:
      villagers: {pronoun: they, also: [village, crowd], look: 'Thin, and in their good clothes.'}
      barrel: It held the seed beans.
      rope: {also: [noose, knot], tags: [rope], look: A well rope. They will want it back.}
      tree: {also: [branch], look: 'An apple tree, and barely tall enough.'}
    overcome:
      - You point out that he has two arms, and that they have beans to sow. It is agreed, with relief.
      - run: stock-helped
    verbs:
      stop:
        about: [cut the rope, save the sergeant, cut him down, stand in their way]
        intent: danger
        approach: will
        run: stock-past-cleanly
        partial: {run: stock-past-at-a-cost}
  stock-mirror:
    name: the mirror
    also: [glass, looking glass]
    label: Pull her out of the mirror
    approach: [force, will]
    look: It shows the barn, and the cow, and someone small with her back to you.
    details:
      ash: {also: [ring, ashes], look: 'A perfect circle, with a cowbell in the middle.'}
      barn: Swept, and chalked all over with long division.
    costs: [{say: The edge of the glass is very sharp., harm: minor}]
    overcome: [Something lets go a finger at a time. She comes out with her parting on the other side., run: stock-helped]
    verbs:
      reach into:
        about: [pull her out, free the pupil, take her hand and pull, rescue her]
        intent: danger
        approach: force
        run: stock-past-cleanly
        partial: {run: stock-past-at-a-cost}
  stock-census:
    name: the census
    also: [roll, tax roll, count, tax]
    label: Find the error in the tax roll
    approach: [wits]
    actions:
      plead:
        label: Argue the village off the tax roll
        intent: persuade
        examples: [I tell the clerk that it has the wrong village, I argue with the dead clerk, I bluff the clerk]
        when: not target.overcome
        full: {overcome: target}
        partial: {run: stock-past-at-a-cost}
    look: The slate is for a place called Upper Vindum. It would be hard to prove that this was not Lower.
    details:
      clerk: {also: [dead clerk, skeleton], look: 'Bones in a wet toga, with one finger out. It has got to six again.'}
      slate: Very old, and headed with the name of a place.
      villagers: {pronoun: they, also: [village, rows, children], look: The children keep being moved to the back.}
    overcome:
      - The clerk looks at its slate for a long time. It apologises, and walks off into the marsh to find the right village.
      - run: stock-helped
  stock-father:
    name: her father
    pronoun: he
    also: [father, man, dad]
    label: Stand in her father's way
    approach: [will, force]
    actions:
      plead:
        label: Talk her father out of going
        intent: persuade
        examples: [I beg him to stay with his daughter, I tell him that she needs him, I persuade the father]
        when: not target.overcome
        full: {overcome: target}
        partial: {run: stock-past-at-a-cost}
    look: He is smiling, and undoing her fingers one at a time, very gently.
    details:
      coat: She has wound her hand into the hem.
      street: {also: [village, houses], look: 'Every door is open, and the shoes stand outside in pairs.'}
    costs: [{say: He asks whom you have lost. You had not meant to answer., shock: minor}]
    overcome: [The humming stops. His face comes back and it is terrible. He asks her for his shoes., run: stock-helped]
    verbs:
      stop:
        about: [block his path, grab the father, hold him back]
        intent: danger
        approach: will
        run: stock-past-cleanly
        partial: {run: stock-past-at-a-cost}
  stock-steeple:
    name: the steeple
    also: [spire, tower, church]
    label: Climb the steeple for her name
    approach: [finesse, force]
    look: Ninety feet of slate, and a magpie.
    details:
      nest: {also: [name], tags: [distant], look: 'Something in it catches the light, about three syllables long.'}
      magpie: {also: [bird], tags: [distant], look: It has seen you looking.}
      husband: {pronoun: he, look: 'He has offered her a chair, and the name of a good inn.'}
    costs: [{say: The magpie contests every yard., harm: minor}]
    overcome:
      - It is Bettany. You drop it down to her, and her husband says, "Where have you been?"
      - run: stock-helped
    verbs:
      climb:
        about: [fetch her name, rob the nest, get her name down]
        intent: danger
        approach: finesse
        run: stock-past-cleanly
        partial: {run: stock-past-at-a-cost}
  stock-auction:
    name: the auction
    also: [sale]
    label: Stop the auction with clause nine
    approach: [wits]
    actions:
      plead:
        label: Talk the auctioneer out of the sale
        intent: persuade
        examples: [I object to the sale, I argue with the auctioneer, I tell them that the writ is void]
        when: not target.overcome
        full: {overcome: target}
        partial: {run: stock-past-at-a-cost}
    look: Clause nine voids the sale if any stranger objects, correctly, before the hammer.
    details:
      auctioneer: {pronoun: he, look: 'He is hoarse, and would like to finish before the light goes.'}
      writ: {also: [papers, clause], look: 'Eleven clauses, in a beautiful hand.'}
      hammer: {also: [gavel], look: 'Boxwood, and already raised.'}
      furniture: {pronoun: they, also: [chairs, lots], look: Stacked in the street by purchaser.}
    overcome:
      - You object. The auctioneer reads clause nine twice, and people begin taking their chairs home.
      - run: stock-helped
  stock-pickets:
    name: the pickets
    also: [sentries, guards]
    label: Creep down and listen at the tent
    approach: [finesse, wits]
    look: There is a gap where a stream goes through.
    details:
      tent:
        also: [light, canvas]
        tags: [distant]
        look: A shadow goes to and fro on the wall of it, and does not sit down.
      fires: {pronoun: they, also: [camp, valley], tags: [distant], look: 'You get to thirty, and stop counting.'}
      stream: {also: [gap], tags: [water], look: 'Two feet deep, and loud enough to cover a crawl.'}
      ridge: {also: [heather], look: 'Dry, and just high enough to lie behind.'}
    costs: [{say: You lie in the stream for two hours., disadvantage: hero}]
    hard: [{say: One of them has come down to the stream for water., spawn: threat}]
    overcome: ['You lie with your ear to the canvas, a yard from {villain}, and are back by moonset.', run: stock-clue]
  stock-rafters:
    name: the rafters
    also: [beam, rafter]
    label: Crawl along the rafters and listen
    approach: [finesse, will]
    look: One beam runs the whole length, nine inches wide, with an owl on it.
    details:
      owl: {also: [bird], look: It was here first.}
      hay: {also: [loft], look: "Last year's, and ready to make you sneeze."}
      ladder: The only way down, and it ends among them.
      voices:
        pronoun: they
        tags: [distant]
        look: One does most of the talking, and the others leave a gap after it.
      barn: {also: [roof, storm], look: 'A hundred feet long, with the rain going over it like carts.'}
    hard: [{say: A little hay sifts down. One of them is sent up the ladder., spawn: threat}]
    overcome: ['You lie along the beam, directly over {villain}, until they move off at dawn.', run: stock-clue]
