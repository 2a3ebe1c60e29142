name: Hinterland Sanctifier gains life for another creature
players:
  A:
    battlefield: [3 Plains]
    hand: [Hinterland Sanctifier, Oreskos Swiftclaw]
  B: {}
steps:
  - { by: A, cast: Hinterland Sanctifier }
  - resolve: all
  - { by: A, cast: Oreskos Swiftclaw }
  - resolve: all
  - expect:
      A: { life: 21 }
