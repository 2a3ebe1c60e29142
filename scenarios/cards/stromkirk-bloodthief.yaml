name: Stromkirk Bloodthief grows your Vampire if an opponent lost life, even one who gained more
players:
  A:
    battlefield: [3 Swamp, Bear Cub, Highborn Vampire]
    hand: [Stromkirk Bloodthief]
  B:
    battlefield: [2 Plains, Vampire Neonate]
    hand: [Revitalize]
steps:
  - { by: A, cast: Stromkirk Bloodthief }
  - resolve: all
  - { by: A, attack: { Bear Cub: B } }
  - advance: main2
  - { by: B, cast: Revitalize }
  - resolve: all
  - advance: end
  - expect:
      B: { life: 21 }
      question: { by: A, options: [Stromkirk Bloodthief, Highborn Vampire] }
  - { by: A, answer: [Highborn Vampire] }
  - resolve: all
  - expect:
      Highborn Vampire: { counters: { "+1/+1": 1 } }
---
name: Stromkirk Bloodthief ignores your own loss of life, and an opponent's end step
players:
  A:
    battlefield: [Stromkirk Bloodthief, 2 Mountain]
    hand: [2 Shock]
  B: {}
steps:
  - { by: A, cast: Shock, targets: [A] }
  - resolve: all
  - advance: end
  - expect:
      stack: 0
  - advance: { step: main1, active: B }
  - { by: A, cast: Shock, targets: [B] }
  - resolve: all
  - advance: end
  - expect:
      stack: 0
