/** What `qrml export --to` takes. */
export const EXPORT_FORMATS = ['smt2', 'qrml', 'svg', 'html', 'uppaal'] as const;

export type ExportFormat = (typeof EXPORT_FORMATS)[number];
