name: Taurean Mauler is every creature type, and may grow when an opponent casts a spell
players:
  A:
    battlefield: [4 Mountain]
    hand: [Taurean Mauler, Boltwave]
  B:
    battlefield: [2 Mountain]
    hand: [2 Shock]
steps:
  - { by: A, cast: Taurean Mauler }
  - resolve: all
  - { by: A, cast: Boltwave }
  - expect:
      stack: 1
  - resolve: all
  - { by: B, cast: Shock, targets: [Taurean Mauler] }
  - resolve: all
  - { by: A, answer: true }
  - expect:
      Taurean Mauler: { zone: battlefield, toughness: 3, damage: 2, every_creature_type: true }
  - { by: B, cast: Shock, targets: [A] }
  - resolve: all
  - { by: A, answer: false }
  - expect:
      Taurean Mauler: { counters: { "+1/+1": 1 } }
