name: Nine-Lives Familiar comes back at each end step with one counter fewer
players:
  A:
    battlefield: [3 Swamp]
    hand: [Nine-Lives Familiar]
  B:
    battlefield: [2 Mountain]
    hand: [2 Shock]
steps:
  - { by: A, cast: Nine-Lives Familiar }
  - resolve: all
  - expect:
      Nine-Lives Familiar: { counters: { revival: 8 } }
  - { by: B, cast: Shock, targets: [Nine-Lives Familiar] }
  - resolve: all
  - expect:
      Nine-Lives Familiar: { zone: graveyard }
  - advance: end
  - resolve: all
  - expect:
      Nine-Lives Familiar: { zone: battlefield, counters: { revival: 7 } }
  - { by: B, cast: Shock, targets: [Nine-Lives Familiar] }
  - resolve: all
  - advance: { step: main2, active: B }
  - expect:
      Nine-Lives Familiar: { zone: graveyard }
  - advance: end
  - resolve: all
  - expect:
      Nine-Lives Familiar: { zone: battlefield, counters: { revival: 6 } }
---
name: Nine-Lives Familiar returns with no counter from its last, and then stays dead
players:
  A:
    battlefield: [{ card: Nine-Lives Familiar, counters: { revival: 1 } }]
  B:
    battlefield: [2 Mountain]
    hand: [2 Shock]
steps:
  - { by: B, cast: Shock, targets: [Nine-Lives Familiar] }
  - resolve: all
  - advance: end
  - resolve: all
  - expect:
      Nine-Lives Familiar: { zone: battlefield, counters: { revival: 0 } }
  - { by: B, cast: Shock, targets: [Nine-Lives Familiar] }
  - resolve: top
  - expect:
      stack: 0
---
name: Nine-Lives Familiar gets no counters when it is not cast
players:
  A:
    battlefield: [5 Swamp]
    hand: [Rise from the Grave]
    graveyard: [Nine-Lives Familiar]
  B: {}
steps:
  - { by: A, cast: Rise from the Grave, targets: [Nine-Lives Familiar] }
  - resolve: all
  - expect:
      Nine-Lives Familiar: { zone: battlefield, counters: { revival: 0 } }
---
name: Nine-Lives Familiar does not return once it has left the graveyard
why: CR 400.7 and 603.7c.
players:
  A:
    battlefield: [{ card: Nine-Lives Familiar, counters: { revival: 3 } }]
  B:
    battlefield: [Mountain, Forest, Scavenging Ooze]
    hand: [Shock]
steps:
  - { by: B, cast: Shock, targets: [Nine-Lives Familiar] }
  - resolve: all
  - { by: B, activate: Scavenging Ooze, targets: [Nine-Lives Familiar] }
  - resolve: all
  - advance: end
  - resolve: all
  - expect:
      Nine-Lives Familiar: { zone: exile }
