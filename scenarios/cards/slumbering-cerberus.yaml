name: Slumbering Cerberus untaps only at the end of a turn in which a creature died
players:
  A:
    battlefield: [2 Mountain]
    hand: [Slumbering Cerberus, Shock]
  B:
    battlefield: [Bear Cub]
steps:
  - { by: A, cast: Slumbering Cerberus }
  - resolve: all
  - advance: { step: main1, active: B }
  - { by: A, attack: { Slumbering Cerberus: B } }
  - advance: end
  - expect:
      stack: 0
  - advance: { step: main1, active: A }
  - expect:
      Slumbering Cerberus: { tapped: true }
  - advance: { step: main1, active: B }
  - { by: A, cast: Shock, targets: [Bear Cub] }
  - resolve: all
  - advance: end
  - resolve: all
  - expect:
      Slumbering Cerberus: { tapped: false }
