name: Deathtouch makes any damage lethal, in combat or out of it
why: CR 702.2b
cards:
  - name: Venom Archer
    cost: "{0}"
    types: [creature]
    power: 1
    toughness: 1
    abilities:
      - deathtouch
      - { kind: activated, cost: { tap: true }, effects: [{ do: damage, amount: 1, subject: { target: any } }] }
players:
  A:
    battlefield: [{ card: Venom Archer, as: shooter }, { card: Venom Archer, as: attacker }]
  B:
    battlefield: [{ card: Colossal Dreadmaw, as: dreadmaw }, { card: Wall of Mist, as: wall }]
steps:
  - { by: A, activate: shooter, targets: [dreadmaw] }
  - resolve: all
  - expect:
      dreadmaw: { zone: graveyard }
  - { by: A, attack: { attacker: B } }
  - { by: B, block: { wall: attacker } }
  - advance: end_combat
  - expect:
      wall: { zone: graveyard }
---
name: Deathtouch does nothing more to a planeswalker or a player
why: CR 702.2b
cards:
  - name: Venom Archer
    cost: "{0}"
    types: [creature]
    power: 1
    toughness: 1
    abilities:
      - deathtouch
      - { kind: activated, cost: { tap: true }, effects: [{ do: damage, amount: 1, subject: { target: any } }] }
  - name: Plain Walker
    cost: "{0}"
    types: [planeswalker]
    loyalty: 4
    abilities:
      - { kind: activated, cost: { loyalty: 1 }, effects: [{ do: gain_life, amount: 1 }] }
      - { kind: activated, cost: { loyalty: -4 }, effects: [{ do: draw, amount: 1 }] }
players:
  A:
    battlefield: [Venom Archer]
  B:
    battlefield: [Plain Walker]
steps:
  - { by: A, activate: Venom Archer, targets: [Plain Walker] }
  - resolve: all
  - expect:
      Plain Walker: { zone: battlefield, counters: { loyalty: 3 } }
---
name: Defender stops attacking and not blocking
why: CR 702.3b
players:
  A:
    battlefield: [{ card: Wall of Mist, as: wall }, { card: Walking Corpse, as: corpse }]
  B:
    battlefield: [{ card: Wall of Mist, as: wall2 }]
steps:
  - refuse: { by: A, attack: { wall: B } }
  - { by: A, attack: { corpse: B } }
  - { by: B, block: { wall2: corpse } }
---
name: Attacking as though without defender does not lift another restriction
why: CR 609.4 and 508.1c
cards:
  - name: Restless Walls
    cost: "{0}"
    types: [enchantment]
    abilities:
      - kind: static
        subject: { class: { type: creature, controller: you } }
        change: { rules: [{ rule: ignore_keyword, keyword: defender }] }
  - name: Forbid Attack
    cost: "{0}"
    types: [instant]
    abilities:
      - kind: spell
        effects:
          - do: modify
            subject: { target: { type: creature } }
            change: { rules: [{ rule: cant_attack }] }
            until: end_of_turn
players:
  A:
    battlefield: [Restless Walls, { card: Wall of Mist, as: wall }, { card: Wall of Mist, as: wall2 }]
  B:
    hand: [Forbid Attack]
steps:
  - { by: B, cast: Forbid Attack, targets: [wall2] }
  - resolve: all
  - refuse: { by: A, attack: { wall2: B } }
  - { by: A, attack: { wall: B } }
  - expect:
      wall: { has: [defender] }
---
name: Double strike with lifelink gains life in each step
why: CR 702.4b and 702.15b
cards:
  - { name: Double Leech, cost: "{0}", types: [creature], power: 2, toughness: 2, abilities: [double strike, lifelink] }
  - name: Gain Watcher
    cost: "{0}"
    types: [creature]
    power: 1
    toughness: 1
    abilities:
      - kind: triggered
        when: { event: gain_life, player: you }
        effects: [{ do: put_counters, counter: +1/+1, amount: 1, subject: this }]
players:
  A:
    battlefield: [Double Leech, Gain Watcher]
  B: {}
steps:
  - { by: A, attack: { Double Leech: B } }
  - advance: end_combat
  - expect:
      A: { life: 24 }
      B: { life: 16 }
      Gain Watcher: { power: 3, toughness: 3 }
---
name: Enchant says what an Aura may target
why: CR 702.5a
cards:
  - name: Own Land Aura
    cost: "{0}"
    types: [enchantment]
    subtypes: [Aura]
    abilities: [{ kind: enchant, what: { type: land, controller: you } }]
players:
  A:
    battlefield: [{ card: Forest, as: forest }, { card: Walking Corpse, as: corpse }]
    hand: [Own Land Aura]
  B:
    battlefield: [{ card: Island, as: island }]
steps:
  - refuse: { by: A, cast: Own Land Aura, targets: [corpse] }
  - refuse: { by: A, cast: Own Land Aura, targets: [island] }
  - { by: A, cast: Own Land Aura, targets: [forest] }
  - resolve: all
  - expect:
      Own Land Aura: { attached_to: forest }
