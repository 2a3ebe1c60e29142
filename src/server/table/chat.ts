import { Versioned } from '../../language/versioned.ts';
import type { ChatLine } from '../../protocol/wire/messages.ts';

export const CHAT_LINE = new Versioned<ChatLine>({
  noun: 'table',
  fields: ['index', 'seat', 'name', 'text'],
  steps: [],
});
