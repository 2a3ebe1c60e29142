name: Alpine Moon swaps the named land's abilities for any-colour mana, for opponents only
why: By its rulings, the ability that would make the land enter tapped is lost before it applies.
players:
  A:
    battlefield: [Mountain]
    hand: [Alpine Moon, { card: Highland Lake, as: mine }]
  B:
    hand: [{ card: Highland Lake, as: theirs }, Llanowar Elves]
steps:
  - { by: A, cast: Alpine Moon }
  - resolve: all
  - refuse: { by: A, answer: Island }
  - refuse: { by: A, answer: Shock }
  - { by: A, answer: Highland Lake }
  - { by: A, play: mine }
  - expect:
      mine: { tapped: true }
  - advance: { step: main1, active: B }
  - { by: B, play: theirs }
  - expect:
      theirs: { tapped: false, types: [Land] }
  - { by: B, cast: Llanowar Elves }
  - resolve: all
  - expect:
      Llanowar Elves: { zone: battlefield }
---
name: Alpine Moon leaves lands with other names alone
players:
  A:
    battlefield: [Mountain]
    hand: [Alpine Moon]
  B:
    battlefield: [{ card: Detection Tower, as: tower }, Foul Orchard]
    hand: [Shock]
steps:
  - { by: A, cast: Alpine Moon }
  - resolve: all
  - { by: A, answer: Detection Tower }
  - refuse: { by: B, activate: tower, ability: 2 }
  - { by: B, cast: Shock, targets: [A] }
  - resolve: all
  - expect:
      tower: { tapped: true }
      Foul Orchard: { tapped: false }