---
name: Equip is paid for, targets one's own creature, and is used as a sorcery
why: CR 702.6a
players:
  A:
    battlefield: [{ card: Marauder's Axe, as: axe }, { card: Walking Corpse, as: corpse }, 4 Forest]
  B:
    battlefield: [{ card: Centaur Courser, as: courser }]
steps:
  - refuse: { by: A, activate: axe, targets: [courser] }
  - { by: A, activate: axe, targets: [corpse] }
  - refuse: { by: A, activate: axe, targets: [corpse] }
  - resolve: all
  - expect:
      axe: { attached_to: corpse }
      corpse: { power: 4, toughness: 2 }
  - advance: end
  - refuse: { by: A, activate: axe, targets: [corpse] }
---
name: Flash allows casting whenever an instant could be cast
why: CR 702.8a
cards:
  - { name: Sturdy Bear, cost: "{0}", types: [creature], power: 2, toughness: 2, abilities: [indestructible] }
  - { name: Sudden Bear, cost: "{0}", types: [creature], power: 2, toughness: 2, abilities: [flash] }
players:
  A:
    battlefield: [{ card: Centaur Courser, as: courser }]
  B:
    hand: [Sturdy Bear, Sudden Bear]
steps:
  - { by: A, attack: { courser: B } }
  - refuse: { by: B, cast: Sturdy Bear }
  - { by: B, cast: Sudden Bear }
  - resolve: all
  - { by: B, block: { Sudden Bear: courser } }
---
name: Flash gives no permission to cast from another zone
why: CR 702.8a and 601.3
cards:
  - { name: Sudden Bear, cost: "{0}", types: [creature], power: 2, toughness: 2, abilities: [flash] }
players:
  A:
    graveyard: [Sudden Bear]
  B: {}
steps:
  - refuse: { by: A, cast: Sudden Bear }
---
name: A flier is blocked only by flying or reach, and may block anything
why: CR 702.9b and 702.17b
players:
  A:
    battlefield:
      - { card: Rustwing Falcon, as: falcon }
      - { card: Rustwing Falcon, as: falcon2 }
      - { card: Centaur Courser, as: courser }
  B:
    battlefield:
      - { card: Walking Corpse, as: corpse }
      - { card: Giant Spider, as: spider }
      - { card: Rustwing Falcon, as: falcon3 }
      - { card: Rustwing Falcon, as: falcon4 }
steps:
  - { by: A, attack: { falcon: B, falcon2: B, courser: B } }
  - refuse: { by: B, block: { corpse: falcon } }
  - { by: B, block: { spider: falcon, falcon3: falcon2, falcon4: courser } }
---
name: Haste allows attacking and tapping at once
why: CR 702.10b and 702.10c
cards:
  - name: Hasty Archer
    cost: "{0}"
    types: [creature]
    power: 1
    toughness: 1
    abilities:
      - haste
      - { kind: activated, cost: { tap: true }, effects: [{ do: damage, amount: 1, subject: { target: any } }] }
players:
  A:
    battlefield: [{ card: Hasty Archer, as: shooter, sick: true }, { card: Hasty Archer, as: attacker, sick: true }]
  B: {}
steps:
  - { by: A, activate: shooter, targets: [B] }
  - resolve: all
  - { by: A, attack: { attacker: B } }
  - advance: end_combat
  - expect:
      B: { life: 18 }
---
name: Hexproof stops opponents' targets, and neither its controller's nor a sweeper
why: CR 702.11b
cards:
  - { name: Elusive Bear, cost: "{0}", types: [creature], power: 2, toughness: 2, abilities: [hexproof] }
  - name: Pinging Archer
    cost: "{0}"
    colors: [red]
    types: [creature]
    power: 1
    toughness: 1
    abilities:
      - { kind: activated, cost: { tap: true }, effects: [{ do: damage, amount: 1, subject: { target: any } }] }
  - name: Plus Two
    cost: "{0}"
    types: [instant]
    abilities:
      - kind: spell
        effects:
          - do: modify
            subject: { target: { type: creature } }
            change: { power: 2, toughness: 2 }
            until: end_of_turn
  - name: Deal Two
    cost: "{0}"
    colors: [red]
    types: [instant]
    abilities: [{ kind: spell, effects: [{ do: damage, amount: 2, subject: { target: any } }] }]
  - name: Destroy Creatures
    cost: "{0}"
    types: [instant]
    abilities: [{ kind: spell, effects: [{ do: destroy, subject: { class: { type: creature } } }] }]
players:
  A:
    battlefield: [Elusive Bear]
    hand: [Plus Two]
  B:
    battlefield: [Pinging Archer]
    hand: [Deal Two, Destroy Creatures]
steps:
  - { by: A, cast: Plus Two, targets: [Elusive Bear] }
  - resolve: all
  - refuse: { by: B, cast: Deal Two, targets: [Elusive Bear] }
  - refuse: { by: B, activate: Pinging Archer, targets: [Elusive Bear] }
  - { by: B, cast: Destroy Creatures }
  - resolve: all
  - expect:
      Elusive Bear: { zone: graveyard }
---
name: Hexproof works only on the battlefield
why: CR 702.11b and 113.6
cards:
  - { name: Elusive Bear, cost: "{0}", types: [creature], power: 2, toughness: 2, abilities: [hexproof] }
  - name: Exile Card
    cost: "{0}"
    types: [instant]
    abilities:
      - { kind: spell, effects: [{ do: move, subject: { target: { type: any, zone: graveyard } }, to: exile }] }
players:
  A:
    graveyard: [Elusive Bear]
  B:
    hand: [Exile Card]
steps:
  - { by: B, cast: Exile Card, targets: [Elusive Bear] }
  - resolve: all
  - expect:
      Elusive Bear: { zone: exile }
---
name: A player can have hexproof or shroud
why: CR 702.11c and 702.18a
cards:
  - name: Player Hexproof
    cost: "{0}"
    types: [enchantment]
    abilities: [{ kind: static, subject: you, change: { gain: [hexproof] } }]
  - name: Player Shroud
    cost: "{0}"
    types: [enchantment]
    abilities: [{ kind: static, subject: you, change: { gain: [shroud] } }]
  - name: Deal Two
    cost: "{0}"
    colors: [red]
    types: [instant]
    abilities: [{ kind: spell, effects: [{ do: damage, amount: 2, subject: { target: any } }] }]
players:
  A:
    battlefield: [Player Hexproof]
    hand: [Deal Two]
  B:
    battlefield: [Player Shroud]
    hand: [Deal Two]
steps:
  - { by: A, cast: Deal Two, targets: [A] }
  - resolve: all
  - refuse: { by: A, cast: Deal Two, targets: [B] }
  - refuse: { by: B, cast: Deal Two, targets: [A] }
  - refuse: { by: B, cast: Deal Two, targets: [B] }
  - expect:
      A: { life: 18 }
---
name: Ignoring hexproof helps only the effect's controller
why: CR 702.11e and 609.4
cards:
  - name: Piercing Gaze
    cost: "{0}"
    types: [enchantment]
    abilities:
      - kind: static
        subject: { class: { type: creature, controller: opponent } }
        change: { rules: [{ rule: ignore_keyword, keyword: hexproof }] }
  - { name: Elusive Bear, cost: "{0}", types: [creature], power: 2, toughness: 2, abilities: [hexproof] }
  - name: Deal Two
    cost: "{0}"
    colors: [red]
    types: [instant]
    abilities: [{ kind: spell, effects: [{ do: damage, amount: 2, subject: { target: any } }] }]
players:
  A:
    battlefield: [Piercing Gaze]
    hand: [Deal Two]
  B:
    battlefield: [Elusive Bear]
  C:
    hand: [Deal Two]
steps:
  - { by: A, cast: Deal Two, targets: [Elusive Bear] }
  - refuse: { by: C, cast: Deal Two, targets: [Elusive Bear] }
  - resolve: all
  - expect:
      Elusive Bear: { zone: graveyard }
---
name: A creature may be safe from the targets of one colour only
why: CR 702.11d
cards:
  - name: Fireproof Bear
    cost: "{0}"
    types: [creature]
    power: 2
    toughness: 2
    abilities:
      - kind: static
        subject: this
        change: { rules: [{ rule: cant_be_targeted, by: opponent, from: { color: red } }] }
  - name: Deal Two
    cost: "{0}"
    colors: [red]
    types: [instant]
    abilities: [{ kind: spell, effects: [{ do: damage, amount: 2, subject: { target: any } }] }]
  - name: Plus Two
    cost: "{0}"
    types: [instant]
    abilities:
      - kind: spell
        effects:
          - do: modify
            subject: { target: { type: creature } }
            change: { power: 2, toughness: 2 }
            until: end_of_turn
players:
  A:
    battlefield: [Fireproof Bear]
    hand: [Deal Two]
  B:
    hand: [Deal Two, Plus Two]
steps:
  - refuse: { by: B, cast: Deal Two, targets: [Fireproof Bear] }
  - { by: B, cast: Plus Two, targets: [Fireproof Bear] }
  - resolve: all
  - { by: A, cast: Deal Two, targets: [Fireproof Bear] }
  - resolve: all
  - expect:
      Fireproof Bear: { damage: 2 }
---
name: Indestructible survives damage and destruction, and not a sacrifice
why: CR 702.12b and 701.21a
cards:
  - { name: Sturdy Bear, cost: "{0}", types: [creature], power: 2, toughness: 2, abilities: [indestructible] }
  - name: Deal Five
    cost: "{0}"
    colors: [red]
    types: [instant]
    abilities: [{ kind: spell, effects: [{ do: damage, amount: 5, subject: { target: any } }] }]
  - name: Destroy One
    cost: "{0}"
    types: [instant]
    abilities: [{ kind: spell, effects: [{ do: destroy, subject: { target: { type: permanent } } }] }]
  - name: Force Sacrifice
    cost: "{0}"
    types: [instant]
    abilities:
      - { kind: spell, effects: [{ do: sacrifice, subject: { choose: { type: creature } }, who: { target: player } }] }
players:
  A:
    hand: [Deal Five, Destroy One, Force Sacrifice]
  B:
    battlefield: [Sturdy Bear]
steps:
  - { by: A, cast: Deal Five, targets: [Sturdy Bear] }
  - resolve: all
  - { by: A, cast: Destroy One, targets: [Sturdy Bear] }
  - resolve: all
  - expect:
      Sturdy Bear: { zone: battlefield, damage: 5 }
  - { by: A, cast: Force Sacrifice, targets: [B] }
  - resolve: all
  - expect:
      Sturdy Bear: { zone: graveyard }
---
name: Lethal damage destroys a creature once it is no longer indestructible
why: CR 702.12b and 704.5g
cards:
  - { name: Sturdy Bear, cost: "{0}", types: [creature], power: 2, toughness: 2, abilities: [indestructible] }
  - name: Deal Two
    cost: "{0}"
    colors: [red]
    types: [instant]
    abilities: [{ kind: spell, effects: [{ do: damage, amount: 2, subject: { target: any } }] }]
  - name: Lose Abilities
    cost: "{0}"
    types: [instant]
    abilities:
      - kind: spell
        effects:
          - do: modify
            subject: { target: { type: permanent } }
            change: { lose: all_abilities }
            until: end_of_turn
players:
  A:
    hand: [Deal Two, Lose Abilities]
  B:
    battlefield: [Sturdy Bear]
steps:
  - { by: A, cast: Deal Two, targets: [Sturdy Bear] }
  - resolve: all
  - { by: A, cast: Lose Abilities, targets: [Sturdy Bear] }
  - resolve: all
  - expect:
      Sturdy Bear: { zone: graveyard }
---
name: Lifelink gains life with the damage, in time to save its controller
why: CR 702.15b and 704.3
players:
  A:
    battlefield: [{ card: Centaur Courser, as: courser }, { card: Walking Corpse, as: corpse }]
  B:
    battlefield: [Child of Night]
    life: 2
steps:
  - { by: A, attack: { courser: B, corpse: B } }
  - { by: B, block: { Child of Night: corpse } }
  - advance: end_combat
  - expect:
      B: { life: 1, lost: false }
---
name: Lifelink counts damage beyond what is lethal, and each source is its own gain
why: CR 702.15b and 702.15e
cards:
  - name: Gain Watcher
    cost: "{0}"
    types: [creature]
    power: 1
    toughness: 1
    abilities:
      - kind: triggered
        when: { event: gain_life, player: you }
        effects: [{ do: put_counters, counter: +1/+1, amount: 1, subject: this }]
players:
  A:
    battlefield: [{ card: Child of Night, as: first }, { card: Child of Night, as: second }, Gain Watcher]
  B:
    battlefield: [{ card: Llanowar Elves, as: elves }]
steps:
  - { by: A, attack: { first: B, second: B } }
  - { by: B, block: { elves: first } }
  - advance: end_combat
  - expect:
      A: { life: 24 }
      Gain Watcher: { power: 3, toughness: 3 }
---
name: Lifelink is read from a source that has left, as it last was
why: CR 702.15c and 702.2e
cards:
  - name: Venom Leech
    cost: "{0}"
    types: [creature]
    power: 1
    toughness: 1
    abilities:
      - deathtouch
      - lifelink
      - { kind: activated, cost: { tap: true }, effects: [{ do: damage, amount: 1, subject: { target: any } }] }
  - name: Bounce One
    cost: "{0}"
    types: [instant]
    abilities: [{ kind: spell, effects: [{ do: move, subject: { target: { type: permanent } }, to: hand }] }]
players:
  A:
    battlefield: [Venom Leech]
  B:
    battlefield: [{ card: Colossal Dreadmaw, as: dreadmaw }]
    hand: [Bounce One]
steps:
  - { by: A, activate: Venom Leech, targets: [dreadmaw] }
  - { by: B, cast: Bounce One, targets: [Venom Leech] }
  - resolve: all
  - expect:
      A: { life: 21 }
      dreadmaw: { zone: graveyard }
---
name: Menace needs two blockers, and one leaving does not unblock it
why: CR 702.111b and 509.1h
cards:
  - name: Destroy One
    cost: "{0}"
    types: [instant]
    abilities: [{ kind: spell, effects: [{ do: destroy, subject: { target: { type: permanent } } }] }]
players:
  A:
    battlefield: [{ card: Boggart Brute, as: brute }]
    hand: [Destroy One]
  B:
    battlefield: [{ card: Wall of Mist, as: wall }, { card: Walking Corpse, as: corpse }]
steps:
  - { by: A, attack: { brute: B } }
  - refuse: { by: B, block: { wall: brute } }
  - { by: B, block: { wall: brute, corpse: brute } }
  - { by: A, cast: Destroy One, targets: [corpse] }
  - resolve: all
  - advance: end_combat
  - expect:
      B: { life: 20 }
      wall: { damage: 3 }
---
name: Protection stops targeting by spells and by abilities of such sources
why: CR 702.16b
cards:
  - name: Red-Proof Bear
    cost: "{0}"
    types: [creature]
    power: 2
    toughness: 2
    abilities: [{ kind: protection, from: { color: red } }]
  - name: Pinging Archer
    cost: "{0}"
    colors: [red]
    types: [creature]
    power: 1
    toughness: 1
    abilities:
      - { kind: activated, cost: { tap: true }, effects: [{ do: damage, amount: 1, subject: { target: any } }] }
  - name: Deal Two
    cost: "{0}"
    colors: [red]
    types: [instant]
    abilities: [{ kind: spell, effects: [{ do: damage, amount: 2, subject: { target: any } }] }]
  - name: Destroy One
    cost: "{0}"
    types: [instant]
    abilities: [{ kind: spell, effects: [{ do: destroy, subject: { target: { type: permanent } } }] }]
players:
  A:
    battlefield: [Red-Proof Bear, Pinging Archer]
    hand: [Deal Two]
  B:
    hand: [Destroy One]
steps:
  - refuse: { by: A, cast: Deal Two, targets: [Red-Proof Bear] }
  - refuse: { by: A, activate: Pinging Archer, targets: [Red-Proof Bear] }
  - { by: B, cast: Destroy One, targets: [Red-Proof Bear] }
  - resolve: all
  - expect:
      Red-Proof Bear: { zone: graveyard }
---
name: Protection prevents damage, targeted or not
why: CR 702.16e
cards:
  - name: Red-Proof Bear
    cost: "{0}"
    types: [creature]
    power: 2
    toughness: 2
    abilities: [{ kind: protection, from: { color: red } }]
  - name: Red Sweep
    cost: "{0}"
    colors: [red]
    types: [instant]
    abilities: [{ kind: spell, effects: [{ do: damage, amount: 3, subject: { class: { type: creature } } }] }]
players:
  A:
    battlefield: [{ card: Onakke Ogre, as: ogre }]
    hand: [Red Sweep]
  B:
    battlefield: [Red-Proof Bear]
steps:
  - { by: A, attack: { ogre: B } }
  - { by: B, block: { Red-Proof Bear: ogre } }
  - advance: end_combat
  - { by: A, cast: Red Sweep }
  - resolve: all
  - expect:
      Red-Proof Bear: { zone: battlefield, damage: 0 }
---
name: Protection stops blocking
why: CR 702.16f
cards:
  - name: Red-Proof Bear
    cost: "{0}"
    types: [creature]
    power: 2
    toughness: 2
    abilities: [{ kind: protection, from: { color: red } }]
players:
  A:
    battlefield: [Red-Proof Bear]
  B:
    battlefield: [{ card: Onakke Ogre, as: ogre }, { card: Wall of Mist, as: wall }]
steps:
  - { by: A, attack: { Red-Proof Bear: B } }
  - refuse: { by: B, block: { ogre: Red-Proof Bear } }
  - { by: B, block: { wall: Red-Proof Bear } }
---
name: Protection sheds Auras and Equipment
why: CR 702.16c and 702.16d
cards:
  - name: Growth Aura
    cost: "{0}"
    types: [enchantment]
    subtypes: [Aura]
    abilities:
      - { kind: enchant, what: { type: creature } }
      - { kind: static, subject: attached, change: { power: 2, toughness: 2 } }
  - name: Become Red
    cost: "{0}"
    types: [instant]
    abilities:
      - kind: spell
        effects:
          - do: modify
            subject: { target: { type: permanent } }
            change: { colors: { set: [red] } }
            until: end_of_turn
  - name: Grant Red Protection
    cost: "{0}"
    types: [instant]
    abilities:
      - kind: spell
        effects:
          - do: modify
            subject: { target: { type: creature } }
            change: { gain: [{ kind: protection, from: { color: red } }] }
            until: end_of_turn
players:
  A:
    battlefield:
      - { card: Walking Corpse, as: corpse }
      - { card: Growth Aura, attached_to: corpse }
      - { card: Marauder's Axe, as: axe, attached_to: corpse }
      - 2 Forest
    hand: [2 Become Red, Grant Red Protection]
  B: {}
steps:
  - { by: A, cast: Become Red, targets: [Growth Aura] }
  - resolve: all
  - { by: A, cast: Become Red, targets: [axe] }
  - resolve: all
  - { by: A, cast: Grant Red Protection, targets: [corpse] }
  - resolve: all
  - expect:
      Growth Aura: { zone: graveyard }
      axe: { zone: battlefield }
      corpse: { power: 2, toughness: 2 }
  - refuse: { by: A, activate: axe, targets: [corpse] }
---
name: Protection can be from a card type
why: CR 702.16a
cards:
  - name: Creature-Proof Bear
    cost: "{0}"
    types: [creature]
    power: 2
    toughness: 2
    abilities: [{ kind: protection, from: { type: creature } }]
  - name: Pinging Archer
    cost: "{0}"
    colors: [red]
    types: [creature]
    power: 1
    toughness: 1
    abilities:
      - { kind: activated, cost: { tap: true }, effects: [{ do: damage, amount: 1, subject: { target: any } }] }
  - name: Deal Two
    cost: "{0}"
    colors: [red]
    types: [instant]
    abilities: [{ kind: spell, effects: [{ do: damage, amount: 2, subject: { target: any } }] }]
players:
  A:
    battlefield: [Creature-Proof Bear, Pinging Archer]
  B:
    battlefield: [{ card: Wall of Mist, as: wall }]
    hand: [Deal Two]
steps:
  - refuse: { by: A, activate: Pinging Archer, targets: [Creature-Proof Bear] }
  - { by: A, attack: { Creature-Proof Bear: B } }
  - refuse: { by: B, block: { wall: Creature-Proof Bear } }
  - { by: B, block: {} }
  - { by: B, cast: Deal Two, targets: [Creature-Proof Bear] }
  - resolve: all
  - expect:
      Creature-Proof Bear: { zone: graveyard }
---
name: Prowess triggers on its controller's noncreature spells
why: CR 702.108a
cards:
  - { name: Prowess Monk, cost: "{0}", types: [creature], power: 1, toughness: 1, abilities: [prowess] }
  - { name: Sturdy Bear, cost: "{0}", types: [creature], power: 2, toughness: 2, abilities: [indestructible] }
  - name: Gain Three
    cost: "{0}"
    types: [instant]
    abilities: [{ kind: spell, effects: [{ do: gain_life, amount: 3 }] }]
  - name: Entry Watcher
    cost: "{0}"
    types: [enchantment]
    abilities:
      - kind: triggered
        when: { event: move, subject: { class: { type: creature } }, to: battlefield }
        effects: [{ do: gain_life, amount: 1 }]
players:
  A:
    battlefield: [Prowess Monk]
    hand: [Sturdy Bear, Entry Watcher]
  B:
    hand: [Gain Three]
steps:
  - { by: A, cast: Sturdy Bear }
  - resolve: all
  - { by: B, cast: Gain Three }
  - resolve: all
  - expect:
      Prowess Monk: { power: 1, toughness: 1 }
  - { by: A, cast: Entry Watcher }
  - resolve: top
  - expect:
      Prowess Monk: { power: 2, toughness: 2 }
      stack: 1
  - advance: upkeep
  - expect:
      Prowess Monk: { power: 1, toughness: 1 }
---
name: Shroud stops every target, its controller's equip included
why: CR 702.18a
cards:
  - { name: Shrouded Bear, cost: "{0}", types: [creature], power: 2, toughness: 2, abilities: [shroud] }
  - name: Free Blade
    cost: "{0}"
    types: [artifact]
    subtypes: [Equipment]
    abilities:
      - { kind: static, subject: attached, change: { power: 1, toughness: 0 } }
      - { kind: equip, cost: { mana: "{0}" } }
  - name: Plus Two
    cost: "{0}"
    types: [instant]
    abilities:
      - kind: spell
        effects:
          - do: modify
            subject: { target: { type: creature } }
            change: { power: 2, toughness: 2 }
            until: end_of_turn
  - name: Deal Two
    cost: "{0}"
    colors: [red]
    types: [instant]
    abilities: [{ kind: spell, effects: [{ do: damage, amount: 2, subject: { target: any } }] }]
players:
  A:
    battlefield: [Shrouded Bear, Free Blade]
    hand: [Plus Two]
  B:
    hand: [Deal Two]
steps:
  - refuse: { by: A, cast: Plus Two, targets: [Shrouded Bear] }
  - refuse: { by: A, activate: Free Blade, targets: [Shrouded Bear] }
  - refuse: { by: B, cast: Deal Two, targets: [Shrouded Bear] }
---
name: Trample needs lethal damage on the blocker, counting what is marked on it
why: CR 702.19b
players:
  A:
    battlefield: [{ card: Colossal Dreadmaw, as: dreadmaw }]
  B:
    battlefield: [{ card: Giant Spider, as: spider, damage: 1 }]
steps:
  - { by: A, attack: { dreadmaw: B } }
  - { by: B, block: { spider: dreadmaw } }
  - advance: combat_damage
  - refuse: { by: A, assign: { dreadmaw: { spider: 2, B: 4 } } }
  - { by: A, assign: { dreadmaw: { spider: 3, B: 3 } } }
  - expect:
      B: { life: 17 }
      spider: { zone: graveyard }
---
name: Trample may leave more than lethal damage on the blocker
why: CR 702.19b
players:
  A:
    battlefield: [{ card: Colossal Dreadmaw, as: dreadmaw }]
  B:
    battlefield: [{ card: Walking Corpse, as: corpse }]
steps:
  - { by: A, attack: { dreadmaw: B } }
  - { by: B, block: { corpse: dreadmaw } }
  - advance: combat_damage
  - { by: A, assign: { dreadmaw: { corpse: 6 } } }
  - expect:
      B: { life: 20 }
---
name: Trample ignores prevention in working out what is lethal
why: CR 702.19b
cards:
  - name: Red-Proof Bear
    cost: "{0}"
    types: [creature]
    power: 2
    toughness: 2
    abilities: [{ kind: protection, from: { color: red } }]
players:
  A:
    battlefield: [{ card: Havoc Devils, as: devils }]
  B:
    battlefield: [Red-Proof Bear]
steps:
  - { by: A, attack: { devils: B } }
  - { by: B, block: { Red-Proof Bear: devils } }
  - advance: end_combat
  - expect:
      B: { life: 18 }
      Red-Proof Bear: { damage: 0 }
---
name: Trample counts damage that another attacker assigns to the same blocker
why: CR 702.19b
cards:
  - name: Wide Guard
    cost: "{0}"
    types: [creature]
    power: 4
    toughness: 9
    abilities: [{ kind: static, subject: this, change: { rules: [{ rule: extra_blocks, count: 1 }] } }]
players:
  A:
    battlefield: [{ card: Colossal Dreadmaw, as: dreadmaw }, { card: Onakke Ogre, as: ogre }]
  B:
    battlefield: [{ card: Wide Guard, damage: 4 }]
steps:
  - { by: A, attack: { dreadmaw: B, ogre: B } }
  - { by: B, block: { Wide Guard: [dreadmaw, ogre] } }
  - advance: combat_damage
  - { by: A, assign: { dreadmaw: { Wide Guard: 1, B: 5 } } }
  - expect:
      B: { life: 15 }
      Wide Guard: { zone: graveyard }
---
name: Another attacker's deathtouch damage is lethal for a trampler, too
why: CR 702.2c and 702.19b
cards:
  - name: Wide Guard
    cost: "{0}"
    types: [creature]
    power: 0
    toughness: 9
    abilities: [{ kind: static, subject: this, change: { rules: [{ rule: extra_blocks, count: 1 }] } }]
  - { name: Small Asp, cost: "{0}", types: [creature], power: 1, toughness: 1, abilities: [deathtouch] }
players:
  A:
    battlefield: [{ card: Colossal Dreadmaw, as: dreadmaw }, { card: Small Asp, as: asp }]
  B:
    battlefield: [Wide Guard]
steps:
  - { by: A, attack: { dreadmaw: B, asp: B } }
  - { by: B, block: { Wide Guard: [dreadmaw, asp] } }
  - advance: combat_damage
  - { by: A, assign: { dreadmaw: { B: 6 } } }
  - expect:
      B: { life: 14 }
      Wide Guard: { zone: graveyard }
---
name: A trampler whose blockers are gone assigns everything to the player
why: CR 702.19d
cards:
  - name: Destroy One
    cost: "{0}"
    types: [instant]
    abilities: [{ kind: spell, effects: [{ do: destroy, subject: { target: { type: permanent } } }] }]
players:
  A:
    battlefield: [{ card: Colossal Dreadmaw, as: dreadmaw }]
    hand: [Destroy One]
  B:
    battlefield: [{ card: Walking Corpse, as: corpse }]
steps:
  - { by: A, attack: { dreadmaw: B } }
  - { by: B, block: { corpse: dreadmaw } }
  - { by: A, cast: Destroy One, targets: [corpse] }
  - resolve: all
  - advance: end_combat
  - expect:
      B: { life: 14 }
---
name: Trample goes over a blocker to the planeswalker, and no further
why: CR 702.19f
cards:
  - name: Plain Walker
    cost: "{0}"
    types: [planeswalker]
    loyalty: 4
    abilities:
      - { kind: activated, cost: { loyalty: 1 }, effects: [{ do: gain_life, amount: 1 }] }
      - { kind: activated, cost: { loyalty: -4 }, effects: [{ do: draw, amount: 1 }] }
players:
  A:
    battlefield: [{ card: Colossal Dreadmaw, as: dreadmaw }]
  B:
    battlefield: [{ card: Llanowar Elves, as: elves }, Plain Walker]
steps:
  - { by: A, attack: { dreadmaw: Plain Walker } }
  - { by: B, block: { elves: dreadmaw } }
  - advance: combat_damage
  - refuse: { by: A, assign: { dreadmaw: { elves: 1, Plain Walker: 4, B: 1 } } }
  - expect:
      B: { life: 20 }
      Plain Walker: { zone: graveyard }
---
name: Trample does nothing for a blocker
why: CR 702.19a
players:
  A:
    battlefield: [{ card: Llanowar Elves, as: elves }]
  B:
    battlefield: [{ card: Colossal Dreadmaw, as: dreadmaw }]
steps:
  - { by: A, attack: { elves: B } }
  - { by: B, block: { dreadmaw: elves } }
  - advance: end_combat
  - expect:
      A: { life: 20 }
---
name: Vigilance attacks without tapping, and can still tap for a cost
why: CR 702.20b and 506.4b
cards:
  - name: Watchful Archer
    cost: "{0}"
    types: [creature]
    power: 2
    toughness: 2
    abilities:
      - vigilance
      - { kind: activated, cost: { tap: true }, effects: [{ do: damage, amount: 1, subject: { target: any } }] }
players:
  A:
    battlefield: [Watchful Archer]
  B: {}
steps:
  - { by: A, attack: { Watchful Archer: B } }
  - expect:
      Watchful Archer: { tapped: false }
  - { by: A, activate: Watchful Archer, targets: [B] }
  - resolve: all
  - advance: end_combat
  - expect:
      B: { life: 17 }
---
name: Ward counters an opponent's spell unless they pay
why: CR 702.21a
cards:
  - name: Warded Bear
    cost: "{0}"
    types: [creature]
    power: 2
    toughness: 2
    abilities: [{ kind: ward, cost: { mana: "{2}" } }]
  - name: Deal Two
    cost: "{0}"
    colors: [red]
    types: [instant]
    abilities: [{ kind: spell, effects: [{ do: damage, amount: 2, subject: { target: any } }] }]
  - name: Deal Three
    cost: "{0}"
    colors: [red]
    types: [instant]
    abilities: [{ kind: spell, effects: [{ do: damage, amount: 3, subject: { target: any } }] }]
players:
  A:
    battlefield: [2 Forest]
    hand: [Deal Two, Deal Three]
  B:
    battlefield: [Warded Bear]
steps:
  - { by: A, cast: Deal Two, targets: [Warded Bear] }
  - expect:
      stack: 2
  - resolve: all
  - { by: A, answer: false }
  - expect:
      Warded Bear: { zone: battlefield }
  - { by: A, cast: Deal Three, targets: [Warded Bear] }
  - resolve: all
  - { by: A, answer: true }
  - expect:
      Warded Bear: { zone: graveyard }
---
name: Ward counters abilities too, and ignores its own controller
why: CR 702.21a
cards:
  - name: Pinging Archer
    cost: "{0}"
    colors: [red]
    types: [creature]
    power: 1
    toughness: 1
    abilities:
      - { kind: activated, cost: { tap: true }, effects: [{ do: damage, amount: 1, subject: { target: any } }] }
  - name: Warded Bear
    cost: "{0}"
    types: [creature]
    power: 2
    toughness: 2
    abilities: [{ kind: ward, cost: { mana: "{2}" } }]
  - name: Plus Two
    cost: "{0}"
    types: [instant]
    abilities:
      - kind: spell
        effects:
          - do: modify
            subject: { target: { type: creature } }
            change: { power: 2, toughness: 2 }
            until: end_of_turn
players:
  A:
    battlefield: [Pinging Archer]
  B:
    battlefield: [Warded Bear]
    hand: [Plus Two]
steps:
  - { by: A, activate: Pinging Archer, targets: [Warded Bear] }
  - resolve: all
  - expect:
      Warded Bear: { damage: 0 }
  - { by: B, cast: Plus Two, targets: [Warded Bear] }
  - expect:
      stack: 1
---
name: Ward can ask for mana and life together, all or nothing
why: CR 702.21a and 118.3
cards:
  - name: Costly Warded Bear
    cost: "{0}"
    types: [creature]
    power: 2
    toughness: 2
    abilities: [{ kind: ward, cost: { mana: "{1}", actions: [{ do: lose_life, amount: 3 }] } }]
  - name: Deal Two
    cost: "{0}"
    colors: [red]
    types: [instant]
    abilities: [{ kind: spell, effects: [{ do: damage, amount: 2, subject: { target: any } }] }]
  - name: Gain Three
    cost: "{0}"
    types: [instant]
    abilities: [{ kind: spell, effects: [{ do: gain_life, amount: 3 }] }]
players:
  A:
    battlefield: [Forest]
    life: 2
    hand: [2 Deal Two, Gain Three]
  B:
    battlefield: [Costly Warded Bear]
steps:
  - { by: A, cast: Deal Two, targets: [Costly Warded Bear] }
  - resolve: all
  - expect:
      Costly Warded Bear: { zone: battlefield }
  - { by: A, cast: Gain Three }
  - resolve: all
  - { by: A, cast: Deal Two, targets: [Costly Warded Bear] }
  - resolve: all
  - { by: A, answer: true }
  - expect:
      Costly Warded Bear: { zone: graveyard }
      A: { life: 2 }
      B: { life: 20 }
---
name: Ward can ask the opponent to discard
why: CR 702.21a
cards:
  - name: Discard-Warded Bear
    cost: "{0}"
    types: [creature]
    power: 2
    toughness: 2
    abilities: [{ kind: ward, cost: { actions: [{ do: discard, subject: { choose: { type: any, zone: hand } } }] } }]
  - name: Deal Two
    cost: "{0}"
    colors: [red]
    types: [instant]
    abilities: [{ kind: spell, effects: [{ do: damage, amount: 2, subject: { target: any } }] }]
players:
  A:
    hand: [{ card: Forest, as: forest }, Deal Two]
  B:
    battlefield: [Discard-Warded Bear]
    hand: [{ card: Island, as: island }]
steps:
  - { by: A, cast: Deal Two, targets: [Discard-Warded Bear] }
  - resolve: all
  - refuse: { by: A, answer: [island] }
  - { by: A, answer: [forest] }
  - expect:
      forest: { zone: graveyard }
      Discard-Warded Bear: { zone: graveyard }
---
name: Ward cannot counter a spell that cannot be countered
why: CR 702.21a and 101.2
cards:
  - name: Warded Bear
    cost: "{0}"
    types: [creature]
    power: 2
    toughness: 2
    abilities: [{ kind: ward, cost: { mana: "{2}" } }]
  - name: Sure Kill
    cost: "{0}"
    types: [instant]
    abilities:
      - { kind: spell, effects: [{ do: destroy, subject: { target: { type: creature } } }] }
      - { kind: static, subject: this, change: { rules: [{ rule: cant_be_countered }] }, zone: stack }
players:
  A:
    hand: [Sure Kill]
  B:
    battlefield: [Warded Bear]
steps:
  - { by: A, cast: Sure Kill, targets: [Warded Bear] }
  - resolve: all
  - expect:
      Warded Bear: { zone: graveyard }
