// The public API, as docs/library.md tells it. Everything else in the package is private, and so is what is marked internal.
export {
  AgentError,
  type AgentProgram,
  eachLegalAnswer,
  type FromAgent,
  type LegalAnswers,
  legalAnswers,
  type ToAgent,
} from './agent/index.ts';
export { answerWith, BOT_NAMES, type Bot, type BotName, createBot, type Imagine } from './bots/index.ts';
export { type Catalog, type CatalogOptions, loadCatalog } from './catalog/catalog.ts';
export { type Deck, loadDeck, readDeck } from './decks/deck.ts';
export type {
  Action,
  Answer,
  Decision,
  Entity,
  LogEntry,
  LogRecord,
  ObjectId,
  ObjectView,
  Outcome,
  PlayerView,
  SavedGame,
  Seat,
  Setup,
  Verdict,
  View,
  Viewer,
} from './engine/index.ts';
export { defaultAnswer, entryFor, Game } from './engine/index.ts';
export { InputError, type Problem } from './input/input-error.ts';
export type { CardDefinition } from './language/card.ts';
export { type Validation, type Violation, validateCard } from './language/validate.ts';
export { type Report as ScenarioReport, runScenarioFiles } from './scenario/index.ts';
export { type BotMaker, type SimOptions, type SimResult, simulate } from './sim/index.ts';
export { type CardReading, readCard, type WrittenCard, type WrittenFace } from './studio/written-card.ts';
export { printCard } from './text/index.ts';
