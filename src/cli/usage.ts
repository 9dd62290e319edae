import { plainText } from '../engine/text.ts';
import { messages } from './output.ts';

/** Commander's errors are only in English, so they are matched by pattern and translated. */
const ERROR_PATTERNS: Readonly<Record<string, RegExp>> = {
  'usage-unknown-option': /^error: unknown option '(?<name>.*)'$/,
  'usage-unknown-command': /^error: unknown command '(?<name>.*)'$/,
  'usage-no-argument': /^error: missing required argument '(?<name>.*)'$/,
  'usage-no-value': /^error: option '(?<name>.*)' argument missing$/,
  'usage-no-option': /^error: required option '(?<name>.*)' not specified$/,
  'usage-too-many': /^error: too many arguments/,
  'usage-conflict': /^error: option '(?<name>.*)' cannot be used with option '(?<other>.*)'$/,
  'usage-bad-choice':
    /^error: option '(?<name>.*?)' argument '(?<value>.*)' is invalid\. Allowed choices are (?<choices>.*)\.$/,
  'usage-bad-value':
    /^error: option '(?<name>.*?)' argument '(?<value>.*)' is invalid\. (?<cause>.*)$/,
  'usage-guess': /^\(Did you mean (one of )?(?<names>.*)\?\)$/,
};

function translate(line: string): string {
  for (const [id, pattern] of Object.entries(ERROR_PATTERNS)) {
    const found = pattern.exec(line);
    if (found) return messages.text(id, { ...found.groups });
  }
  return line;
}

export function usageError(english: string): string {
  return english
    .split('\n')
    .map((line) => translate(plainText(line)))
    .join('\n');
}

/** Translates the "default" and "choices" notes that Commander adds to an option's description. */
export function optionNotes(description: string): string {
  return description.replaceAll(/(?<=\(|, )(default|choices):/g, (_, note: string) =>
    messages.text(`usage-${note}`),
  );
}
