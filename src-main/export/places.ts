import { posix } from 'node:path';
import type { Compilation } from '@core/model/compile';
import type { Location } from '@core/model/model';
import { positionOf } from '@core/model/position';

/** From the model's folder: an export is passed on, and should not tell where it was made. */
export function fileText({ model }: Compilation, file: string): string {
  const isAlike = posix.isAbsolute(file) === posix.isAbsolute(model.entry);
  return isAlike ? posix.relative(posix.dirname(model.entry), file) : posix.basename(file);
}

/** Such as `parts.qrml:12`. */
export function placeText(compilation: Compilation, location: Location): string {
  return `${fileText(compilation, location.file)}:${positionOf(compilation, location).line}`;
}
