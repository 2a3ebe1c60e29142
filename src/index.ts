// The public API. Everything else in the package is private, and free to change.
export {
  AGENT_VERSION,
  AgentError,
  type AgentProgram,
  type Extras,
  eachLegalAnswer,
  type FromAgent,
  fromAgentSchema,
  type LegalAnswers,
  type ListOptions,
  legalAnswers,
  type ToAgent,
  toAgentSchema,
} from './agent/index.ts';
export { answerWith, BOT_NAMES, type Bot, type BotName, createBot, type Imagine } from './bots/index.ts';
export { type Catalog, type CatalogOptions, loadCatalog } from './catalog/catalog.ts';
export { type Deck, loadDeck } from './decks/deck.ts';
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
  Position,
  SavedGame,
  Seat,
  Setup,
  Verdict,
  View,
  Viewer,
} from './engine/index.ts';
export { defaultAnswer, entryFor, Game } from './engine/index.ts';
export type { CardDefinition } from './language/card.ts';
export { InputError, type Problem } from './language/input-error.ts';
export { type Validation, type Violation, validateCard } from './language/validate.ts';
export { runScenarioFiles } from './scenario/index.ts';
export { type BotMaker, type Player, type SimOptions, type SimResult, simulate } from './sim/index.ts';
export { printCard } from './text/index.ts';
