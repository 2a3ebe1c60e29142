name: Secluded Courtyard's coloured mana casts only creature spells of the chosen type
players:
  A:
    hand: [Secluded Courtyard, Llanowar Elves, Diregraf Ghoul, Duress]
  B: {}
steps:
  - { by: A, play: Secluded Courtyard }
  - { by: A, answer: Zombie }
  - refuse: { by: A, cast: Llanowar Elves }
  - refuse: { by: A, cast: Duress, targets: [B] }
  - { by: A, cast: Diregraf Ghoul }
  - resolve: all
  - expect:
      Diregraf Ghoul: { zone: battlefield }
  - advance: { step: main1, active: A }
  - { by: A, activate: Secluded Courtyard }
  - expect:
      A: { pool: [colorless] }
---
name: Secluded Courtyard pays for abilities of creatures of the chosen type
players:
  A:
    battlefield: [{ card: Secluded Courtyard, chosen: { subtype: Devil } }, 3 Plains, Sower of Chaos, Spectral Sailor]
  B: {}
steps:
  - refuse: { by: A, activate: Spectral Sailor }
  - { by: A, activate: Sower of Chaos, targets: [Spectral Sailor] }
  - expect:
      stack: 1
      Secluded Courtyard: { tapped: true }
---
name: Secluded Courtyard pays for the ability of a creature card in a graveyard
why: A creature source need not be a permanent (CR 109.2c).
players:
  A:
    battlefield: [{ card: Secluded Courtyard, chosen: { subtype: Skeleton } }, Plains]
    graveyard: [Reassembling Skeleton]
  B: {}
steps:
  - { by: A, activate: Reassembling Skeleton }
  - resolve: all
  - expect:
      Reassembling Skeleton: { zone: battlefield }
---
name: With no chosen type, Secluded Courtyard's coloured mana pays for nothing
players:
  A:
    battlefield: [Secluded Courtyard, 2 Plains]
    hand: [Taurean Mauler]
  B: {}
steps:
  - refuse: { by: A, cast: Taurean Mauler }
