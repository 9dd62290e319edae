import { Problem } from '../../../../engine/phrase.ts';
import { faultOf } from '../../../../games/caves/cave.ts';
import { proofOf } from '../../../../games/caves/editor/draft.ts';
import { packCave } from '../../../../games/caves/editor/link.ts';
import { fileName } from '../../../../games/caves/editor/names.ts';
import { isLoopback, serverAt } from '../../../../play/online/link.ts';
import { SOFT } from '../../../inks.ts';
import { lastServer } from '../../../online/server.ts';
import { showLink } from '../../../ui/link.ts';
import { prompt } from '../../../ui/prompt.ts';
import type { Studio } from './studio.ts';

/** Where `octet` serves the page unless it is told otherwise, on the friend's machine too. */
const USUAL_ADDRESS = 'http://127.0.0.1:8808/';

function addressIn(typed: string): string {
  try {
    return serverAt(typed.trim());
  } catch {
    throw new Problem('not-an-address');
  }
}

/** The link holds the whole cave, so the page at any address can open it. Throws a Problem. */
export async function shareCave({ app, kit, desk }: Studio): Promise<void> {
  const { text } = kit.messages;
  const { cave } = desk.draft;
  const fault = faultOf(cave);
  if (fault) throw fault;
  const asked = await prompt(app, kit.messages, {
    title: text('share-cave'),
    note: text('page-address'),
    value: (await app.prepare(lastServer(app.shelf))) ?? USUAL_ADDRESS,
    read: addressIn,
  });
  if (!asked) return;
  const proof = proofOf(desk.draft);
  await showLink(app, {
    link: `${asked.answer}#/caves/try/${await app.prepare(packCave({ cave, proof }))}`,
    isLocal: isLoopback(asked.answer),
    file: fileName(cave.name, 'txt'),
    paragraphs: [
      [text('share-cave'), { fg: kit.accent, bold: true }],
      [text('share-cave.about')],
      proof ? [text('proof-carried'), { bold: true }] : [text('proof-wanted'), SOFT],
    ],
  });
}
