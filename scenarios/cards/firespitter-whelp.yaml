name: Firespitter Whelp pings for a noncreature or Dragon spell
players:
  A:
    battlefield: [13 Mountain]
    hand: [Firespitter Whelp, Onakke Ogre, Shivan Dragon, Shock]
  B: {}
steps:
  - { by: A, cast: Firespitter Whelp }
  - resolve: all
  - { by: A, cast: Onakke Ogre }
  - resolve: all
  - expect:
      B: { life: 20 }
  - { by: A, cast: Shivan Dragon }
  - resolve: all
  - expect:
      B: { life: 19 }
  - { by: A, cast: Shock, targets: [B] }
  - resolve: all
  - expect:
      B: { life: 16 }
