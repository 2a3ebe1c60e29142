name: Stromkirk Noble slips past Humans and grows when it hits a player
players:
  A:
    battlefield: [Mountain]
    hand: [Stromkirk Noble]
  B:
    battlefield: [Sun Sentinel, Wall of Vines]
steps:
  - { by: A, cast: Stromkirk Noble }
  - resolve: all
  - advance: { step: main1, active: B }
  - { by: A, attack: { Stromkirk Noble: B } }
  - refuse: { by: B, block: { Sun Sentinel: Stromkirk Noble } }
  - advance: main2
  - expect:
      B: { life: 19 }
      Stromkirk Noble: { counters: { "+1/+1": 1 } }
  - advance: { step: main1, active: B }
  - { by: A, attack: { Stromkirk Noble: B } }
  - { by: B, block: { Wall of Vines: Stromkirk Noble } }
  - advance: main2
  - expect:
      Stromkirk Noble: { counters: { "+1/+1": 1 } }
