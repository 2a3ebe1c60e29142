name: Rupture Spire enters tapped, stays if paid for and then makes any colour
players:
  A:
    battlefield: [Plains]
    hand: [{ card: Rupture Spire, as: spire }, Shock]
  B: {}
steps:
  - { by: A, play: spire }
  - resolve: all
  - { by: A, answer: true }
  - expect:
      spire: { zone: battlefield, tapped: true }
      Plains: { tapped: true }
  - advance: { step: main1, active: A }
  - { by: A, cast: Shock, targets: [B] }
  - resolve: all
  - expect:
      B: { life: 18 }
---
name: Rupture Spire is sacrificed if its controller declines to pay
players:
  A:
    battlefield: [Plains]
    hand: [{ card: Rupture Spire, as: spire }]
  B: {}
steps:
  - { by: A, play: spire }
  - resolve: all
  - { by: A, answer: false }
  - expect:
      spire: { zone: graveyard }
      Plains: { tapped: false }
