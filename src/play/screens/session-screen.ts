import { playerName } from '../../i18n/wording.ts';
import type { Session } from '../session.ts';
import type { CommandItem } from './front-end.ts';
import { type MatchFrontEnd, MatchScreen, type Overlay } from './match-screen.ts';

/** The part of a match screen that is the same for every match that runs on this device. */
export abstract class SessionScreen<F extends MatchFrontEnd> extends MatchScreen<F> {
  abstract override get stage(): Session;

  override async run(command: string): Promise<void> {
    return command === 'take-over' ? this.stage.takeOver() : super.run(command);
  }

  protected get pauseButton(): CommandItem {
    const { phase, result } = this.stage;
    const item = this.item(phase === 'paused' && !result ? 'resume' : 'pause');
    return { ...item, isDisabled: result !== undefined };
  }

  protected override describeOverlay(): Overlay | undefined {
    const { definition, messages } = this.context;
    const { text } = messages;
    const { phase, count, result, shownPlayers, nextPlayer = 0 } = this.stage;
    if (result || phase === 'playing') return undefined;
    if (phase === 'counting') return { kind: 'count', count };
    // A puzzle against the clock is not to be studied in a pause, but a fast game needs to be seen.
    const hidesBoard = !definition.realTime;
    if (phase === 'paused')
      return { kind: 'pause', hidesBoard, title: text('paused'), action: this.item('resume') };
    return {
      kind: 'pause',
      hidesBoard,
      title: text('handover', { name: playerName(messages, shownPlayers, nextPlayer) }),
      note: text('handover.note'),
      action: this.item('take-over', 'handover.ready'),
    };
  }
}
