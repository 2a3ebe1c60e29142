name: Myojin of Night's Reach is indestructible until it spends its counter on the opponents' hands
players:
  A:
    battlefield: [11 Swamp]
    hand: [Myojin of Night's Reach, Murder, Forest]
  B:
    hand: [Shock, Island]
  C:
    hand: [Bear Cub]
steps:
  - { by: A, cast: Myojin of Night's Reach }
  - resolve: all
  - { by: A, cast: Murder, targets: [Myojin of Night's Reach] }
  - resolve: all
  - expect:
      Myojin of Night's Reach: { zone: battlefield, counters: { divinity: 1 } }
  - { by: A, activate: Myojin of Night's Reach }
  - resolve: all
  - expect:
      Myojin of Night's Reach: { lacks: [indestructible] }
      A: { hand: [Forest] }
      B: { hand: 0, graveyard: 2 }
      C: { hand: 0 }
  - refuse: { by: A, activate: Myojin of Night's Reach }
---
name: Myojin of Night's Reach gets no counter when it is cast from a graveyard
players:
  A:
    battlefield: [8 Swamp, "Muldrotha, the Gravetide"]
    graveyard: [Myojin of Night's Reach]
  B: {}
steps:
  - { by: A, cast: Myojin of Night's Reach }
  - resolve: all
  - expect:
      Myojin of Night's Reach: { zone: battlefield, counters: { divinity: 0 }, lacks: [indestructible] }
