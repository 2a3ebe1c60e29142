name: Ballyrush Banneret takes {1} off a Soldier
players:
  A:
    battlefield: [4 Plains]
    hand: [Ballyrush Banneret, Dauntless Veteran]
  B: {}
steps:
  - { by: A, cast: Ballyrush Banneret }
  - resolve: all
  - { by: A, cast: Dauntless Veteran }
  - resolve: all
  - expect:
      Dauntless Veteran: { zone: battlefield }
  - refuse: { by: A, activate: Plains }
---
name: Ballyrush Banneret takes only {1} off a Kithkin Soldier
cards:
  - { name: Recruit, cost: "{3}", types: [creature], subtypes: [Kithkin, Soldier], power: 1, toughness: 1 }
players:
  A:
    battlefield: [Ballyrush Banneret, Plains]
    hand: [Recruit, Plains]
  B: {}
steps:
  - refuse: { by: A, cast: Recruit }
  - { by: A, play: Plains }
  - { by: A, cast: Recruit }
  - resolve: all
  - expect:
      Recruit: { zone: battlefield }
