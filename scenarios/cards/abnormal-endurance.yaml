name: Abnormal Endurance brings the creature back tapped, once
why: What returns is a new object, without the bonus or the granted ability (CR 400.7).
players:
  A:
    battlefield: [8 Swamp, { card: Centaur Courser, as: courser }]
    hand: [Abnormal Endurance, 2 Murder]
  B: {}
steps:
  - { by: A, cast: Abnormal Endurance, targets: [courser] }
  - resolve: all
  - expect:
      courser: { power: 5, toughness: 3 }
  - { by: A, cast: Murder, targets: [courser] }
  - resolve: all
  - expect:
      courser: { zone: battlefield, tapped: true, power: 3 }
  - { by: A, cast: Murder, targets: [courser] }
  - resolve: all
  - expect:
      courser: { zone: graveyard }
---
name: Abnormal Endurance returns an opposing creature to its owner
players:
  A:
    battlefield: [5 Swamp]
    hand: [Abnormal Endurance, Murder]
  B:
    battlefield: [{ card: Centaur Courser, as: courser }]
steps:
  - { by: A, cast: Abnormal Endurance, targets: [courser] }
  - resolve: all
  - { by: A, cast: Murder, targets: [courser] }
  - resolve: all
  - expect:
      courser: { zone: battlefield, controller: B, tapped: true }
---
name: Abnormal Endurance ends with the turn
players:
  A:
    battlefield: [5 Swamp, { card: Centaur Courser, as: courser }]
    hand: [Abnormal Endurance, Murder]
  B: {}
steps:
  - { by: A, cast: Abnormal Endurance, targets: [courser] }
  - resolve: all
  - advance: { step: upkeep, active: B }
  - expect:
      courser: { power: 3 }
  - { by: A, cast: Murder, targets: [courser] }
  - resolve: all
  - expect:
      courser: { zone: graveyard }
