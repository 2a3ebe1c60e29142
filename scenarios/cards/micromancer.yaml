name: Micromancer finds an instant or sorcery with mana value 1
players:
  A:
    battlefield: [4 Island]
    hand: [Micromancer]
    library: [Shock, Duress, Negate, Savannah Lions]
  B: {}
steps:
  - { by: A, cast: Micromancer }
  - resolve: all
  - refuse: { by: A, answer: [Negate] }
  - refuse: { by: A, answer: [Savannah Lions] }
  - { by: A, answer: [Duress] }
  - expect:
      A: { hand: [Duress], library: 3 }
