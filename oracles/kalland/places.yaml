tables:
  settlement-names:
    title: Settlement names
    deck: yes
    rows:
      - Anvil Stair
      - Ashlar
      - Bellwater
      - Candlemarket
      - Carrow
      - Cold Tribute
      - Dunmarrow
      - Eel Gate
      - Emperor's Rest
      - Fallow Cross
      - Ninth Mile
      - Gannet
      - Hallowmere
      - Heron Lock
      - Inkwell
      - Kiln
      - Lantern Ford
      - Little Mercy
      - Marl Abbas
      - Nether Oath
      - Old Quittance
      - Orrery
      - Pennyferry
      - Quire
      - Saint Nobody
      - Sedge
      - Three Widows
      - Undercroft
      - Vellum
      - Winter Camp

  settlements:
    title: Settlements
    about: A place where people live.
    rows:
      - a village built along the top of an aqueduct, one house wide and two miles long
      - a city state that elects its prince by lot, and has to go and catch him
      - a market town inside an imperial arena, where the best seats are still the best addresses
      - a port that the sea left, whose pilots now guide carts
      - a hamlet that raises calves for the library's vellum, and has never seen a book
      - a school town where the rain is an exercise, and is marked
      - two towns on one bridge, at war on alternate days
      - a mining camp that is digging out a statue, and has reached the chin
      - a garrison that was never relieved, now in its thirtieth generation
      - a spa where a god takes the waters every autumn and never pays
      - a raft town that goes wherever the taxes are lowest
      - a free city of debtors, with the creditors camped outside
      - a village where every door is bricked up and everyone uses the windows, for a reason
      - a pilgrim stop with eleven inns and one miracle, which they take in turns
      - a dyers' town where you can tell a person's street by their hands
      - a hill fort governed by the minutes of a council that died long ago
      - say: a quarantine station that has become fashionable
        themes: [illness]
      - a town that rents its walls from the next town
      - a settlement of freed book-porters, who will not have writing in the place
      - a fishing village that pays one boat in ten to something in the bay
      - an oasis owned by a well, which has a steward and sues
      - a capital built for an emperor who never came, kept aired and ready
      - a charcoal burners' camp with a suspiciously good choir
      - a border town that moves its gate each time that the treaty changes

  wilds:
    title: Wilds
    about: Country between the cities.
    dice: d66
    rows:
      - {roll: 11, say: 'a beech wood planted in ranks, by a legion with nothing to do'}
      - {roll: 12, say: a moor where the milestones count down to a city that is not there}
      - {roll: 13, say: 'a reed marsh, with the tops of street lamps showing'}
      - {roll: 14, say: a gorge bridged by a fallen colossus}
      - {roll: 15, say: 'a plain of glass, where two schools once settled a point of theory'}
      - {roll: 16, say: 'terraced hills gone back to thorn, still watered by a buried engine'}
      - {roll: 21, say: a pass hung with the bells of those who got over}
      - {roll: 22, say: a lake that reflects last summer}
      - {roll: 23, say: 'a salt flat crossed by one line of footprints, each as long as a boat'}
      - {roll: 24, say: 'an orchard run wild, where the wasps are drunk and the bears are worse'}
      - {roll: 25, say: chalk downs with a white horse that is never on the same hill}
      - {roll: 26, say: a river that changed its bed after an insult}
      - {roll: 31, say: 'a pine forest where every tree has been blazed, so that the marks are no help'}
      - {roll: 32, say: a scree slope made of broken roof tiles}
      - {roll: 33, say: 'hot springs, in which the apes keep the best pool and a doorman'}
      - {roll: 34, say: a heath burnt in the shape of a word}
      - {roll: 35, say: 'a tidal causeway with a refuge box halfway, bolted from inside', themes: [drowning]}
      - {roll: 36, say: a valley where echoes arrive first}
      - {roll: 41, say: a peat bog that gives back one soldier every spring, themes: [undead]}
      - {roll: 42, say: 'a god''s deer park, unfenced, and not one local will string a bow there'}
      - {roll: 43, say: sea cliffs riddled with hermits}
      - {roll: 44, say: a grassland where the wind has worn the idols down to thumbs}
      - {roll: 45, say: a ravine roofed over with grey web, themes: [spiders]}
      - {roll: 46, say: 'a glacier with a baggage train in it, due out in about ten years'}
      - {roll: 51, say: an avenue of oaks that leads with great confidence into a cliff}
      - {roll: 52, say: dunes that uncover a different street each morning}
      - {roll: 53, say: a water meadow where students come to let failed spells go}
      - {roll: 54, say: 'a hollow way, sunk so deep by feet that noon is green'}
      - {roll: 55, say: a ridge where lightning has struck the same stone into a seat}
      - {roll: 56, say: 'a blackthorn thicket, grown from a fence of spears'}
      - {roll: 61, say: 'an island in a river, claimed by two cities and held by geese'}
      - {roll: 62, say: 'limestone country, where the streams go under and come up speaking'}
      - {roll: 63, say: 'a fire-killed forest, knee deep in purple flowers', themes: [fire]}
      - {roll: 64, say: 'a high pasture with a door standing in it, which the sheep go round'}
      - {roll: 65, say: 'a shingle beach where everything lost at sea comes ashore, sorted'}
      - {roll: 66, say: 'a mountain that is on no map, by its own request'}

  ruins:
    title: Ruins
    about: What the old empires left.
    deck: yes
    rows:
      - a posting house, where fresh horses are still led out by nobody
      - a library burnt by its own keepers, with one room that would not catch
      - a mint, its floor ankle deep in coins of a ruler who was never born
      - a bath house with the furnace still warm
      - a school of magecraft, turned inside out, its staircases on the roof
      - a triumphal arch on which the defeated have been climbing slowly towards the top
      - a temple with the god's forwarding address cut over the door
      - a signal tower that is still passing on one message
      - say: a granary sealed against a famine, and guarded all through it
        themes: [starvation]
      - a law court where the last case has not been adjourned
      - an admiral's tomb, built as a ship and lately afloat
      - say: a prison for one inmate, with doors forty feet high
        themes: [captivity]
      - a villa whose mosaics show whoever visited last
      - an observatory aimed at the ground
      - a dam with a chapel in it, and a rota for holding the lever
      - a hall of standard weights, where the true pound is getting heavier
      - a barracks of clay soldiers, some of the beds slept in
      - a theatre where the applause has not quite died away
      - say: a customs house on the border with the dead
        themes: [undead]
      - a menagerie, with every cage locked and the keys inside
      - a canal lift, stuck halfway with a barge and a wedding aboard
      - an unfinished pyramid, with a notice of dismissal nailed to it
      - a cistern of a thousand pillars, one of which is breathing
      - say: a hospital where the bronze nurses have run out of patients
        themes: [illness]
      - a wall across a valley, with the battlements facing both ways
      - a census office, with a drawer for you
      - a summer palace sunk to the eaves, entered by the chimneys
      - a foundry with half a god in the mould
      - a road-menders' depot, holding nine miles of road, rolled up
      - say: an ossuary arranged by opinion
        themes: [gore]

  weather:
    title: Weather
    about: Today's sky. The middle of the table is the commonest.
    dice: 2d6
    rows:
      - {roll: 2, say: 'Two gods are quarrelling overhead. Thunder, reply, and hail on whoever takes sides.'}
      - {roll: 3, say: 'Snow, or ash from a long way off. It settles on the old roads last.'}
      - {roll: 4, say: 'Fog to the chest. Heads go by on the road, and wish you good morning.'}
      - {roll: 5, say: 'Steady rain, of the kind that finds the seam at the back of the neck.'}
      - {roll: 6, say: A hard wind from the salt. It gets into the bread.}
      - {roll: 7, say: High cloud and dry going. Nobody will remember this day for its weather.}
      - {roll: 8, say: 'Sun and showers, with the hills very near and clean.'}
      - {roll: 9, say: 'Frost until noon. Sound carries for miles, including yours.'}
      - {roll: 10, say: 'Still, white heat. Drowned towers show in the air above the road.'}
      - {roll: 11, say: 'A storm is walking up the valley on legs of lightning, {1d4+1} hours off.'}
      - {roll: 12, say: 'Someone else''s weather, strayed from a school: an acre of warm spring night, moving east.'}

  libraries:
    title: Libraries
    about: Where knowledge is kept from people.
    rows:
      - the Chained House, where it is the readers who wear the chains
      - the Deposit, which takes a memory as surety for each loan
      - the Ark at Quire, moored in mid-lake, with archers
      - the Lesser Index, which lists what the Greater Index has had killed
      - the Night Stacks, whose books can be read only by those who are asleep
      - the Widow's Shelf, forty volumes and a garrison of three hundred
      - the Walking Collection, two hundred nuns with a book each by heart
      - the Errata, which holds the true version of everything, a slip at a time

  schools:
    title: Schools of magecraft
    about: Who taught them, and what it did to them.
    rows:
      - the School of Embers, whose graduates are never warm again
      - the Tidal College, where spells are borrowed and go back with the ebb
      - the Grammarians, who can change a thing by correcting its name
      - the House of Knots, which stores winds, fevers and grudges in string
      - the Mirror Faculty, which has twice as many members as it admitted
      - the Hedge, which has no building and denies having any pupils
      - the Bellwrights, whose work lasts as long as the note does
      - the Quiet School, which undoes the work of the others, for a fee

  gods:
    title: Gods
    about: Who is meddling.
    dice: d12
    rows:
      - Orm of the Threshold, who can't bear to see a door stay shut
      - the Magpie, god of wagers, who has money on you
      - Mother Tally, who sees that every debt is paid, by somebody
      - the Late King, god of lost causes, who arrives with help the day after
      - Sele of the Wells, who trades water for secrets and can't keep one
      - the Two Aunts, who arrange marriages and wars by the same method
      - Harrow, god of harvests, who thinks of people as a crop
      - the Lamplighter, who guides travellers to where he thinks they should be going
      - Ninefold Anna, who is worshipped as nine rivals and enjoys the competition
      - the Understudy, who answers prayers that were meant for other gods
      - Old Rust, patron of ruins, who is always looking to expand
      - the Guest, who comes to supper in disguise and is hurt if you guess

  town:
    title: A town
    about: A name, what it is like, and what they are saying there.
    rows:
      - '{roll settlement-names}, {roll settlements}. The talk is all of one thing. {roll rumours}'

  journey:
    title: A day's journey
    about: Country, weather and what you come upon.
    rows:
      - weight: 2
        say: 'You cross into new country: {roll wilds}. {roll weather} Towards evening you meet {roll people}.'
      - The way brings you to {roll wilds}. {roll weather} The only shelter is {roll ruins}.

  delve:
    title: A place to delve
    about: A ruin, what holds it and what it holds.
    rows:
      - '{roll ruins}. In your way: {roll foes}. Further in: {roll finds}.'
