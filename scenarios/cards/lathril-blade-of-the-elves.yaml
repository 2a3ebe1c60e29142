name: Lathril makes as many Elves as the damage that she deals
players:
  A:
    battlefield: [2 Swamp, 2 Forest]
    hand: ["Lathril, Blade of the Elves"]
  B:
    battlefield: [Bear Cub]
steps:
  - { by: A, cast: "Lathril, Blade of the Elves" }
  - resolve: all
  - advance: { step: main1, active: A }
  - { by: A, attack: { "Lathril, Blade of the Elves": B } }
  - refuse: { by: B, block: { Bear Cub: "Lathril, Blade of the Elves" } }
  - { by: B, block: {} }
  - advance: main2
  - expect:
      A: { controls: { Elf Warrior: 2 } }
---
name: Lathril needs ten other Elves, which may have just arrived
players:
  A:
    battlefield: ["Lathril, Blade of the Elves", Forest, { card: Elvish Clancaller, count: 9, sick: true }]
    hand: [Llanowar Elves]
  B: {}
steps:
  - refuse: { by: A, activate: "Lathril, Blade of the Elves" }
  - { by: A, cast: Llanowar Elves }
  - resolve: all
  - { by: A, activate: "Lathril, Blade of the Elves" }
  - resolve: all
  - expect:
      A: { life: 30 }
      B: { life: 10 }
      Llanowar Elves: { tapped: true }
      "Lathril, Blade of the Elves": { tapped: true }
