/** How the class view writes its numbers. */

// Made once: toLocaleString makes one for each call, and a table has thousands.
const POINTS = new Intl.NumberFormat("en", { maximumFractionDigits: 2 });
const SECONDS = new Intl.NumberFormat("en", { maximumSignificantDigits: 2 });

export function shownPoints(points: number): string {
  return POINTS.format(points);
}

export function shownSeconds(seconds: number): string {
  return `${SECONDS.format(seconds)} s`;
}

/** Such as "3 × median". */
export function besideMedian(seconds: number, median: number | null): string {
  return median ? `${SECONDS.format(seconds / median)} × median` : "";
}

export function shownDate(date: string): string {
  return date.slice(0, 16).replace("T", " ");
}

export function median(numbers: number[]): number | undefined {
  const sorted = numbers.toSorted((a, b) => a - b);
  const [low, high] = [sorted[(sorted.length - 1) >> 1], sorted[sorted.length >> 1]];
  return low === undefined || high === undefined ? undefined : (low + high) / 2;
}
