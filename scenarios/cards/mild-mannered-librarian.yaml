name: Mild-Mannered Librarian becomes a Werewolf once and for good
players:
  A:
    battlefield: [9 Forest]
    hand: [Mild-Mannered Librarian]
  B: {}
steps:
  - { by: A, cast: Mild-Mannered Librarian }
  - resolve: all
  - { by: A, activate: Mild-Mannered Librarian }
  - refuse: { by: A, activate: Mild-Mannered Librarian }
  - resolve: all
  - expect:
      Mild-Mannered Librarian: { power: 3, toughness: 3, subtypes: [Werewolf], counters: { "+1/+1": 2 } }
      A: { hand: 1 }
  - advance: { step: main1, active: A }
  - refuse: { by: A, activate: Mild-Mannered Librarian }
  - expect:
      Mild-Mannered Librarian: { subtypes: [Werewolf] }
