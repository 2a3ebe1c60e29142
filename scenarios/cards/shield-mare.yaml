name: Shield Mare gains life on entering and when an opponent targets it, but not when its controller does
players:
  A:
    battlefield: [5 Plains]
    hand: [{ card: Shield Mare, as: mare }, Mighty Leap]
  B:
    battlefield: [Mountain, Goblin Motivator]
    hand: [Shock]
steps:
  - { by: A, cast: mare }
  - resolve: all
  - { by: A, cast: Mighty Leap, targets: [mare] }
  - resolve: all
  - expect:
      A: { life: 23 }
  - { by: B, cast: Shock, targets: [mare] }
  - resolve: all
  - expect:
      A: { life: 26 }
  - { by: B, activate: Goblin Motivator, targets: [mare] }
  - resolve: all
  - expect:
      A: { life: 29 }
---
name: Red creatures cannot block Shield Mare
players:
  A:
    battlefield: [{ card: Shield Mare, as: mare }]
  B:
    battlefield: [Onakke Ogre, Walking Corpse]
steps:
  - { by: A, attack: { mare: B } }
  - refuse: { by: B, block: { Onakke Ogre: mare } }
  - { by: B, block: { Walking Corpse: mare } }
