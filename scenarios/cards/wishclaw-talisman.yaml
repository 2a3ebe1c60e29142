name: Wishclaw Talisman finds a card and passes to an opponent, who can use it only in their turn
players:
  A:
    battlefield: [3 Swamp]
    hand: [Wishclaw Talisman]
    library: [3 Forest, Shock]
  B:
    battlefield: [2 Plains]
    library: [3 Island, Murder]
steps:
  - { by: A, cast: Wishclaw Talisman }
  - resolve: all
  - expect:
      Wishclaw Talisman: { counters: { wish: 3 } }
  - { by: A, activate: Wishclaw Talisman }
  - resolve: all
  - { by: A, answer: [Shock] }
  - expect:
      A: { hand: [Shock] }
      Wishclaw Talisman: { controller: B, tapped: true, counters: { wish: 2 } }
  - advance: upkeep
  - { by: B, activate: Wishclaw Talisman }
  - resolve: all
  - { by: B, answer: [Murder] }
  - expect:
      B: { hand: [Murder] }
      Wishclaw Talisman: { controller: A, counters: { wish: 1 } }
---
name: Wishclaw Talisman needs a counter, and your own turn
players:
  A:
    battlefield: [Swamp, { card: Wishclaw Talisman, as: empty }]
  B:
    battlefield: [Swamp, { card: Wishclaw Talisman, as: full, counters: { wish: 3 } }]
steps:
  - refuse: { by: A, activate: empty }
  - refuse: { by: B, activate: full }
---
name: You choose who gets Wishclaw Talisman, and regain it if they leave the game
players:
  A:
    battlefield: [Swamp, { card: Wishclaw Talisman, counters: { wish: 3 } }]
    library: [Forest, Shock]
  B: {}
  C:
    life: 20
steps:
  - { by: A, activate: Wishclaw Talisman }
  - resolve: all
  - { by: A, answer: [Shock] }
  - { by: A, answer: [C] }
  - expect:
      Wishclaw Talisman: { controller: C }
  - { by: C, concede: true }
  - expect:
      Wishclaw Talisman: { zone: battlefield, controller: A }
