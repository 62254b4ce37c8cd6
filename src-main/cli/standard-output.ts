import { fstatSync, writeFileSync } from 'node:fs';
import { FileError } from '../files/file-error';
import { EXIT } from './exit';

/** Output that cannot be written ends the command with the cause, and never with a verdict's code. */
export function guardStandardOutput(): void {
  const { stdout } = process;
  stdout.on('error', (error: NodeJS.ErrnoException) => {
    // A reader such as `head` may stop early, which is no failure of ours.
    if (error.code === 'EPIPE') return;
    process.stderr.write(`qrml: ${new FileError('write', 'the output', error).message}\n`);
    process.exit(EXIT.invalid);
  });

  // To a file, Node takes the short write of a disk that fills up for a success.
  if (!fstatSync(stdout.fd).isFile()) return;
  stdout._write = (chunk: Buffer, _encoding, done) => {
    try {
      writeFileSync(stdout.fd, chunk);
      done();
    } catch (error) {
      done(error as Error);
    }
  };
}
