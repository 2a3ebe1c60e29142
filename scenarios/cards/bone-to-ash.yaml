name: Bone to Ash counters only a creature spell, and draws
players:
  A:
    battlefield: [4 Mountain]
    hand: [Shock, { card: Onakke Ogre, as: ogre }]
  B:
    battlefield: [4 Island]
    hand: [Bone to Ash]
steps:
  - { by: A, cast: Shock, targets: [B] }
  - refuse: { by: B, cast: Bone to Ash, targets: [Shock] }
  - resolve: all
  - { by: A, cast: ogre }
  - { by: B, cast: Bone to Ash, targets: [ogre] }
  - resolve: all
  - expect:
      ogre: { zone: graveyard }
      B: { hand: [Plains] }
---
name: Bone to Ash still draws against a spell that cannot be countered
why: By its rulings such a spell is a legal target, so the rest happens.
players:
  A:
    battlefield: [2 Mountain]
    hand: [{ card: Lightning Mare, as: mare }]
  B:
    battlefield: [4 Island]
    hand: [Bone to Ash]
steps:
  - { by: A, cast: mare }
  - { by: B, cast: Bone to Ash, targets: [mare] }
  - resolve: all
  - expect:
      mare: { zone: battlefield }
      B: { hand: [Plains] }
