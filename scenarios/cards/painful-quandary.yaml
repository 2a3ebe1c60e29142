name: Painful Quandary takes a card or 5 life before each of an opponent's spells resolves
players:
  A:
    battlefield: [5 Swamp]
    hand: [Painful Quandary]
  B:
    battlefield: [3 Mountain]
    hand: [3 Shock, Forest]
steps:
  - { by: A, cast: Painful Quandary }
  - resolve: all
  - { by: B, cast: Shock, targets: [A] }
  - resolve: top
  - { by: B, answer: false }
  - expect:
      B: { life: 15 }
      A: { life: 20 }
  - resolve: all
  - { by: B, cast: Shock, targets: [A] }
  - resolve: all
  - { by: B, answer: [Forest] }
  - expect:
      B: { life: 15, hand: [Shock] }
  - { by: B, cast: Shock, targets: [A] }
  - resolve: all
  - expect:
      B: { life: 10 }
