name: Resolute Reinforcements flashes in with a Soldier
turn: { active: B }
players:
  A:
    battlefield: [2 Plains]
    hand: [Resolute Reinforcements]
  B: {}
steps:
  - { by: A, cast: Resolute Reinforcements }
  - resolve: all
  - expect:
      Soldier: { power: 1, toughness: 1, colors: [white], token: true }
