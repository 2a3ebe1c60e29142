name: Regal Bloodlord makes one Bat in any turn its controller gained life, even before it arrived
players:
  A:
    battlefield: [6 Plains, 6 Swamp]
    hand: [2 Revitalize, Regal Bloodlord]
  B: {}
steps:
  - { by: A, cast: Revitalize }
  - resolve: all
  - { by: A, cast: Regal Bloodlord }
  - resolve: all
  - advance: end
  - resolve: all
  - expect:
      Bat: { power: 1, toughness: 1, colors: [black], has: [flying] }
  - advance: { step: main1, active: B }
  - { by: A, cast: Revitalize }
  - resolve: all
  - advance: end
  - resolve: all
  - expect:
      A: { controls: { Bat: 2 } }
  - advance: { step: end, active: A }
  - expect:
      stack: 0
---
name: Regal Bloodlord ignores an opponent's life gain, and life gained during the end step
players:
  A:
    battlefield: [2 Plains, Regal Bloodlord]
    hand: [Revitalize]
  B:
    battlefield: [2 Plains]
    hand: [Revitalize]
steps:
  - { by: B, cast: B/Revitalize }
  - resolve: all
  - advance: end
  - { by: A, cast: A/Revitalize }
  - resolve: all
  - advance: upkeep
  - expect:
      A: { life: 23, controls: { Bat: 0 } }
