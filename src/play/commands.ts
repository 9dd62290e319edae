import type { Keys } from '../engine/input.ts';
import { type Binding, bindingOf } from './bindings.ts';
import type { LiveStage } from './live-stage.ts';
import type { Table } from './table.ts';

/** Commands go by character, and give way to a game's own keys. */
export const COMMAND_KEYS = {
  menu: 'Escape',
  'new-game': 'n',
  hint: 'h',
  'stand-in': 'v',
  undo: 'u',
  redo: 'r',
  mute: 'm',
  rules: '?',
} as const;

export type KeyedCommand = keyof typeof COMMAND_KEYS;
export type Command = KeyedCommand | 'retry';

/** A command with the id of its message. */
export interface Offer {
  readonly command: KeyedCommand;
  readonly label: string;
}

export interface Keystroke {
  /** The key's position. */
  readonly code: string;
  /** What it types, in lower case; for other keys, their name. */
  readonly key: string;
  /** Whether the system repeats a held key. */
  readonly repeat: boolean;
}

function commandOfKey(key: string): KeyedCommand | undefined {
  return (Object.keys(COMMAND_KEYS) as KeyedCommand[]).find((each) => COMMAND_KEYS[each] === key);
}

/** The keypad's Enter acts as Enter, unless it has been given a use of its own. */
function bindingAt(hands: readonly Keys[], code: string): Binding | undefined {
  return bindingOf(hands, code) ?? (code === 'NumpadEnter' ? bindingOf(hands, 'Enter') : undefined);
}

/** Gives a key to the game if it has a use for it, and otherwise to `obey`. False if neither has. */
export function takeKey(
  session: LiveStage,
  hands: readonly Keys[],
  { code, key, repeat }: Keystroke,
  obey: (command: Command) => void,
): boolean {
  const { button, hand } = bindingAt(hands, code) ?? {};
  const isEarly = session.phase === 'counting' && key !== COMMAND_KEYS.menu;
  const isLive = !session.result && (session.phase === 'playing' || isEarly);
  const isWanted = isLive || button === 'pause' || button === 'retry';
  if (button !== undefined && isWanted && !session.spares(button)) {
    if (repeat) return true;
    if (button === 'retry') obey('retry');
    else session.send({ kind: 'press', button }, hand);
    return true;
  }
  if (key.length === 1 && session.types(key)) {
    if (!repeat) session.send({ kind: 'text', character: key });
    return true;
  }
  const command = commandOfKey(key);
  if (command && (!repeat || command === 'undo' || command === 'redo')) obey(command);
  return command !== undefined;
}

export function releaseKey(session: LiveStage, hands: readonly Keys[], code: string): void {
  const binding = bindingAt(hands, code);
  if (binding) session.send({ kind: 'release', button: binding.button }, binding.hand);
}

/** Those of the aids that would do something now. */
export function aidsOf({ session, definition, canUndoNewGame }: Table): Offer[] {
  const { history, people, result, standIn } = session;
  const mayStandIn = definition.bots?.best !== undefined && !result && people.length === 1;
  const aids: [KeyedCommand, string, boolean | undefined][] = [
    ['hint', 'hint', definition.hints && !result && !session.isWatched],
    ['stand-in', standIn ? 'take-seat-back' : 'stand-in', mayStandIn],
    ['undo', canUndoNewGame ? 'undo-new-game' : 'undo', history.canUndo || canUndoNewGame],
    ['redo', 'redo', history.canRedo],
  ];
  return aids
    .filter(([, , isOffered]) => isOffered)
    .map(([command, label]) => ({ command, label }));
}

/** The commands for the help line: those whose keys the game has not taken. */
export function commandsInReach(
  session: LiveStage,
  hands: readonly Keys[],
  aids: readonly Offer[],
): Offer[] {
  const isLive = session.phase === 'playing' && !session.result;
  const isTaken = ({ command }: Offer): boolean => {
    const key = COMMAND_KEYS[command];
    const { button } = bindingOf(hands, key.length > 1 ? key : `Key${key.toUpperCase()}`) ?? {};
    const isBound = button !== undefined && !session.spares(button);
    return isLive && (isBound || (key.length === 1 && session.types(key)));
  };
  const always = (command: KeyedCommand): Offer => ({ command, label: command });
  // A line that is too long loses its end. The menu leads to all, and Watch it play can be spared.
  const isSpare = ({ label }: Offer): number => Number(label === 'stand-in');
  return [always('menu'), ...aids, always('new-game'), always('rules')]
    .filter((offer) => !isTaken(offer))
    .sort((one, other) => isSpare(one) - isSpare(other));
}

/** Carries out a command that needs nothing of a front end. */
export function runAid(
  table: Table,
  command: 'undo' | 'redo' | 'hint' | 'stand-in' | 'retry',
): void {
  // Nothing may change unseen, behind the curtain of a pause.
  if (command !== 'retry') table.session.resume();
  if (command === 'undo') table.undo();
  else if (command === 'redo') table.session.redo();
  else if (command === 'hint') void table.session.askHint();
  else if (command === 'stand-in') table.session.toggleStandIn();
  else table.start();
}
