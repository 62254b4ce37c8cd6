import { generateModel } from '../analysis/generate/generate-model';
import { InvalidParameters, type Parameters } from '../analysis/generate/parameters';
import { UsageError } from './exit';

export function generate(options: Partial<Parameters>): void {
  try {
    process.stdout.write(generateModel(options));
  } catch (error) {
    throw error instanceof InvalidParameters ? new UsageError(error.message) : error;
  }
}
