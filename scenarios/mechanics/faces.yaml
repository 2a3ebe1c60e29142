name: A split card is both halves, except on the stack
why: CR 709.3, 709.4
cards:
  - name: Split Ember
    cost: "{R}"
    types: [instant]
    abilities: [{ kind: spell, effects: [{ do: damage, amount: 2, subject: { target: any } }] }]
    layout: split
    back:
      name: Split Frost
      cost: "{2}{U}"
      types: [sorcery]
      abilities: [{ kind: spell, effects: [{ do: draw, amount: 1 }] }]
players:
  A: { battlefield: [Mountain], hand: [{ card: Split Ember, as: ember }] }
  B: {}
steps:
  - { expect: { ember: { mana_value: 4, colors: [red, blue], types: [Instant, Sorcery] } } }
  - { by: A, cast: Split Ember, targets: [B] }
  - { expect: { ember: { mana_value: 1, colors: [red], name: Split Ember } } }
  - { resolve: all }
  - { expect: { ember: { zone: graveyard, mana_value: 4 }, B: { life: 18 }, A: { hand: 0 } } }
---
name: Each half has its own cost and timing
why: CR 709.3a
cards:
  - name: Split Ember
    cost: "{R}"
    types: [instant]
    abilities: [{ kind: spell, effects: [{ do: damage, amount: 2, subject: { target: any } }] }]
    layout: split
    back:
      name: Split Frost
      cost: "{2}{U}"
      types: [sorcery]
      abilities: [{ kind: spell, effects: [{ do: draw, amount: 1 }] }]
turn: { step: upkeep }
players:
  A: { battlefield: [3 Island, Mountain], hand: [Split Ember] }
  B: {}
steps:
  - { refuse: { by: A, cast: Split Frost } }
  - { advance: main1 }
  - { by: A, cast: Split Frost }
  - { resolve: all }
  - { expect: { A: { hand: 2 }, B: { life: 20 } } }
---
name: A copy of a split spell is the same half
why: CR 709.3b, 707.10
cards:
  - name: Split Ember
    cost: "{R}"
    types: [instant]
    abilities: [{ kind: spell, effects: [{ do: damage, amount: 2, subject: { target: any } }] }]
    layout: split
    back:
      name: Split Frost
      cost: "{2}{U}"
      types: [sorcery]
      abilities: [{ kind: spell, effects: [{ do: draw, amount: 1 }] }]
  - name: Free Fork
    cost: "{0}"
    types: [instant]
    abilities: [{ kind: spell, effects: [{ do: copy, subject: { target: { type: any, zone: stack } } }] }]
players:
  A: { battlefield: [3 Island], hand: [{ card: Split Ember, as: ember }, Free Fork] }
  B: {}
steps:
  - { by: A, cast: Split Frost }
  - { by: A, cast: Free Fork, targets: [ember] }
  - { resolve: all }
  - { expect: { A: { hand: 2 } } }
---
name: An aftermath half is cast only from the graveyard, and exiled
why: CR 702.127a
cards:
  - name: Early Toil
    cost: "{W}"
    types: [instant]
    abilities: [{ kind: spell, effects: [{ do: gain_life, amount: 1 }] }]
    layout: split
    back:
      name: Late Reward
      cost: "{1}{B}"
      types: [instant]
      abilities: [aftermath, { kind: spell, effects: [{ do: gain_life, amount: 5 }] }]
players:
  A: { battlefield: [2 Plains, 2 Swamp], hand: [{ card: Early Toil, as: toil }] }
  B: {}
steps:
  - { refuse: { by: A, cast: Late Reward } }
  - { by: A, cast: Early Toil }
  - { resolve: all }
  - { refuse: { by: A, cast: Early Toil } }
  - { by: A, cast: Late Reward }
  - { resolve: all }
  - { expect: { toil: { zone: exile }, A: { life: 26 } } }
---
name: A countered aftermath half is exiled
why: Aftermath rulings
cards:
  - name: Early Toil
    cost: "{W}"
    types: [instant]
    abilities: [{ kind: spell, effects: [{ do: gain_life, amount: 1 }] }]
    layout: split
    back:
      name: Late Reward
      cost: "{1}{B}"
      types: [instant]
      abilities: [aftermath, { kind: spell, effects: [{ do: gain_life, amount: 5 }] }]
  - name: Free Denial
    cost: "{0}"
    types: [instant]
    abilities: [{ kind: spell, effects: [{ do: counter, subject: { target: { type: any, zone: stack } } }] }]
players:
  A: { battlefield: [2 Swamp], graveyard: [{ card: Early Toil, as: toil }] }
  B: { hand: [Free Denial] }
