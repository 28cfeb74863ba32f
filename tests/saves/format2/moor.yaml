# The sequel of a frozen save beside it. Like that, it is never edited.
title: The Moor
scenes:
  moor: Heather.
