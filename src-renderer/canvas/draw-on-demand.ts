import cytoscape from 'cytoscape';

/** After a change, Cytoscape sharpens its textures in the frames that follow. */
const FOLLOWING_FRAMES = 4;

/** What is used here of Cytoscape's renderer, which has no published interface. */
interface Renderer {
  readonly destroyed: boolean;
  readonly beforeRenderCallbacks: readonly { fn(willDraw: boolean, time: number): void }[];
  requestedFrame: boolean;
  /** These two limit the time that a frame spends on textures. */
  lastRedrawTime: number;
  averageRedrawTime: number;
  framesLeft?: number;
  startRenderLoop(): void;
  redraw(): void;
  render(): void;
}

/**
 * Cytoscape asks for every frame for as long as it lives. That keeps an idle window busy, and
 * makes each keystroke wait for the next tick. This has it ask only when there is work.
 */
export function drawOnDemand(): void {
  const lookUp = cytoscape as unknown as (kind: string, name: string) => { prototype: Renderer };
  const { prototype } = lookUp('renderer', 'canvas');
  prototype.lastRedrawTime = prototype.averageRedrawTime = 0;
  prototype.startRenderLoop = () => {};
  prototype.redraw = function () {
    if (!this.framesLeft) requestAnimationFrame((time) => drawFrame(this, time));
    this.framesLeft = 1 + FOLLOWING_FRAMES;
    this.requestedFrame = true;
  };
}

function drawFrame(renderer: Renderer, time: number): void {
  if (renderer.destroyed) return;
  if (--renderer.framesLeft! > 0) requestAnimationFrame((next) => drawFrame(renderer, next));
  const willDraw = renderer.requestedFrame;
  renderer.requestedFrame = false;
  for (const { fn } of renderer.beforeRenderCallbacks) fn(willDraw, time);
  if (!willDraw) return;
  const start = performance.now();
  renderer.render();
  renderer.lastRedrawTime = renderer.averageRedrawTime = performance.now() - start;
}
