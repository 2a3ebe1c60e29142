name: Burrog Befuddler gives -1/-0
players:
  A:
    battlefield: [2 Island]
    hand: [Burrog Befuddler]
  B:
    battlefield: [Walking Corpse]
steps:
  - { by: A, cast: Burrog Befuddler }
  - resolve: all
  - expect:
      Walking Corpse: { power: 1, toughness: 2 }
