import * as v from 'valibot';
import { dayOfSeed } from '../engine/daily-seed.ts';
import { coursePlaceOf, type Definition } from '../engine/definition.ts';
import type { Message } from '../engine/message.ts';
import { type PlayerId, REMOTE_PREFIX, type Replay } from '../engine/replay.ts';
import { plainText } from '../engine/text.ts';
import { LANGUAGES } from './languages.ts';
import { loadMessages, type Messages } from './messages.ts';
import { duration, handicapsOf, matchTitle, recordTitle, summaryOf } from './wording.ts';

/** Formats an option's value: its translated name if it has one, or else the value itself. */
export function optionValue({ find, text }: Messages, name: string, value: unknown): string {
  if (typeof value === 'boolean') return text(value ? 'on' : 'off');
  const plain = String(value);
  return find(`option-${name}-${plain}`) ?? find(`option-${name}.value`, { value: plain }) ?? plain;
}

export function keysTitle(
  { text, find }: Pick<Messages, 'text' | 'find'>,
  layout: string,
  index: number,
  keySets: number,
): string {
  const title = keySets > 1 ? text('keys-of', { number: index + 1 }) : text('keys');
  return [find(`layout-${layout}`), title].filter(Boolean).join(' · ');
}

/** Splits a message into paragraphs, and undoes the line wrapping of the `.ftl` file. */
export function paragraphs(text: string): string[] {
  return text.split('\n\n').map((paragraph) => paragraph.replaceAll('\n', ' '));
}

/** Formats an error about an option, naming the option by its label instead of its id. */
export function explainOption({ format, find }: Messages, { id, values }: Message): string {
  const label = find(`option-${values?.name}`);
  return format({ id, values: label ? { ...values, name: label } : values });
}

interface RecordHeading {
  readonly preset: string;
  readonly options: object;
  readonly name?: string | undefined;
  readonly pace?: number | undefined;
  readonly helped?: boolean | undefined;
}

/** The title of a record sheet: its preset, the options that differ from it, and any handicap. */
export function sheetTitle(messages: Messages, heading: RecordHeading): string {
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

/** The text of a game's launcher card: its best result, and the options it was achieved with. */
export async function cardWords(
  game: string,
  sheet: Parameters<typeof summaryOf>[1] & { readonly heading: RecordHeading },
): Promise<{ summary: string; title: string }> {
  const messages = await loadMessages(game);
  return { summary: summaryOf(messages, sheet), title: sheetTitle(messages, sheet.heading) };
}

/** The title and progress text of an unfinished game in a list. */
export function unfinishedWords(
  messages: Messages,
  definition: Definition,
  { replay, isImported }: { readonly replay: Replay; readonly isImported: boolean },
): { title: string; progress: string } {
  const { preset, setup, seed, log, time } = replay;
  const parsed = v.safeParse(definition.rules.setup, setup);
  const name = parsed.success ? definition.records.name?.(parsed.output) : undefined;
  const title = matchTitle(messages, {
    preset,
    name,
    day: dayOfSeed(seed),
    place: parsed.success ? coursePlaceOf(definition, parsed.output) : undefined,
  });
  const values = { moves: log.length, time: duration(time - (log[0]?.[0] ?? time)) };
  return {
    title: isImported ? messages.text('unfinished-games.imported', { title }) : title,
    progress: messages.text('unfinished-games.progress', values),
  };
}

/** A language's name in that language, so that a player who cannot read the page finds theirs. */
export function languageName({ text }: Messages, choice: string): string {
  if (!LANGUAGES.includes(choice)) return text('option-language-system');
  const name = new Intl.DisplayNames(choice, { type: 'language' }).of(choice)!;
  return name[0]!.toLocaleUpperCase(choice) + name.slice(1);
}

/** Whom a tally in the records is against: a bot, another profile, or a guest. */
export function opponentName({ text, find }: Messages, player: PlayerId): string {
  if (!player.startsWith(REMOTE_PREFIX)) return find(`bot-${player}`) ?? player;
  return plainText(player.slice(1)) || text('guest');
}
