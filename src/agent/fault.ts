/** Something that an agent did wrong. Its message goes on from "The agent". */
export class AgentFault extends Error {}
