import type { Dynamics } from '@core/model/dynamics';
import type { Reading } from './analysis';

export function requirementReadings({ requirements, tick }: Dynamics): Reading[] {
  const readings = requirements.map(({ span, trigger, response, release }) => ({
    span,
    expressions: [trigger, response, release].filter((part) => part !== undefined),
  }));
  return tick ? [...readings, { span: { from: 0, to: 0 }, expressions: [] }] : readings;
}

export function behaviorReadings({ behavior, interactions, nevers }: Dynamics): Reading[] {
  const effects = [
    ...(behavior?.edges.map((edge) => ({ span: edge.span, cases: [edge] })) ?? []),
    ...interactions,
  ];
  return [
    ...(behavior ? [{ span: behavior.span, expressions: [] }] : []),
    ...(behavior?.variables ?? []).map(({ span, initial }) => ({ span, expressions: [initial] })),
    ...effects.map(({ span, cases }) => ({
      span,
      expressions: cases.flatMap(({ guard, updates }) => [
        guard,
        ...updates.map(({ value }) => value),
      ]),
    })),
    ...nevers.map(({ span, cases }) => ({
      span,
      expressions: cases.map(({ predicate }) => predicate),
    })),
  ];
}
