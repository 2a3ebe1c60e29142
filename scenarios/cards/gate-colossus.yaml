name: Gate Colossus costs less for Gates and slips past small blockers
players:
  A:
    battlefield: [8 Plains, { card: Dimir Guildgate, tapped: true }]
    hand: [Gate Colossus]
  B:
    battlefield: [Walking Corpse, Centaur Courser]
steps:
  - { by: A, cast: Gate Colossus }
  - resolve: all
  - { by: A, activate: Plains }
  - expect:
      A: { pool: [white] }
  - advance: { step: main1, active: A }
  - { by: A, attack: { Gate Colossus: B } }
  - refuse: { by: B, block: { Walking Corpse: Gate Colossus } }
  - { by: B, block: { Centaur Courser: Gate Colossus } }
---
name: Gate Colossus returns to the top of the library for a Gate
players:
  A:
    hand: [Dimir Guildgate]
    graveyard: [Gate Colossus]
    library: [Shock]
  B: {}
steps:
  - { by: A, play: Dimir Guildgate }
  - resolve: all
  - { by: A, answer: true }
  - expect:
      A: { library: [Gate Colossus, Shock] }
