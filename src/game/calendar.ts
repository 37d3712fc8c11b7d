// A date is text of the form YYYY-MM-DD.

const DAY_MS = 24 * 60 * 60 * 1000;

/** The date on the player's own calendar. */
export function calendarDate(moment = new Date()): string {
  return dateInUtc(moment.getTime() - moment.getTimezoneOffset() * 60_000);
}

export function dayBefore(date: string): string {
  return dateInUtc(Date.parse(date) - DAY_MS);
}

/** Counts the days from 1970-01-01 to a date. */
export function dayNumberOf(date: string): number {
  return Date.parse(date) / DAY_MS;
}

function dateInUtc(milliseconds: number): string {
  return new Date(milliseconds).toISOString().slice(0, 10);
}
