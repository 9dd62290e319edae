import type { VNode } from 'preact';
import { useEffect, useLayoutEffect, useState } from 'preact/hooks';
import { settings } from '../device.ts';
import type { Kit } from '../screen.ts';
import { isTouchScreen } from '../theme.ts';
import { catchFocus } from '../ui/focus.ts';
import { IconButton } from '../ui/icons.tsx';

const TIP_MS = 7000;
/** The first tip has waited for the first move, and is mostly about that. */
const FIRST_TIP_MS = 2000;

/** The first time, a few tips in turn. They never hold up play, and leave by themselves. */
export function Tips({
  kit,
  preset,
  begun,
}: {
  kit: Kit;
  preset: string;
  begun: boolean;
}): VNode | null {
  const { find, list, text } = kit.messages;
  const topic = find(`tip-${preset}-1`) ? `tip-${preset}` : 'tip';
  const name = `${kit.id}/${topic}`;
  const tips = list(topic);
  const [index, setIndex] = useState(0);
  const isSeen = settings.value.tipsSeen.includes(name);

  const finish = (): void =>
    void settings.change(({ tipsSeen }) => ({ tipsSeen: [...new Set([...tipsSeen, name])] }));
  const next = (): void => (index + 1 < tips.length ? setIndex(index + 1) : finish());

  useEffect(() => {
    if (isSeen || !begun) return undefined;
    const timer = setTimeout(next, index === 0 ? FIRST_TIP_MS : TIP_MS);
    return () => clearTimeout(timer);
  }, [index, begun, isSeen]);

  // The next tip's buttons are new ones.
  useLayoutEffect(() => catchFocus(document.querySelector('main')), [index]);

  if (isSeen || index >= tips.length) return null;
  return (
    <aside key={index} class="notice tip">
      <span>{(isTouchScreen() && find(`${topic}-${index + 1}.touch`)) || tips[index]}</span>
      {index + 1 < tips.length && (
        <IconButton glyph="M9 5l7 7-7 7" label={text('next-tip')} onClick={next} />
      )}
      <IconButton glyph="close" label={text('close-tips')} onClick={finish} />
    </aside>
  );
}
