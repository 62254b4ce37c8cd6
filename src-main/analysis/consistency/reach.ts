import { type Ends, pathOf, type Place, type Step, visitExpression } from '@core/model/expression';
import type { Body, Component, Model } from '@core/model/model';

/** What a body's statements need of the instances below. */
export interface Reach {
  /** Paths to instances that cannot be stubs, since the statements look inside them. */
  readonly entered: readonly (readonly Step[])[];
  /** Paths to instances whose inside depends on a link made here. */
  readonly pierced: readonly (readonly Step[])[];
  /** Paths to the children that the statements name. */
  readonly touched: readonly (readonly Step[])[];
}

/** Answers questions about a model's statements, each once. */
export class Reaches {
  private readonly ofBodies = new Map<Body, Reach>();
  private readonly loadReaders = new Map<Component, ReadonlySet<string>>();
  private deepEnds?: ReadonlySet<string>;

  constructor(private readonly model: Model) {}

  of(body: Body): Reach {
    if (!this.ofBodies.has(body)) this.ofBodies.set(body, this.measure(body));
    return this.ofBodies.get(body)!;
  }

  /** Whether any link in the model ends on this port from higher up than its owner's parent. */
  isLinkedFromAfar(component: string, port: string): boolean {
    return this.portsLinkedFromAfar().has(`${component}.${port}`);
  }

  portsLinkedFromAfar(): ReadonlySet<string> {
    this.deepEnds ??= new Set([...this.model.components.values()].flatMap(deepEndsOf));
    return this.deepEnds;
  }

  private measure({ statements }: Body): Reach {
    const [entered, pierced, touched] = [new Paths(), new Paths(), new Paths()];
    const read = ({ steps }: Pick<Place, 'steps'>): void => {
      touched.add(steps, 1);
      entered.add(steps, steps.length - 1);
    };
    for (const { predicate } of statements) {
      visitExpression(predicate, (part) => {
        if (part.kind === 'used') entered.add(part.port.steps);
        else if (part.kind === 'link' || part.kind === 'linked') {
          const { consumer, provider } = part;
          [consumer, provider].forEach(read);
          (part.kind === 'link' ? pierced : entered).add(consumer.steps, sharedDepth(part));
          if (part.kind === 'linked') return;
          pierced.add(consumer.steps, consumer.steps.length - 1);
          pierced.add(provider.steps, provider.steps.length - (this.isLoadRead(provider) ? 0 : 1));
        } else if ('steps' in part) read(part);
      });
    }
    return { entered: entered.list(), pierced: pierced.list(), touched: touched.list() };
  }

  /** Whether the port's own component uses `used` on it. */
  private isLoadRead({ steps, member }: Place): boolean {
    const owner = steps.length > 0 && this.model.components.get(steps.at(-1)!.component);
    if (!owner) return false;
    const port = owner.members.get(member);
    const fields = port?.kind === 'port' ? this.model.portTypes.get(port.portType)!.fields : [];
    if (![...fields.values()].some(({ ordering }) => ordering === 'additive')) return false;
    if (!this.loadReaders.has(owner)) {
      const ports = new Set<string>();
      for (const { predicate } of bodiesOf(owner).flatMap((body) => body.statements)) {
        visitExpression(predicate, (part) => {
          if (part.kind === 'used' && part.port.steps.length === 0) ports.add(part.port.member);
        });
      }
      this.loadReaders.set(owner, ports);
    }
    return this.loadReaders.get(owner)!.has(member);
  }
}

const knownDeepEnds = new WeakMap<Component, readonly string[]>();

function deepEndsOf(component: Component): readonly string[] {
  if (!knownDeepEnds.has(component)) {
    const ends = new Set<string>();
    for (const { links } of bodiesOf(component).flatMap(({ statements }) => statements)) {
      for (const { steps, member } of links.flatMap(({ consumer, provider }) => [
        consumer,
        provider,
      ])) {
        if (steps.length > 1) ends.add(`${steps.at(-1)!.component}.${member}`);
      }
    }
    knownDeepEnds.set(component, [...ends]);
  }
  return knownDeepEnds.get(component)!;
}

function bodiesOf({ shared, configurations }: Component): Body[] {
  return [shared, ...configurations];
}

function sharedDepth({ consumer, provider }: Ends): number {
  const apart = consumer.steps.findIndex(({ key }, depth) => key !== provider.steps[depth]?.key);
  return apart < 0 ? consumer.steps.length : apart;
}

class Paths {
  private readonly byText = new Map<string, readonly Step[]>();

  add(steps: readonly Step[], length = steps.length): void {
    if (length <= 0 || steps.length === 0) return;
    const path = length === steps.length ? steps : steps.slice(0, length);
    const components = path.map(({ component }) => component).join();
    this.byText.set(pathOf({ steps: path, key: components }), path);
  }

  list(): (readonly Step[])[] {
    return [...this.byText.values()];
  }
}
