name: Elenda has hexproof from instants and grows with your life
players:
  A:
    battlefield: [3 Plains, Swamp]
    hand: [{ card: "Elenda, Saint of Dusk", as: elenda }]
  B:
    battlefield: [Mountain]
    hand: [Shock]
steps:
  - { by: A, cast: elenda }
  - resolve: all
  - refuse: { by: B, cast: Shock, targets: [elenda] }
  - expect:
      elenda: { power: 4, toughness: 4, lacks: [menace] }
  - advance: { step: main1, active: A }
  - { by: A, attack: { elenda: B } }
  - advance: main2
  - expect:
      A: { life: 24 }
      elenda: { power: 5, toughness: 5, has: [menace] }
---
name: Elenda is 10/10 at 30 life
players:
  A:
    life: 30
    battlefield: [{ card: "Elenda, Saint of Dusk", as: elenda }]
  B:
    battlefield: [Mountain]
    hand: [Shock]
steps:
  - expect:
      elenda: { power: 10, toughness: 10 }
  - { by: B, cast: Shock, targets: [A] }
  - resolve: all
  - expect:
      elenda: { power: 5, toughness: 5 }
