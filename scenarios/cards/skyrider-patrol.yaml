name: Skyrider Patrol pays first, then targets another creature for a counter and a turn of flying
why: The payment sets off a second, reflexive trigger (CR 603.12).
players:
  A:
    battlefield: [4 Forest, 4 Island, { card: Centaur Courser, as: courser }, { card: Walking Corpse, as: corpse }]
    hand: [Skyrider Patrol]
  B:
    battlefield: [Giant Spider]
steps:
  - { by: A, cast: Skyrider Patrol }
  - resolve: all
  - advance: begin_combat
  - resolve: top
  - { by: A, answer: true }
  - expect:
      question: { by: A, options: [courser, corpse] }
  - { by: A, answer: [courser] }
  - expect:
      stack: 1
  - resolve: all
  - expect:
      courser: { power: 4, has: [flying] }
  - advance: { step: begin_combat, active: B }
  - expect:
      stack: 0
      courser: { counters: { "+1/+1": 1 }, lacks: [flying] }
  - advance: { step: begin_combat, active: A }
  - resolve: all
  - { by: A, answer: false }
  - expect:
      courser: { power: 4 }
      corpse: { power: 2 }
