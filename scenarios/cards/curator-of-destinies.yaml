name: Curator of Destinies cannot be countered, and gives the face-up pile if the opponent picks it
players:
  A:
    battlefield: [6 Island]
    hand: [Curator of Destinies]
    library: [Shock, Murder, Cancel, Forest, Swamp, Mountain]
  B:
    battlefield: [3 Island]
    hand: [Cancel]
steps:
  - { by: A, cast: Curator of Destinies }
  - { by: B, cast: Cancel, targets: [Curator of Destinies] }
  - resolve: all
  - { by: A, answer: [Shock, Murder] }
  - { by: B, answer: 1 }
  - expect:
      Curator of Destinies: { zone: battlefield }
      A: { hand: [Shock, Murder], graveyard: [Cancel, Forest, Swamp] }
---
name: Curator of Destinies gives the face-down pile if the opponent picks it
players:
  A:
    battlefield: [6 Island]
    hand: [Curator of Destinies]
    library: [Shock, Murder, Cancel, Forest, Swamp, Mountain]
  B: {}
steps:
  - { by: A, cast: Curator of Destinies }
  - resolve: all
  - { by: A, answer: [Shock, Murder] }
  - { by: B, answer: 2 }
  - expect:
      A: { graveyard: [Shock, Murder], hand: [Cancel, Forest, Swamp] }
---
name: Curator of Destinies lets the opponent pick an empty pile
players:
  A:
    battlefield: [6 Island]
    hand: [Curator of Destinies]
    library: [Shock, Murder, Cancel, Forest, Swamp, Mountain]
  B: {}
steps:
  - { by: A, cast: Curator of Destinies }
  - resolve: all
  - { by: A, answer: [] }
  - { by: B, answer: 1 }
  - expect:
      A: { graveyard: 5, hand: 0 }
