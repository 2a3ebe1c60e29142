name: Firebrand Archer pings for a noncreature spell
players:
  A:
    battlefield: [6 Mountain]
    hand: [Firebrand Archer, Onakke Ogre, Shock]
  B: {}
steps:
  - { by: A, cast: Firebrand Archer }
  - resolve: all
  - { by: A, cast: Onakke Ogre }
  - resolve: all
  - { by: A, cast: Shock, targets: [B] }
  - resolve: all
  - expect:
      B: { life: 17 }
