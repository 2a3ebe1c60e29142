name: Isolate exiles a permanent of mana value exactly 1, counting X as zero
why: Off the stack, X in a mana cost is 0 (CR 202.3e).
players:
  A:
    battlefield: [2 Plains]
    hand: [2 Isolate]
  B:
    battlefield:
      - Forest
      - Walking Corpse
      - Fountain of Renewal
      - { card: Hungering Hydra, as: hydra, counters: { "+1/+1": 4 } }
steps:
  - refuse: { by: A, cast: Isolate, targets: [Forest] }
  - refuse: { by: A, cast: Isolate, targets: [Walking Corpse] }
  - { by: A, cast: Isolate, targets: [hydra] }
  - { by: A, cast: Isolate, targets: [Fountain of Renewal] }
  - resolve: all
  - expect:
      B: { exile: [Hungering Hydra, Fountain of Renewal] }
