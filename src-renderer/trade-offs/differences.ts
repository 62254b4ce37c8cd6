import { roundedText } from '@core/model/value';
import { type Dimension, orderIn } from './dimensions';

export interface Difference {
  readonly dimension: Dimension;
  /** Of an objective that differs: such as "+305 (+191%)", and whether that is a gain. */
  readonly change?: { readonly text: string; readonly isBetter: boolean };
}

/** From one point to another: every objective, and the choices that differ. */
export function differences(
  dimensions: readonly Dimension[],
  from: number,
  to: number,
): Difference[] {
  return dimensions.flatMap((dimension): Difference[] => {
    const { exact, texts } = dimension;
    if (!exact) return texts[from] === texts[to] ? [] : [{ dimension }];
    const [before, after] = [exact[from]!, exact[to]!];
    if (before.equals(after)) return [{ dimension }];
    const sign = after.gt(before) ? '+' : '−';
    const size = after.sub(before).abs();
    const percent = before.n > 0n && size.mul(100).div(before.abs());
    const share = percent ? ` (${sign}${percent.round(percent.lt(10) ? 1 : 0).toString()}%)` : '';
    const text = roundedText(size).replace(/^≈?/, `$&${sign}`) + share;
    return [{ dimension, change: { text, isBetter: orderIn(dimension, to, from) < 0 } }];
  });
}
