name: Halana and Alena give their power in counters, and haste
players:
  A:
    battlefield: [3 Mountain, Forest, Walking Corpse]
    hand: [{ card: "Halana and Alena, Partners", as: halana }]
  B: {}
steps:
  - { by: A, cast: halana }
  - resolve: all
  - advance: begin_combat
  - resolve: all
  - expect:
      Walking Corpse: { counters: { "+1/+1": 2 }, has: [haste] }
