name: Ingenious Leonin grows another attacker, with first strike for a Cat
players:
  A:
    battlefield: [13 Plains, Walking Corpse, Oreskos Swiftclaw]
    hand: [Ingenious Leonin]
  B: {}
steps:
  - { by: A, cast: Ingenious Leonin }
  - resolve: all
  - refuse: { by: A, activate: Ingenious Leonin, targets: [Walking Corpse] }
  - { by: A, attack: { Walking Corpse: B, Oreskos Swiftclaw: B } }
  - { by: A, activate: Ingenious Leonin, targets: [Walking Corpse] }
  - resolve: all
  - { by: A, activate: Ingenious Leonin, targets: [Oreskos Swiftclaw] }
  - resolve: all
  - expect:
      Walking Corpse: { counters: { "+1/+1": 1 }, lacks: [first strike] }
      Oreskos Swiftclaw: { counters: { "+1/+1": 1 }, has: [first strike] }
