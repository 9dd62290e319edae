import type { VNode } from 'preact';
import { playerName } from '../../i18n/wording.ts';
import { cellFinderOf } from '../games/cell-areas.ts';
import { useMessages } from '../ui/hooks.ts';
import { type RemarksProps, shortNumber } from './marks.tsx';
import './remarks.css';

/** What the bots say. In a game without cells, their marks are listed too. */
export function Sayings({ stage, notes }: RemarksProps): VNode {
  const messages = useMessages();
  const listsMarks = !cellFinderOf(stage.definition.rules.id);
  return (
    <div class="bot-sayings">
      {notes.map(({ seat, say, marks = {} }) => {
        const listed = listsMarks ? Object.entries(marks) : [];
        const words = [say, ...listed.map(([cell, value]) => `${cell}: ${shortNumber(value)}`)]
          .filter(Boolean)
          .join(' · ');
        return (
          words && (
            <p key={seat} tabIndex={0}>
              <b>{playerName(messages, stage.matchInfo.players, seat)}:</b> {words}
            </p>
          )
        );
      })}
    </div>
  );
}
