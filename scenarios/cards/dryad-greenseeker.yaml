name: Dryad Greenseeker takes a land from the top and leaves anything else there
players:
  A:
    battlefield: [2 Forest]
    hand: [{ card: Dryad Greenseeker, as: dryad }]
    library: [Plains, { card: Island, as: land }, Swamp, Shock]
  B: {}
steps:
  - { by: A, cast: dryad }
  - resolve: all
  - refuse: { by: A, activate: dryad }
  - advance: { step: main1, active: A }
  - { by: A, activate: dryad }
  - resolve: all
  - { by: A, answer: [land] }
  - expect:
      land: { zone: hand }
      dryad: { tapped: true }
  - advance: { step: main1, active: A }
  - { by: A, activate: dryad }
  - resolve: all
  - expect:
      question: none
      A: { library: [Shock] }
---
name: A land that Dryad Greenseeker does not reveal stays on top
players:
  A:
    battlefield: [{ card: Dryad Greenseeker, as: dryad }]
    library: [Island, Shock]
  B: {}
steps:
  - { by: A, activate: dryad }
  - resolve: all
  - { by: A, answer: [] }
  - expect:
      A: { hand: 0, library: [Island, Shock] }
