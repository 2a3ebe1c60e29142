name: Dazzling Angel gains life for another creature
players:
  A:
    battlefield: [5 Plains]
    hand: [Dazzling Angel, Oreskos Swiftclaw]
  B: {}
steps:
  - { by: A, cast: Dazzling Angel }
  - resolve: all
  - { by: A, cast: Oreskos Swiftclaw }
  - resolve: all
  - expect:
      A: { life: 21 }
