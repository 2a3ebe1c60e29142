name: Angel of Vitality adds 1 to life gained and grows at 25
players:
  A:
    life: 21
    battlefield: [5 Plains]
    hand: [Angel of Vitality, Revitalize]
  B: {}
steps:
  - { by: A, cast: Angel of Vitality }
  - resolve: all
  - expect:
      Angel of Vitality: { power: 2, toughness: 2 }
  - { by: A, cast: Revitalize }
  - resolve: all
  - expect:
      A: { life: 25 }
      Angel of Vitality: { power: 4, toughness: 4 }
