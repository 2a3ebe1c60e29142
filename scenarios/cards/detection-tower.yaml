name: Detection Tower lets only you ignore hexproof, for one turn
why: By its rulings the creature keeps hexproof.
players:
  A:
    battlefield: [3 Mountain]
    hand: [{ card: Detection Tower, as: tower }, 2 Shock]
  B:
    battlefield: [{ card: Vine Mare, as: mare }]
  C:
    battlefield: [Mountain]
    hand: [{ card: Shock, as: theirs }]
steps:
  - { by: A, play: tower }
  - refuse: { by: A, cast: Shock, targets: [mare] }
  - { by: A, activate: tower, ability: 2 }
  - resolve: all
  - { by: A, cast: Shock, targets: [mare] }
  - resolve: all
  - expect:
      mare: { damage: 2, has: [hexproof] }
  - refuse: { by: C, cast: theirs, targets: [mare] }
  - advance: { step: upkeep, active: B }
  - refuse: { by: A, cast: Shock, targets: [mare] }
---
name: Detection Tower taps for colorless mana
players:
  A:
    battlefield: [{ card: Detection Tower, as: tower }]
    hand: [Shock, Explosive Apparatus]
  B: {}
steps:
  - refuse: { by: A, cast: Shock, targets: [B] }
  - { by: A, cast: Explosive Apparatus }
  - resolve: all
  - expect:
      tower: { tapped: true }
      Explosive Apparatus: { zone: battlefield }
---
name: Detection Tower lets you target an opponent who has hexproof
cards:
  - name: Hexproof Idol
    cost: "{1}"
    types: [artifact]
    abilities: [{ kind: static, subject: { class: [you] }, change: { gain: [hexproof] } }]
players:
  A:
    battlefield: [2 Mountain, { card: Detection Tower, as: tower }]
    hand: [Shock]
  B:
    battlefield: [Hexproof Idol]
steps:
  - refuse: { by: A, cast: Shock, targets: [B] }
  - { by: A, activate: tower, ability: 2 }
  - resolve: all
  - { by: A, cast: Shock, targets: [B] }
  - resolve: all
  - expect:
      B: { life: 18 }
---
name: Detection Tower also covers a creature that gains hexproof later in the turn
why: It changes no characteristics, so the set it affects is not fixed (CR 611.2c).
players:
  A:
    battlefield: [2 Mountain, { card: Detection Tower, as: tower }]
    hand: [Shock]
  B:
    battlefield: [{ card: "Chromium, the Mutable", as: chromium }]
    hand: [Island]
steps:
  - { by: A, activate: tower, ability: 2 }
  - resolve: all
  - { by: A, cast: Shock, targets: [chromium] }
  - { by: B, activate: chromium, pay: [Island] }
  - resolve: all
  - expect:
      chromium: { zone: graveyard }
