import { Problem } from '../engine/message.ts';

/** What went wrong, in one line, in the words of the library or the system that said so. */
export function causeOf(error: unknown): string {
  if (error instanceof Problem) return String(error.values['cause'] ?? error.id);
  const { message, code } = error as NodeJS.ErrnoException;
  return (message || (code ?? String(error))).split('\n')[0]!;
}
