name: Thorn Lieutenant makes an Elf only when an opponent targets it, and pumps for the turn
players:
  A:
    battlefield: [10 Forest]
    hand: [{ card: Thorn Lieutenant, as: elf }, Titanic Growth]
  B:
    battlefield: [Mountain]
    hand: [Shock]
steps:
  - { by: A, cast: elf }
  - resolve: all
  - { by: B, cast: Shock, targets: [elf] }
  - resolve: top
  - expect:
      Elf Warrior: { controller: A, power: 1, toughness: 1, colors: [green] }
      stack: 1
  - { by: A, activate: elf }
  - resolve: all
  - expect:
      elf: { power: 6, toughness: 7 }
  - { by: A, cast: Titanic Growth, targets: [elf] }
  - resolve: all
  - advance: upkeep
  - expect:
      A: { controls: { Elf Warrior: 1 } }
      elf: { power: 2 }
