import { spawn, type ChildProcessWithoutNullStreams } from 'node:child_process';
import type { Channel, ChannelListener } from './channel';

/**
 * A busy solver does not notice that its input has closed. So a subshell waits on a pipe that
 * only we hold, and kills the process group when that closes, however we came to die.
 */
const WATCHDOG = '(read _ <&3; kill -s KILL 0) >&- 2>&- & exec "$@" 3<&-';

const STDERR_KEPT = 400;

export function processChannel(command: readonly string[], listener: ChannelListener): Channel {
  const child = start(command);
  let complaint = '';

  child.on('error', (error) => listener.ended(`could not be started: ${error.message}`));
  // Releasing the watchdog also ends whatever a wrapper script left running.
  child.on('exit', () => child.stdio[3]?.destroy());
  child.on('close', (code, signal) => {
    const how = signal ? `was killed by ${signal}` : `exited with code ${code}`;
    listener.ended(complaint.trim() ? `${how}: ${complaint.trim()}` : how);
  });
  child.stdout.setEncoding('utf8').on('data', listener.output);
  child.stderr.setEncoding('utf8').on('data', (text: string) => {
    complaint = (complaint + text).slice(-STDERR_KEPT);
  });
  // A broken pipe means that the solver has gone, which `close` reports.
  child.stdin.on('error', () => {});

  return {
    write: (text) => child.stdin.write(text),
    endInput: () => child.stdin.end(),
    kill() {
      child.kill('SIGKILL');
      for (const stream of child.stdio) stream?.destroy();
      child.unref();
    },
  };
}

function start(command: readonly string[]): ChildProcessWithoutNullStreams {
  // On Windows, Node's job object already ends children with their parent.
  if (process.platform === 'win32') {
    return spawn(command[0]!, command.slice(1), { windowsHide: true });
  }
  return spawn('/bin/sh', ['-c', WATCHDOG, 'qrml', ...command], {
    detached: true,
    stdio: ['pipe', 'pipe', 'pipe', 'pipe'],
  });
}
