import { LIMITS } from '../limits';
import type { ConstantSyntax, Declaration, ImportSyntax } from '../syntax/ast';
import type { Problem } from '../syntax/problem';
import { checkConstant } from './check-expression';
import type { Constant } from './expression';
import { listEnumerations } from './list-enumerations';
import { type ComponentOutline, INTEGER, type PortTypeOutline, type Slot } from './outline';
import { outlineComponent } from './outline-component';
import { outlinePortType } from './outline-port-type';
import { overrideConstant } from './override-constant';
import { type Report, reportInto } from './report';
import type { Enumeration, ValueType } from './value-type';

export type NamedDeclaration = Exclude<Declaration, ImportSyntax>;

/** The top-level names of a model, each resolved when it is first asked for. */
export class Definitions {
  /** By the declaration that has them. */
  readonly problems = new Map<string, Problem[]>();
  /** The enumerations that list each literal. */
  readonly literals: ReadonlyMap<string, readonly Enumeration[]>;
  /** By slot id: the untyped values that are not integers. */
  inferred: ReadonlyMap<string, ValueType> = new Map();
  /** While set, collects the components whose outlines are asked for. */
  reads?: Set<string>;

  private readonly resolved = new Map<string, unknown>();
  private readonly underway: string[] = [];

  constructor(
    readonly declarations: ReadonlyMap<string, NamedDeclaration>,
    readonly overrides?: ReadonlyMap<string, string>,
  ) {
    this.literals = listEnumerations(declarations.values());
  }

  kindOf(name: string): NamedDeclaration['kind'] | undefined {
    return this.declarations.get(name)?.kind;
  }

  namesOf(kind: NamedDeclaration['kind']): string[] {
    return [...this.declarations.keys()].filter((name) => this.kindOf(name) === kind);
  }

  /** Like the next two, gives nothing for another kind of name or one that cannot be resolved. */
  constant(name: string): Constant | undefined {
    const syntax = this.declarations.get(name);
    if (syntax?.kind !== 'constant') return undefined;
    return this.once(syntax, (report) => this.evaluate(syntax, report));
  }

  portType(name: string): PortTypeOutline | undefined {
    const syntax = this.declarations.get(name);
    const isPortType =
      syntax?.kind === 'channel' || syntax?.kind === 'budget' || syntax?.kind === 'typedef';
    if (!isPortType) return undefined;
    return this.once(syntax, (report) => outlinePortType(syntax, this, report));
  }

  component(name: string): ComponentOutline | undefined {
    this.reads?.add(name);
    const syntax = this.declarations.get(name);
    if (syntax?.kind !== 'component' && syntax?.kind !== 'system') return undefined;
    return this.once(syntax, (report) => outlineComponent(syntax, this, report));
  }

  /** Takes over an outline from an earlier compilation. */
  adopt(outline: ComponentOutline): void {
    this.resolved.set(outline.name, outline);
  }

  typeOf(slot: Slot): ValueType {
    return slot.declared ?? this.inferred.get(slot.id) ?? INTEGER;
  }

  reporter(name: string): Report {
    const problems = this.problems.get(name) ?? [];
    this.problems.set(name, problems);
    return reportInto(problems);
  }

  private evaluate(syntax: ConstantSyntax, report: Report): Constant | undefined {
    const declared = checkConstant(syntax.value, this, report);
    const typed = this.overrides?.get(syntax.name.text);
    if (!declared || typed === undefined) return declared;
    return overrideConstant(syntax.name, declared, typed, this, report);
  }

  private once<Result>(
    { name }: NamedDeclaration,
    resolve: (report: Report) => Result,
  ): Result | undefined {
    const { resolved, underway } = this;
    if (resolved.has(name.text)) return resolved.get(name.text) as Result;
    const report = this.reporter(name.text);
    if (underway.length >= LIMITS.expressionNesting) {
      const message = `Definitions build on one another at most ${LIMITS.expressionNesting} deep.`;
      return report('limit', message, name);
    }
    if (underway.includes(name.text)) {
      const cycle = [...underway.slice(underway.indexOf(name.text)), name.text].join(' → ');
      return report('definition-cycle', `'${name.text}' is defined by itself: ${cycle}.`, name);
    }
    underway.push(name.text);
    const result = resolve(report);
    underway.pop();
    resolved.set(name.text, result);
    return result;
  }
}
