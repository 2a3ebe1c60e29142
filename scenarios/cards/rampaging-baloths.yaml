name: Rampaging Baloths makes a Beast for each land of yours
players:
  A:
    battlefield: [6 Forest]
    hand: [Rampaging Baloths, Evolving Wilds]
  B:
    hand: [Island]
steps:
  - { by: A, cast: Rampaging Baloths }
  - resolve: all
  - { by: A, play: Evolving Wilds }
  - resolve: all
  - expect:
      Beast: { power: 4, toughness: 4, colors: [green] }
      Rampaging Baloths: { has: [trample] }
  - { by: A, activate: Evolving Wilds }
  - resolve: all
  - { by: A, answer: [Plains] }
  - advance: { step: main1, active: B }
  - { by: B, play: Island }
  - expect:
      A: { controls: { Beast: 2 } }
      stack: 0
