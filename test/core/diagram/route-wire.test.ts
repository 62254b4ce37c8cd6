import { expect, test } from 'vitest';
import { MARGIN, routeWire } from '@core/diagram/route-wire';

test('a long last segment keeps its distance from a block that it passes', () => {
  const between = { x: 100, y: 200, width: 160, height: 120 };
  const route = routeWire({ from: { x: 180, y: 400 }, to: { x: 98, y: 100 }, isBudget: true }, [
    between,
  ]);
  const passing = route.slice(1).filter((point, at) => route[at].y > 320 && point.y < 200);
  expect(passing).toHaveLength(1);
  expect(Math.abs(passing[0].x - 180)).toBeGreaterThanOrEqual(80 + MARGIN);
});
