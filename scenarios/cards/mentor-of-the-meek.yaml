name: Mentor of the Meek offers a card for another small creature, but not for itself or a bigger one
players:
  A:
    battlefield: [6 Plains, 5 Forest]
    hand: [Mentor of the Meek, Centaur Courser, Greenwood Sentinel]
  B: {}
steps:
  - { by: A, cast: Mentor of the Meek }
  - resolve: top
  - expect:
      stack: 0
  - { by: A, cast: Centaur Courser }
  - resolve: top
  - expect:
      stack: 0
  - { by: A, cast: Greenwood Sentinel }
  - resolve: all
  - { by: A, answer: true }
  - expect:
      A: { hand: [Plains] }
---
name: Mentor of the Meek counts static bonuses as the creature enters
why: By its rulings, continuous effects apply before the power is checked.
players:
  A:
    battlefield: [3 Plains, Mentor of the Meek, Valiant Knight]
    hand: [Novice Knight]
  B: {}
steps:
  - { by: A, cast: Novice Knight }
  - resolve: top
  - expect:
      stack: 0
      A: { hand: 0 }
---
name: Mentor of the Meek ignores opposing creatures, and draws nothing if unpaid
players:
  A:
    battlefield: [3 Plains, Mentor of the Meek]
    hand: [Rustwing Falcon]
  B:
    battlefield: [2 Swamp]
    hand: [Walking Corpse]
steps:
  - { by: A, cast: Rustwing Falcon }
  - resolve: all
  - { by: A, answer: false }
  - advance: { step: main1, active: B }
  - { by: B, cast: Walking Corpse }
  - resolve: top
  - expect:
      stack: 0
      A: { hand: 0 }
