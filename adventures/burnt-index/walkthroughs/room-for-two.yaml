title: An Asker may not kill the witnesses
steps:
  - do: {defeat: porter}
    ending: room-for-two
