name: Exclusion Mage must bounce an opponent's creature
players:
  A:
    battlefield: [3 Island, Giant Spider]
    hand: [Exclusion Mage]
  B:
    battlefield: [{ card: Walking Corpse, as: corpse }, { card: Centaur Courser, as: courser }, Millstone]
steps:
  - { by: A, cast: Exclusion Mage }
  - resolve: all
  - expect:
      question: { by: A, options: [corpse, courser] }
  - refuse: { by: A, answer: [] }
  - { by: A, answer: [courser] }
  - expect:
      B: { hand: [Centaur Courser] }