steps:
  - { by: A, cast: Late Reward }
  - { by: B, cast: Free Denial, targets: [toil] }
  - { resolve: all }
  - { expect: { toil: { zone: exile } } }
---
name: Another permission casts either half, and only the aftermath half is exiled
why: Aftermath rulings
cards:
  - name: Open Crypt
    cost: "{0}"
    types: [artifact]
    abilities:
      - kind: static
        subject: { class: { type: instant, zone: graveyard, owner: you } }
        change: { rules: [{ rule: may_cast }] }
  - name: Early Toil
    cost: "{W}"
    types: [instant]
    abilities: [{ kind: spell, effects: [{ do: gain_life, amount: 1 }] }]
    layout: split
    back:
      name: Late Reward
      cost: "{1}{B}"
      types: [instant]
      abilities: [aftermath, { kind: spell, effects: [{ do: gain_life, amount: 5 }] }]
players:
  A: { battlefield: [Plains, 2 Swamp, Open Crypt], graveyard: [{ card: Early Toil, as: toil }] }
  B: {}
steps:
  - { by: A, cast: Early Toil }
  - { resolve: all }
  - { expect: { toil: { zone: graveyard } } }
  - { by: A, cast: Late Reward }
  - { resolve: all }
  - { expect: { toil: { zone: exile } } }
---
name: An Adventure is exiled as it resolves, and the creature may be cast from there
why: CR 715.3d
cards:
  - name: Roving Knight
    cost: "{2}{W}"
    types: [creature]
    subtypes: [Knight]
    power: 3
    toughness: 3
    layout: adventure
    back:
      name: Short Errand
      cost: "{R}"
      types: [instant]
      subtypes: [Adventure]
      abilities: [{ kind: spell, effects: [{ do: damage, amount: 1, subject: { target: { type: creature } } }] }]
players:
  A: { battlefield: [2 Mountain, 3 Plains], hand: [{ card: Roving Knight, as: knight }] }
  B: { battlefield: [{ card: Walking Corpse, as: corpse }] }
steps:
  - { expect: { knight: { types: [Creature], mana_value: 3 } } }
  - { by: A, cast: Short Errand, targets: [corpse] }
  - { expect: { knight: { types: [Instant], colors: [red], mana_value: 1 } } }
  - { resolve: all }
  - { expect: { knight: { zone: exile, name: Roving Knight }, corpse: { damage: 1 } } }
  - { refuse: { by: A, cast: Short Errand, targets: [corpse] } }
  - { by: A, cast: Roving Knight }
  - { resolve: all }
  - { expect: { knight: { zone: battlefield, power: 3 } } }
---
name: An Adventure that does not resolve goes to the graveyard
why: Adventure rulings
cards:
  - name: Roving Knight
    cost: "{2}{W}"
    types: [creature]
    subtypes: [Knight]
    power: 3
    toughness: 3
    layout: adventure
    back:
      name: Short Errand
      cost: "{R}"
      types: [instant]
      subtypes: [Adventure]
      abilities: [{ kind: spell, effects: [{ do: damage, amount: 1, subject: { target: { type: creature } } }] }]
  - name: Free Denial
    cost: "{0}"
    types: [instant]
    abilities: [{ kind: spell, effects: [{ do: counter, subject: { target: { type: any, zone: stack } } }] }]
  - name: Free Bounce
    cost: "{0}"
    types: [instant]
    abilities: [{ kind: spell, effects: [{ do: move, subject: { target: { type: permanent } }, to: hand }] }]
players:
  A: { battlefield: [2 Mountain], hand: [{ card: Roving Knight, as: knight }, { card: Roving Knight, as: knight2 }] }
  B: { battlefield: [{ card: Walking Corpse, as: corpse }], hand: [Free Denial, Free Bounce] }
steps:
  - { by: A, cast: knight, targets: [corpse], method: Short Errand }
  - { by: B, cast: Free Denial, targets: [knight] }
  - { resolve: all }
  - { by: A, cast: knight2, targets: [corpse], method: Short Errand }
  - { by: B, cast: Free Bounce, targets: [corpse] }
  - { resolve: all }
  - { expect: { A: { graveyard: [knight, knight2] } } }
---
name: An adventurer that is exiled in another way cannot be cast
why: Adventure rulings
cards:
  - name: Roving Knight
    cost: "{2}{W}"
    types: [creature]
    subtypes: [Knight]
    power: 3
    toughness: 3
    layout: adventure
    back:
      name: Short Errand
      cost: "{R}"
      types: [instant]
      subtypes: [Adventure]
      abilities: [{ kind: spell, effects: [{ do: damage, amount: 1, subject: { target: { type: creature } } }] }]
