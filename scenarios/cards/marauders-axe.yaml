name: Marauder's Axe equips its controller's creatures at sorcery speed, and the bonus moves with it
players:
  A:
    battlefield: [8 Plains, { card: Centaur Courser, as: courser }, { card: Giant Spider, as: spider }]
    hand: [{ card: Marauder's Axe, as: axe }]
  B:
    battlefield: [Walking Corpse]
steps:
  - { by: A, cast: axe }
  - resolve: all
  - refuse: { by: A, activate: axe, targets: [Walking Corpse] }
  - { by: A, activate: axe, targets: [courser] }
  - resolve: all
  - expect:
      courser: { power: 5, toughness: 3 }
  - { by: A, activate: axe, targets: [spider] }
  - resolve: all
  - expect:
      courser: { power: 3 }
      spider: { power: 4 }
      axe: { attached_to: spider }
  - advance: end
  - refuse: { by: A, activate: axe, targets: [courser] }
