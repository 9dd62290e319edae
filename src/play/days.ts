const DAY_MS = 24 * 60 * 60 * 1000;

/** A date such as `2027-01-31`, in the player's time zone. */
export type Day = string;

export function today(now = new Date()): Day {
  return new Date(now.getTime() - now.getTimezoneOffset() * 60_000).toISOString().slice(0, 10);
}

export function daysBefore(day: Day, count: number): Day {
  return new Date(Date.parse(day) - count * DAY_MS).toISOString().slice(0, 10);
}

export function msUntilTomorrow(): number {
  return new Date().setHours(24, 0, 0, 0) - Date.now();
}

export function isDay(text: string): boolean {
  return (
    /^\d{4}-\d\d-\d\d$/.test(text) &&
    !Number.isNaN(Date.parse(text)) &&
    daysBefore(text, 0) === text
  );
}
