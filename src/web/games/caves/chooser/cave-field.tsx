import type { VNode } from 'preact';
import { CAMPAIGN } from '../../../../games/caves/campaign/index.ts';
import { type CavesGame, definition } from '../../../../games/caves/index.ts';
import { recordTitle } from '../../../../i18n/wording.ts';
import { campaignSetup } from '../../../../play/games/caves/next-steps.ts';
import { loadProgress, type Progress } from '../../../../play/games/caves/progress.ts';
import { store } from '../../../device.ts';
import type { FieldProps } from '../../../game-ui.ts';
import { navigate } from '../../../route.ts';
import { useLoaded, useMessages } from '../../../ui/hooks.ts';
import { Failure } from '../../../ui/lazy.tsx';
import { CavePicture } from '../art/index.tsx';
import '../styles/chooser.css';
import '../styles/dialogs.css';

function Picker({ setup, change, sheetOf }: FieldProps<CavesGame> & Progress): VNode {
  const messages = useMessages();
  const { text } = messages;
  return (
    <div class="stack cave-picker" role="group" aria-label={text('option-cave')}>
      <figure>
        <span class="cave-frame">
          <CavePicture cave={setup.cave} />
        </span>
        <figcaption>{recordTitle(messages, definition.records.name!(setup))}</figcaption>
      </figure>
      <div class="cave-numbers">
        {CAMPAIGN.map((_, index) => {
          const each = campaignSetup(index);
          return (
            <button
              key={index}
              type="button"
              class="button"
              title={text(`cave-${index + 1}`)}
              aria-pressed={setup.set === undefined && setup.number === each.number}
              data-won={sheetOf(each) && ''}
              onClick={() => change({ ...each, set: undefined, level: undefined })}
            >
              {each.number}
            </button>
          );
        })}
      </div>
      <button type="button" class="button" onClick={() => navigate('caves/choose')}>
        {text('all-caves')}
      </button>
    </div>
  );
}

/** A short list of the campaign's caves, for New game. */
export default function CaveField(props: FieldProps<CavesGame>): VNode {
  const { value: progress, error } = useLoaded(() => loadProgress(store), []);
  return progress ? <Picker {...props} {...progress} /> : <Failure error={error} />;
}
