name: Infernal Scarring adds two power, and the creature's controller draws when it dies
why: The ability belongs to the creature, not to the Aura.
players:
  A:
    battlefield: [5 Swamp]
    hand: [Infernal Scarring, Murder]
  B:
    battlefield: [{ card: Centaur Courser, as: courser }]
steps:
  - { by: A, cast: Infernal Scarring, targets: [courser] }
  - resolve: all
  - expect:
      courser: { power: 5, toughness: 3 }
  - { by: A, cast: Murder, targets: [courser] }
  - resolve: all
  - expect:
      A: { hand: 0 }
      B: { hand: 1 }
