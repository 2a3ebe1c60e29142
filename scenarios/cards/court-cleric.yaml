name: Court Cleric gets +1/+1 only while you control an Ajani
players:
  A:
    battlefield: [6 Plains, Vivien Reid]
    hand: [{ card: Court Cleric, as: cleric }, { card: "Ajani, Wise Counselor", as: ajani }]
  B:
    battlefield: ["Ajani, Adversary of Tyrants"]
steps:
  - { by: A, cast: cleric }
  - resolve: all
  - expect:
      cleric: { power: 1, toughness: 1 }
  - { by: A, cast: ajani }
  - resolve: all
  - advance: { step: main1, active: A }
  - { by: A, attack: { cleric: B } }
  - advance: combat_damage
  - expect:
      cleric: { power: 2, toughness: 2 }
      A: { life: 22 }
