name: Salvager of Secrets returns an instant or sorcery from its controller's graveyard
players:
  A:
    battlefield: [5 Island]
    hand: [Salvager of Secrets]
    graveyard: [Shock, Divination, Centaur Courser]
  B:
    graveyard: [Murder]
steps:
  - { by: A, cast: Salvager of Secrets }
  - resolve: all
  - expect:
      question: { by: A, options: [Shock, Divination] }
  - { by: A, answer: [Divination] }
  - expect:
      A: { hand: [Divination] }
