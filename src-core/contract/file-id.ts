// A file on disk is named by its absolute path with `/` separators. The ids below are relative,
// which marks a file that has no place on disk until it is saved.
export const EXAMPLES_FOLDER = 'examples';
export const UNSAVED_FOLDER = 'unsaved';

export const MODEL_EXTENSIONS = ['qrml', 'fit'];
export const MAX_FILE_MEGABYTES = 64;

export function isOnDisk(file: string): boolean {
  return /^(\/|[A-Za-z]:\/)/.test(file);
}

export function nameOf(file: string): string {
  return file.slice(file.lastIndexOf('/') + 1);
}

export function folderOf(file: string): string {
  return file.slice(0, Math.max(0, file.lastIndexOf('/')));
}

export function withExtension(file: string, extension: string): string {
  return `${file.replace(/\.[^./]*$/, '')}.${extension}`;
}
