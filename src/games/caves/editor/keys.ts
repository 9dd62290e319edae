/** How far an arrow with Ctrl moves the cursor. */
export const LEAP = 8;

/** Each command's key. A caret stands for Ctrl or Cmd. */
export const KEYS = {
  pencil: 'd',
  line: 'l',
  frame: 'r',
  box: 'b',
  fill: 'f',
  select: 's',
  pick: 'i',
  hand: 'h',
  undo: '^z',
  redo: '^y',
  'select-all': '^a',
  copy: '^c',
  cut: '^x',
  paste: '^v',
  remove: 'Delete',
  'mirror-x': 'x',
  'mirror-y': 'y',
  'zoom-in': '+',
  'zoom-out': '-',
  'zoom-fit': 'z',
  earlier: ',',
  later: '.',
  group: 'e',
  trial: 'p',
  details: 'n',
  size: 'g',
  share: 'k',
  drafts: 'o',
  open: '^o',
  'save-bd': '^s',
  keys: '?',
  menu: 'Escape',
} as const;

const ALIASES: Readonly<Record<string, keyof typeof KEYS>> = {
  u: 'undo',
  '=': 'zoom-in',
  Backspace: 'remove',
};

export function commandFor(key: string): keyof typeof KEYS | undefined {
  const commands = Object.keys(KEYS) as (keyof typeof KEYS)[];
  return ALIASES[key] ?? commands.find((command) => KEYS[command] === key);
}

/** A key of that table as people write it. */
export function spellKey(key: string): string {
  return key.replace(/^\^?.$/, (name) => name.toUpperCase().replace('^', 'Ctrl+'));
}
