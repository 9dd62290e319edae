// The pictures that the tiles can show. A photo is stored under a key that no backup includes.
import * as v from 'valibot';
import { Problem } from '../../../engine/message.ts';
import type { Picture } from '../../../games/fifteen/rules.ts';
import { store } from '../../device.ts';

const DRAWN = import.meta.glob<string>('./pictures/*.svg', {
  query: '?no-inline',
  import: 'default',
  eager: true,
});
const PHOTO_KEY = 'photo';
const PHOTO_SIDE = 1080;
const MOST_MEGABYTES = 50;
const photoSchema = v.pipe(v.string(), v.regex(/^data:image\/jpeg;base64,[\w+/=]+$/));

/** Undefined for plain numbers, and while there is no photo. */
export async function urlOf(picture: Picture): Promise<string | undefined> {
  if (picture !== 'photo') return DRAWN[`./pictures/${picture}.svg`];
  return store.read(PHOTO_KEY, (data) => v.parse(photoSchema, data));
}

/** Stores the middle square of a picture. Throws a Problem, and keeps the old photo, if it is none. */
export async function savePhoto(file: File): Promise<void> {
  if (file.size > MOST_MEGABYTES * 1e6)
    throw new Problem('photo-too-large', { megabytes: MOST_MEGABYTES });
  const image = await createImageBitmap(file).catch(() => {
    throw new Problem('not-a-photo', { file: file.name });
  });
  const side = Math.min(image.width, image.height);
  const canvas = Object.assign(document.createElement('canvas'), {
    width: PHOTO_SIDE,
    height: PHOTO_SIDE,
  });
  const context = canvas.getContext('2d')!;
  // JPEG would make the clear parts of a picture black.
  context.fillStyle = 'white';
  context.fillRect(0, 0, PHOTO_SIDE, PHOTO_SIDE);
  context.imageSmoothingQuality = 'high';
  context.drawImage(
    image,
    (image.width - side) / 2,
    (image.height - side) / 2,
    side,
    side,
    0,
    0,
    PHOTO_SIDE,
    PHOTO_SIDE,
  );
  await store.write({ [PHOTO_KEY]: canvas.toDataURL('image/jpeg', 0.85) });
}

export function removePhoto(): Promise<void> {
  return store.write({ [PHOTO_KEY]: undefined });
}
