name: Shipwreck Dowser returns your instant or sorcery, and has prowess
players:
  A:
    battlefield: [5 Island, Mountain]
    hand: [Shipwreck Dowser]
    graveyard: [Unsummon, Divination, Bear Cub]
  B:
    graveyard: [Murder]
    battlefield: [Walking Corpse]
steps:
  - { by: A, cast: Shipwreck Dowser }
  - resolve: all
  - expect:
      question: { by: A, options: [Unsummon, Divination] }
  - { by: A, answer: [Unsummon] }
  - resolve: all
  - expect:
      A: { hand: [Unsummon] }
  - advance: { step: main1, active: A }
  - { by: A, cast: Unsummon, targets: [Walking Corpse] }
  - resolve: all
  - expect:
      Shipwreck Dowser: { power: 4, toughness: 4 }
