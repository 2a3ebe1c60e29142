name: Elfsworn Giant makes an Elf for a land
players:
  A:
    battlefield: [5 Forest]
    hand: [Elfsworn Giant, Island]
  B: {}
steps:
  - { by: A, cast: Elfsworn Giant }
  - resolve: all
  - { by: A, play: Island }
  - resolve: all
  - expect:
      Elf Warrior: { power: 1, toughness: 1 }
