name: Ajani's Pridemate gets one counter each time you gain life, whatever the amount
players:
  A:
    battlefield: [4 Plains]
    hand: [{ card: Ajani's Pridemate, as: cat }, { card: Revitalize, as: mine }]
  B:
    battlefield: [2 Plains]
    hand: [{ card: Revitalize, as: theirs }]
steps:
  - { by: A, cast: cat }
  - resolve: all
  - { by: A, cast: mine }
  - resolve: all
  - { by: B, cast: theirs }
  - resolve: all
  - expect:
      cat: { power: 3, toughness: 3, counters: { "+1/+1": 1 } }
---
name: Two lifelinkers give Ajani's Pridemate two counters
why: Each source with lifelink is its own life gain event (CR 702.15e).
players:
  A:
    battlefield: [{ card: Ajani's Pridemate, as: cat }, Child of Night, Daybreak Chaplain]
  B: {}
steps:
  - { by: A, attack: { Child of Night: B, Daybreak Chaplain: B } }
  - advance: combat_damage
  - resolve: all
  - expect:
      cat: { counters: { "+1/+1": 2 } }
