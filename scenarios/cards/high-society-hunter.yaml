name: High-Society Hunter feeds on another creature and draws for it
players:
  A:
    battlefield: [5 Swamp, Walking Corpse]
    hand: [High-Society Hunter]
  B: {}
steps:
  - { by: A, cast: High-Society Hunter }
  - resolve: all
  - advance: { step: main1, active: A }
  - { by: A, attack: { High-Society Hunter: B } }
  - resolve: all
  - { by: A, answer: [Walking Corpse] }
  - expect:
      High-Society Hunter: { counters: { "+1/+1": 1 } }
      A: { hand: 2 }
