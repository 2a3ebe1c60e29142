name: Knightly Valor gives +2/+2 and vigilance, and makes a Knight for its own controller
players:
  A:
    battlefield: [5 Plains]
    hand: [Knightly Valor]
  B:
    battlefield: [{ card: Walking Corpse, as: corpse }]
steps:
  - { by: A, cast: Knightly Valor, targets: [corpse] }
  - resolve: all
  - expect:
      corpse: { power: 4, toughness: 4, has: [vigilance] }
      Knight: { controller: A, power: 2, toughness: 2, colors: [white], has: [vigilance] }
---
name: Knightly Valor makes no Knight once its target is gone
why: The Aura does not resolve, so it never enters (CR 608.3b).
players:
  A:
    battlefield: [5 Plains, { card: Walking Corpse, as: corpse }]
    hand: [Knightly Valor]
  B:
    battlefield: [Mountain]
    hand: [Shock]
steps:
  - { by: A, cast: Knightly Valor, targets: [corpse] }
  - { by: B, cast: Shock, targets: [corpse] }
  - resolve: all
  - expect:
      Knightly Valor: { zone: graveyard }
      A: { battlefield: [5 Plains] }
