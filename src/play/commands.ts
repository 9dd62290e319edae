import { lookUp } from '../engine/definition.ts';
import type { Keys } from '../engine/input.ts';
import { type Binding, bindingOf } from './bindings.ts';
import type { LiveStage } from './live-stage.ts';

/** Commands are matched by character, not key position. A game's own keys take priority. */
export const COMMAND_KEYS = {
  menu: 'Escape',
  'new-game': 'n',
  hint: 'h',
  /** The computer plays for the player. */
  'stand-in': 'v',
  undo: 'u',
  redo: 'r',
  mute: 'm',
  rules: '?',
} as const;

export type KeyedCommand = keyof typeof COMMAND_KEYS;
export type Command = KeyedCommand | 'retry';

export interface Keystroke {
  /** The physical key, as in `KeyboardEvent.code`. */
  readonly code: string;
  /** The character typed, in lower case, or the name of a key that types none. */
  readonly key: string;
  /** Whether this is the system's auto-repeat of a held key. */
  readonly repeat: boolean;
}

function commandOfKey(key: string): KeyedCommand | undefined {
  return (Object.keys(COMMAND_KEYS) as KeyedCommand[]).find((each) => COMMAND_KEYS[each] === key);
}

/** The keypad's Enter acts as Enter, unless it has a binding of its own. */
function bindingAt(keySets: readonly Keys[], code: string): Binding | undefined {
  return (
    bindingOf(keySets, code) ?? (code === 'NumpadEnter' ? bindingOf(keySets, 'Enter') : undefined)
  );
}

/** Sends a key to the game, or else to `runCommand`. Returns false if neither uses it. */
export function handleKeyDown(
  session: LiveStage,
  keySets: readonly Keys[],
  { code, key, repeat }: Keystroke,
  runCommand: (command: Command) => void,
): boolean {
  const { button, localPlayer } = bindingAt(keySets, code) ?? {};
  const isDuringCountdown = session.phase === 'counting' && key !== COMMAND_KEYS.menu;
  const isLive = !session.result && (session.phase === 'playing' || isDuringCountdown);
  const isWanted = isLive || button === 'pause' || button === 'retry';
  if (button !== undefined && isWanted && !session.ignoresButton(button)) {
    if (repeat) return true;
    if (button === 'retry') runCommand('retry');
    else session.send({ kind: 'press', button }, localPlayer);
    return true;
  }
  if (key.length === 1 && session.acceptsText(key)) {
    if (!repeat) session.send({ kind: 'text', character: key });
    return true;
  }
  const command = commandOfKey(key);
  if (command && (!repeat || command === 'undo' || command === 'redo')) runCommand(command);
  return command !== undefined;
}

export function releaseKey(session: LiveStage, keySets: readonly Keys[], code: string): void {
  const binding = bindingAt(keySets, code);
  if (binding) session.send({ kind: 'release', button: binding.button }, binding.localPlayer);
}

/** Whether a command's key works right now, which it does unless the game is using that key. */
export function isKeyFree(
  stage: LiveStage,
  keySets: readonly Keys[],
  command: KeyedCommand,
): boolean {
  if (stage.phase !== 'playing' || stage.result) return true;
  const key = COMMAND_KEYS[command];
  const { button } = bindingOf(keySets, key.length > 1 ? key : `Key${key.toUpperCase()}`) ?? {};
  const isBound = button !== undefined && !stage.ignoresButton(button);
  return !isBound && !(key.length === 1 && stage.acceptsText(key));
}

export function keyOfCommand(command: string): string | undefined {
  return lookUp<string>(COMMAND_KEYS, command);
}
