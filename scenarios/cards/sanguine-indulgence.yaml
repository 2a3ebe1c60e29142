name: Sanguine Indulgence costs {B} once you have gained 3 life, whatever you lost
players:
  A:
    battlefield: [Swamp]
    pool: [2 white]
    hand: [Sanguine Indulgence, Revitalize]
    graveyard: [Bear Cub, Walking Corpse, Centaur Courser]
  B:
    battlefield: [2 Mountain]
    hand: [2 Shock]
steps:
  - refuse: { by: A, cast: Sanguine Indulgence, targets: [Bear Cub] }
  - { by: A, cast: Revitalize }
  - { by: B, cast: Shock, targets: [A] }
  - { by: B, cast: Shock, targets: [A] }
  - resolve: all
  - { by: A, cast: Sanguine Indulgence, targets: [Bear Cub, Walking Corpse] }
  - resolve: all
  - expect:
      A: { life: 19, hand: [Plains, Bear Cub, Walking Corpse] }
