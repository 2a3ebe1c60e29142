name: Recollect returns any card from its caster's graveyard only
players:
  A:
    battlefield: [3 Forest]
    hand: [Recollect]
    graveyard: [Island]
  B:
    graveyard: [Shock]
steps:
  - refuse: { by: A, cast: Recollect, targets: [Shock] }
  - { by: A, cast: Recollect, targets: [Island] }
  - resolve: all
  - expect:
      A: { hand: [Island], graveyard: [Recollect] }
