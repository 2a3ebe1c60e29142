name: Fell Specter makes an opponent discard, and that costs them two life
players:
  A:
    battlefield: [4 Swamp]
    hand: [{ card: Fell Specter, as: specter }]
  B:
    hand: [Shock, Forest]
steps:
  - { by: A, cast: specter }
  - resolve: all
  - { by: B, answer: [Forest] }
  - expect:
      B: { life: 18, hand: [Shock] }
      specter: { has: [flying] }
---
name: Fell Specter triggers for each card, hurts only the discarder and spares you
players:
  A:
    battlefield: [6 Swamp, Fell Specter]
    hand: [2 Mind Rot, Island]
  B:
    hand: [Shock, Forest]
  C:
    life: 20
steps:
  - { by: A, cast: Mind Rot, targets: [B] }
  - resolve: all
  - { by: A, cast: Mind Rot, targets: [A] }
  - resolve: all
  - expect:
      A: { life: 20, hand: 0 }
      B: { life: 16 }
      C: { life: 20 }
