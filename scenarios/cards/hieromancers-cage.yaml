name: Hieromancer's Cage holds an opponent's nonland permanent until the Cage leaves
why: The permanent returns at once, as a new object (CR 610.3, 400.7).
players:
  A:
    battlefield: [4 Plains, Walking Corpse]
    hand: [{ card: Hieromancer's Cage, as: cage }]
  B:
    battlefield: [2 Forest, { card: Centaur Courser, as: courser, counters: { "+1/+1": 1 } }, Millstone]
    hand: [Naturalize]
steps:
  - { by: A, cast: cage }
  - resolve: all
  - expect:
      question: { by: A, options: [courser, Millstone] }
  - { by: A, answer: [courser] }
  - expect:
      courser: { zone: exile }
  - { by: B, cast: Naturalize, targets: [cage] }
  - resolve: top
  - expect:
      stack: 0
      courser: { zone: battlefield, controller: B, power: 3 }
---
name: Hieromancer's Cage exiles nothing if it leaves before its trigger resolves
players:
  A:
    battlefield: [4 Plains]
    hand: [{ card: Hieromancer's Cage, as: cage }]
  B:
    battlefield: [2 Forest, { card: Centaur Courser, as: courser, counters: { "+1/+1": 1 } }]
    hand: [Naturalize]
steps:
  - { by: A, cast: cage }
  - resolve: top
  - { by: B, cast: Naturalize, targets: [cage] }
  - resolve: all
  - expect:
      courser: { zone: battlefield, power: 4 }
