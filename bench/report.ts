export interface Finding {
  readonly name: string;
  readonly value: number;
  readonly unit: string;
  readonly atMost?: number;
  readonly atLeast?: number;
  /** How it was measured, or how sure it is. */
  readonly note?: string;
}

/** What a file of `bench/suites` exports as `run`. */
export type Suite = (report: (finding: Finding) => void) => void | Promise<void>;

export function isMiss({ value, atMost = Infinity, atLeast = -Infinity }: Finding): boolean {
  return !(value <= atMost && value >= atLeast);
}

export function lineOf(finding: Finding): string {
  const { name, value, unit, atMost, atLeast, note = '' } = finding;
  const bounds = [atLeast !== undefined && `≥ ${atLeast}`, atMost !== undefined && `≤ ${atMost}`];
  const target = bounds.filter(Boolean).join(', ');
  const verdict = target && (isMiss(finding) ? 'MISS' : 'ok');
  const figure = value.toLocaleString('en', { maximumSignificantDigits: value < 1000 ? 3 : 7 });
  return `  ${name.padEnd(48)} ${figure.padStart(9)} ${unit.padEnd(9)} ${target.padEnd(14)} ${verdict.padEnd(4)} ${note}`.trimEnd();
}

/** Processor time, which other load on the machine does not stretch. */
export function timeMs(work: () => void): number {
  const start = process.cpuUsage();
  work();
  const { user, system } = process.cpuUsage(start);
  return (user + system) / 1000;
}

/** As `timeMs`, with the work's result. */
export async function timeAsync<T>(work: () => Promise<T>): Promise<[ms: number, result: T]> {
  const start = process.cpuUsage();
  const result = await work();
  const { user, system } = process.cpuUsage(start);
  return [(user + system) / 1000, result];
}

export function percentile(values: readonly number[], percent: number): number {
  return values.toSorted((one, other) => one - other)[
    Math.ceil((values.length * percent) / 100) - 1
  ]!;
}
