import { describe, expect, it } from 'vitest';
import { bear, sorcery } from '../../tests/support/text-fixtures.ts';
import { readText } from './index.ts';

describe('reading', () => {
  it("takes older wording, the card's name and reminder text", () => {
    expect(
      readText('Reach (It can block fliers.)\nWhen Test Bear enters the battlefield, you draw a card.', bear()),
    ).toEqual({
      ok: true,
      abilities: [
        'reach',
        {
          kind: 'triggered',
          when: { event: 'move', subject: 'this', to: 'battlefield' },
          effects: [{ do: 'draw', amount: 1 }],
        },
      ],
    });
  });

  it("makes one ability of a spell's paragraphs", () => {
    const effects = [
      { do: 'scry', amount: 1 },
      { do: 'draw', amount: 1 },
    ];
    expect(readText('Scry 1.\nDraw a card.', sorcery())).toEqual({ ok: true, abilities: [{ kind: 'spell', effects }] });
  });

  it('joins a paragraph to the one before only if it begins by saying what happens instead', () => {
    const variation = "If it's your turn, scry 2 instead.";
    const joined = readText(`Scry 1. ${variation}`, sorcery());
    expect(joined.ok).toBe(true);
    expect(readText(`Scry 1.\nLandfall — ${variation}`, sorcery())).toEqual(joined);
    expect(readText(`Kicker—Pay 2 life.\nScry 1. ${variation}`, sorcery())).toMatchObject({
      abilities: [{ kind: 'kicker' }, { kind: 'spell' }],
    });
  });

  it('finds no abilities in no text', () => {
    expect(readText('', bear())).toEqual({ ok: true, abilities: [] });
  });

  it('names the phrase where it stopped', () => {
    expect(readText('Flying\n{T}: Draw a card, then juggle three creatures. Scry 1.', bear())).toEqual({
      ok: false,
      stoppedAt: 'juggle three creatures.',
      offset: 30,
      line: '{T}: Draw a card, then juggle three creatures. Scry 1.',
    });
  });

  it('refuses a text with words left over', () => {
    expect(readText('Draw a card twice.', sorcery())).toMatchObject({ ok: false, stoppedAt: 'twice.' });
  });

  it.each([
    ['Destroy target creature creature.', 'creature.'],
    ['Destroy target nonland nonland permanent.', 'nonland permanent.'],
    ['Create a 1/1 green Elf Elf creature token.', 'Elf creature token.'],
  ])('refuses a word that was typed twice: %s', (text, stoppedAt) => {
    expect(readText(text, sorcery())).toMatchObject({ ok: false, stoppedAt });
  });

  it('lets a name or a number repeat itself', () => {
    expect(readText('When Bo Bo dies, draw a card.', { ...bear(), name: 'Bo Bo' }).ok).toBe(true);
    expect(readText('Destroy target creature named Bo Bo.', sorcery()).ok).toBe(true);
    expect(readText('Create X X/X green Ooze creature tokens.', sorcery()).ok).toBe(true);
  });

  it('refuses a pronoun that points at nothing', () => {
    expect(readText('Destroy it.', sorcery()).ok).toBe(false);
  });

  it('fails at the end of a long, ambiguous text without trying every way to read it', () => {
    const sentence = 'You may tap target artifact or creature you control and draw a card for each land and creature. ';
    expect(readText(`${sentence.repeat(30)}Juggle.`, sorcery())).toMatchObject({ ok: false, stoppedAt: 'Juggle.' });
  });
});
