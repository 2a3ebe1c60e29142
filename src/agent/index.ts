export { Agent, AgentError, type AgentProgram } from './agent.ts';
export { type Extras, eachLegalAnswer, type LegalAnswers, type ListOptions, legalAnswers } from './legal-answers.ts';
export { AGENT_VERSION, type FromAgent, fromAgentSchema, type ToAgent, toAgentSchema } from './messages.ts';
