name: Bigfin Bouncer returns an opponent's creature
players:
  A:
    battlefield: [4 Island]
    hand: [Bigfin Bouncer]
  B:
    battlefield: [Walking Corpse]
steps:
  - { by: A, cast: Bigfin Bouncer }
  - resolve: all
  - expect:
      Walking Corpse: { zone: hand }
