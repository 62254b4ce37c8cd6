import type { Finding, VerifyProgress, VerifyResult } from '../contract/verify';
import type { Compilation } from '../model/compile';
import { joinPath } from '../model/expression';
import type { Location } from '../model/model';

/** Such as `vacuity display.Refresh`. */
export function resultTitle({ kind, instance, name }: Finding): string {
  return name ? `${kind} ${joinPath(instance, name)}` : kind;
}

/** The choice that a result rests on; empty if none matters. */
export function choiceText({
  configurations,
  links,
}: Pick<VerifyResult, 'configurations' | 'links'>): string {
  return [
    ...configurations.map(([path, name]) =>
      path ? `${path} as ${name}` : `configuration ${name}`,
    ),
    ...links.map(({ provider, consumer }) => `${provider} → ${consumer}`),
  ].join(', ');
}

/** Such as `1 fails, 5 hold`. */
export function tallyText(results: readonly Finding[]): string {
  const words = [
    ['fails', 'fail'],
    ['unknown', 'unknown'],
    ['holds', 'hold'],
  ] as const;
  const counts = words.flatMap(([verdict, plural]) => {
    const count = results.filter((result) => result.verdict === verdict).length;
    return count === 0 ? [] : [`${count} ${count === 1 ? verdict : plural}`];
  });
  return counts.join(', ');
}

export function progressText({ doing, done, total }: VerifyProgress): string {
  return total > 1 ? `${doing} (${done + 1} of ${total})` : doing;
}

/** What is written there, on one line. */
export function sourceText({ files }: Compilation, { file, from, to }: Location): string {
  const text = files.get(file)?.text.slice(from, to) ?? '';
  return text.replace(/;$/, '').replace(/\s*(?:\/\/[^\n"]*)?\n\s*/g, ' ');
}
