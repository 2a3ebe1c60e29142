name: Invoke the Divine destroys an artifact or an enchantment and gains four life
players:
  A:
    battlefield: [6 Plains]
    hand: [2 Invoke the Divine]
  B:
    battlefield: [Millstone, Colossal Majesty, Walking Corpse]
steps:
  - refuse: { by: A, cast: Invoke the Divine, targets: [Walking Corpse] }
  - { by: A, cast: Invoke the Divine, targets: [Millstone] }
  - { by: A, cast: Invoke the Divine, targets: [Colossal Majesty] }
  - resolve: all
  - expect:
      A: { life: 28 }
      B: { battlefield: [Walking Corpse] }
---
name: Invoke the Divine gains nothing once its target is gone
why: A spell with no legal target left does not resolve (CR 608.2b).
players:
  A:
    battlefield: [3 Plains]
    hand: [Invoke the Divine]
  B:
    battlefield: [3 Island, { card: Fountain of Renewal, as: fountain }]
steps:
  - { by: A, cast: Invoke the Divine, targets: [fountain] }
  - { by: B, activate: fountain }
  - resolve: all
  - expect:
      A: { life: 20 }
