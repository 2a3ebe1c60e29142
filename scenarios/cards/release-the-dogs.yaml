name: Release the Dogs makes four Dogs
players:
  A:
    battlefield: [4 Plains]
    hand: [Release the Dogs]
  B: {}
steps:
  - { by: A, cast: Release the Dogs }
  - resolve: all
  - expect:
      A: { controls: { Dog: 4 } }
  - advance: { step: main1, active: A }
  - { by: A, attack: { 4 Dog: B } }
  - advance: main2
  - expect:
      B: { life: 16 }
