import { Problem } from '../engine/message.ts';

/** Returns an error's cause in one line, as the library or the system reported it. */
export function causeOf(error: unknown): string {
  if (error instanceof Problem) return String(error.values['cause'] ?? error.id);
  const { message, code } = error as NodeJS.ErrnoException;
  return (message || (code ?? String(error))).split('\n')[0]!;
}
