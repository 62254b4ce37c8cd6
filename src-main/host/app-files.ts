import { join } from 'node:path';
import { APP_FOLDER } from '../smt/installation';

export const APP_FILES = {
  examples: join(APP_FOLDER, 'resources/examples'),
  icon: join(APP_FOLDER, 'resources/icons/linux/512x512.png'),
  jobWorker: join(APP_FOLDER, 'out/main/job-worker.cjs'),
  preload: join(APP_FOLDER, 'out/preload/preload.cjs'),
  renderer: join(APP_FOLDER, 'out/renderer'),
};
