name: Suspicious Shambler is exiled from the graveyard for two Zombies, as a sorcery
players:
  A:
    battlefield: [16 Swamp]
    hand: [Suspicious Shambler]
  B:
    battlefield: [Mountain]
    hand: [Shock]
steps:
  - { by: A, cast: Suspicious Shambler }
  - resolve: all
  - refuse: { by: A, activate: Suspicious Shambler }
  - { by: B, cast: Shock, targets: [Suspicious Shambler] }
  - resolve: all
  - advance: begin_combat
  - refuse: { by: A, activate: Suspicious Shambler }
  - advance: main2
  - { by: A, activate: Suspicious Shambler }
  - expect:
      Suspicious Shambler: { zone: exile }
  - resolve: all
  - expect:
      A: { controls: { Zombie: 2 } }
  - advance: { step: main1, active: B }
  - { by: A, attack: { 2 Zombie: B } }
  - advance: main2
  - expect:
      B: { life: 16 }
