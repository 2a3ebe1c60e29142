name: Alesha grows as she attacks and returns a creature no greater than her power
players:
  A:
    battlefield: [2 Swamp, Mountain]
    hand: [{ card: "Alesha, Who Laughs at Fate", as: alesha }]
    graveyard: [Centaur Courser, Colossal Dreadmaw]
  B: {}
steps:
  - { by: A, cast: alesha }
  - resolve: all
  - advance: end
  - expect:
      stack: 0
  - advance: { step: main1, active: A }
  - { by: A, attack: { alesha: B } }
  - resolve: all
  - expect:
      alesha: { counters: { "+1/+1": 1 } }
  - advance: end
  - resolve: all
  - expect:
      Centaur Courser: { zone: battlefield }
      Colossal Dreadmaw: { zone: graveyard }
