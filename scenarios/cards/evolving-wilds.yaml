name: Evolving Wilds finds a basic land
players:
  A:
    hand: [Evolving Wilds]
    library: [Shock, Island]
  B: {}
steps:
  - { by: A, play: Evolving Wilds }
  - { by: A, activate: Evolving Wilds }
  - resolve: all
  - { by: A, answer: [Island] }
  - expect:
      Island: { zone: battlefield, tapped: true }
      Evolving Wilds: { zone: graveyard }
