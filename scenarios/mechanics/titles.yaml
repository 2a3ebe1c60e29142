name: The monarch draws at their end step, and loses the crown to combat damage
why: CR 725.2
cards:
  - { name: Free Crown, cost: "{0}", types: [instant], abilities: [{ kind: spell, effects: [{ do: become_monarch }] }] }
players:
  A: { hand: [Free Crown] }
  B: { battlefield: [{ card: Walking Corpse, as: corpse }] }
steps:
  - { by: A, cast: Free Crown }
  - { resolve: all }
  - { advance: end }
  - { resolve: all }
  - { expect: { A: { hand: 1, titles: [monarch] } } }
  - { by: B, attack: { corpse: A } }
  - { advance: end }
  - { resolve: all }
  - { expect: { A: { titles: [] }, B: { titles: [monarch], hand: 2 } } }
---
name: There is one monarch, and other damage does not move the crown
why: CR 725.2-3
cards:
  - name: Free Bolt
    cost: "{0}"
    types: [instant]
    abilities: [{ kind: spell, effects: [{ do: damage, amount: 3, subject: { target: any } }] }]
  - { name: Free Crown, cost: "{0}", types: [instant], abilities: [{ kind: spell, effects: [{ do: become_monarch }] }] }
players:
  A: { titles: [monarch] }
  B: { hand: [Free Bolt, Free Crown] }
steps:
  - { by: B, cast: Free Bolt, targets: [A] }
  - { resolve: all }
  - { expect: { A: { titles: [monarch] } } }
  - { by: B, cast: Free Crown }
  - { resolve: all }
  - { advance: end }
  - { resolve: all }
  - { expect: { A: { titles: [], hand: 0 }, B: { titles: [monarch] } } }
---
name: The crown of a player who leaves goes to the active player
why: CR 725.4
cards:
  - name: Free Bolt
    cost: "{0}"
    types: [instant]
    abilities: [{ kind: spell, effects: [{ do: damage, amount: 3, subject: { target: any } }] }]
players:
  A: { hand: [Free Bolt] }
  B: { titles: [monarch], life: 1 }
  C: {}
steps:
  - { by: A, cast: Free Bolt, targets: [B] }
  - { resolve: all }
  - { advance: end }
  - { resolve: all }
  - { expect: { A: { titles: [monarch], hand: 1 } } }
---
name: Ascend on a permanent gives the blessing at ten permanents, for good
why: CR 702.131b
cards:
  - name: City Guard
    cost: "{0}"
    types: [creature]
    power: 1
    toughness: 1
    abilities: [ascend, { kind: static, subject: this, change: { power: 2 }, while: { title: blessed, who: you } }]
  - name: Free Doom
    cost: "{0}"
    types: [instant]
    abilities: [{ kind: spell, effects: [{ do: destroy, subject: { target: { type: permanent } } }] }]
players:
  A: { battlefield: [{ card: City Guard, as: guard }, 8 Plains], hand: [{ card: Forest, as: forest }] }
  B: { hand: [Free Doom] }
steps:
  - { expect: { guard: { power: 1 } } }
  - { by: A, play: forest }
  - { expect: { guard: { power: 3 } } }
  - { by: B, cast: Free Doom, targets: [forest] }
  - { resolve: all }
  - { expect: { A: { titles: [blessed] } } }
---
name: Ascend on a spell looks only as it resolves
why: CR 702.131a
cards:
  - name: City Song
    cost: "{0}"
    types: [instant]
    abilities:
      - ascend
      - kind: spell
        effects: [{ do: if, condition: { title: blessed, who: you }, effects: [{ do: gain_life, amount: 5 }] }]
  - name: Free Doom
    cost: "{0}"
    types: [instant]
    abilities: [{ kind: spell, effects: [{ do: destroy, subject: { target: { type: permanent } } }] }]
players:
  A:
    battlefield: [9 Plains, { card: Forest, as: forest }]
    hand: [{ card: City Song, as: song }, { card: Island, as: island }, { card: City Song, as: song2 }]
  B: { hand: [Free Doom] }
steps:
  - { by: A, cast: song }
  - { by: B, cast: Free Doom, targets: [forest] }
  - { resolve: all }
  - { expect: { A: { life: 20, titles: [] } } }
  - { by: A, play: island }
  - { by: A, cast: song2 }
  - { resolve: all }
  - { expect: { A: { life: 25 } } }
