import * as v from 'valibot';
import { dayOfSeed } from '../engine/daily-seed.ts';
import type { Definition } from '../engine/definition.ts';
import type { Phrase } from '../engine/phrase.ts';
import type { Replay } from '../engine/replay.ts';
import { loadMessages, type Messages, withTexts } from './messages.ts';
import { duration, handicapsOf, matchTitle, recordTitle, summaryOf } from './wording.ts';

/** An option's value: its own name if it has one, and otherwise the bare number. */
export function optionValue({ find, text }: Messages, name: string, value: unknown): string {
  if (typeof value === 'boolean') return text(value ? 'on' : 'off');
  const plain = String(value);
  return find(`option-${name}-${plain}`) ?? find(`option-${name}.value`, { value: plain }) ?? plain;
}

export function keysTitle(
  { text, find }: Pick<Messages, 'text' | 'find'>,
  layout: string,
  hand: number,
  hands: number,
): string {
  const whose = hands > 1 ? text('keys-of', { number: hand + 1 }) : text('keys');
  return [find(`layout-${layout}`), whose].filter(Boolean).join(' · ');
}

/** A message of several paragraphs, whose lines are wrapped only for the catalogue's sake. */
export function paragraphs(text: string): string[] {
  return text.split('\n\n').map((paragraph) => paragraph.replaceAll('\n', ' '));
}

/** A problem with an option, which is called by its label rather than its id. */
export function explainOption({ say, find }: Messages, { id, values }: Phrase): string {
  const label = find(`option-${values?.name}`);
  return say({ id, values: label ? { ...values, name: label } : values });
}

interface Heading {
  readonly preset: string;
  readonly options: object;
  readonly name?: string | undefined;
  readonly pace?: number | undefined;
  readonly helped?: boolean | undefined;
}

/** The title of a sheet of records: its preset, the options that differ from it, and any handicap. */
export function sheetTitle(messages: Messages, heading: Heading): string {
  const { preset, options, name } = heading;
  const { find } = messages;
  const changes = Object.entries(options).map(
    ([option, value]) =>
      `${find(`option-${option}`) ?? option}: ${optionValue(messages, option, value)}`,
  );
  const title =
    recordTitle(messages, name) ?? [find(`preset-${preset}`) ?? preset, ...changes].join(' · ');
  return [title, ...handicapsOf(messages, heading)].join(' · ');
}

/** A game's best result for its card in the launcher, with the way to play that it was reached in. */
export async function cardWords(
  shell: Messages,
  game: string,
  sheet: Parameters<typeof summaryOf>[1] & { readonly heading: Heading },
): Promise<{ summary: string; title: string }> {
  const messages = await withTexts(loadMessages(game, shell));
  return { summary: summaryOf(messages, sheet), title: sheetTitle(messages, sheet.heading) };
}

/** What tells one unfinished game from another in a list. */
export function unfinishedWords(
  messages: Messages,
  definition: Definition,
  { replay, isImported }: { readonly replay: Replay; readonly isImported: boolean },
): { title: string; progress: string } {
  const { preset, setup, seed, log, time } = replay;
  const parsed = v.safeParse(definition.rules.setup, setup);
  const name = parsed.success ? definition.recordName?.(parsed.output) : undefined;
  const title = matchTitle(messages, { preset, name, day: dayOfSeed(seed) });
  const values = { moves: log.length, time: duration(time - (log[0]?.[0] ?? time)) };
  return {
    title: isImported ? messages.text('unfinished-games.imported', { title }) : title,
    progress: messages.text('unfinished-games.progress', values),
  };
}
