name: Felling Blow counts the new counter in the damage
players:
  A:
    battlefield: [3 Forest, Centaur Courser]
    hand: [Felling Blow]
  B:
    battlefield: [Colossal Dreadmaw]
steps:
  - { by: A, cast: Felling Blow, targets: [Centaur Courser, Colossal Dreadmaw] }
  - resolve: all
  - expect:
      Centaur Courser: { counters: { "+1/+1": 1 }, damage: 0 }
      Colossal Dreadmaw: { damage: 4 }
