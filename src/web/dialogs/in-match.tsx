import type { VNode } from 'preact';
import type { Table } from '../../play/table.ts';
import type { Kit } from '../screen.ts';
import NewGame from './new-game.tsx';
import RulesDialog from './rules.tsx';
import SettingsDialog from './settings.tsx';
import Share from './share.tsx';
import Unfinished from './unfinished.tsx';

const DIALOGS = {
  'new-game': NewGame,
  rules: RulesDialog,
  settings: SettingsDialog,
  share: Share,
  unfinished: Unfinished,
};

interface InMatchProps {
  name: keyof typeof DIALOGS;
  kit: Kit;
  table: Table;
  close: () => void;
}

/** Those of a match's dialogs that are fetched on demand. */
export default function InMatch({ name, ...props }: InMatchProps): VNode {
  const Named = DIALOGS[name];
  return <Named {...props} layout={props.table.session.layout} />;
}
