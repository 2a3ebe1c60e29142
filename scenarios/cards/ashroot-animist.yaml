name: Ashroot Animist lends its power and trample
players:
  A:
    battlefield: [3 Mountain, Forest, Walking Corpse]
    hand: [Ashroot Animist]
  B: {}
steps:
  - { by: A, cast: Ashroot Animist }
  - resolve: all
  - advance: { step: main1, active: A }
  - { by: A, attack: { Ashroot Animist: B } }
  - resolve: all
  - expect:
      Walking Corpse: { power: 6, toughness: 6, has: [trample] }
