// A card's picture, worked out from its name so that it is the same everywhere. Paths fit a 100 by 100 box.

interface EmblemPaths {
  readonly faint: string;
  readonly solid: string;
  readonly line: string;
}

type Roll = (low: number, high: number) => number;

function rollFor(name: string): Roll {
  let state = [...name].reduce((hash, letter) => Math.imul(hash ^ (letter.codePointAt(0) ?? 0), 16777619), 2166136261);
  return (low, high) => {
    state = Math.imul(state ^ (state >>> 15), 2246822519) + 0x9e3779b9;
    return low + ((state >>> 8) / 2 ** 24) * (high - low);
  };
}

function point(radius: number, turns: number): string {
  const angle = turns * 2 * Math.PI;
  return `${(50 + radius * Math.sin(angle)).toFixed(1)} ${(50 - radius * Math.cos(angle)).toFixed(1)}`;
}

function around(count: number, part: (turns: number) => string): string {
  return Array.from({ length: count }, (_, index) => part(index / count)).join('');
}

function circle(x: number, y: number, radius: number): string {
  const r = radius.toFixed(1);
  return `M${(x - radius).toFixed(1)} ${y.toFixed(1)}a${r} ${r} 0 1 0 ${(2 * radius).toFixed(1)} 0a${r} ${r} 0 1 0 ${(-2 * radius).toFixed(1)} 0`;
}

function petals(roll: Roll, count: number, inner: number, outer: number, offset: number): string {
  const width = roll(0.3, 0.75) / count;
  const belly = roll(inner + 4, outer - 2);
  const twist = roll(0, 1) < 0.35 ? roll(-0.6, 0.6) / count : 0;
  const join = roll(0, 1) < 0.55 ? 'Q' : 'L';
  return around(count, (turns) => {
    const at = turns + offset;
    return `M${point(inner, at)}${join}${point(belly, at - width)} ${point(outer, at + twist)}${join}${point(belly, at + width)} ${point(inner, at)}Z`;
  });
}

function sigil(roll: Roll): EmblemPaths {
  const count = Math.floor(roll(3, 10));
  const half = 0.5 / count;
  const ring = roll(30, 44);
  const reach = count > 4 ? 2 : 1;
  const frame =
    roll(0, 1) < 0.6
      ? around(count, (turns) => `M${point(ring, turns + half)}L${point(ring, turns + half + reach / count)}`)
      : circle(50, 50, ring - 5);
  return {
    faint: petals(roll, count, roll(4, 16), roll(44, 64), half),
    solid: petals(roll, count, roll(7, 13), roll(27, 39), 0) + circle(50, 50, roll(2, 4.5)),
    line:
      circle(50, 50, ring) +
      frame +
      around(count * 2, (turns) => `M${point(ring + 4, turns)}L${point(ring + roll(7, 9), turns)}`),
  };
}

function ridge(roll: Roll, base: number, height: number, isJagged: boolean): string {
  let path = `M-150 100V${base}`;
  for (let x = -150; x < 250; ) {
    const width = roll(22, 46);
    const peak = `${(x + width * roll(0.35, 0.65)).toFixed(0)} ${(base - roll(0.4, 1) * height).toFixed(0)}`;
    x += width;
    path += `${isJagged ? 'L' : 'Q'}${peak} ${x.toFixed(0)} ${(base + roll(-3, 3)).toFixed(0)}`;
  }
  return `${path}V100Z`;
}

function landscape(roll: Roll): EmblemPaths {
  const isJagged = roll(0, 1) < 0.5;
  const [x, y] = [roll(25, 75), roll(30, 40)];
  return {
    faint: ridge(roll, 58, 26, isJagged) + circle(x, y, 7),
    solid: ridge(roll, 70, 16, isJagged),
    line: circle(x, y, 11) + circle(x, y, 17),
  };
}

const drawn = new Map<string, EmblemPaths>();

export function emblemFor(name: string, isLand: boolean): EmblemPaths {
  const key = `${isLand} ${name}`;
  const paths = drawn.get(key) ?? (isLand ? landscape : sigil)(rollFor(name));
  drawn.set(key, paths);
  return paths;
}
