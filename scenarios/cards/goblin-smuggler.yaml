name: Goblin Smuggler slips another small creature through
players:
  A:
    battlefield: [3 Mountain, Walking Corpse]
    hand: [Goblin Smuggler]
  B:
    battlefield: [Centaur Courser]
steps:
  - { by: A, cast: Goblin Smuggler }
  - resolve: all
  - refuse: { by: A, activate: Goblin Smuggler, targets: [Goblin Smuggler] }
  - refuse: { by: A, activate: Goblin Smuggler, targets: [Centaur Courser] }
  - { by: A, activate: Goblin Smuggler, targets: [Walking Corpse] }
  - resolve: all
  - { by: A, attack: { Walking Corpse: B } }
  - refuse: { by: B, block: { Centaur Courser: Walking Corpse } }
