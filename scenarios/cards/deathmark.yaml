name: Deathmark destroys a green or white creature
players:
  A:
    battlefield: [2 Swamp]
    hand: [Deathmark, Deathmark]
  B:
    battlefield: [Walking Corpse, Centaur Courser, Oreskos Swiftclaw]
steps:
  - refuse: { by: A, cast: Deathmark, targets: [Walking Corpse] }
  - { by: A, cast: Deathmark, targets: [Centaur Courser] }
  - resolve: all
  - { by: A, cast: Deathmark, targets: [Oreskos Swiftclaw] }
  - resolve: all
  - expect:
      B: { battlefield: [Walking Corpse] }
