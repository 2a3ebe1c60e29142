name: Shock deals 2 to a creature, a player or a planeswalker
players:
  A:
    battlefield: [3 Mountain]
    hand: [3 Shock]
  B:
    battlefield: [Centaur Courser, Vivien Reid, Manalith]
steps:
  - refuse: { by: A, cast: Shock, targets: [Manalith] }
  - { by: A, cast: Shock, targets: [B] }
  - { by: A, cast: Shock, targets: [Centaur Courser] }
  - { by: A, cast: Shock, targets: [Vivien Reid] }
  - resolve: all
  - expect:
      B: { life: 18 }
      Centaur Courser: { damage: 2 }
      Vivien Reid: { counters: { loyalty: 3 } }
