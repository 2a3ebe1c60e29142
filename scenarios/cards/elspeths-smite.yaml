name: Elspeth's Smite exiles a creature in combat
turn: { active: B }
players:
  A:
    battlefield: [Plains]
    hand: [Elspeth's Smite]
  B:
    battlefield: [Centaur Courser]
steps:
  - refuse: { by: A, cast: Elspeth's Smite, targets: [Centaur Courser] }
  - { by: B, attack: { Centaur Courser: A } }
  - { by: A, cast: Elspeth's Smite, targets: [Centaur Courser] }
  - resolve: all
  - expect:
      Centaur Courser: { zone: exile }
