import type { VNode } from 'preact';
import { navigate } from '../../../route.ts';
import { useMessages } from '../../../ui/hooks.ts';
import { IconButton } from '../../../ui/icons.tsx';

const PENCIL = 'M4 20l1-5L16 4l4 4L9 19zM14 6l4 4';

export default function EditButton(): VNode {
  const label = useMessages().text('page-position');
  return <IconButton glyph={PENCIL} label={label} onClick={() => navigate('blocks/position')} />;
}
