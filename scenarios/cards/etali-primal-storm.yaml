name: Etali casts the top card of each library for free
players:
  A:
    battlefield: [6 Mountain]
    hand: [{ card: "Etali, Primal Storm", as: etali }]
    library: [Island, Centaur Courser, Island]
  B:
    library: [Island, Colossal Dreadmaw, Island]
steps:
  - { by: A, cast: etali }
  - resolve: all
  - advance: { step: main1, active: A }
  - { by: A, attack: { etali: B } }
  - resolve: all
  - { by: A, answer: [Centaur Courser, Colossal Dreadmaw] }
  - expect:
      Centaur Courser: { zone: battlefield, controller: A }
      Colossal Dreadmaw: { zone: battlefield, controller: A }
---
name: Etali leaves lands and declined cards in exile
players:
  A:
    battlefield: [{ card: "Etali, Primal Storm", as: etali }, 6 Forest]
    library: [Island]
  B:
    library: [Colossal Dreadmaw]
steps:
  - { by: A, attack: { etali: B } }
  - resolve: all
  - { by: A, answer: [] }
  - advance: main2
  - refuse: { by: A, cast: Colossal Dreadmaw }
  - expect:
      Colossal Dreadmaw: { zone: exile }
      Island: { zone: exile }
