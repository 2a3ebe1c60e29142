name: Enigma Drake's power counts your instant and sorcery cards, in every zone
why: A characteristic-defining ability works everywhere (CR 604.3).
players:
  A:
    battlefield: [Island, 3 Mountain]
    hand: [{ card: Enigma Drake, as: drake }, Shock]
    graveyard: [Divination, Cancel, Walking Corpse]
  B:
    graveyard: [Murder]
steps:
  - expect:
      drake: { power: 2 }
  - { by: A, cast: Shock, targets: [B] }
  - resolve: all
  - { by: A, cast: drake }
  - resolve: all
  - expect:
      drake: { zone: battlefield, power: 3, toughness: 4, has: [flying] }
