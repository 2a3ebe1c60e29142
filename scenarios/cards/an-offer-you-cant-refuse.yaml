name: An Offer You Can't Refuse trades a noncreature spell for two Treasures
players:
  A:
    battlefield: [Island]
    hand: [An Offer You Can't Refuse]
  B:
    battlefield: [Mountain]
    hand: [Shock]
steps:
  - { by: B, cast: Shock, targets: [A] }
  - { by: A, cast: An Offer You Can't Refuse, targets: [Shock] }
  - resolve: all
  - expect:
      A: { life: 20 }
      B: { controls: { Treasure: 2 } }
