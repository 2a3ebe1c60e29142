name: Goblin Oriflamme strengthens only your attackers
players:
  A:
    battlefield: [2 Mountain, Walking Corpse, Centaur Courser]
    hand: [Goblin Oriflamme]
  B: {}
steps:
  - { by: A, cast: Goblin Oriflamme }
  - resolve: all
  - { by: A, attack: { Walking Corpse: B } }
  - expect:
      Walking Corpse: { power: 3, toughness: 2 }
      Centaur Courser: { power: 3, toughness: 3 }
