import type { Values } from '../../engine/message.ts';
import type { Messages } from '../../i18n/messages.ts';
import { paragraphs } from '../../i18n/option-wording.ts';
import type { Choice, Frame, Step } from './lesson.ts';

export interface StepWords {
  readonly title: string;
  readonly text: readonly string[];
  readonly question: string | undefined;
  readonly choices: readonly { readonly choice: Choice; readonly label: string }[];
  /** What can be done to the picture. */
  readonly touch: string | undefined;
  readonly hint: string | undefined;
  /** The lines of the pseudocode. */
  readonly code: readonly string[];
}

export function stepWords({ text, find, number }: Messages, step: Step, first: Frame): StepWords {
  const id = `step-${step.id}`;
  const values: Values | undefined = step.values?.(first.scene);
  return {
    title: text(id),
    text: paragraphs(text(`${id}.text`, values)),
    question: step.guess && text(`${id}.question`, values),
    choices: (step.guess?.choices ?? []).map((choice) => ({
      choice,
      label: typeof choice === 'number' ? number(choice) : text(`${id}.${choice}`, values),
    })),
    touch: find(`${id}.touch`),
    hint: find(`${id}.hint`, values),
    code: find(`${id}.code`)?.split('\n') ?? [],
  };
}

export function revealWords({ find }: Messages, step: Step, end: Frame): string[] {
  const reveal = find(`step-${step.id}.reveal`, step.figures?.(end.scene));
  return reveal ? paragraphs(reveal) : [];
}

export function variableWords({ text, number }: Messages, frame: Frame): [string, string][] {
  return Object.entries(frame.variables ?? {}).map(([name, value]) => [
    text(`variables.${name}`),
    typeof value === 'number' ? number(value) : value,
  ]);
}
