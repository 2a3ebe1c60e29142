name: A creature can be barred from attacking one player and their planeswalkers
why: CR 508.1c
cards:
  - name: Peace Vow
    cost: "{0}"
    types: [enchantment]
    abilities:
      - kind: static
        subject: { class: { type: creature } }
        change: { rules: [{ rule: cant_attack, defenders: you }] }
players:
  A: { battlefield: [{ card: Walking Corpse, as: corpse }, { card: Onakke Ogre, as: ogre }] }
  B: { battlefield: [Peace Vow, { card: Vivien Reid, as: vivien }] }
  C: {}
steps:
  - { refuse: { by: A, attack: { corpse: B } } }
  - { by: A, attack: { corpse: C, ogre: vivien } }
---
name: A permanent may stay tapped, and its effect lasts while it does
why: CR 502.3, 611.2b
cards:
  - name: Holding Clamp
    cost: "{0}"
    types: [artifact]
    abilities:
      - { kind: static, subject: this, change: { rules: [{ rule: may_stay_tapped }] } }
      - kind: activated
        cost: { tap: true }
        effects: [{ do: modify, subject: { target: { type: creature } }, change: { power: -2 }, until: source_untaps }]
players:
  A: { battlefield: [{ card: Holding Clamp, as: clamp }] }
  B: { battlefield: [{ card: Onakke Ogre, as: ogre }] }
steps:
  - { by: A, activate: clamp, targets: [ogre] }
  - { resolve: all }
  - { advance: { step: upkeep, active: A } }
  - { by: A, answer: [clamp] }
  - { expect: { ogre: { power: 2 }, clamp: { tapped: true } } }
  - { advance: { step: upkeep, active: A } }
  - { by: A, answer: [] }
  - { expect: { ogre: { power: 4 } } }
---
name: An effect for as long as its source is tapped never starts if it has untapped
why: CR 611.2b
cards:
  - name: Holding Clamp
    cost: "{0}"
    types: [artifact]
    abilities:
      - { kind: static, subject: this, change: { rules: [{ rule: may_stay_tapped }] } }
      - kind: activated
        cost: { tap: true }
        effects: [{ do: modify, subject: { target: { type: creature } }, change: { power: -2 }, until: source_untaps }]
  - name: Free Untap
    cost: "{0}"
    types: [instant]
    abilities: [{ kind: spell, effects: [{ do: untap, subject: { target: { type: permanent } } }] }]
players:
  A: { battlefield: [{ card: Holding Clamp, as: clamp }] }
  B: { battlefield: [{ card: Onakke Ogre, as: ogre }], hand: [Free Untap] }
steps:
  - { by: A, activate: clamp, targets: [ogre] }
  - { by: B, cast: Free Untap, targets: [clamp] }
  - { resolve: all }
  - { expect: { ogre: { power: 4 } } }
---
name: An effect for as long as one controls its source ends for good
why: CR 611.2b
cards:
  - name: Charming Siren
    cost: "{0}"
    types: [creature]
    power: 1
    toughness: 1
    abilities:
      - kind: triggered
        when: { event: move, subject: this, to: battlefield }
        effects:
          - {
              do: modify,
              subject: { target: { type: artifact } },
              change: { controller: you },
              until: source_changes_control,
            }
  - name: Free Theft
    cost: "{0}"
    types: [instant]
    abilities:
      - kind: spell
        effects:
          - { do: modify, subject: { target: { type: permanent } }, change: { controller: you }, until: indefinitely }
