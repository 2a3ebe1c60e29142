name: A spell with sunburst remembers the colours spent on it
why: CR 702.44a
cards:
  - { name: Dawn Idol, cost: "{2}", types: [artifact], abilities: [sunburst] }
players:
  A: { battlefield: [Swamp, Forest], hand: [Dawn Idol] }
  B: {}
steps:
  - { by: A, cast: Dawn Idol }
  - expect: { stack: 1 }
  - resolve: all
  - expect: { Dawn Idol: { counters: { charge: 2 } } }
