name: Manalith makes one mana of any colour, starting the turn it arrives
players:
  A:
    battlefield: [3 Plains]
    hand: [Manalith, 2 Shock]
  B: {}
steps:
  - { by: A, cast: Manalith }
  - resolve: all
  - { by: A, cast: Shock, targets: [B] }
  - resolve: all
  - refuse: { by: A, cast: Shock, targets: [B] }
  - expect:
      Manalith: { tapped: true }
      B: { life: 18 }
