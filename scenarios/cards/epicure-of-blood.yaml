name: Epicure of Blood drains each opponent for one each time you gain life
players:
  A:
    battlefield: [5 Swamp, 7 Plains]
    hand: [Epicure of Blood, { card: Revitalize, as: mine }]
  B:
    battlefield: [2 Plains]
    hand: [{ card: Revitalize, as: theirs }]
  C:
    life: 20
steps:
  - { by: A, cast: Epicure of Blood }
  - resolve: all
  - { by: A, cast: mine }
  - resolve: all
  - { by: B, cast: theirs }
  - resolve: all
  - expect:
      A: { life: 23 }
      B: { life: 22 }
      C: { life: 19 }
