name: Mossborn Hydra enters with a counter and doubles them for each land
players:
  A:
    battlefield: [3 Forest]
    hand: [Mossborn Hydra, Evolving Wilds]
  B: {}
steps:
  - { by: A, cast: Mossborn Hydra }
  - resolve: all
  - expect:
      Mossborn Hydra: { power: 1, toughness: 1, has: [trample] }
  - { by: A, play: Evolving Wilds }
  - resolve: all
  - expect:
      Mossborn Hydra: { counters: { "+1/+1": 2 } }
  - { by: A, activate: Evolving Wilds }
  - resolve: all
  - { by: A, answer: [Plains] }
  - expect:
      Mossborn Hydra: { counters: { "+1/+1": 4 }, power: 4, toughness: 4 }
