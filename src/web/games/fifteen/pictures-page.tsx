import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { type Picture, PICTURES } from '../../../games/fifteen/rules.ts';
import { chooseFile } from '../../choose-file.ts';
import { settings } from '../../device.ts';
import type { PageProps } from '../../game-ui.ts';
import { navigate } from '../../route.ts';
import { ErrorText } from '../../ui/error-text.tsx';
import { useLoaded } from '../../ui/hooks.ts';
import { Icon } from '../../ui/icons.tsx';
import { explain } from '../../ui/lazy.tsx';
import { Page } from '../../ui/page.tsx';
import { Miniature } from './miniature.tsx';
import { removePhoto, savePhoto, urlOf } from './pictures.ts';
import './pictures.css';

export default function PicturesPage({ game: { definition, messages } }: PageProps): VNode {
  const { text } = messages;
  const [removals, setRemovals] = useState(0);
  const [error, setError] = useState<string>();
  const { value: urls = [] } = useLoaded(() => Promise.all(PICTURES.map(urlOf)), [removals]);
  const hasPhoto = urls[PICTURES.indexOf('photo')] !== undefined;
  const { picture: chosen } = settings.prefsOf(definition) as { picture: Picture };

  const choose = (picture: Picture): void => {
    settings.setPref(definition, 'picture', picture);
    navigate('fifteen', { isReturn: true });
  };
  const askForPhoto = async (): Promise<void> => {
    try {
      await savePhoto(await chooseFile());
      choose('photo');
    } catch (thrown) {
      setError(explain(messages, thrown));
    }
  };
  const remove = async (): Promise<void> => {
    await removePhoto();
    setError(undefined);
    if (chosen === 'photo') settings.setPref(definition, 'picture', 'numbers');
    setRemovals(removals + 1);
  };

  return (
    <Page title={text('page-pictures')} back="fifteen">
      <div class="picture-choices">
        {PICTURES.map((picture, index) => (
          <button
            key={picture}
            class="panel"
            aria-pressed={picture === chosen}
            onClick={() =>
              picture === 'photo' && !hasPhoto ? void askForPhoto() : choose(picture)
            }
          >
            {urls[index] && <img src={urls[index]} alt="" />}
            {picture === 'numbers' && (
              <svg viewBox="36 6 88 88" text-anchor="middle" font-weight="700" aria-hidden="true">
                <Miniature />
              </svg>
            )}
            {picture === 'photo' && !hasPhoto && <Icon glyph="plus" />}
            {text(`picture-${picture}`)}
          </button>
        ))}
      </div>
      {error && <ErrorText text={error} />}
      <p class="soft">{text('photo-stays')}</p>
      {hasPhoto && (
        <div class="row">
          <button class="button" onClick={() => void askForPhoto()}>
            {text('photo-change')}
          </button>
          <button class="button" onClick={() => void remove()}>
            {text('photo-remove')}
          </button>
        </div>
      )}
    </Page>
  );
}
