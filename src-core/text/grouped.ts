/** With commas between the thousands. Loading the locale would take a tenth of a small check's time. */
export function grouped(count: number | bigint): string {
  return count < 1000 ? String(count) : count.toLocaleString('en');
}
