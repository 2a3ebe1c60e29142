name: Circuitous Route finds basic lands and Gates
players:
  A:
    battlefield: [4 Forest]
    hand: [Circuitous Route]
    library: [Island, Boros Guildgate, Cryptic Caves]
  B: {}
steps:
  - { by: A, cast: Circuitous Route }
  - resolve: all
  - refuse: { by: A, answer: [Cryptic Caves] }
  - { by: A, answer: [Island, Boros Guildgate] }
  - expect:
      Island: { zone: battlefield, tapped: true }
      Boros Guildgate: { zone: battlefield }
