name: Wary Thespian surveils when it enters and when it dies
players:
  A:
    battlefield: [2 Forest]
    hand: [Wary Thespian]
    library: [Island, Swamp, Plains]
  B:
    battlefield: [Mountain]
    hand: [Shock]
steps:
  - { by: A, cast: Wary Thespian }
  - resolve: all
  - { by: A, answer: [Island] }
  - { by: B, cast: Shock, targets: [Wary Thespian] }
  - resolve: all
  - { by: A, answer: [Swamp] }
  - expect:
      A: { graveyard: [Island, Wary Thespian, Swamp] }
