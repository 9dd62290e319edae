import type { ComponentType } from 'preact';
import type { LessonName } from '../../play/games/lesson-names.ts';
import type { PictureProps } from '../lessons/picture.ts';

const PICTURES = import.meta.glob<ComponentType<PictureProps>>('./*/lessons/*/picture.tsx', {
  import: 'Picture',
});
const THUMBNAILS = import.meta.glob<ComponentType>('./*/lessons/*/thumbnail.tsx', {
  eager: true,
  import: 'Thumbnail',
});

export function loadPicture({ game, id }: LessonName): Promise<ComponentType<PictureProps>> {
  return PICTURES[`./${game}/lessons/${id}/picture.tsx`]!();
}

/** The content of an SVG picture of 160 × 100. */
export function thumbnailOf({ game, id }: LessonName): ComponentType {
  return THUMBNAILS[`./${game}/lessons/${id}/thumbnail.tsx`]!;
}
