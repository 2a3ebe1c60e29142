name: Bloodthirsty Conqueror gains what an opponent loses
players:
  A:
    battlefield: [5 Swamp, Centaur Courser]
    hand: [Bloodthirsty Conqueror]
  B:
    battlefield: [Mountain]
    hand: [Shock]
steps:
  - { by: A, cast: Bloodthirsty Conqueror }
  - resolve: all
  - { by: A, attack: { Centaur Courser: B } }
  - advance: combat_damage
  - resolve: all
  - expect:
      A: { life: 23 }
  - { by: B, cast: Shock, targets: [A] }
  - resolve: all
  - expect:
      A: { life: 21 }
