name: Knight of Malice gets one bonus for any white permanents, and an opponent's white spell cannot target it
players:
  A:
    battlefield: [2 Swamp, Savannah Lions]
    hand: [Knight of Malice]
  B:
    battlefield: [Plains, Rustwing Falcon]
    hand: [Moment of Triumph]
steps:
  - { by: A, cast: Knight of Malice }
  - resolve: all
  - expect:
      Knight of Malice: { power: 3, toughness: 2, has: [first strike] }
  - refuse: { by: B, cast: Moment of Triumph, targets: [Knight of Malice] }
---
name: Knight of Malice can be targeted by its controller's white spell
players:
  A:
    battlefield: [Plains, Knight of Malice]
    hand: [Moment of Triumph]
  B: {}
steps:
  - expect:
      Knight of Malice: { power: 2, toughness: 2 }
  - { by: A, cast: Moment of Triumph, targets: [Knight of Malice] }
  - resolve: all
  - expect:
      Knight of Malice: { power: 4, toughness: 4 }
