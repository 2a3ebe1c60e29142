name: Crossway Troublemakers arms attacking Vampires and draws when one dies
players:
  A:
    battlefield: [6 Swamp, Highborn Vampire]
    hand: [Crossway Troublemakers]
  B:
    battlefield: [3 Swamp]
    hand: [Murder]
steps:
  - { by: A, cast: Crossway Troublemakers }
  - resolve: all
  - expect:
      Highborn Vampire: { lacks: [deathtouch] }
  - { by: A, attack: { Highborn Vampire: B } }
  - expect:
      Highborn Vampire: { has: [deathtouch, lifelink] }
  - { by: B, cast: Murder, targets: [Crossway Troublemakers] }
  - resolve: all
  - { by: A, answer: true }
  - expect:
      A: { life: 18, hand: 1 }
