name: Darksteel Colossus is shuffled away when sacrificed
players:
  A:
    battlefield: [12 Plains, Hungry Ghoul]
    hand: [Darksteel Colossus]
  B: {}
steps:
  - { by: A, cast: Darksteel Colossus }
  - resolve: all
  - { by: A, activate: Hungry Ghoul, pay: [Darksteel Colossus] }
  - resolve: all
  - expect:
      Darksteel Colossus: { zone: library }
---
name: Darksteel Colossus is shuffled away when discarded
turn: { active: B }
players:
  A:
    battlefield: [11 Plains]
    hand: [Darksteel Colossus]
  B:
    battlefield: [3 Swamp]
    hand: [Mind Rot]
steps:
  - { by: B, cast: Mind Rot, targets: [A] }
  - resolve: all
  - expect:
      Darksteel Colossus: { zone: library }
