name: Goblin Negotiation makes a Goblin for each point of excess damage
players:
  A:
    battlefield: [6 Mountain]
    hand: [Goblin Negotiation]
  B:
    battlefield: [{ card: Centaur Courser, damage: 1 }]
steps:
  - { by: A, cast: Goblin Negotiation, targets: [Centaur Courser], x: 4 }
  - resolve: all
  - expect:
      Centaur Courser: { zone: graveyard }
      A: { controls: { Goblin: 2 } }
