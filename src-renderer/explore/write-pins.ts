import type { Gesture } from '@core/edits/gesture';
import { visitExpression } from '@core/model/expression';
import type { Model } from '@core/model/model';
import { type Pin, withPins } from '@core/model/pins';
import { applyGesture, currentCompilation, refusalOf } from '../editing/apply-gesture';
import { useLevel } from '../stores/level';
import { useNotices } from '../stores/notices';
import { usePins } from './pins';

/** Makes a constraint of the root of each pin, as one step. One that cannot be written stays a pin. */
export function writePins(): void {
  const pins = usePins();
  const { model } = currentCompilation();
  const root = useLevel().root!.name;
  const gestureOf = (pin: Pin): Gesture => ({
    kind: 'add-constraint',
    component: root,
    text: statementOf(model, root, pin),
  });
  const writable = pins.active.filter((pin) => pin.path !== '' && !refusalOf(gestureOf(pin)));
  const [left] = pins.active.filter((pin) => !writable.includes(pin));
  if (left) {
    const reason =
      left.path === ''
        ? 'No statement can elect a configuration of the root itself.'
        : refusalOf(gestureOf(left));
    useNotices().show(`${left.path || root} stays a pin. ${reason}`, { kind: 'warning' });
  }
  if (writable.length > 0 && applyGesture(writable.map(gestureOf), { keepsSelection: true }))
    pins.handOver(writable);
}

function statementOf(model: Model, root: string, pin: Pin): string {
  const { statements } = withPins(model, root, [pin]).components.get(root)!.shared;
  let statement = `${pin.path} configured as ${pin.value}`;
  visitExpression(statements.at(-1)!.predicate, (part) => {
    if (part.kind !== 'compare' || part.right.kind !== 'constant') return;
    const quoted = `"${String(part.right.value).replaceAll(/["\\]/g, '\\$&')}"`;
    statement = `${pin.path} = ${part.left.sort === 'string' ? quoted : pin.value}`;
  });
  return statement;
}
