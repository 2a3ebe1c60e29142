name: Armasaur Guide needs three attackers
players:
  A:
    battlefield: [5 Plains, 2 Walking Corpse]
    hand: [Armasaur Guide]
  B: {}
steps:
  - { by: A, cast: Armasaur Guide }
  - resolve: all
  - { by: A, attack: { 2 Walking Corpse: B } }
  - expect:
      stack: 0
  - advance: { step: main1, active: A }
  - { by: A, attack: { 2 Walking Corpse: B, Armasaur Guide: B } }
  - { by: A, answer: [Armasaur Guide] }
  - resolve: all
  - expect:
      Armasaur Guide: { counters: { "+1/+1": 1 } }
