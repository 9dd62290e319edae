import { Problem } from '../../engine/message.ts';
import { isLoopback, reachOf, serverAt } from '../../play/online/link.ts';
import { codeOf, type Share } from '../../play/share-code.ts';
import type { App } from '../app.ts';
import type { Span } from '../canvas.ts';
import type { LoadedGame } from '../game-ui.ts';
import { lastServer } from '../online/server.ts';
import { type SharedLink, showLink } from './link.ts';
import { prompt } from './prompt.ts';

interface Extras {
  readonly file?: SharedLink['file'];
  readonly notes?: readonly Span[];
}

function addressIn(typed: string): string {
  let address: string;
  try {
    address = serverAt(typed.trim());
  } catch {
    throw new Problem('not-an-address');
  }
  if (isLoopback(address)) throw new Problem('address-is-local');
  return address;
}

/** Shows a share code. L turns it into a link to an Octet site that the recipient can reach. */
export function showShare(
  app: App,
  { messages, accent }: Pick<LoadedGame, 'messages' | 'accent'>,
  { topic, hash, words }: Share,
  { file, notes = [] }: Extras,
): Promise<void> {
  const { text } = messages;
  const sharedLinkOf = (target: string, reach: string): SharedLink => ({
    link: [words, target].filter(Boolean).join('\n'),
    isScannable: reach !== 'computer' && !words,
    file,
    paragraphs: [
      [text(topic), { fg: accent, bold: true }],
      [`${text(`${topic}.about`)} ${text(`share-reach-${reach}`)}`],
      ...notes,
    ],
  });

  const makeLink = async (): Promise<void> => {
    const last = await app.prepare(lastServer(app.store));
    const asked = await prompt(app, messages, {
      title: text('make-link'),
      note: text('page-address'),
      value: last && !isLoopback(last) ? last : '',
      read: addressIn,
    });
    if (asked) await showLink(app, sharedLinkOf(asked.answer + hash, reachOf(asked.answer)));
  };

  return showLink(app, {
    ...sharedLinkOf(codeOf(hash), 'computer'),
    actions: [['L', text('make-link'), () => void makeLink()]],
  });
}
