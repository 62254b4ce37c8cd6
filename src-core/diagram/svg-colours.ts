/** Those of the studio's light theme, for what is exported. */
export const COLOURS = {
  surface: '#ffffff',
  canvas: '#f6f7fa',
  hover: '#f0f1f5',
  border: '#e0e3e9',
  'border-strong': '#c3c9d4',
  text: '#1c2230',
  'text-muted': '#5f6a7d',
  'text-faint': '#7c8596',
  accent: '#6741e8',
  'accent-soft': '#eeebfe',
  ok: '#12753a',
  'ok-soft': '#dbf4e2',
  warning: '#935b00',
  'warning-soft': '#fdf0d2',
  danger: '#c22a2a',
  'danger-soft': '#fde5e5',
  channel: '#2160e8',
  budget: '#b4530a',
} as const;

/** No font travels with an export. These are no wider than the studio's own. */
export const FONT_FAMILY = 'Inter, Helvetica, Arial, Liberation Sans, sans-serif';
