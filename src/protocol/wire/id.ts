import { z } from 'zod';

/** Names something stored. PostgreSQL cannot even look for a text that has a NUL in it. */
export const storedIdSchema = z
  .string()
  .max(100)
  .regex(/^\P{Cc}*$/u, 'An id has no control characters');
