name: Dwynen's Elite needs another Elf
players:
  A:
    battlefield: [4 Forest]
    hand: [Dwynen's Elite, Dwynen's Elite]
  B: {}
steps:
  - { by: A, cast: Dwynen's Elite }
  - resolve: all
  - expect:
      A: { controls: { Elf Warrior: 0 } }
  - { by: A, cast: Dwynen's Elite }
  - resolve: all
  - expect:
      A: { controls: { Elf Warrior: 1 } }
