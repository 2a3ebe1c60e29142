name: Cultivator's Caravan makes any colour and can be crewed
players:
  A:
    battlefield: [3 Plains, Centaur Courser]
    hand: [Cultivator's Caravan]
  B: {}
steps:
  - { by: A, cast: Cultivator's Caravan }
  - resolve: all
  - { by: A, activate: Cultivator's Caravan }
  - { by: A, answer: red }
  - expect:
      A: { pool: [red] }
  - { by: A, activate: Cultivator's Caravan, ability: 2, pay: [Centaur Courser] }
  - resolve: all
  - expect:
      Cultivator's Caravan: { power: 5, toughness: 5, types: [Artifact, Creature] }
