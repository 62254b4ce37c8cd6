import { defineStore } from 'pinia';
import { computed, nextTick, ref, shallowRef, watch } from 'vue';
import { nameOf } from '@core/contract/file-id';
import type { Compilation, Sources } from '@core/model/compile';
import { warningsOf } from '@core/warnings/warnings';
import { host } from '../host/connection';
import { GradualCompiler } from '../workspace/gradual-compiler';
import { useDisk } from './disk';
import { useNotices } from './notices';
import { useWorkspace } from './workspace';

const MIN_PAUSE_MS = 20;
const MAX_PAUSE_MS = 600;
/** Compiling and redrawing for this long still fits between two keystrokes. */
const UNNOTICED_MS = 60;
const SLICE_MS = 30;
/** A gesture or an undo is compiled at once where that costs less than this. */
const AT_ONCE_MS = 100;

/** The workspace's text, compiled. A keystroke never waits for it: it follows in the next pause. */
export const useModel = defineStore('model', () => {
  const workspace = useWorkspace();
  const disk = useDisk();
  const notices = useNotices();
  /** Of the latest text that was compiled, however broken. */
  const compilation = shallowRef<Compilation>();
  /** The last one with no syntax error or, until there is one, the latest. */
  const good = shallowRef<Compilation>();
  const revision = ref(-1);
  const loading = new Set<string>();
  let compiler = new GradualCompiler();
  let timer: ReturnType<typeof setTimeout> | undefined;
  /** Of compiling and of redrawing after it. The more it takes, the longer a pause it waits for. */
  let costMs = 0;

  const model = computed(() => good.value?.model);
  const diagnostics = computed(() => {
    const latest = compilation.value;
    return latest ? [...latest.diagnostics, ...warningsOf(latest)] : [];
  });
  const hasErrors = computed(() => compilation.value?.isValid === false);
  const isCurrent = computed(() => revision.value === workspace.revision);
  /** The text has a syntax error, so `model` is not to be trusted or edited. */
  const isStale = computed(() => compilation.value !== undefined && isBroken(compilation.value));

  watch(
    () => workspace.id,
    () => {
      compilation.value = good.value = undefined;
      compiler = new GradualCompiler();
      costMs = 0;
    },
    { flush: 'sync' },
  );
  watch([() => workspace.revision, () => disk.unreadable, host.isConnected], schedule, {
    flush: 'sync',
    immediate: true,
  });
  workspace.onTextChange(({ cause }) => {
    if (cause !== 'typing' && compilation.value && costMs < AT_ONCE_MS) refresh();
  });

  function schedule(): void {
    clearTimeout(timer);
    const pause = MIN_PAUSE_MS + 5 * Math.max(0, costMs - UNNOTICED_MS);
    timer = setTimeout(advance, Math.min(MAX_PAUSE_MS, pause));
  }

  function advance(): void {
    const start = performance.now();
    const deadline = start + SLICE_MS;
    const isParsed = (file: string): boolean =>
      compiler.parseAhead(file, workspace.textOf(file)!, deadline);
    if ([...workspace.files.keys()].every(isParsed)) compileSince(start);
    else timer = setTimeout(advance);
  }

  /** Compiles now if the text has changed. Call it before planning an edit from spans. */
  function refresh(): void {
    compileSince(performance.now());
  }

  function compileSince(start: number): void {
    if (isCurrent.value || !workspace.id) return;
    const isFirst = compilation.value === undefined;
    const next = compiler.compile({ entry: workspace.entry, read, identify });
    const wanted = next.unreadable.filter((file) => !disk.unreadable.has(file));
    // An import that is on its way is no error, so nothing is shown until it has come.
    if (wanted.length > 0) return wanted.forEach(load);

    compilation.value = next;
    if (!isBroken(next) || !good.value || isBroken(good.value)) good.value = next;
    revision.value = workspace.revision;
    if (!isFirst) void nextTick(() => (costMs = performance.now() - start));
  }

  function read(file: string): ReturnType<Sources['read']> {
    const reason = `Cannot read ${nameOf(file)}: ${disk.unreadable.get(file)}.`;
    return workspace.textOf(file) ?? { reason };
  }

  function identify(file: string): string {
    return workspace.files.get(file)?.identity ?? file;
  }

  function load(file: string): void {
    if (loading.has(file)) return;
    loading.add(file);
    disk
      .loadImport(file)
      .catch(notices.fail)
      .finally(() => loading.delete(file));
  }

  return { compilation, good, model, diagnostics, hasErrors, isCurrent, isStale, refresh };
});

function isBroken({ diagnostics }: Compilation): boolean {
  return diagnostics.some(({ code }) => code === 'syntax');
}
