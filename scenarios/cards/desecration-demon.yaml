name: Desecration Demon is tapped and grows once, however many opponents sacrifice
players:
  A:
    battlefield: [4 Swamp]
    hand: [Desecration Demon]
  B:
    battlefield: [Walking Corpse]
  C: { battlefield: [Centaur Courser] }
steps:
  - { by: A, cast: Desecration Demon }
  - resolve: all
  - advance: begin_combat
  - resolve: all
  - { by: B, answer: [Walking Corpse] }
  - { by: C, answer: [Centaur Courser] }
  - expect:
      Desecration Demon: { tapped: true, counters: { "+1/+1": 1 } }
      Walking Corpse: { zone: graveyard }
      Centaur Courser: { zone: graveyard }
---
name: Desecration Demon is left alone if nobody does, in an opponent's combat too
turn: { active: B }
players:
  A:
    battlefield: [Desecration Demon]
  B:
    battlefield: [Walking Corpse]
steps:
  - advance: { step: begin_combat, active: B }
  - resolve: all
  - { by: B, answer: [] }
  - expect:
      Desecration Demon: { tapped: false, counters: { "+1/+1": 0 } }
---
name: Desecration Demon is tapped if the first opponent sacrifices and the last does not
players:
  A:
    battlefield: [Desecration Demon]
  B:
    battlefield: [Walking Corpse]
  C: { battlefield: [Centaur Courser] }
steps:
  - advance: begin_combat
  - resolve: all
  - { by: B, answer: [Walking Corpse] }
  - { by: C, answer: [] }
  - expect:
      Desecration Demon: { tapped: true, counters: { "+1/+1": 1 } }
      Centaur Courser: { zone: battlefield }
