name: Authority of the Consuls taps opponents' creatures and gains life for them
players:
  A:
    battlefield: [3 Plains]
    hand: [Authority of the Consuls, Oreskos Swiftclaw]
  B:
    battlefield: [2 Swamp]
    hand: [Walking Corpse]
steps:
  - { by: A, cast: Authority of the Consuls }
  - resolve: all
  - { by: A, cast: Oreskos Swiftclaw }
  - resolve: all
  - expect:
      Oreskos Swiftclaw: { tapped: false }
  - advance: { step: main1, active: B }
  - { by: B, cast: Walking Corpse }
  - resolve: all
  - expect:
      Walking Corpse: { tapped: true }
      A: { life: 21 }
