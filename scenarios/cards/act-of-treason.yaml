name: Act of Treason lends an untapped, hasty creature for one turn, but not its Aura
why: By its rulings, whatever is attached to the creature keeps its controller.
players:
  A:
    battlefield: [3 Mountain]
    hand: [Act of Treason]
  B:
    battlefield:
      - { card: Centaur Courser, as: courser, tapped: true }
      - { card: Oakenform, as: aura, attached_to: courser }
steps:
  - { by: A, cast: Act of Treason, targets: [courser] }
  - resolve: all
  - expect:
      courser: { controller: A, tapped: false, has: [haste] }
      aura: { controller: B }
  - { by: A, attack: { courser: B } }
  - advance: combat_damage
  - expect:
      B: { life: 14 }
  - advance: { step: upkeep, active: B }
  - expect:
      courser: { controller: B, lacks: [haste] }
