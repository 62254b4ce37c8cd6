import { exactScript } from '../../analysis/consistency/exact-script';
import { publishedScript } from '../../analysis/published/published-script';
import { rootOf } from './check';
import type { Job } from './job';

export const exportSmt: Job<'exportSmt'> = ({ root, encoding }, context) => {
  const model = context.model();
  const script = (encoding === 'exact' ? exactScript : publishedScript)(model, rootOf(model, root));
  if (typeof script !== 'string') throw new Error(script.message);
  return script;
};
