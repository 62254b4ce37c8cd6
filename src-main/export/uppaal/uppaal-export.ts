import { element, printElement } from '@core/markup/element';
import { timeText } from '@core/model/duration';
import { joinPath } from '@core/model/expression';
import { choiceText, sourceText } from '@core/verify/captions';
import { Solutions } from '../../analysis/explore/solutions';
import { type RequirementSet, requirementSetOf } from '../../analysis/requirements/requirement-set';
import { listChoices } from '../../analysis/verify/choices';
import { Concerns } from '../../analysis/verify/concerns';
import { requirementReadings } from '../../analysis/verify/readings';
import { ExportRefusal, type ExportRequest, onlySubject } from '../request';
import type { Subject } from '../subject';
import { controller, requirementAutomaton, ticker } from './automata';
import { onLines, templateElement } from './template';
import { comment, Vocabulary } from './vocabulary';

const PROLOGUE = `<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE nta PUBLIC '-//Uppaal Team//DTD Flat System 1.1//EN' 'http://www.it.uu.se/research/group/darts/uppaal/flat-1_2.dtd'>`;

/** An automaton for each requirement, a controller for each signal, and a reachability query. */
export async function uppaalExport(request: ExportRequest): Promise<string> {
  const subject = onlySubject(request);
  const { tick, signals, requirements } = await onlySet(subject);
  const words = new Vocabulary(signals);
  const automata = requirements.map((requirement) => {
    const { instance, name, location } = requirement.about;
    const source = sourceText(subject.compilation, location);
    return requirementAutomaton(
      words.name('R', joinPath(instance, name)),
      source,
      requirement,
      words,
    );
  });
  const controllers = [...signals.keys()].map((signal, turn) => controller(signal, turn, words));
  const templates = [ticker(signals.size), ...controllers, ...automata];
  const goals = automata.flatMap(({ name }, at) =>
    requirements[at]!.isAssumption ? [] : `${name}.Active`,
  );

  const declaration = [
    comment(
      `The requirements of ${subject.root}. One unit of time is a tick of ${timeText(tick)}.`,
    ),
    'broadcast chan sample;',
    `int[0,${signals.size}] turn;`,
    ...words.declarations(),
  ];
  const query = element(
    'query',
    {},
    element('formula', {}, `E<> (${goals.join(' and ') || 'Ticker.Waiting'})`),
    element(
      'comment',
      {},
      'Some run breaks no requirement up to a tick by which each has been actively met.',
    ),
  );
  const network = onLines('nta', [
    element('declaration', {}, declaration.join('\n')),
    ...templates.map(templateElement),
    element('system', {}, `system ${templates.map(({ name }) => name).join(', ')};`),
    element('queries', {}, query),
  ]);
  return `${PROLOGUE}\n${printElement(network)}\n`;
}

async function onlySet({ model, root, means }: Subject): Promise<RequirementSet> {
  const concerns = new Concerns(model, { readingsOf: requirementReadings });
  const { found, obstacle } = await listChoices(new Solutions(model, root, means()), concerns);
  if (obstacle?.kind === 'refusal') throw new ExportRefusal(obstacle.diagnostic);
  if (obstacle) throw new ExportRefusal(obstacle.detail, 'unknown');
  const [choice, other] = found;
  if (!choice)
    throw new ExportRefusal(
      `'${root}' is inconsistent, so it has no requirements to export.`,
      'inconsistent',
    );
  if (other) {
    const examples = `(${choiceText(choice)}; ${choiceText(other)})`;
    throw new ExportRefusal(
      `The requirements of '${root}' depend on a choice ${examples}. Pin it first.`,
    );
  }
  const set = requirementSetOf(choice.root, (diagnostic) => {
    throw new ExportRefusal(diagnostic);
  });
  if (set.requirements.length === 0)
    throw new ExportRefusal(`'${root}' has no requirements to export.`);
  return set;
}
