name: Felidar Retreat makes a Cat Beast, or gives counters and vigilance
players:
  A:
    battlefield: [4 Plains]
    hand: [Felidar Retreat, Island]
  B: {}
steps:
  - { by: A, cast: Felidar Retreat }
  - resolve: all
  - { by: A, play: Island }
  - { by: A, answer: 1 }
  - resolve: all
  - advance: { step: main1, active: A }
  - { by: A, play: Plains }
  - { by: A, answer: 2 }
  - resolve: all
  - expect:
      Cat Beast: { power: 3, toughness: 3, has: [vigilance] }
---
name: Felidar Retreat gives vigilance to a creature that got no counter
effects:
  - { affects: Walking Corpse, change: { rules: [{ rule: cant_get_counters }] } }
players:
  A:
    battlefield: [Felidar Retreat, Walking Corpse]
    hand: [Island]
  B: {}
steps:
  - { by: A, play: Island }
  - { by: A, answer: 2 }
  - resolve: all
  - expect:
      Walking Corpse: { counters: { "+1/+1": 0 }, has: [vigilance] }
