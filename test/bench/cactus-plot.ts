import { scaleLinear, scaleLog } from 'd3-scale';

const [WIDTH, HEIGHT] = [640, 380];
const [LEFT, RIGHT, TOP, BOTTOM] = [60, 480, 20, 330];
const COLORS = ['#1d4ed8', '#b45309', '#15803d', '#be185d', '#6d28d9', '#475569'];
const DASHES = ['', '6 3', '2 3', '8 3 2 3', '12 4', '1 5'];

/** For each contender, how long each model took that it solved, from the quickest to the slowest. */
export function cactusPlot(timesByName, models, capSeconds) {
  const x = scaleLinear([0, models], [LEFT, RIGHT]);
  const y = scaleLog([0.01, capSeconds], [BOTTOM, TOP]).clamp(true);
  const text = (left, top, anchor, content) =>
    `<text x="${left}" y="${top}" text-anchor="${anchor}">${content}</text>`;

  const levels = [0.01, 0.1, 1, 10, 100].filter((seconds) => seconds <= capSeconds);
  const grid = levels.map(
    (seconds) =>
      `<path d="M${LEFT} ${y(seconds).toFixed(1)}H${RIGHT}" stroke="#e2e8f0"/>` +
      text(LEFT - 8, (y(seconds) + 4).toFixed(1), 'end', `${seconds} s`),
  );
  const counts = x.ticks(6).map((count) => text(x(count).toFixed(1), BOTTOM + 18, 'middle', count));
  const curves = Object.entries(timesByName).map(([name, times], at) => {
    const points = times
      .toSorted((a, b) => a - b)
      .map((seconds, solved) => `${x(solved + 1).toFixed(1)},${y(seconds).toFixed(1)}`);
    const pen = `fill="none" stroke="${COLORS[at]}" stroke-width="2" stroke-dasharray="${DASHES[at]}"`;
    const legend = TOP + 10 + 20 * at;
    return (
      `<polyline points="${points.join(' ')}" ${pen}/><path d="M${RIGHT + 16} ${legend}h30" ${pen}/>` +
      text(RIGHT + 52, legend + 4, 'start', name)
    );
  });
  return [
    `<svg xmlns="http://www.w3.org/2000/svg" width="${WIDTH}" height="${HEIGHT}" font-family="sans-serif" font-size="12">`,
    '<rect width="100%" height="100%" fill="white"/>',
    ...grid,
    ...counts,
    text((LEFT + RIGHT) / 2, BOTTOM + 40, 'middle', `models solved, of ${models}`),
    ...curves,
    '</svg>\n',
  ].join('\n');
}
