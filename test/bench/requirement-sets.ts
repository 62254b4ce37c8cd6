import { Random } from '../../src-main/analysis/generate/random';

const MOST_TICKS = 10_000;
const listOf = (length, item) => Array.from({ length }, (_, at) => item(at));

/**
 * `count` requirements over shared inputs, chained flags, numeric outputs and devices that are
 * switched both ways. Without what is `planted`, all three results hold by construction.
 */
export function requirementSet(
  count: number,
  seed: number,
  plants: ('timing' | 'vacuity' | 'requirements')[],
) {
  const random = new Random(seed);
  const pick = (items) => items[random.between(0, items.length - 1)];
  const bound = (least = 1) =>
    Math.max(least, random.between(1, pick([10, 100, 1000, MOST_TICKS])));
  const signals = [];
  const declare = (prefix, type) => {
    const name = `${prefix}${signals.length}`;
    signals.push(`signal ${name} : ${type};`);
    return name;
  };
  const some = (share, prefix, type) =>
    listOf(Math.ceil(count * share), () => declare(prefix, type));
  const [switches, sensors] = [some(0.2, 'switch', 'boolean'), some(0.1, 'sensor', '0..1000')];
  const [flags, levels] = [some(0.25, 'flag', 'boolean'), some(0.08, 'level', '0..1000')];

  const reading = (sensor = pick(sensors)) =>
    pick([`${sensor} > ${random.between(500, 900)}`, `${sensor} <= ${random.between(100, 400)}`]);
  const input = () => pick([pick(switches), `not ${pick(switches)}`, reading()]);
  const trigger = () =>
    pick([
      input(),
      `${input()} and ${pick(flags)}`,
      `${pick(switches)} and ${reading()}`,
      pick(flags),
    ]);
  const response = () =>
    pick([
      pick(flags),
      `${pick(flags)} and ${pick(flags)}`,
      `${pick(levels)} >= ${random.between(1, 900)}`,
      `${pick(levels)} >= ${pick(sensors)}`,
    ]);
  const until = () => pick(['', ` until ${input()}`]);

  const lines = [];
  const add = (...patterns) =>
    patterns.map((pattern) => `R${lines.push(`requirement R${lines.length + 1}: ${pattern};`)}`);
  const SOUND = [
    () => add(`always ${trigger()} => ${response()}`),
    () => add(`when ${trigger()} for ${bound()} then ${response()}`),
    () => add(`when ${trigger()} then ${response()} within ${bound()}`),
    () => add(`when ${trigger()} then ${response()} for ${bound()}${until()}`),
    () => add(`when ${trigger()} for ${bound()} then ${response()} for ${bound()}${until()}`),
    // Both ways in time: whichever state the device is in answers one of the two.
    (device = declare('device', 'boolean')) =>
      add(
        `when ${trigger()} then ${device} within ${bound()}`,
        `when ${trigger()} then not ${device} within ${bound()}`,
      ),
    // The second trigger takes longer to build up than the first obligation lasts.
    (device = declare('device', 'boolean'), mode = pick(switches), ticks = bound(2)) =>
      add(
        `when ${mode} then ${device} for ${ticks - 1}`,
        `when not ${mode} for ${ticks} then not ${device}`,
      ),
  ];
  const PLANTS = {
    timing: [
      (device = declare('valve', 'boolean'), ticks = bound(5)) =>
        add(
          `when ${pick(switches)} then ${device} within ${ticks}`,
          `when ${reading()} then not ${device} for ${ticks >> 1}`,
        ),
      (pump = declare('pump', 'boolean'), drain = declare('drain', 'boolean')) =>
        add(
          `when ${pick(switches)} for ${bound()} then ${pump} for ${bound()}`,
          `when ${reading()} then ${drain} within ${bound()}`,
          `always not (${pump} and ${drain})`,
        ),
    ],
    vacuity: [
      (heat = declare('heat', '0..1000'), ticks = bound(5)) =>
        add(
          `when ${heat} > 700 and ${pick(switches)} for ${ticks} then ${pick(flags)}`,
          `when ${heat} > 600 then ${heat} < 500 within ${ticks - 1}`,
        ),
    ],
    requirements: [
      (load = declare('load', '0..1000'), fan = declare('fan', 'boolean')) =>
        add(
          `always ${load} > 200`,
          `when ${load} > 100 for ${bound()} then ${fan} and ${pick(flags)} for ${bound()}`,
          `when ${load} > 150 then not ${fan} within ${bound()}`,
        ),
    ],
  };

  const planted = plants.flatMap((kind) =>
    listOf(Math.ceil(count / 100), (at) => ({
      kind,
      names: PLANTS[kind][(seed + at) % PLANTS[kind].length](),
    })),
  );
  while (lines.length < count) pick(lines.length === count - 1 ? SOUND.slice(0, 5) : SOUND)();
  const shuffled = lines.map((line) => [random.between(0, 1e9), line]).sort(([a], [b]) => a - b);
  return {
    planted,
    text: `system S {\n${[...signals, ...shuffled.map(([, line]) => line)].join('\n')}\n}\n`,
  };
}
