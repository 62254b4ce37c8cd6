import { MAX_FILE_MEGABYTES, MODEL_EXTENSIONS } from '@core/contract/file-id';
import { desktop } from '../host/transport';
import { useDocuments } from '../stores/documents';
import { useNotices } from '../stores/notices';

/** A browser does not tell where a dropped file lies, so there it opens as a copy. */
export async function openDropped(file: File): Promise<void> {
  const documents = useDocuments();
  const refusal = (reason: string): Error => new Error(`Cannot open ${file.name}: ${reason}.`);
  if (!MODEL_EXTENSIONS.includes(file.name.toLowerCase().split('.').at(-1)!)) {
    throw refusal('a model’s name ends in .qrml or .fit');
  }
  const path = desktop?.pathOf(file);
  if (path) return documents.open(path);

  if (file.size > MAX_FILE_MEGABYTES * 2 ** 20) {
    throw refusal(`it is larger than the limit of ${MAX_FILE_MEGABYTES} MB`);
  }
  const bytes = await file.arrayBuffer();
  let stored: string;
  try {
    stored = new TextDecoder('utf-8', { fatal: true, ignoreBOM: true }).decode(bytes);
  } catch {
    throw refusal('it is not UTF-8 text. Save it as UTF-8 and try again');
  }
  if (await documents.create(file.name, stored)) {
    useNotices().show(`Opened a copy of ${file.name}. Saving asks where to put it.`);
  }
}
