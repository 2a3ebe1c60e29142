name: Druid of Horns makes a Beast only for your Aura spells that target it
players:
  A:
    battlefield: [12 Forest, { card: Walking Corpse, as: corpse }]
    hand: [{ card: Druid of Horns, as: druid }, 2 Oakenform, Titanic Growth]
  B:
    battlefield: [2 Plains]
    hand: [Knight's Pledge]
steps:
  - { by: A, cast: druid }
  - resolve: all
  - { by: A, cast: Oakenform, targets: [corpse] }
  - resolve: all
  - { by: A, cast: Titanic Growth, targets: [druid] }
  - resolve: all
  - { by: A, cast: Oakenform, targets: [druid] }
  - resolve: top
  - expect:
      stack: 1
      Beast: { controller: A, power: 3, toughness: 3, colors: [green] }
  - advance: { step: main1, active: B }
  - { by: B, cast: Knight's Pledge, targets: [druid] }
  - resolve: all
  - expect:
      A: { controls: { Beast: 1 } }
      B: { controls: { Beast: 0 } }
