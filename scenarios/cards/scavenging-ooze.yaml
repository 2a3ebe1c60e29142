name: Scavenging Ooze feeds only on creature cards, and only once on each
players:
  A:
    battlefield: [5 Forest]
    hand: [Scavenging Ooze]
    graveyard: [Shock]
  B:
    graveyard: [Bear Cub]
steps:
  - { by: A, cast: Scavenging Ooze }
  - resolve: all
  - { by: A, activate: Scavenging Ooze, targets: [Shock] }
  - resolve: all
  - expect:
      Shock: { zone: exile }
      Scavenging Ooze: { counters: { "+1/+1": 0 } }
      A: { life: 20 }
  - { by: A, activate: Scavenging Ooze, targets: [Bear Cub] }
  - { by: A, activate: Scavenging Ooze, targets: [Bear Cub] }
  - resolve: all
  - expect:
      Bear Cub: { zone: exile }
      Scavenging Ooze: { counters: { "+1/+1": 1 } }
      A: { life: 21 }
