name: Suncleanser strips a creature's counters and keeps new ones off while it stays
players:
  A:
    battlefield: [2 Plains]
    hand: [Suncleanser]
  B:
    battlefield: [6 Plains, 2 Mountain, { card: Ajani's Pridemate, as: cat, counters: { "+1/+1": 2 } }]
    hand: [2 Revitalize, Electrify]
steps:
  - { by: A, cast: Suncleanser }
  - resolve: all
  - { by: A, answer: 1 }
  - { by: A, answer: [cat] }
  - expect:
      cat: { power: 2 }
  - { by: B, cast: Revitalize }
  - resolve: all
  - expect:
      cat: { counters: { "+1/+1": 0 } }
  - { by: B, cast: Electrify, targets: [Suncleanser] }
  - resolve: all
  - { by: B, cast: Revitalize }
  - resolve: all
  - expect:
      cat: { counters: { "+1/+1": 1 } }
---
name: Suncleanser's second mode takes an opponent's own counters and leaves their creatures' alone
players:
  A:
    battlefield: [2 Plains]
    hand: [Suncleanser]
  B:
    counters: { poison: 3, energy: 2 }
    battlefield: [{ card: Centaur Courser, as: courser, counters: { "+1/+1": 2 } }]
  C:
    counters: { poison: 1 }
steps:
  - { by: A, cast: Suncleanser }
  - resolve: all
  - { by: A, answer: 2 }
  - expect:
      question: { by: A, options: [B, C] }
  - { by: A, answer: [B] }
  - expect:
      courser: { counters: { "+1/+1": 2 } }
      B: { counters: { poison: 0, energy: 0 } }
      C: { counters: { poison: 1 } }
