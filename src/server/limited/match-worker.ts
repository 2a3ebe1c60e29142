export { playBotMatch as default } from '../../limited/bot-match.ts';
