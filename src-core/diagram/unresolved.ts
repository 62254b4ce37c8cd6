import { blocksOf } from '../edits/block';
import type { MemberItem } from '../edits/item';
import type { Compilation } from '../model/compile';

/** An instance whose component the model does not declare, as while its name is being typed. */
export interface Unresolved {
  readonly item: MemberItem;
  readonly type: string;
}

/** The checked model leaves them out, but a block should not vanish for a slip of the pen. */
export function unresolvedIn(compilation: Compilation, component: string): Unresolved[] {
  const broken = compilation.definitions.component(component)?.broken;
  if (!broken?.size) return [];
  return blocksOf(compilation, component).flatMap(({ body, configuration }) =>
    body.members
      .filter((member) => member.kind === 'instance')
      .filter(
        ({ name, type }) => broken.has(name.text) && !compilation.model.components.has(type.text),
      )
      .map(({ name, type }) => ({
        item: { kind: 'member', component, configuration, name: name.text },
        type: type.text,
      })),
  );
}
