format: 1
title: Kalland
about: Names, people, places and troubles for a land of old empires, guarded libraries and meddling gods.

tables:
  action:
    title: Action
    about: A verb, to read with a theme.
    dice: d100
    rows:
      - {roll: 1-2, say: abandon}
      - {roll: 3-4, say: bargain}
      - {roll: 5-6, say: betray}
      - {roll: 7-8, say: bind}
      - {roll: 9-10, say: borrow}
      - {roll: 11-12, say: break}
      - {roll: 13-14, say: bury}
      - {roll: 15-16, say: carry}
      - {roll: 17-18, say: catalogue}
      - {roll: 19-20, say: challenge}
      - {roll: 21-22, say: claim}
      - {roll: 23-24, say: conceal}
      - {roll: 25-26, say: confess}
      - {roll: 27-28, say: copy}
      - {roll: 29-30, say: crown}
      - {roll: 31-32, say: demand}
      - {roll: 33-34, say: escort}
      - {roll: 35-36, say: exile}
      - {roll: 37-38, say: feed}
      - {roll: 39-40, say: flee}
      - {roll: 41-42, say: follow}
      - {roll: 43-44, say: forbid}
      - {roll: 45-46, say: forge}
      - {roll: 47-48, say: forgive}
      - {roll: 49-50, say: gather}
      - {roll: 51-52, say: guard}
      - {roll: 53-54, say: hoard}
      - {roll: 55-56, say: hunt}
      - {roll: 57-58, say: imitate}
      - {roll: 59-60, say: inherit}
      - {roll: 61-62, say: lure}
      - {roll: 63-64, say: measure}
      - {roll: 65-66, say: mend}
      - {roll: 67-68, say: mourn}
      - {roll: 69-70, say: outlive}
      - {roll: 71-72, say: petition}
      - {roll: 73-74, say: poison}
      - {roll: 75-76, say: promise}
      - {roll: 77-78, say: ransom}
      - {roll: 79-80, say: refuse}
      - {roll: 81-82, say: rename}
      - {roll: 83-84, say: return}
      - {roll: 85-86, say: shelter}
      - {roll: 87-88, say: smuggle}
      - {roll: 89-90, say: summon}
      - {roll: 91-92, say: teach}
      - {roll: 93-94, say: trade}
      - {roll: 95-96, say: unearth}
      - {roll: 97-98, say: wager}
      - {roll: 99-100, say: wake}

  theme:
    title: Theme
    about: A noun, to read with an action.
    dice: d100
    rows:
      - {roll: 1-2, say: an apprentice}
      - {roll: 3-4, say: a bell}
      - {roll: 5-6, say: a birthright}
      - {roll: 7-8, say: a book}
      - {roll: 9-10, say: a border}
      - {roll: 11-12, say: a bridge}
      - {roll: 13-14, say: a child}
      - {roll: 15-16, say: a cure}
      - {roll: 17-18, say: a debt}
      - {roll: 19-20, say: a door}
      - {roll: 21-22, say: a dream}
      - {roll: 23-24, say: an enemy}
      - {roll: 25-26, say: a feast}
      - {roll: 27-28, say: fire}
      - {roll: 29-30, say: a god}
      - {roll: 31-32, say: a grave}
      - {roll: 33-34, say: a guest}
      - {roll: 35-36, say: the harvest}
      - {roll: 37-38, say: a hostage}
      - {roll: 39-40, say: a key}
      - {roll: 41-42, say: a law}
      - {roll: 43-44, say: a letter}
      - {roll: 45-46, say: a lie}
      - {roll: 47-48, say: luck}
      - {roll: 49-50, say: a map}
      - {roll: 51-52, say: a marriage}
      - {roll: 53-54, say: a mask}
      - {roll: 55-56, say: a memory}
      - {roll: 57-58, say: a messenger}
      - {roll: 59-60, say: a name}
      - {roll: 61-62, say: an oath}
      - {roll: 63-64, say: an omen}
      - {roll: 65-66, say: a relic}
      - {roll: 67-68, say: a reputation}
      - {roll: 69-70, say: a rival}
      - {roll: 71-72, say: a road}
      - {roll: 73-74, say: salt}
      - {roll: 75-76, say: a secret}
      - {roll: 77-78, say: silence}
      - {roll: 79-80, say: a spell}
      - {roll: 81-82, say: a stranger}
      - {roll: 83-84, say: a throne}
      - {roll: 85-86, say: a toll}
      - {roll: 87-88, say: a truce}
      - {roll: 89-90, say: a twin}
      - {roll: 91-92, say: a wall}
      - {roll: 93-94, say: water}
      - {roll: 95-96, say: a weapon}
      - {roll: 97-98, say: winter}
      - {roll: 99-100, say: a witness}

  spark:
    title: Spark
    about: An action and a theme, for when yes or no won't do.
    rows:
      - '{roll action} {roll theme}'

  twists:
    title: Twists
    about: Something that nobody asked about.
    deck: yes
    rows:
      - Someone you left behind has been following you, and has just caught up.
      - The thing that everyone wants is a copy. The copyist is nearby, and proud of it.
      - A god has bet on the outcome, and is starting to cheat.
      - Your enemy needs your help, and has come alone to ask for it.
      - It happened yesterday. Everyone here has agreed to behave as if it hadn't.
      - You are mistaken for someone who is expected, and badly overdue.
      - An imperial law that nobody repealed turns out to apply.
      - The person in charge takes orders from the one who pours the wine.
      - Two people have hired you for the same job, and neither knows it. Nor did you.
      - Something in your pack belongs to someone here, and they have seen it.
      - A truce begins at the next bell. Whoever holds a thing then will keep it.
      - The victim arranged it all, and is annoyed to be rescued.
      - A spell cast here years ago chooses this moment to wear off.
      - The way that you came in is no longer there.
      - A child saw everything, and has a price.
      - A librarian arrives with a warrant for one of the things in this place.
      - Your friend has been here before, under another name.
      - The deadline was reckoned by the old calendar. You have a day less than you thought.
      - Both sides are paid from the same purse.
      - What you took for a prison was built to keep something out.
      - A rival gets there first, and makes it worse.
      - Someone keeps a promise that you had hoped they would forget.
      - The monster is the last thing holding back a worse one.
      - A prayer that you made long ago is answered, word for word.
      - It is a school examination. Somebody is taking notes on you.
      - News comes that a ruler is dead, and every oath sworn to them is void.
      - The dead person at the heart of this is alive, and wants to stay dead.
      - An animal recognises someone who claims to be a stranger here.
      - The reward has doubled overnight, and nobody will say why.
      - say: Two things at once
        reroll: 2
