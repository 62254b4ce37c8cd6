import { atOnce, type Steps } from '../steps';
import { checkArrayElements } from './array-elements';
import { checkComponent, checkPortType } from './check-declaration';
import { checkTicks } from './check-ticks';
import { checkContainment } from './containment';
import { Definitions, type NamedDeclaration } from './definitions';
import { type Diagnostic, diagnosticOf, isError } from './diagnostic';
import { type Flow, flowsIn, inferTypes } from './infer-types';
import { type LoadedFiles, loadFiles, type Sources } from './load-files';
import type { Component, Model, Origin, PortType } from './model';
import type { ComponentOutline } from './outline';
import { withoutEchoes } from './echoes';
import { Reuse } from './reuse';

export type { Sources } from './load-files';

export interface Compilation extends LoadedFiles {
  /** With errors it holds what could be understood, and must not be solved. */
  readonly model: Model;
  readonly isValid: boolean;
  /** For looking names up; see `scope.ts`. */
  readonly definitions: Definitions;
  readonly phases: Phases;
}

interface Phases {
  readonly outlines: Reuse<ComponentOutline | undefined>;
  readonly flows: Reuse<readonly Flow[]>;
  readonly bodies: Reuse<Component | PortType | undefined>;
}

/**
 * Reads no file itself and never throws: a broken model comes back with its diagnostics.
 * A declaration that an edit since `previous` did not affect is the very same object as there.
 */
export function compile(sources: Sources, previous?: Compilation): Compilation {
  return atOnce(compileInSteps(sources, previous));
}

/** `compile`, pausing after each declaration that takes work. */
export function* compileInSteps(sources: Sources, previous?: Compilation): Steps<Compilation> {
  const loaded = yield* loadFiles(sources, previous?.files);
  const { declarations, origins, duplicates } = declare(loaded);
  const definitions = new Definitions(declarations, sources.overrides);

  const outlines = new Reuse(definitions, previous?.phases.outlines);
  const outlined = yield* outlines.map(
    ({ name }) => outlineAndParts(definitions, name.text),
    (name) => definitions.kindOf(name) ?? '',
  );
  for (const outline of outlined.values()) if (outline) definitions.adopt(outline);

  const flows = new Reuse(definitions, previous?.phases.flows);
  const flowing = yield* flows.map(({ name }) => flowsIn(definitions, name.text));
  definitions.inferred = inferTypes(flowing.values());

  const bodies = new Reuse(definitions, previous?.phases.bodies);
  const components = new Map<string, Component>();
  const portTypes = new Map<string, PortType>();
  for (const [name, checked] of yield* bodies.map((syntax) => check(definitions, syntax))) {
    if (checked && 'fields' in checked) portTypes.set(name, checked);
    else if (checked) components.set(name, checked);
  }
  checkContainment(components, (name) => definitions.reporter(name));
  checkArrayElements(components, (name) => definitions.reporter(name));
  checkTicks(components, (name) => definitions.reporter(name));

  const found = [...definitions.problems].flatMap(([name, problems]) =>
    problems.map((problem) => diagnosticOf(problem, origins.get(name)!, origins)),
  );
  const fileOrder = [...loaded.files.keys()];
  const diagnostics = [
    ...loaded.diagnostics,
    ...withoutEchoes([...duplicates, ...found], loaded),
  ].sort((a, b) => fileOrder.indexOf(a.file) - fileOrder.indexOf(b.file) || a.from - b.from);
  return {
    ...loaded,
    diagnostics,
    model: { entry: sources.entry, components, portTypes, origins },
    isValid: !diagnostics.some(isError),
    definitions,
    phases: { outlines, flows, bodies },
  };
}

function declare({ files }: LoadedFiles): {
  declarations: Map<string, NamedDeclaration>;
  origins: Map<string, Origin>;
  duplicates: Diagnostic[];
} {
  const declarations = new Map<string, NamedDeclaration>();
  const origins = new Map<string, Origin>();
  const duplicates: Diagnostic[] = [];
  for (const [file, parsed] of files) {
    for (const { offset, syntax } of parsed.declarations) {
      if (syntax.kind === 'import') continue;
      const { text, from, to } = syntax.name;
      const first = origins.get(text);
      if (first) {
        const where = first.file === file ? '' : ` in ${first.file.split('/').at(-1)}`;
        const message = `There is already a ${declarations.get(text)!.kind} '${text}'${where}.`;
        duplicates.push(
          diagnosticOf({ code: 'duplicate-name', message, from, to }, { file, offset }),
        );
      } else {
        declarations.set(text, syntax);
        origins.set(text, { file, offset });
      }
    }
  }
  return { declarations, origins, duplicates };
}

/** An outline rests on its parts being components, so those count as read. */
function outlineAndParts(definitions: Definitions, name: string): ComponentOutline | undefined {
  const outline = definitions.component(name);
  for (const member of outline?.members.values() ?? []) {
    if (member.kind === 'subcomponent')
      member.alternatives.forEach((_, part) => definitions.reads?.add(part));
  }
  return outline;
}

function check(
  definitions: Definitions,
  syntax: NamedDeclaration,
): Component | PortType | undefined {
  const name = syntax.name.text;
  const report = definitions.reporter(name);
  if (syntax.kind === 'component' || syntax.kind === 'system')
    return checkComponent(definitions, syntax, report);
  return definitions.portType(name) && checkPortType(definitions, name, report);
}
