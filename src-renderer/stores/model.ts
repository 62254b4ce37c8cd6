import { defineStore } from 'pinia';
import { computed, nextTick, ref, shallowRef, watch } from 'vue';
import { nameOf } from '@core/contract/file-id';
import type { Compilation, Sources } from '@core/model/compile';
import { warningsOf } from '@core/warnings/warnings';
import { host } from '../host/connection';
import { GradualCompiler } from '../workspace/gradual-compiler';
import { sketchOf } from '../workspace/sketch';
import { useDisk } from './disk';
import { useNotices } from './notices';
import { useWorkspace } from './workspace';

const MIN_PAUSE_MS = 20;
const MAX_PAUSE_MS = 600;
/** Compiling and redrawing for this long still fits between two keystrokes. */
const UNNOTICED_MS = 90;
const SLICE_MS = 30;
/** A model with more characters than this is sketched while it opens. */
const SKETCHED_LENGTH = 100_000;
/** A gesture or an undo is compiled at once where that costs less than this. */
const AT_ONCE_MS = 100;

/** The workspace's text, compiled. A keystroke never waits for it: it follows in the next pause. */
export const useModel = defineStore('model', () => {
  const workspace = useWorkspace();
  const disk = useDisk();
  const notices = useNotices();
  /** Of the latest text that was compiled, however broken. */
  const compilation = shallowRef<Compilation>();
  /** The last one with no syntax error or, until there is one, the latest. Before any, a sketch. */
  const good = shallowRef<Compilation>();
  /** Of the text that `compilation` is of. */
  const revision = ref(-1);
  const loading = new Set<string>();
  let compiler = new GradualCompiler();
  let timer: ReturnType<typeof setTimeout> | undefined;
  let latestCosts = [0];
  let sketchedFiles = 0;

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
      latestCosts = [0];
      sketchedFiles = 0;
    },
    { flush: 'sync' },
  );
  watch([() => workspace.revision, () => disk.unreadable, host.isConnected], schedule, {
    flush: 'sync',
    immediate: true,
  });
  workspace.onTextChange(({ cause }) => {
    if (cause === 'typing' || !compilation.value) return;
    if (costMs() < AT_ONCE_MS) refresh();
    else advanceAfter(MIN_PAUSE_MS);
  });

  function schedule(): void {
    compiler.outdate();
    const pause = MIN_PAUSE_MS + 5 * Math.max(0, costMs() - UNNOTICED_MS);
    advanceAfter(Math.min(MAX_PAUSE_MS, pause));
  }

  /** Of compiling and of redrawing after it. One slow turn, as a first one is, does not count. */
  function costMs(): number {
    return Math.min(...latestCosts);
  }

  function advanceAfter(milliseconds: number): void {
    clearTimeout(timer);
    timer = setTimeout(advance, milliseconds);
  }

  function advance(): void {
    // The sketch is painted before the long work begins.
    if (showSketch()) advanceAfter(MIN_PAUSE_MS);
    else if (!compileWithin(SLICE_MS)) advanceAfter(0);
  }

  /** Tried once, and again as each import arrives. */
  function showSketch(): boolean {
    if (good.value || sketchedFiles === workspace.files.size) return false;
    sketchedFiles = workspace.files.size;
    const texts = new Map(
      [...workspace.files.keys()].map((file) => [file, workspace.textOf(file)!]),
    );
    if ([...texts.values()].some(({ length }) => length > SKETCHED_LENGTH))
      good.value = sketchOf(sources(), texts);
    return good.value !== undefined;
  }

  /** Compiles now if the text has changed. Call it before planning an edit from spans. */
  function refresh(): void {
    compileWithin(Infinity);
  }

  /** Saves compiling again what the plan of an edit has compiled. */
  function foresee(planned: Compilation): void {
    compiler.startFrom(planned);
  }

  /** False if there is more to do. */
  function compileWithin(milliseconds: number): boolean {
    if (isCurrent.value || !workspace.id) return true;
    const start = performance.now();
    const next = compiler.compile(sources(), start + milliseconds);
    if (next) show(next, start);
    return next !== undefined;
  }

  function show(next: Compilation, start: number): void {
    const isFirst = compilation.value === undefined;
    const wanted = next.unreadable.filter((file) => !disk.unreadable.has(file));
    // An import that is on its way is no error, so nothing is shown until it has come.
    if (wanted.length > 0) return wanted.forEach(load);

    compilation.value = next;
    if (!isBroken(next) || isFirst || isBroken(good.value!)) good.value = next;
    revision.value = workspace.revision;
    if (!isFirst)
      void nextTick(() => (latestCosts = [latestCosts.at(-1)!, performance.now() - start]));
  }

  function sources(): Sources {
    return { entry: workspace.entry, read, identify };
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

  return {
    ...{ compilation, good, model, revision, diagnostics },
    ...{ hasErrors, isCurrent, isStale, refresh, foresee },
  };
});

function isBroken({ diagnostics }: Compilation): boolean {
  return diagnostics.some(({ code }) => code === 'syntax');
}
