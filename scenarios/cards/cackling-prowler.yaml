name: Cackling Prowler grows only if a creature died
players:
  A:
    battlefield: [4 Forest]
    hand: [Cackling Prowler]
  B:
    battlefield: [Mountain, Walking Corpse]
    hand: [Shock]
steps:
  - { by: A, cast: Cackling Prowler }
  - resolve: all
  - advance: end
  - expect:
      stack: 0
  - advance: { step: main1, active: A }
  - { by: B, cast: Shock, targets: [Walking Corpse] }
  - resolve: all
  - advance: end
  - resolve: all
  - expect:
      Cackling Prowler: { counters: { "+1/+1": 1 } }
