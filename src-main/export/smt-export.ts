import type { Compilation } from '@core/model/compile';
import { joinPath } from '@core/model/expression';
import { locate } from '@core/model/model';
import type { Span } from '@core/syntax/span';
import type { Topic } from '../analysis/consistency/encoding';
import { exactScript } from '../analysis/consistency/exact-script';
import { publishedScript } from '../analysis/published/published-script';
import { comment } from '../smt/script';
import { fileText, placeText } from './places';
import { ExportRefusal, type ExportRequest, onlySubject } from './request';
import { excessText, MOST_MEGABYTES, requireWritable } from './script-size';

const EXCERPT_LENGTH = 100;

export function smtExport(request: ExportRequest): string {
  const { compilation, subjects, encoding, mostMegabytes = MOST_MEGABYTES } = request;
  const names = subjects.map(({ root }) => root).join(', ');
  const source = `${names} in ${fileText(compilation, compilation.model.entry)}`;
  if (encoding === 'published') {
    const { model, component } = onlySubject(request);
    const script = publishedScript(model, component);
    if (typeof script !== 'string') throw new ExportRefusal(script);
    if (script.length > mostMegabytes * 1e6)
      throw new ExportRefusal(`The script takes ${excessText(script.length, mostMegabytes)}`);
    return `${comment(`The published encoding of ${source}.`)}\n${script}`;
  }

  requireWritable(subjects, mostMegabytes);
  const quote = quoter(compilation);
  const script = exactScript(
    subjects.map(({ model, root }) => ({
      model,
      root,
      describe: (topic) => describe(topic, root, quote),
    })),
  );
  return `${comment(`${source}: sat means consistent, and unsat inconsistent.`)}\n${script}`;
}

type Quote = (owner: string, span: Span) => string;

function describe(topic: Topic, root: string, quote: Quote): string {
  switch (topic.kind) {
    case 'needs':
      return `${root} is closed: every need is served.`;
    case 'links':
      return 'Over all links: what consumers draw stays within each offer.';
    case 'part': {
      const { parent, step } = topic;
      const { name, shared, configurations } = parent.component;
      const path = joinPath(parent.path, step.key);
      const { span } = [shared, ...configurations]
        .flatMap(({ declarations }) => declarations)
        .find(
          ({ member, component }) => member.name === step.member && component === step.component,
        )!;
      return `${quote(name, span)}  [${path} elects one configuration]`;
    }
    case 'statement': {
      const { owner, span, name } = topic.statement;
      return span ? `${quote(owner, span)}  [in ${topic.path || root}]` : `Pinned: ${name}`;
    }
  }
}

/** A statement is quoted once for each instance, so the text is kept. */
function quoter(compilation: Compilation): Quote {
  const known = new Map<Span, string>();
  return (owner, span) => {
    if (!known.has(span)) {
      const location = locate(compilation.model, owner, span);
      const { file, from, to } = location;
      const text = compilation.files.get(file)!.text.slice(from, to).replace(/\s+/g, ' ');
      const excerpt = text.length > EXCERPT_LENGTH ? `${text.slice(0, EXCERPT_LENGTH)}...` : text;
      known.set(span, `${placeText(compilation, location)}: ${excerpt}`);
    }
    return known.get(span)!;
  };
}
