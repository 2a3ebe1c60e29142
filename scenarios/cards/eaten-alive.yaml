name: Eaten Alive exiles for a sacrifice
players:
  A:
    battlefield: [Swamp, Walking Corpse]
    hand: [Eaten Alive]
  B:
    battlefield: [Centaur Courser]
steps:
  - { by: A, cast: Eaten Alive, targets: [Centaur Courser], pay: [Walking Corpse] }
  - resolve: all
  - expect:
      Centaur Courser: { zone: exile }
      Walking Corpse: { zone: graveyard }
---
name: Eaten Alive exiles for {3}{B} more
players:
  A:
    battlefield: [5 Swamp]
    hand: [Eaten Alive]
  B:
    battlefield: [Vivien Reid]
steps:
  - { by: A, cast: Eaten Alive, targets: [Vivien Reid], method: additional cost 2 }
  - resolve: all
  - expect:
      Vivien Reid: { zone: exile }
  - refuse: { by: A, activate: Swamp }
