name: Runic Armasaur draws for an opponent's creature or land ability, before it resolves
players:
  A:
    battlefield: [3 Forest]
    hand: [Runic Armasaur]
  B:
    battlefield: [3 Swamp, Vampire Neonate, Detection Tower]
steps:
  - { by: A, cast: Runic Armasaur }
  - resolve: all
  - { by: B, activate: Detection Tower, ability: 2 }
  - resolve: all
  - { by: A, answer: true }
  - { by: B, activate: Vampire Neonate }
  - resolve: top
  - { by: A, answer: true }
  - expect:
      A: { hand: 2, life: 20 }
      stack: 1
---
name: Runic Armasaur ignores mana abilities, artifacts, graveyard cards and its controller's abilities
players:
  A:
    battlefield: [2 Swamp, Runic Armasaur, Vampire Neonate]
  B:
    battlefield: [4 Swamp, Llanowar Elves, Millstone]
    graveyard: [Reassembling Skeleton]
steps:
  - { by: B, activate: Llanowar Elves }
  - expect:
      stack: 0
  - { by: B, activate: Millstone, targets: [A] }
  - { by: B, activate: Reassembling Skeleton }
  - { by: A, activate: Vampire Neonate }
  - expect:
      stack: 3
  - resolve: all
  - expect:
      A: { hand: 0 }
