name: Claws Out costs less for each Cat and gives +2/+2
players:
  A:
    battlefield: [5 Plains, 2 Oreskos Swiftclaw, Walking Corpse]
    hand: [Claws Out]
  B: {}
steps:
  - { by: A, cast: Claws Out }
  - resolve: all
  - expect:
      Walking Corpse: { power: 4, toughness: 4 }
  - { by: A, activate: Plains }
  - { by: A, activate: Plains }
  - refuse: { by: A, activate: Plains }
