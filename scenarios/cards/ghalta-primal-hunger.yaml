name: Ghalta costs less by your total power
players:
  A:
    battlefield: [12 Forest, Walking Corpse]
    hand: [{ card: "Ghalta, Primal Hunger", as: ghalta }]
  B:
    battlefield: [Colossal Dreadmaw]
steps:
  - { by: A, cast: ghalta }
  - resolve: all
  - expect:
      ghalta: { zone: battlefield }
  - { by: A, activate: Forest }
  - { by: A, activate: Forest }
  - refuse: { by: A, activate: Forest }
