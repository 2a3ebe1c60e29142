name: Cephalid Inkmage surveils 3 and is unblockable at threshold
players:
  A:
    battlefield: [3 Island]
    hand: [Cephalid Inkmage]
    graveyard: [5 Island]
    library: [Shock, Murder, 3 Forest]
  B:
    battlefield: [Walking Corpse]
steps:
  - { by: A, cast: Cephalid Inkmage }
  - resolve: all
  - { by: A, answer: [Shock, Murder] }
  - expect:
      A: { graveyard: 7 }
  - advance: { step: main1, active: A }
  - { by: A, attack: { Cephalid Inkmage: B } }
  - refuse: { by: B, block: { Walking Corpse: Cephalid Inkmage } }
---
name: Cephalid Inkmage can be blocked short of threshold
players:
  A:
    battlefield: [Cephalid Inkmage]
    graveyard: [6 Island]
  B:
    battlefield: [Centaur Courser]
steps:
  - { by: A, attack: { Cephalid Inkmage: B } }
  - { by: B, block: { Centaur Courser: Cephalid Inkmage } }
  - advance: main2
  - expect:
      Cephalid Inkmage: { zone: graveyard }
