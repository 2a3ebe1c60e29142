name: Leonin Warleader attacks with two new lifelinking Cats
players:
  A:
    battlefield: [4 Plains]
    hand: [{ card: Leonin Warleader, as: leader }]
  B:
    battlefield: [Mountain]
    hand: [Shock]
steps:
  - { by: A, cast: leader }
  - resolve: all
  - advance: { step: main1, active: A }
  - { by: A, attack: { leader: B } }
  - resolve: all
  - advance: combat_damage
  - expect:
      A: { life: 22, controls: { Cat: 2 } }
      B: { life: 14 }
  - { by: B, cast: Shock, targets: [Cat] }
  - resolve: all
  - expect:
      Cat: { tapped: true, power: 1, toughness: 1, colors: [white], has: [lifelink] }
---
name: Leonin Warleader's Cats may attack different things
why: Their controller chooses what each one attacks as it enters (CR 508.4).
players:
  A:
    battlefield: [{ card: Leonin Warleader, as: leader }]
  B:
    battlefield: [{ card: Vivien Reid, as: vivien }]
steps:
  - { by: A, attack: { leader: B } }
  - resolve: all
  - { by: A, answer: [vivien] }
  - { by: A, answer: [B] }
  - advance: combat_damage
  - expect:
      B: { life: 15 }
      vivien: { counters: { loyalty: 4 } }
