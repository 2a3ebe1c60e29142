name: Skilled Animator makes its controller's artifact a 5/5 for as long as it stays
players:
  A:
    battlefield: [3 Island, Millstone, Field Creeper]
    hand: [{ card: Skilled Animator, as: animator }]
  B:
    battlefield: [3 Swamp, Manalith]
    hand: [Murder]
steps:
  - { by: A, cast: animator }
  - resolve: all
  - expect:
      question: { by: A, options: [Millstone, Field Creeper] }
  - { by: A, answer: [Millstone] }
  - { by: A, attack: { Millstone: B } }
  - advance: upkeep
  - expect:
      B: { life: 15 }
      Millstone: { types: [Artifact, Creature], power: 5, toughness: 5 }
  - { by: B, cast: Murder, targets: [animator] }
  - resolve: all
  - expect:
      Millstone: { types: [Artifact] }
---
name: Skilled Animator animates nothing if it leaves before its trigger resolves
why: A duration that has already ended never starts (CR 611.2b).
players:
  A:
    battlefield: [3 Island, Millstone]
    hand: [{ card: Skilled Animator, as: animator }]
  B:
    battlefield: [3 Swamp]
    hand: [Murder]
steps:
  - { by: A, cast: animator }
  - resolve: top
  - { by: B, cast: Murder, targets: [animator] }
  - resolve: all
  - expect:
      Millstone: { types: [Artifact] }
