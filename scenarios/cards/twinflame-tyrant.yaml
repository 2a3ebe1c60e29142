name: Twinflame Tyrant doubles your damage to opponents and their permanents only
players:
  A:
    battlefield: [11 Mountain, Aegis Turtle]
    hand: [Twinflame Tyrant, 2 Slagstorm]
  B:
    battlefield: [Gigantosaurus, Mountain]
    hand: [Shock]
steps:
  - { by: A, cast: Twinflame Tyrant }
  - resolve: all
  - { by: A, cast: Slagstorm, modes: [1] }
  - resolve: all
  - expect:
      Aegis Turtle: { damage: 3 }
      Gigantosaurus: { damage: 6 }
  - { by: A, cast: Slagstorm, modes: [2] }
  - resolve: all
  - expect:
      A: { life: 17 }
      B: { life: 14 }
  - { by: B, cast: Shock, targets: [B] }
  - resolve: all
  - expect:
      B: { life: 12 }
---
name: Two of Twinflame Tyrant quadruple the damage of a token and of a sacrificed source
players:
  A:
    battlefield:
      [
        2 Twinflame Tyrant,
        3 Mountain,
        Explosive Apparatus,
        { token: { types: [creature], subtypes: [Cat], power: 1, toughness: 1 } },
      ]
  B: {}
steps:
  - { by: A, activate: Explosive Apparatus, targets: [B] }
  - resolve: all
  - expect:
      B: { life: 12 }
  - { by: A, attack: { Cat: B } }
  - advance: main2
  - expect:
      B: { life: 8 }
---
name: Trample damage is assigned before Twinflame Tyrant doubles it
players:
  A:
    battlefield: [Twinflame Tyrant, Colossal Dreadmaw]
  B:
    battlefield: [Serra Angel]
steps:
  - { by: A, attack: { Colossal Dreadmaw: B } }
  - { by: B, block: { Serra Angel: Colossal Dreadmaw } }
  - advance: main2
  - expect:
      B: { life: 16 }
      Colossal Dreadmaw: { damage: 4 }
