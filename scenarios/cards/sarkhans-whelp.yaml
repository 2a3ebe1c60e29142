name: Sarkhan's Whelp pings for a Sarkhan's ability and not another planeswalker's
players:
  A:
    battlefield:
      [3 Mountain, { card: "Sarkhan, Dragonsoul", as: sarkhan }, { card: "Tezzeret, Cruel Machinist", as: tezzeret }]
    hand: [Sarkhan's Whelp]
  B:
    battlefield: [{ card: "Sarkhan, Dragonsoul", as: theirs }]
steps:
  - { by: A, cast: Sarkhan's Whelp }
  - resolve: all
  - { by: A, activate: tezzeret }
  - expect:
      stack: 1
  - resolve: all
  - { by: A, activate: sarkhan, ability: 2, targets: [B] }
  - { by: A, answer: [B] }
  - resolve: top
  - expect:
      B: { life: 19 }
  - resolve: all
  - advance: { step: main1, active: B }
  - { by: B, activate: theirs }
  - expect:
      stack: 1
      question: none
