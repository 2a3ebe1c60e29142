name: Frenzied Goblin pays {R} to stop a blocker
players:
  A:
    battlefield: [Mountain]
    hand: [Frenzied Goblin]
  B:
    battlefield: [Walking Corpse]
steps:
  - { by: A, cast: Frenzied Goblin }
  - resolve: all
  - advance: { step: main1, active: A }
  - { by: A, attack: { Frenzied Goblin: B } }
  - { by: A, answer: [Walking Corpse] }
  - resolve: all
  - { by: A, answer: true }
  - refuse: { by: B, block: { Walking Corpse: Frenzied Goblin } }
