import { type Content, element, type Element, printElement } from '@core/markup/element';
import { unservedText } from '@core/solution/listing';
import { version } from '../../../package.json';
import { literalText } from '../literal-text';
import { fileText } from '../places';
import type { ExportRequest } from '../request';
import type { Subject } from '../subject';
import { code, note, paragraph, separated } from './parts';
import { SECTIONS } from './sections';
import { STYLE } from './style';

/** The report runs nothing and fetches nothing. */
const POLICY = "default-src 'none'; style-src 'unsafe-inline'";

/** One page for a design review, with a chapter for each root. */
export async function reportExport(request: ExportRequest): Promise<string> {
  const { compilation, subjects } = request;
  // Every verdict comes before any root's slower sections.
  for (const subject of subjects) await subject.verdict();
  const chapters: Element[] = [];
  for (const subject of subjects) chapters.push(await chapterOf(subject, request));

  const head = [
    element('meta', { charset: 'utf-8' }),
    element('meta', { 'http-equiv': 'Content-Security-Policy', content: POLICY }),
    element('meta', { name: 'viewport', content: 'width=device-width, initial-scale=1' }),
    element('title', {}, `${fileText(compilation, compilation.model.entry)}: design report`),
    element('style', {}, STYLE),
  ];
  const foot = note(`Written by QRML Studio ${version}.`);
  const page = element(
    'html',
    { lang: 'en' },
    element('head', {}, head),
    element('body', {}, chapters, foot),
  );
  return `<!doctype html>\n${printElement(page)}\n`;
}

async function chapterOf(subject: Subject, request: ExportRequest): Promise<Element> {
  const { compilation, root } = subject;
  const sections: { id: string; title: string; content: Content }[] = [];
  for (const { title, write } of SECTIONS) {
    const content = await write(subject, request);
    if (content) sections.push({ id: `${root}-${title.toLowerCase()}`, title, content });
  }
  const files = [...compilation.files.keys()].map((file) => fileText(compilation, file));
  return element(
    'article',
    {},
    element('h1', {}, root),
    note(`Design report on ${files.join(', ')}`),
    await verdictOf(subject),
    premisesOf(subject, request),
    element(
      'nav',
      {},
      sections.map(({ id, title }) => element('a', { href: `#${id}` }, title)),
    ),
    sections.map(({ id, title, content }) =>
      element('section', { id }, element('h2', {}, title), content),
    ),
  );
}

async function verdictOf(subject: Subject): Promise<Content> {
  const verdict = await subject.verdict();
  const badge = (title: string): Element =>
    element('p', { class: `verdict ${verdict.kind}` }, title);
  if (verdict.kind === 'unknown') return [badge('Unknown'), paragraph(verdict.detail)];
  if (verdict.kind === 'inconsistent')
    return [
      badge('Inconsistent'),
      paragraph('No choice of configurations meets all the constraints.'),
    ];
  const { openNeeds, isSettled } = verdict;
  return [
    badge(openNeeds > 0n ? `Consistent, ${unservedText(openNeeds)}` : 'Consistent'),
    paragraph(
      'The configurations below meet all the constraints, rechecked exactly. Other choices may do so too.',
      !isSettled && ' This solution could not be settled in full, so some values may be arbitrary.',
    ),
  ];
}

/** What was asked beyond the model's text. */
function premisesOf({ compilation, pins }: Subject, { overridden = [] }: ExportRequest): Content {
  const constants = overridden.map((name) => {
    const { value, sort } = compilation.definitions.constant(name)!;
    return code(`${name} = ${literalText(value, sort)}`);
  });
  const pinned = pins.map(({ path, value }) => code(`${path || '(root)'} = ${value}`));
  return [
    constants.length > 0 && paragraph('Constants set: ', separated(constants, ', ')),
    pinned.length > 0 && paragraph('Pinned: ', separated(pinned, ', ')),
  ];
}
