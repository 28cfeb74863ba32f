title: Nobody writes a new Index
steps:
  - do: {advance: {unshelved: 7}}
    expect: new-index.active
  - command: rest
    ending: shelved
