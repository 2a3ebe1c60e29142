name: Giada grows later Angels and pays only for them
players:
  A:
    battlefield: [2 Plains, Angel of Finality]
    hand: [{ card: "Giada, Font of Hope", as: giada }, Dazzling Angel, Crusader of Odric]
  B: {}
steps:
  - { by: A, cast: giada }
  - resolve: all
  - expect:
      giada: { counters: { "+1/+1": 0 } }
  - advance: { step: main1, active: A }
  - refuse: { by: A, cast: Crusader of Odric }
  - { by: A, cast: Dazzling Angel }
  - resolve: all
  - expect:
      Dazzling Angel: { counters: { "+1/+1": 2 } }