players:
  A: { battlefield: [3 Plains], exile: [{ card: Roving Knight, as: knight }] }
  B: {}
steps:
  - { refuse: { by: A, cast: knight } }
---
name: The creature waits in exile for a later turn, and keeps its own timing
why: CR 715.3d
cards:
  - name: Roving Knight
    cost: "{2}{W}"
    types: [creature]
    subtypes: [Knight]
    power: 3
    toughness: 3
    layout: adventure
    back:
      name: Short Errand
      cost: "{R}"
      types: [instant]
      subtypes: [Adventure]
      abilities: [{ kind: spell, effects: [{ do: damage, amount: 1, subject: { target: { type: creature } } }] }]
players:
  A:
    battlefield: [Mountain, 3 Plains, { card: Wall of Mist, as: wall }]
    hand: [{ card: Roving Knight, as: knight }]
  B: {}
steps:
  - { by: A, cast: Short Errand, targets: [wall] }
  - { resolve: all }
  - { advance: { step: upkeep, active: A } }
  - { refuse: { by: A, cast: knight } }
  - { advance: main1 }
  - { by: A, cast: knight }
  - { resolve: all }
  - { expect: { knight: { zone: battlefield } } }
---
name: A copy of an Adventure leaves nothing in exile
why: Adventure rulings
cards:
  - name: Roving Knight
    cost: "{2}{W}"
    types: [creature]
    subtypes: [Knight]
    power: 3
    toughness: 3
    layout: adventure
    back:
      name: Short Errand
      cost: "{R}"
      types: [instant]
      subtypes: [Adventure]
      abilities: [{ kind: spell, effects: [{ do: damage, amount: 1, subject: { target: { type: creature } } }] }]
  - name: Free Fork
    cost: "{0}"
    types: [instant]
    abilities: [{ kind: spell, effects: [{ do: copy, subject: { target: { type: any, zone: stack } } }] }]
players:
  A:
    battlefield: [Mountain, { card: Wall of Mist, as: wall }]
    hand: [{ card: Roving Knight, as: knight }, Free Fork]
  B: {}
steps:
  - { by: A, cast: Short Errand, targets: [wall] }
  - { by: A, cast: Free Fork, targets: [knight] }
  - { resolve: all }
  - { expect: { wall: { damage: 2 }, A: { exile: [knight] } } }
---
name: An Adventure is a noncreature spell, and can be cast for free
why: Adventure rulings; CR 715.3b
cards:
  - { name: Quick Adept, cost: "{0}", types: [creature], power: 1, toughness: 3, abilities: [prowess] }
  - name: Roving Knight
    cost: "{2}{W}"
    types: [creature]
    subtypes: [Knight]
    power: 3
    toughness: 3
    layout: adventure
    back:
      name: Short Errand
      cost: "{R}"
      types: [instant]
      subtypes: [Adventure]
      abilities: [{ kind: spell, effects: [{ do: damage, amount: 1, subject: { target: { type: creature } } }] }]
players:
  A: { battlefield: [{ card: Quick Adept, as: adept }, Omniscience], hand: [Roving Knight] }
  B: {}
steps:
  - { by: A, cast: Short Errand, targets: [adept], method: free }
  - { resolve: all }
  - { expect: { adept: { power: 2 } } }
  - { refuse: { by: A, cast: Roving Knight } }
---
name: A permission for instants reaches the Adventure and not the creature
why: CR 715.3a, 601.3e
cards:
  - name: Open Crypt
    cost: "{0}"
    types: [artifact]
    abilities:
      - kind: static
        subject: { class: { type: instant, zone: graveyard, owner: you } }
        change: { rules: [{ rule: may_cast }] }
  - name: Roving Knight
    cost: "{2}{W}"
    types: [creature]
    subtypes: [Knight]
    power: 3
    toughness: 3
    layout: adventure
    back:
      name: Short Errand
      cost: "{R}"
      types: [instant]
      subtypes: [Adventure]
      abilities: [{ kind: spell, effects: [{ do: damage, amount: 1, subject: { target: { type: creature } } }] }]
players:
  A:
    battlefield: [Open Crypt, Mountain, 3 Plains, { card: Wall of Mist, as: wall }]
    graveyard: [{ card: Roving Knight, as: knight }]
  B: {}
steps:
  - { refuse: { by: A, cast: Roving Knight } }
  - { by: A, cast: Short Errand, targets: [wall] }
  - { resolve: all }
  - { expect: { knight: { zone: exile } } }
