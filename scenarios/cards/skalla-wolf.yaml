name: Skalla Wolf takes a green card from the top five, and a Forest is not green
players:
  A:
    battlefield: [5 Forest]
    hand: [Skalla Wolf]
    library: [{ card: Forest, as: land }, Murder, 2 Island, Plummet, Oakenform]
  B: {}
steps:
  - { by: A, cast: Skalla Wolf }
  - resolve: all
  - refuse: { by: A, answer: [land] }
  - refuse: { by: A, answer: [Oakenform] }
  - { by: A, answer: [Plummet] }
  - advance: { step: main1, active: A }
  - expect:
      A: { hand: [Plummet, Oakenform], library: 4 }
