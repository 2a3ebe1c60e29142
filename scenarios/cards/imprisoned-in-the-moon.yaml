name: Imprisoned in the Moon turns a creature into a colourless land
players:
  A:
    battlefield: [3 Island]
    hand: [Imprisoned in the Moon]
  B:
    battlefield: [Air Elemental]
steps:
  - { by: A, cast: Imprisoned in the Moon, targets: [Air Elemental] }
  - resolve: all
  - { by: B, activate: Air Elemental }
  - expect:
      Air Elemental: { types: [Land], subtypes: [], colors: [], lacks: [flying] }
      B: { pool: [colorless] }
---
name: Imprisoned in the Moon leaves a land its types but not their mana
players:
  A:
    battlefield: [3 Island]
    hand: [Imprisoned in the Moon]
  B:
    battlefield: [Forest]
steps:
  - { by: A, cast: Imprisoned in the Moon, targets: [Forest] }
  - resolve: all
  - { by: B, activate: Forest }
  - expect:
      Forest: { subtypes: [Forest] }
      B: { pool: [colorless] }
