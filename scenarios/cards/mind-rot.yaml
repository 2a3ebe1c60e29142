name: Mind Rot's target chooses two cards to discard, or loses the only one left
players:
  A:
    battlefield: [6 Swamp]
    hand: [2 Mind Rot]
  B:
    hand: [Shock, Murder, Forest]
steps:
  - { by: A, cast: Mind Rot, targets: [B] }
  - resolve: all
  - refuse: { by: B, answer: [Shock] }
  - { by: B, answer: [Shock, Forest] }
  - expect:
      B: { hand: [Murder] }
  - { by: A, cast: Mind Rot, targets: [B] }
  - resolve: all
  - expect:
      B: { hand: 0, graveyard: 3 }
