name: Goblin Trashmaster boosts your other Goblins and sacrifices any of yours to destroy artifacts
players:
  A:
    battlefield:
      - 4 Mountain
      - { card: Boggart Brute, as: brute }
      - { card: Goblin Motivator, as: motivator }
      - { card: Walking Corpse, as: corpse }
    hand: [{ card: Goblin Trashmaster, as: master }]
  B:
    battlefield: [Guttersnipe, Millstone, Manalith]
steps:
  - { by: A, cast: master }
  - resolve: all
  - expect:
      master: { power: 3, toughness: 3 }
      brute: { power: 4, toughness: 3 }
      corpse: { power: 2 }
      Guttersnipe: { power: 2 }
  - refuse: { by: A, activate: master, pay: [corpse], targets: [Millstone] }
  - refuse: { by: A, activate: master, pay: [motivator], targets: [Guttersnipe] }
  - { by: A, activate: master, pay: [motivator], targets: [Millstone] }
  - { by: A, activate: master, pay: [master], targets: [Manalith] }
  - resolve: all
  - expect:
      B: { battlefield: [Guttersnipe] }
      brute: { power: 3, toughness: 2 }
      A: { graveyard: [Goblin Motivator, Goblin Trashmaster] }
