// The long run of the reader's part of tests/custom-cards.test.ts. Usage: npx tsx tests/fuzz/reader.ts [TEXTS] [FIRST_SEED]
import { validateCard } from '../../src/language/validate.ts';
import { printCard, readText } from '../../src/text/index.ts';
import { garbledText } from '../support/garbled-text.ts';

const [texts = 100_000, first = 10_000] = process.argv.slice(2).map(Number);
let [read, faults, slowest] = [0, 0, 0];
for (let seed = first; seed < first + texts; seed++) {
  const { card, text } = garbledText(seed);
  const start = process.cpuUsage();
  try {
    const reading = readText(text, card);
    const definition = reading.ok && validateCard({ ...card, abilities: reading.abilities }).definition;
    if (definition) printCard(definition);
    read += Number(reading.ok);
  } catch (error) {
    faults++;
    console.log(`Seed ${seed}: ${String(error).slice(0, 200)}\n${JSON.stringify(text.slice(0, 300))}\n`);
  }
  const seconds = process.cpuUsage(start).user / 1e6;
  if (seconds > 2) console.log(`Seed ${seed}: ${seconds} s\n${JSON.stringify(text.slice(0, 300))}\n`);
  slowest = Math.max(slowest, seconds);
}
console.log(
  `${texts} texts, ${read} of them read; ${faults} faults; the slowest took ${slowest.toFixed(1)} CPU seconds.`,
);
process.exitCode = faults > 0 ? 1 : 0;
