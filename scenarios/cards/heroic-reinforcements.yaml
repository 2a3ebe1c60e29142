name: Heroic Reinforcements makes two Soldiers and boosts them with the creatures you have now
why: The affected set is fixed on resolution (CR 611.2c), after the tokens are made.
players:
  A:
    battlefield: [4 Mountain, Plains, { card: Walking Corpse, as: corpse }]
    hand: [Heroic Reinforcements, { card: Goblin Motivator, as: late }]
  B:
    battlefield: [Mountain, { card: Centaur Courser, as: courser }]
    hand: [Shock]
steps:
  - { by: A, cast: Heroic Reinforcements }
  - resolve: all
  - { by: A, cast: late }
  - resolve: all
  - expect:
      A: { controls: { Soldier: 2 } }
      late: { power: 1, lacks: [haste] }
      corpse: { power: 3, toughness: 3, has: [haste] }
      courser: { power: 3, lacks: [haste] }
  - { by: B, cast: Shock, targets: [Soldier] }
  - resolve: all
  - expect:
      Soldier: { power: 2, toughness: 2, colors: [white], has: [haste] }
  - advance: { step: upkeep, active: B }
  - expect:
      Soldier: { power: 1, toughness: 1, lacks: [haste] }
