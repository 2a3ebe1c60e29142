name: Brass's Bounty makes a Treasure for each of your lands
players:
  A:
    battlefield: [7 Mountain]
    hand: [Brass's Bounty]
  B:
    battlefield: [Forest]
steps:
  - { by: A, cast: Brass's Bounty }
  - resolve: all
  - expect:
      A: { controls: { Treasure: 7 } }
