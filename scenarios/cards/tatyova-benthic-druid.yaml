name: Tatyova gains 1 life and draws a card for each land of yours
players:
  A:
    battlefield: [3 Forest, 2 Island]
    hand: ["Tatyova, Benthic Druid", Swamp]
  B:
    hand: [Mountain]
steps:
  - { by: A, cast: "Tatyova, Benthic Druid" }
  - resolve: all
  - { by: A, play: Swamp }
  - resolve: all
  - expect:
      A: { life: 21, hand: [Plains] }
  - advance: { step: main1, active: B }
  - { by: B, play: Mountain }
  - expect:
      stack: 0
