name: Murder destroys a creature of any size and cannot target anything else
players:
  A:
    battlefield: [3 Swamp]
    hand: [Murder]
  B:
    battlefield: [Gigantosaurus, Manalith]
steps:
  - refuse: { by: A, cast: Murder, targets: [Manalith] }
  - refuse: { by: A, cast: Murder, targets: [B] }
  - { by: A, cast: Murder, targets: [Gigantosaurus] }
  - resolve: all
  - expect:
      B: { graveyard: [Gigantosaurus] }
