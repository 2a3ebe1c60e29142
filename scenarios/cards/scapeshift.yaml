name: Scapeshift fetches up to as many lands as were sacrificed, tapped
players:
  A:
    battlefield: [{ card: Forest, as: one }, { card: Forest, as: two }, 2 Plains]
    hand: [Scapeshift]
    library: [Island, Reliquary Tower, Swamp, Shock]
  B: {}
steps:
  - { by: A, cast: Scapeshift }
  - resolve: all
  - { by: A, answer: [one, two] }
  - refuse: { by: A, answer: [Island, Reliquary Tower, Swamp] }
  - refuse: { by: A, answer: [Shock] }
  - { by: A, answer: [Island, Reliquary Tower] }
  - expect:
      A: { battlefield: [2 Plains, Island, Reliquary Tower], graveyard: [2 Forest, Scapeshift] }
      Island: { tapped: true }
      Reliquary Tower: { tapped: true }
---
name: A countered Scapeshift costs no lands
players:
  A:
    battlefield: [4 Forest]
    hand: [Scapeshift]
  B:
    battlefield: [3 Island]
    hand: [Cancel]
steps:
  - { by: A, cast: Scapeshift }
  - { by: B, cast: Cancel, targets: [Scapeshift] }
  - resolve: all
  - expect:
      A: { battlefield: [4 Forest] }