players:
  A: { hand: [{ card: Charming Siren, as: siren }, { card: Free Theft, as: theft2 }] }
  B: { battlefield: [{ card: Marauder's Axe, as: axe }], hand: [{ card: Free Theft, as: theft }] }
steps:
  - { by: A, cast: siren }
  - { resolve: all }
  - { expect: { axe: { controller: A } } }
  - { by: B, cast: theft, targets: [siren] }
  - { resolve: all }
  - { expect: { axe: { controller: B } } }
  - { by: A, cast: theft2, targets: [siren] }
  - { resolve: all }
  - { expect: { axe: { controller: B } } }
---
name: An effect can last until the end of one's next turn
why: CR 611.2a
cards:
  - name: Free Vigor
    cost: "{0}"
    types: [instant]
    abilities:
      - kind: spell
        effects:
          - { do: modify, subject: { target: { type: creature } }, change: { power: 1 }, until: end_of_your_next_turn }
players:
  A:
    battlefield: [{ card: Walking Corpse, as: corpse }, { card: Onakke Ogre, as: ogre }]
    hand: [{ card: Free Vigor, as: vigor }, { card: Free Vigor, as: vigor2 }]
  B: {}
steps:
  - { by: A, cast: vigor, targets: [corpse] }
  - { resolve: all }
  - { advance: { step: upkeep, active: B } }
  - { by: A, cast: vigor2, targets: [ogre] }
  - { resolve: all }
  - { advance: { step: end, active: A } }
  - { expect: { corpse: { power: 3 }, ogre: { power: 5 } } }
  - { advance: { step: upkeep, active: B } }
  - { expect: { corpse: { power: 2 }, ogre: { power: 4 } } }
---
name: A ban on activating can spare mana abilities
why: CR 602.5, 605.1a
cards:
  - name: Still Rod
    cost: "{0}"
    types: [enchantment]
    abilities:
      - kind: static
        subject: { class: { type: artifact } }
        change: { rules: [{ rule: cant_be_activated, except_mana: true }] }
  - name: Rising Chime
    cost: "{0}"
    types: [artifact]
    abilities: [{ kind: activated, cost: { mana: "{0}" }, effects: [{ do: gain_life, amount: { of: resolutions } }] }]
players:
  A: { battlefield: [Still Rod, { card: Rising Chime, as: chime }, Manalith], hand: [Shock] }
  B: {}
steps:
  - { refuse: { by: A, activate: chime } }
  - { by: A, cast: Shock, targets: [B] }
  - { resolve: all }
  - { expect: { B: { life: 18 } } }
---
name: A ban on activating stops automatic payment too
why: CR 602.5
cards:
  - name: Dead Rod
    cost: "{0}"
    types: [enchantment]
    abilities:
      [{ kind: static, subject: { class: { type: artifact } }, change: { rules: [{ rule: cant_be_activated }] } }]
players:
  A: { battlefield: [Dead Rod, Manalith, Treasure], hand: [Shock] }
  B: {}
steps:
  - { refuse: { by: A, cast: Shock, targets: [B] } }
---
name: An ability can be activated only once by one object
why: CR 602.5b, 400.7
cards:
  - name: Single Charge
    cost: "{0}"
    types: [artifact]
    abilities: [{ kind: activated, cost: { mana: "{0}" }, effects: [{ do: gain_life, amount: 1 }], limit: once }]
  - name: Free Blink
    cost: "{0}"
    types: [instant]
    abilities:
      - kind: spell
        effects:
          - { do: move, subject: { target: { type: permanent } }, to: exile, as: gone }
          - { do: move, subject: { ref: gone }, to: battlefield }
players:
  A: { battlefield: [{ card: Single Charge, as: charge }], hand: [Free Blink] }
  B: {}
steps:
  - { by: A, activate: charge }
  - { resolve: all }
  - { advance: { step: upkeep, active: A } }
  - { refuse: { by: A, activate: charge } }
  - { by: A, cast: Free Blink, targets: [charge] }
  - { resolve: all }
  - { by: A, activate: charge }
  - { resolve: all }
  - { expect: { A: { life: 22 } } }
---
name: A permission can serve once each turn
why: CR 601.3
cards:
  - name: Grave Usher
    cost: "{0}"
    types: [creature]
    power: 1
    toughness: 1
    abilities:
      - kind: static
        subject: { class: { type: artifact, zone: graveyard, owner: you } }
        change: { rules: [{ rule: may_cast, limit: once_each_turn }] }
  - { name: Free Gear, cost: "{0}", types: [artifact] }
players:
  A: { battlefield: [Grave Usher], graveyard: [{ card: Free Gear, as: gear }, { card: Free Gear, as: gear2 }] }
  B: {}
steps:
  - { by: A, cast: gear }
  - { resolve: all }
  - { refuse: { by: A, cast: gear2 } }
  - { advance: { step: main1, active: A } }
  - { by: A, cast: gear2 }
  - { resolve: all }
  - { expect: { A: { graveyard: 0 } } }
---
name: A permission can serve once for each permanent type
why: CR 601.3, 110.4
cards:
  - name: Grave Tide
    cost: "{0}"
    types: [creature]
    power: 1
    toughness: 1
    abilities:
      - kind: static
        subject: { class: { type: permanent, zone: graveyard, owner: you } }
        change: { rules: [{ rule: may_play, limit: once_each_turn_per_type }] }
  - { name: Free Gear, cost: "{0}", types: [artifact] }
  - { name: Small Newt, cost: "{0}", types: [creature], power: 1, toughness: 1, abilities: [evolve] }
players:
  A:
    battlefield: [Grave Tide, 2 Swamp]
    graveyard: [Field Creeper, Free Gear, { card: Small Newt, as: newt }, { card: Forest, as: forest }]
  B: {}
steps:
  - { by: A, cast: Field Creeper, method: as creature with Grave Tide }
  - { resolve: all }
  - { refuse: { by: A, cast: newt } }
  - { by: A, cast: Free Gear }
  - { resolve: all }
  - { by: A, play: forest }
  - { expect: { A: { graveyard: [newt] } } }
---
name: Mana of any type can be allowed for a stolen card, which goes back to its owner
why: CR 609.4b, 400.3
cards:
  - name: Free Heist
    cost: "{0}"
    types: [instant]
    abilities:
      - kind: spell
        effects:
          - { do: move, subject: { top: 1, of: { target: player } }, to: exile, as: loot }
          - do: modify
            subject: { ref: loot }
            change: { rules: [{ rule: may_cast }, { rule: any_mana }] }
            until: end_of_turn
players:
  A: { battlefield: [Island], hand: [Free Heist] }
  B: { library: [{ card: Shock, as: shock }] }
steps:
  - { by: A, cast: Free Heist, targets: [B] }
  - { resolve: all }
  - { by: A, cast: shock, targets: [B] }
  - { resolve: all }
  - { expect: { B: { life: 18, graveyard: [shock] } } }
---
name: A player who cannot gain life gains none, and nothing triggers
why: CR 119.7
cards:
  - name: Bleak Sky
    cost: "{0}"
    types: [enchantment]
    abilities: [{ kind: static, subject: { class: player }, change: { rules: [{ rule: cant_gain_life }] } }]
  - name: First Joy
    cost: "{0}"
    types: [enchantment]
    abilities:
      - { kind: triggered, when: { event: gain_life, player: you, nth: 1 }, effects: [{ do: draw, amount: 1 }] }
  - name: Rising Chime
    cost: "{0}"
    types: [artifact]
    abilities: [{ kind: activated, cost: { mana: "{0}" }, effects: [{ do: gain_life, amount: { of: resolutions } }] }]
players:
  A: { battlefield: [Bleak Sky, First Joy, { card: Rising Chime, as: chime }] }
  B: {}
steps:
  - { by: A, activate: chime }
  - { resolve: all }
  - { expect: { A: { life: 20, hand: 0 } } }
---
name: A player who cannot lose does so once the effect has gone
why: CR 104.3, 704.5a
cards:
  - name: Steel Seraph
    cost: "{0}"
    types: [creature]
    power: 4
    toughness: 4
    abilities:
      - { kind: static, subject: you, change: { rules: [{ rule: cant_lose }] } }
      - { kind: static, subject: { class: opponent }, change: { rules: [{ rule: cant_win }] } }
  - name: Free Bolt
    cost: "{0}"
    types: [instant]
    abilities: [{ kind: spell, effects: [{ do: damage, amount: 3, subject: { target: any } }] }]
  - { name: Free Triumph, cost: "{0}", types: [instant], abilities: [{ kind: spell, effects: [{ do: win_game }] }] }
  - name: Free Doom
    cost: "{0}"
    types: [instant]
    abilities: [{ kind: spell, effects: [{ do: destroy, subject: { target: { type: permanent } } }] }]
players:
  A: { battlefield: [{ card: Steel Seraph, as: seraph }], life: 1 }
  B: { hand: [Free Bolt, Free Triumph, Free Doom] }
steps:
  - { by: B, cast: Free Bolt, targets: [A] }
  - { resolve: all }
  - { by: B, cast: Free Triumph }
  - { resolve: all }
  - { expect: { winner: none, A: { life: -2 } } }
  - { by: B, cast: Free Doom, targets: [seraph] }
  - { resolve: all }
  - { expect: { winner: B } }
---
name: An effect can win the game
why: CR 104.2b
cards:
  - { name: Free Triumph, cost: "{0}", types: [instant], abilities: [{ kind: spell, effects: [{ do: win_game }] }] }
players:
  A: { hand: [Free Triumph] }
  B: {}
steps:
  - { by: A, cast: Free Triumph }
  - { resolve: all }
  - { expect: { winner: A } }
---
name: The top card of a library can be seen and played
why: CR 401.5
cards:
  - name: Far Seer
    cost: "{0}"
    types: [creature]
    power: 1
    toughness: 1
    abilities:
      - { kind: static, subject: you, change: { rules: [{ rule: sees_top }] } }
      - { kind: static, subject: { top: 1 }, change: { rules: [{ rule: may_play }] } }
  - { name: Free Gear, cost: "{0}", types: [artifact] }
  - { name: Small Newt, cost: "{0}", types: [creature], power: 1, toughness: 1, abilities: [evolve] }
players:
  A:
    battlefield: [Far Seer]
    library: [{ card: Forest, as: forest }, Free Gear, { card: Island, as: island }, Small Newt]
  B: {}
steps:
  - { refuse: { by: A, cast: Free Gear } }
  - { by: A, play: forest }
  - { by: A, cast: Free Gear }
  - { resolve: all }
  - { refuse: { by: A, play: island } }
  - { refuse: { by: A, cast: Small Newt } }
