name: Fierce Empath finds a creature of mana value 6 or more
players:
  A:
    battlefield: [3 Forest]
    hand: [Fierce Empath]
    library: [Air Elemental, Colossal Dreadmaw]
  B: {}
steps:
  - { by: A, cast: Fierce Empath }
  - resolve: all
  - refuse: { by: A, answer: [Air Elemental] }
  - { by: A, answer: [Colossal Dreadmaw] }
  - expect:
      A: { hand: [Colossal Dreadmaw] }
