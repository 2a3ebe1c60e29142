name: Satyr Enchanter draws as its controller casts an enchantment, and for nothing else
players:
  A:
    battlefield: [6 Forest, 4 Plains]
    hand: [{ card: Satyr Enchanter, as: satyr }, Oakenform, Millstone]
  B:
    battlefield: [Plains]
    hand: [Ajani's Welcome]
steps:
  - { by: A, cast: satyr }
  - resolve: all
  - { by: A, cast: Oakenform, targets: [satyr] }
  - resolve: top
  - expect:
      A: { hand: [Millstone, Plains] }
      Oakenform: { zone: stack }
  - resolve: all
  - { by: A, cast: Millstone }
  - resolve: all
  - advance: { step: main1, active: B }
  - { by: B, cast: Ajani's Welcome }
  - resolve: all
  - expect:
      A: { hand: 1 }
