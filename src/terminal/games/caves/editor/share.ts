import { faultOf } from '../../../../games/caves/cave.ts';
import { proofOf } from '../../../../games/caves/editor/draft.ts';
import { packCave } from '../../../../games/caves/editor/link.ts';
import { fileName } from '../../../../games/caves/editor/names.ts';
import { SOFT } from '../../../inks.ts';
import { showShare } from '../../../ui/share.ts';
import type { Studio } from './studio.ts';

/** Throws a Problem if the cave cannot be played. */
export async function shareCave({ app, kit, desk }: Studio): Promise<void> {
  const { text } = kit.messages;
  const { cave } = desk.draft;
  const fault = faultOf(cave);
  if (fault) throw fault;
  const proof = proofOf(desk.draft);
  const hash = `#/caves/try/${await app.prepare(packCave({ cave, proof }))}`;
  await showShare(
    app,
    kit,
    { topic: 'share-cave', hash },
    {
      file: { name: fileName(cave.name, 'txt') },
      notes: [proof ? [text('proof-carried'), { bold: true }] : [text('proof-wanted'), SOFT]],
    },
  );
}
