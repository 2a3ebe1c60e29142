name: Gravewaker returns your creature cards tapped, but only from the battlefield
why: An ability of a creature card works only on the battlefield unless it says otherwise (CR 113.6).
players:
  A:
    battlefield: [13 Swamp]
    hand: [{ card: Gravewaker, as: waker }]
    graveyard: [{ card: Centaur Courser, as: courser }, { card: Gravewaker, as: dead }, Shock]
  B:
    graveyard: [Walking Corpse]
steps:
  - refuse: { by: A, activate: dead, targets: [dead] }
  - { by: A, cast: waker }
  - resolve: all
  - refuse: { by: A, activate: waker, targets: [Walking Corpse] }
  - refuse: { by: A, activate: waker, targets: [Shock] }
  - { by: A, activate: waker, targets: [courser] }
  - resolve: all
  - expect:
      courser: { zone: battlefield, tapped: true }
      waker: { has: [flying] }
