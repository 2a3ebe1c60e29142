name: Knight of Grace gets one bonus for any black permanents, and only black cannot target it
players:
  A:
    battlefield: [2 Plains]
    hand: [Knight of Grace]
  B:
    battlefield: [3 Swamp, 3 Mountain, Walking Corpse, Child of Night]
    hand: [Murder, Shock]
steps:
  - { by: A, cast: Knight of Grace }
  - resolve: all
  - expect:
      Knight of Grace: { power: 3, toughness: 2, has: [first strike] }
  - refuse: { by: B, cast: Murder, targets: [Knight of Grace] }
  - { by: B, cast: Shock, targets: [Knight of Grace] }
  - resolve: all
  - expect:
      Knight of Grace: { zone: graveyard }
---
name: Knight of Grace has no bonus from Swamps, and ignoring hexproof ignores hexproof from black
players:
  A:
    battlefield: [4 Swamp, Detection Tower]
    hand: [Murder]
  B:
    battlefield: [Knight of Grace]
steps:
  - expect:
      Knight of Grace: { power: 2, toughness: 2 }
  - { by: A, activate: Detection Tower, ability: 2 }
  - resolve: all
  - { by: A, cast: Murder, targets: [Knight of Grace] }
  - resolve: all
  - expect:
      Knight of Grace: { zone: graveyard }
