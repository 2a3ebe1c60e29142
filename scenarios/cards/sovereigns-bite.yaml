name: Sovereign's Bite drains 3, and its caster at 3 life survives biting themselves
why: Life totals are not checked in the middle of a resolution (CR 704.4).
players:
  A:
    life: 3
    battlefield: [4 Swamp]
    hand: [2 Sovereign's Bite]
  B: {}
steps:
  - { by: A, cast: Sovereign's Bite, targets: [A] }
  - resolve: all
  - expect:
      A: { life: 3, lost: false }
  - { by: A, cast: Sovereign's Bite, targets: [B] }
  - resolve: all
  - expect:
      A: { life: 6 }
      B: { life: 17 }
