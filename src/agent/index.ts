export { Agent, AgentError, type AgentProgram } from './agent.ts';
export { eachLegalAnswer, type LegalAnswers, legalAnswers } from './legal-answers.ts';
export { type FromAgent, fromAgentSchema, type ToAgent, toAgentSchema } from './messages.ts';
