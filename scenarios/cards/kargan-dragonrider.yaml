name: Kargan Dragonrider flies only while you control a Dragon
players:
  A:
    battlefield: [5 Mountain]
    hand: [{ card: Kargan Dragonrider, as: rider }, Dragon Egg]
  B:
    battlefield: [Shivan Dragon]
steps:
  - { by: A, cast: rider }
  - resolve: all
  - expect:
      rider: { lacks: [flying] }
  - { by: A, cast: Dragon Egg }
  - resolve: all
  - expect:
      rider: { has: [flying] }
