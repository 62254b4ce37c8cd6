/** The one IPC channel. It stands alone, so that the preload script bundles nothing else. */
export const CHANNEL = 'qrml';
