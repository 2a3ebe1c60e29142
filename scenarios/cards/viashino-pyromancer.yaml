name: Viashino Pyromancer deals 2 to a player or planeswalker, never a creature
players:
  A:
    battlefield: [4 Mountain]
    hand: [2 Viashino Pyromancer]
  B:
    battlefield: [{ card: Vivien Reid, as: vivien }, Walking Corpse]
steps:
  - { by: A, cast: Viashino Pyromancer }
  - resolve: all
  - expect:
      question: { by: A, options: [A, B, vivien] }
  - { by: A, answer: [B] }
  - { by: A, cast: Viashino Pyromancer }
  - resolve: all
  - { by: A, answer: [vivien] }
  - expect:
      B: { life: 18 }
      vivien: { counters: { loyalty: 3 } }
