import { existsSync } from 'node:fs';
import { Problem } from '../../engine/message.ts';
import type { Replay } from '../../engine/replay.ts';
import { fileNameOf } from '../../play/sharing.ts';
import type { App } from '../app.ts';
import { saveFile, typedPath } from '../files.ts';
import { confirm } from './menu.ts';
import { prompt } from './prompt.ts';

/** Asks for a file name and saves the text there, confirming before it overwrites a file. */
export async function saveAs(app: App, name: string, content: string): Promise<void> {
  const { messages } = app;
  const read = async (typed: string): Promise<string> => {
    if (!typed.trim()) throw new Problem('choose-another-name');
    const file = typedPath(typed);
    if (existsSync(file) && !(await confirm(app, messages.text('confirm-replace'), file))) {
      throw new Problem('choose-another-name');
    }
    await saveFile(file, content);
    return file;
  };
  const saved = await prompt(app, messages, {
    title: messages.text('save-file'),
    value: name,
    read,
  });
  if (saved) app.notify(messages.text('saved', { file: saved.answer }), { stays: true });
}

export function saveReplay(app: App, replay: Replay): Promise<void> {
  return saveAs(app, fileNameOf(replay), `${JSON.stringify(replay)}\n`);
}
