name: Erudite Wizard grows for the second card only
players:
  A:
    battlefield: [7 Island]
    hand: [Erudite Wizard, Arcane Epiphany]
  B: {}
steps:
  - { by: A, cast: Erudite Wizard }
  - resolve: all
  - { by: A, cast: Arcane Epiphany }
  - resolve: all
  - expect:
      Erudite Wizard: { counters: { "+1/+1": 1 } }