---
name: An Omen is shuffled into the library as it resolves
why: CR 720.3d
cards:
  - name: Dawn Regent
    cost: "{4}{U}"
    types: [creature]
    subtypes: [Dragon]
    power: 4
    toughness: 4
    layout: adventure
    back:
      name: Dawn Sign
      cost: "{U}"
      types: [instant]
      subtypes: [Omen]
      abilities: [{ kind: spell, effects: [{ do: gain_life, amount: 2 }] }]
  - name: Free Denial
    cost: "{0}"
    types: [instant]
    abilities: [{ kind: spell, effects: [{ do: counter, subject: { target: { type: any, zone: stack } } }] }]
players:
  A: { battlefield: [2 Island], hand: [{ card: Dawn Regent, as: regent }, { card: Dawn Regent, as: regent2 }] }
  B: { hand: [Free Denial] }
steps:
  - { by: A, cast: regent, method: Dawn Sign }
  - { resolve: all }
  - { expect: { regent: { zone: library }, A: { life: 22 } } }
  - { by: A, cast: regent2, method: Dawn Sign }
  - { by: B, cast: Free Denial, targets: [regent2] }
  - { resolve: all }
  - { expect: { regent2: { zone: graveyard } } }
---
name: A modal card's back is played as a land, and uses the land play
why: CR 712.12
cards:
  - name: Ridge Blast
    cost: "{R}"
    types: [instant]
    abilities: [{ kind: spell, effects: [{ do: damage, amount: 1, subject: { target: any } }] }]
    layout: modal
    back:
      name: Ridge Pass
      types: [land]
      abilities:
        - { kind: replacement, when: { event: move, subject: this, to: battlefield }, enters: { tapped: true } }
        - { kind: activated, cost: { tap: true }, effects: [{ do: add_mana, mana: "{R}" }] }
  - name: Free Bounce
    cost: "{0}"
    types: [instant]
    abilities: [{ kind: spell, effects: [{ do: move, subject: { target: { type: permanent } }, to: hand }] }]
players:
  A: { hand: [{ card: Ridge Blast, as: blast }, { card: Ridge Blast, as: blast2 }, Free Bounce] }
  B: {}
steps:
  - { by: A, play: Ridge Pass }
  - { expect: { blast: { name: Ridge Pass, types: [Land], tapped: true, mana_value: 0, colors: [] } } }
  - { refuse: { by: A, play: blast2 } }
  - { by: A, cast: Free Bounce, targets: [blast] }
  - { resolve: all }
  - { expect: { blast: { name: Ridge Blast } } }
---
name: A modal card is cast as either face, with that face's mana value
why: CR 712.11b, 712.8f
cards:
  - name: Young Smith
    cost: "{W}"
    types: [creature]
    power: 1
    toughness: 1
    layout: modal
    back:
      name: Old Anvil
      cost: "{2}"
      types: [artifact]
      abilities:
        - kind: triggered
          when: { event: move, subject: this, to: battlefield }
          effects: [{ do: gain_life, amount: 3 }]
players:
  A: { battlefield: [3 Plains], hand: [{ card: Young Smith, as: smith }, { card: Young Smith, as: smith2 }] }
  B: {}
steps:
  - { by: A, cast: smith, method: Old Anvil }
  - { resolve: all }
  - { by: A, cast: smith2 }
  - { resolve: all }
  - { expect: { smith: { name: Old Anvil, mana_value: 2 }, smith2: { name: Young Smith }, A: { life: 23 } } }
---
name: A modal card returns with its front face, or not at all
why: CR 712.14, 712.14b
cards:
  - name: Young Smith
    cost: "{W}"
    types: [creature]
    power: 1
    toughness: 1
    layout: modal
    back:
      name: Old Anvil
      cost: "{2}"
      types: [artifact]
      abilities:
        - kind: triggered
          when: { event: move, subject: this, to: battlefield }
          effects: [{ do: gain_life, amount: 3 }]
  - name: Ridge Blast
    cost: "{R}"
    types: [instant]
    abilities: [{ kind: spell, effects: [{ do: damage, amount: 1, subject: { target: any } }] }]
    layout: modal
    back:
      name: Ridge Pass
      types: [land]
      abilities:
        - { kind: replacement, when: { event: move, subject: this, to: battlefield }, enters: { tapped: true } }
        - { kind: activated, cost: { tap: true }, effects: [{ do: add_mana, mana: "{R}" }] }
  - name: Free Blink
    cost: "{0}"
    types: [instant]
    abilities:
      - kind: spell
        effects:
          - { do: move, subject: { target: { type: permanent } }, to: exile, as: gone }
          - { do: move, subject: { ref: gone }, to: battlefield }
