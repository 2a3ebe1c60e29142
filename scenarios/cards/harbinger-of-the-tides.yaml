name: Harbinger of the Tides is cast as an instant for {2} more and returns a tapped creature
turn: { active: B }
players:
  A:
    battlefield: [4 Island]
    hand: [Harbinger of the Tides]
  B:
    battlefield: [Centaur Courser, Walking Corpse]
steps:
  - { by: B, attack: { Centaur Courser: A } }
  - refuse: { by: A, cast: Harbinger of the Tides, method: mana cost }
  - { by: A, cast: Harbinger of the Tides, method: alternative cost }
  - resolve: all
  - { by: A, answer: true }
  - expect:
      Centaur Courser: { zone: hand }
  - refuse: { by: A, activate: Island }
