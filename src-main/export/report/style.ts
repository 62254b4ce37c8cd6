import { COLOURS, FONT_FAMILY } from '@core/diagram/svg-colours';

const variables = Object.entries(COLOURS).map(([name, colour]) => `--${name}: ${colour};`);

/** It is printed as text like any other, so it must do without quotes and angle brackets. */
export const STYLE = `
:root { ${variables.join(' ')} }
body { max-width: 1100px; margin: 40px auto; padding: 0 24px; background: var(--surface); color: var(--text); font: 14px/1.5 ${FONT_FAMILY}; }
article + article { margin-top: 64px; break-before: page; }
h1 { margin: 0; font-size: 28px; overflow-wrap: anywhere; }
h2 { margin: 36px 0 12px; padding-bottom: 6px; border-bottom: 1px solid var(--border); font-size: 18px; }
h3, figcaption { margin: 20px 0 8px; font-size: 14px; font-weight: 600; }
h2, h3, figcaption { break-after: avoid; }
nav a { margin-right: 16px; color: var(--accent); }
code { font: 13px ui-monospace, Consolas, monospace; overflow-wrap: anywhere; }
figure { margin: 0; break-inside: avoid; }
figure svg { max-width: 100%; height: auto; }
table { width: 100%; border-collapse: collapse; font-variant-numeric: tabular-nums; }
th { color: var(--text-muted); font-size: 12px; }
th, td { padding: 6px 16px 6px 0; border-bottom: 1px solid var(--border); text-align: left; vertical-align: baseline; }
tr { break-inside: avoid; }
.scroll { overflow-x: auto; }
.number { text-align: right; white-space: nowrap; }
.muted { color: var(--text-muted); font-weight: 400; }
.verdict { display: inline-block; margin: 8px 0 0; padding: 4px 14px; border-radius: 16px; font-size: 16px; font-weight: 600; }
.consistent, .elected { background: var(--ok-soft); color: var(--ok); }
.inconsistent { background: var(--danger-soft); color: var(--danger); }
.unknown { background: var(--warning-soft); color: var(--warning); }
.elected { padding: 2px 9px; border-radius: 10px; white-space: nowrap; }
.gauge { display: inline-block; width: 90px; height: 7px; margin-right: 8px; border-radius: 4px; background: var(--border); overflow: hidden; }
.gauge span { display: block; height: 100%; background: var(--budget); }
.share { white-space: nowrap; }
@media print { body { margin: 0; print-color-adjust: exact; } nav { display: none; } }
`;
