name: Rogue's Gloves offers a card only when the equipped creature hits a player
players:
  A:
    battlefield: [4 Plains, { card: Centaur Courser, as: courser }, { card: Walking Corpse, as: corpse }]
    hand: [{ card: Rogue's Gloves, as: gloves }]
  B:
    battlefield: [{ card: Vivien Reid, as: vivien }]
steps:
  - { by: A, cast: gloves }
  - resolve: all
  - { by: A, activate: gloves, targets: [courser] }
  - resolve: all
  - { by: A, attack: { courser: B } }
  - advance: main2
  - { by: A, answer: true }
  - expect:
      A: { hand: 1 }
  - advance: { step: main1, active: A }
  - { by: A, attack: { courser: vivien, corpse: B } }
  - advance: main2
  - expect:
      A: { hand: 2 }
      question: none
