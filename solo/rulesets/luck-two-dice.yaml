format: 1
extends: luck
title: Luck, with two dice
about: The first throw is two dice, for more sixes and more busts.
dice: {count: 2}
