name: Fiery Annihilation exiles the creature and its own Equipment
players:
  A:
    battlefield: [3 Mountain]
    hand: [Fiery Annihilation]
  B:
    battlefield:
      [
        Centaur Courser,
        Walking Corpse,
        { card: Marauder's Axe, attached_to: Centaur Courser },
        { card: Fireshrieker, attached_to: Walking Corpse },
      ]
steps:
  - refuse: { by: A, cast: Fiery Annihilation, targets: [Centaur Courser, Fireshrieker] }
  - { by: A, cast: Fiery Annihilation, targets: [Centaur Courser, Marauder's Axe] }
  - resolve: all
  - expect:
      B: { exile: [Centaur Courser, Marauder's Axe] }
