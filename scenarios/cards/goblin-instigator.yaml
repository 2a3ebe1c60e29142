name: Goblin Instigator brings a Goblin
players:
  A:
    battlefield: [2 Mountain]
    hand: [Goblin Instigator]
  B: {}
steps:
  - { by: A, cast: Goblin Instigator }
  - resolve: all
  - expect:
      Goblin: { controller: A, power: 1, toughness: 1, colors: [red], subtypes: [Goblin] }
