name: Ball Lightning attacks once and is sacrificed
players:
  A:
    battlefield: [3 Mountain]
    hand: [Ball Lightning]
  B: {}
steps:
  - { by: A, cast: Ball Lightning }
  - resolve: all
  - { by: A, attack: { Ball Lightning: B } }
  - advance: end
  - resolve: all
  - expect:
      B: { life: 14 }
      Ball Lightning: { zone: graveyard }
