import { SIGNALS } from './random-set';

const VALUATIONS = Object.entries(SIGNALS).reduce(
  (some, [name, values]) =>
    some.flatMap((one) => values.map((value) => ({ ...one, [name]: value }))),
  [{}],
);

/**
 * One tick of one requirement, straight from the table of patterns. It remembers the trigger's
 * latest values and the age of every open window, and gives nothing once it is broken.
 */
function advance({ pattern, trigger, response, release, held, window }, [recent, ages], values) {
  const isAnswered = response.holds(values);
  if (pattern === 1) return isAnswered ? { memory: [[], []], fires: false } : undefined;
  const history = [...recent, trigger.holds(values)];
  const fires = history.length === held + 1 && history.every(Boolean);
  let open = fires ? [...ages, 0] : ages;
  if (pattern === 3) {
    if (isAnswered) open = [];
    if (open.includes(window)) return undefined;
  } else {
    if (release?.holds(values)) open = [];
    if (open.length > 0 && !isAnswered) return undefined;
  }
  const older = open.map((age) => age + 1).filter((age) => age <= window);
  return { memory: [history.slice(history.length > held ? 1 : 0), older], fires };
}

export function tickAll(requirements, state, values) {
  const steps = requirements.map((one, at) => advance(one, state[at], values));
  if (steps.includes(undefined)) return undefined;
  return { state: steps.map(({ memory }) => memory), fired: steps.map(({ fires }) => fires) };
}

export const startOf = (requirements) => requirements.map(() => [[], []]);

/** Explores every state from `start`; gives nothing past `mostStates`. */
export function naiveResults(requirements, start = startOf(requirements), mostStates = Infinity) {
  const effect = (values) =>
    requirements.map(({ trigger, response, release }) =>
      [trigger, response, release].map((one) => +!!one?.holds(values)),
    );
  const valuations = [...new Map(VALUATIONS.map((one) => [`${effect(one)}`, one])).values()];
  const nodes = new Map([[JSON.stringify(start), { state: start, edges: [] }]]);
  for (const { state, edges } of nodes.values()) {
    if (nodes.size > mostStates) return undefined;
    for (const next of valuations.flatMap((values) => tickAll(requirements, state, values) ?? [])) {
      const key = JSON.stringify(next.state);
      if (!nodes.has(key)) nodes.set(key, { state: next.state, edges: [] });
      edges.push({ to: nodes.get(key), fired: next.fired });
    }
  }
  const viable = new Set(nodes.values());
  for (let before = -1; before !== viable.size;) {
    before = viable.size;
    for (const node of viable)
      if (!node.edges.some(({ to }) => viable.has(to))) viable.delete(node);
  }
  const onRuns = [...viable].flatMap(({ edges }) => edges.filter(({ to }) => viable.has(to)));
  return {
    hasRun: viable.has(nodes.get(JSON.stringify(start))),
    fires: requirements.map((_, at) => onRuns.some(({ fired }) => fired[at])),
    hasDeadEnd: viable.size < nodes.size,
  };
}
