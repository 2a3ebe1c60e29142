name: Rogue's Passage makes a creature unblockable, or colorless mana
players:
  A:
    battlefield: [4 Forest, Bear Cub, Savannah Lions]
    hand: [Rogue's Passage]
  B:
    battlefield: [Centaur Courser]
steps:
  - { by: A, play: Rogue's Passage }
  - { by: A, activate: Rogue's Passage, ability: 2, targets: [Bear Cub] }
  - resolve: all
  - { by: A, attack: { Bear Cub: B, Savannah Lions: B } }
  - refuse: { by: B, block: { Centaur Courser: Bear Cub } }
  - { by: B, block: {} }
  - advance: { step: main1, active: A }
  - { by: A, activate: Rogue's Passage }
  - expect:
      A: { pool: [colorless] }
---
name: Rogue's Passage does not undo a block
players:
  A:
    battlefield: [4 Forest, Bear Cub, Rogue's Passage]
  B:
    battlefield: [Aegis Turtle]
steps:
  - { by: A, attack: { Bear Cub: B } }
  - { by: B, block: { Aegis Turtle: Bear Cub } }
  - { by: A, activate: Rogue's Passage, ability: 2, targets: [Bear Cub] }
  - resolve: all
  - advance: main2
  - expect:
      B: { life: 20 }
      Aegis Turtle: { damage: 2 }
