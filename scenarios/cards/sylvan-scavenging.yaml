name: Sylvan Scavenging gives a counter, or a Raccoon if you have power 4
players:
  A:
    battlefield: [3 Forest, Centaur Courser]
    hand: [Sylvan Scavenging]
  B: {}
steps:
  - { by: A, cast: Sylvan Scavenging }
  - resolve: all
  - advance: end
  - { by: A, answer: 1 }
  - resolve: all
  - expect:
      Centaur Courser: { counters: { "+1/+1": 1 } }
  - advance: { step: end, active: B }
  - expect:
      stack: 0
  - advance: { step: end, active: A }
  - { by: A, answer: 2 }
  - resolve: all
  - expect:
      Raccoon: { controller: A, power: 3, toughness: 3, colors: [green] }
---
name: Sylvan Scavenging makes no Raccoon for an opponent's large creature
players:
  A:
    battlefield: [Sylvan Scavenging, Centaur Courser]
  B:
    battlefield: [Serra Angel]
steps:
  - advance: end
  - { by: A, answer: 2 }
  - resolve: all
  - expect:
      A: { controls: { Raccoon: 0 } }
