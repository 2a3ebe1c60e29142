name: Goreclaw takes two generic mana off your creature spells with power 4 or greater
players:
  A:
    battlefield: [6 Forest]
    hand: [{ card: "Goreclaw, Terror of Qal Sisma", as: goreclaw }, Bristling Boar, Centaur Courser]
  B:
    battlefield: [Mountain]
    hand: [Onakke Ogre]
steps:
  - { by: A, cast: goreclaw }
  - resolve: all
  - refuse: { by: A, cast: Centaur Courser }
  - { by: A, cast: Bristling Boar }
  - resolve: all
  - expect:
      Bristling Boar: { zone: battlefield }
  - advance: { step: main1, active: B }
  - refuse: { by: B, cast: Onakke Ogre }
---
name: Goreclaw's attack boosts your creatures with power 4 or greater for the turn
players:
  A:
    battlefield:
      - { card: "Goreclaw, Terror of Qal Sisma", as: goreclaw }
      - { card: Onakke Ogre, as: ogre }
      - { card: Centaur Courser, as: courser }
  B:
    battlefield: [{ card: Fire Elemental, as: theirs }]
steps:
  - { by: A, attack: { goreclaw: B, courser: B } }
  - resolve: all
  - expect:
      goreclaw: { power: 5, toughness: 4, has: [trample] }
      ogre: { power: 5, toughness: 3, has: [trample] }
      courser: { power: 3, lacks: [trample] }
      theirs: { power: 5, lacks: [trample] }
  - advance: { step: upkeep, active: B }
  - expect:
      ogre: { power: 4, lacks: [trample] }
---
name: Goreclaw reduces no coloured mana, and ignores counters a creature will enter with
why: A generic reduction leaves coloured mana alone (CR 118.7a), and the Hydra is 0/0 on the stack.
players:
  A:
    battlefield: [4 Forest, { card: "Goreclaw, Terror of Qal Sisma", as: goreclaw }]
    hand: [Gigantosaurus, Hungering Hydra]
  B: {}
steps:
  - refuse: { by: A, cast: Gigantosaurus }
  - refuse: { by: A, cast: Hungering Hydra, x: 4 }
  - { by: A, cast: Hungering Hydra, x: 3 }
