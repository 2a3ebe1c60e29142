name: Banefire for five cannot be countered
why: By its rulings it is still a legal target for the counterspell.
players:
  A:
    battlefield: [6 Mountain]
    hand: [Banefire]
  B:
    battlefield: [3 Island]
    hand: [Cancel]
steps:
  - refuse: { by: A, cast: Banefire, x: 6, targets: [B] }
  - { by: A, cast: Banefire, x: 5, targets: [B] }
  - { by: B, cast: Cancel, targets: [Banefire] }
  - resolve: all
  - expect:
      B: { life: 15, graveyard: [Cancel] }
---
name: Banefire for four can be countered
players:
  A:
    battlefield: [5 Mountain]
    hand: [Banefire]
  B:
    battlefield: [3 Island]
    hand: [Cancel]
steps:
  - { by: A, cast: Banefire, x: 4, targets: [B] }
  - { by: B, cast: Cancel, targets: [Banefire] }
  - resolve: all
  - expect:
      B: { life: 20 }
      Banefire: { zone: graveyard }
---
name: Banefire deals X damage to a creature
players:
  A:
    battlefield: [3 Mountain]
    hand: [Banefire]
  B:
    battlefield: [{ card: Centaur Courser, as: courser }]
steps:
  - { by: A, cast: Banefire, x: 2, targets: [courser] }
  - resolve: all
  - expect:
      courser: { damage: 2 }
---
name: Banefire's damage can be prevented for four but not for five
cards:
  - name: Damage Shield
    cost: "{W}"
    types: [instant]
    abilities:
      - { kind: spell, effects: [{ do: replace, when: { event: damage }, prevent: all, until: end_of_turn }] }
players:
  A:
    battlefield: [11 Mountain]
    hand: [2 Banefire]
  B:
    battlefield: [Plains]
    hand: [Damage Shield]
steps:
  - { by: B, cast: Damage Shield }
  - resolve: all
  - { by: A, cast: Banefire, x: 4, targets: [B] }
  - resolve: all
  - expect:
      B: { life: 20 }
  - { by: A, cast: Banefire, x: 5, targets: [B] }
  - resolve: all
  - expect:
      B: { life: 15 }
