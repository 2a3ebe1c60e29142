name: Sphinx of the Final Word can't be countered, and nor can your instants and sorceries
why: By its ruling, such a spell can still be targeted, and the rest of the counterspell happens.
players:
  A:
    battlefield: [12 Island]
    hand: [Sphinx of the Final Word, Divination, Aegis Turtle]
  B:
    battlefield: [11 Island]
    hand: [Bone to Ash, 2 Cancel, Unsummon]
steps:
  - { by: A, cast: Sphinx of the Final Word }
  - { by: B, cast: Bone to Ash, targets: [Sphinx of the Final Word] }
  - resolve: all
  - expect:
      Sphinx of the Final Word: { zone: battlefield, has: [flying, hexproof] }
      B: { hand: 4 }
  - { by: A, cast: Divination }
  - refuse: { by: B, cast: Unsummon, targets: [Sphinx of the Final Word] }
  - { by: B, cast: Cancel, targets: [Divination] }
  - resolve: all
  - expect:
      A: { hand: [Aegis Turtle, 2 Plains] }
  - { by: A, cast: Aegis Turtle }
  - { by: B, cast: Cancel, targets: [Aegis Turtle] }
  - resolve: all
  - expect:
      Aegis Turtle: { zone: graveyard }
---
name: Sphinx of the Final Word does not protect an opponent's spells
players:
  A:
    battlefield: [Sphinx of the Final Word, 3 Island]
    hand: [Cancel]
  B:
    battlefield: [Mountain]
    hand: [Shock]
steps:
  - { by: B, cast: Shock, targets: [A] }
  - { by: A, cast: Cancel, targets: [Shock] }
  - resolve: all
  - expect:
      A: { life: 20 }
