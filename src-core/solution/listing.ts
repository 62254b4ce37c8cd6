import { joinPath, pathOf } from '../model/expression';
import { grouped } from '../text/grouped';
import type { Instance } from './instance';

export const UNSETTLED =
  'This solution could not be settled in full, so some values may be arbitrary.';

export interface Listing {
  /** Each parent comes before its children. */
  readonly instances: readonly Instance[];
  readonly isTruncated: boolean;
}

/** The top levels of a solution, up to `most` instances. */
export function listInstances(top: Instance, most: number): Listing {
  const listed = new Set([top]);
  let isTruncated = false;
  for (const instance of listed) {
    for (const key of instance.witness.children.keys()) {
      isTruncated = listed.size >= most;
      if (isTruncated) break;
      listed.add(instance.child(key)!);
    }
    if (isTruncated) break;
  }
  const instances: Instance[] = [];
  const visit = (instance: Instance): void => {
    instances.push(instance);
    for (const child of instance.visitedChildren()) if (listed.has(child)) visit(child);
  };
  visit(top);
  return { instances, isTruncated };
}

/** The distinct links that these instances make, with paths from the root. */
export function linksOf(instances: readonly Instance[]): { provider: string; consumer: string }[] {
  const links = instances.flatMap(({ path, witness }) =>
    witness.links.map((link) => ({
      provider: joinPath(path, pathOf(link.provider)),
      consumer: joinPath(path, pathOf(link.consumer)),
    })),
  );
  return [...new Map(links.map((link) => [`${link.consumer} ${link.provider}`, link])).values()];
}

export function openNeedsOf(instances: readonly Instance[]): string[] {
  return instances.flatMap((instance) =>
    instance.openNeeds().map((key) => joinPath(instance.path, key)),
  );
}

/** What stands beside the verdict: "1 need unserved". */
export function unservedText(count: bigint): string {
  return `${grouped(count)} ${count === 1n ? 'need' : 'needs'} unserved`;
}
