name: Diregraf Ghoul enters tapped, whether cast or returned
players:
  A:
    battlefield: [6 Swamp]
    hand: [{ card: Diregraf Ghoul, as: ghoul }, Rise from the Grave]
    graveyard: [{ card: Diregraf Ghoul, as: risen }]
  B: {}
steps:
  - { by: A, cast: ghoul }
  - resolve: top
  - expect:
      stack: 0
      ghoul: { zone: battlefield, tapped: true }
  - { by: A, cast: Rise from the Grave, targets: [risen] }
  - resolve: all
  - expect:
      risen: { zone: battlefield, tapped: true }
