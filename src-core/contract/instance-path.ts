/** An instance's path is its steps from the root, such as `board.cores[1]`; the root's is empty. */
export function stepsOf(path: string): string[] {
  return path === '' ? [] : path.split('.');
}

export function pathTo(parent: string, step: string): string {
  return parent === '' ? step : `${parent}.${step}`;
}

export function parentOf(path: string): string {
  return path.slice(0, Math.max(0, path.lastIndexOf('.')));
}

/** `cams[2]` is element 2 of the member `cams`. */
export function readStep(step: string): { member: string; index?: number } {
  const [member, index] = step.split(/[[\]]/);
  return { member: member!, index: index === undefined ? undefined : Number(index) };
}
