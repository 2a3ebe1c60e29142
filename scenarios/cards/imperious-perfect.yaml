name: Imperious Perfect makes Elves and strengthens them
players:
  A:
    battlefield: [3 Forest]
    hand: [Imperious Perfect]
  B: {}
steps:
  - { by: A, cast: Imperious Perfect }
  - resolve: all
  - advance: { step: main1, active: A }
  - { by: A, activate: Imperious Perfect }
  - resolve: all
  - expect:
      Elf Warrior: { power: 2, toughness: 2 }
      Imperious Perfect: { power: 2, toughness: 2 }
