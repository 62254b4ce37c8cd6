import { readStep } from '@core/contract/instance-path';
import type { Step } from '@core/model/expression';
import type { Model } from '@core/model/model';
import { linkKey } from '@core/solution/evaluate';
import type { Instance } from '@core/solution/instance';
import type { Witness } from '@core/solution/witness';
import { electionFact, type Fact, linkFact, valueFact } from './facts';
import type { PinWriter } from './pin-writer';
import { ExportRefusal } from './request';

const MOST_PINS = 100_000;

/** Pins what was chosen: configurations, links by choice and parameters. The rest follows, or is free. */
export function pinSolution({ model, witness: top }: Instance, writer: PinWriter): void {
  const counts = new Map<Witness, number>();
  const countIn = (witness: Witness): number => {
    if (!counts.has(witness)) {
      const below = [...witness.children.values()].reduce((sum, child) => sum + countIn(child), 0);
      counts.set(witness, choicesIn(model, witness, []).length + below);
    }
    return counts.get(witness)!;
  };
  if (countIn(top) > MOST_PINS) {
    const [count, most] = [countIn(top), MOST_PINS].map((number) => number.toLocaleString('en'));
    throw new ExportRefusal(
      `This solution makes ${count} choices, and at most ${most} are pinned.`,
    );
  }

  const visit = (witness: Witness, steps: readonly Step[]): void => {
    for (const fact of choicesIn(model, witness, steps)) writer.state(top.component, fact);
    for (const [key, child] of witness.children) {
      const step = { member: readStep(key).member, key, component: child.component };
      if (countIn(child) > 0) visit(child, [...steps, step]);
    }
  };
  visit(top, []);
}

function choicesIn(model: Model, witness: Witness, steps: readonly Step[]): Fact[] {
  const component = model.components.get(witness.component)!;
  const { shared, configurations, members } = component;
  const byChoice = new Set(
    [shared, configurations[witness.configuration]!]
      .flatMap(({ statements }) => statements.flatMap(({ links }) => links))
      .filter(({ isChoice }) => isChoice)
      .map(linkKey),
  );
  const links = witness.links
    .filter((link) => byChoice.delete(linkKey(link)))
    .map((link) => linkFact(steps, component, witness.configuration, link));
  const parameters = [...witness.values].flatMap(([key, value]) => {
    const member = members.get(key);
    const isParameter = member?.kind === 'value' && member.role === 'parameter';
    return isParameter ? [valueFact({ steps, key }, value, member.type.sort)] : [];
  });
  const election =
    configurations.length > 1 ? [electionFact(steps, component, witness.configuration)] : [];
  return [...election, ...parameters, ...links];
}