players:
  A:
    battlefield: [Old Anvil, Ridge Pass]
    graveyard: [Young Smith, Ridge Blast]
    hand: [{ card: Free Blink, as: blink }, { card: Free Blink, as: blink2 }]
  B: {}
steps:
  - { by: A, cast: blink, targets: [Old Anvil] }
  - { resolve: all }
  - { by: A, cast: blink2, targets: [Ridge Pass] }
  - { resolve: all }
  - { expect: { A: { battlefield: [Young Smith], exile: [Ridge Blast] } } }
---
name: A permission to play lands reaches a modal card's back
why: Modal double-faced card rulings
cards:
  - name: Open Field
    cost: "{0}"
    types: [artifact]
    abilities:
      - kind: static
        subject: { class: { type: land, zone: graveyard, owner: you } }
        change: { rules: [{ rule: may_play }] }
  - name: Ridge Blast
    cost: "{R}"
    types: [instant]
    abilities: [{ kind: spell, effects: [{ do: damage, amount: 1, subject: { target: any } }] }]
    layout: modal
    back:
      name: Ridge Pass
      types: [land]
      abilities:
        - { kind: replacement, when: { event: move, subject: this, to: battlefield }, enters: { tapped: true } }
        - { kind: activated, cost: { tap: true }, effects: [{ do: add_mana, mana: "{R}" }] }
players:
  A: { battlefield: [Open Field, Mountain], graveyard: [{ card: Ridge Blast, as: blast }] }
  B: {}
steps:
  - { refuse: { by: A, cast: blast, targets: [B] } }
  - { by: A, play: Ridge Pass }
  - { expect: { blast: { zone: battlefield } } }
---
name: Disturb casts the back face, with the front's mana value
why: CR 702.146a-b, 712.8c
cards:
  - name: Lantern Squire
    cost: "{W}"
    types: [creature]
    subtypes: [Human]
    power: 1
    toughness: 1
    abilities: [{ kind: disturb, cost: { mana: "{1}{U}" } }]
    back:
      name: Lantern Ghost
      types: [creature]
      subtypes: [Spirit]
      colors: [blue]
      power: 2
      toughness: 2
      abilities:
        - flying
        - kind: replacement
          zone: anywhere
          when: { event: move, subject: this, to: graveyard }
          move: { to: exile }
  - name: Free Doom
    cost: "{0}"
    types: [instant]
    abilities: [{ kind: spell, effects: [{ do: destroy, subject: { target: { type: permanent } } }] }]
players:
  A: { battlefield: [2 Island, Plains], graveyard: [{ card: Lantern Squire, as: squire }] }
  B: { hand: [Free Doom] }
steps:
  - { refuse: { by: A, cast: squire, method: mana cost } }
  - { by: A, cast: Lantern Ghost }
  - { expect: { squire: { name: Lantern Ghost, colors: [blue], mana_value: 1 } } }
  - { resolve: all }
  - { expect: { squire: { transformed: true, power: 2, has: [flying] } } }
  - { by: B, cast: Free Doom, targets: [squire] }
  - { resolve: all }
  - { expect: { squire: { zone: exile } } }
---
name: A countered disturb spell is exiled, and the front face dies as usual
why: Disturb rulings
cards:
  - name: Lantern Squire
    cost: "{W}"
    types: [creature]
    subtypes: [Human]
    power: 1
    toughness: 1
    abilities: [{ kind: disturb, cost: { mana: "{1}{U}" } }]
    back:
      name: Lantern Ghost
      types: [creature]
      subtypes: [Spirit]
      colors: [blue]
      power: 2
      toughness: 2
      abilities:
        - flying
        - kind: replacement
          zone: anywhere
          when: { event: move, subject: this, to: graveyard }
          move: { to: exile }
  - name: Free Doom
    cost: "{0}"
    types: [instant]
    abilities: [{ kind: spell, effects: [{ do: destroy, subject: { target: { type: permanent } } }] }]
  - name: Free Denial
    cost: "{0}"
    types: [instant]
    abilities: [{ kind: spell, effects: [{ do: counter, subject: { target: { type: any, zone: stack } } }] }]
players:
  A: { battlefield: [2 Island, { card: Lantern Squire, as: squire }] }
  B: { hand: [Free Doom, Free Denial] }
steps:
  - { by: B, cast: Free Doom, targets: [squire] }
  - { resolve: all }
  - { expect: { squire: { zone: graveyard } } }
  - { by: A, cast: squire, method: disturb }
  - { by: B, cast: Free Denial, targets: [squire] }
  - { resolve: all }
  - { expect: { squire: { zone: exile } } }
