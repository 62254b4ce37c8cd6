import { expect, test } from 'vitest';
import { formatEdits } from '@core/format/format';
import { complete } from '@core/service/completion';
import { occurrenceAt } from '@core/service/references';
import { planRename } from '@core/service/rename';
import { typingContext } from '@core/service/typing-context';
import { parse } from '@core/syntax/parse';
import { applyEdits } from '@core/text/apply-edits';
import { compileText, ENTRY } from '../compile-text';

const MODEL = `const limit = 5;
channel Bus { property rate; signal busy : boolean; }
component Lamp {
  outputs Bus bus;
  behavior {
    location off, lit;
    final off;
    var mode : enumeration {warm, cold} = warm;
    on press: off | lit -> lit when mode = warm do mode := cold;
    step burn: lit -> off;
  }
}
system S {
  tick 2 ms;
  signal alarm : boolean;
  component Lamp p[*];
  requirement Calm: when p[0].bus.busy for limit then not alarm for 4 ms until alarm;
  interaction all(i, j in p): p[i].press, p[j].press broadcast p.press
    when forall k < i: p[k] at off | lit;
  never both(i in p): p[i] at lit and p[i].mode = cold;
}
`;
const compilation = compileText(MODEL);

test.each([
  ['system S { requirement R: ', 'always when'],
  ['system S { requirement R: when p[0].bus.', 'rate busy'],
  ['system S { p[0].bus.', 'rate'],
  ['system S { requirement R: when alarm ', 'then for and or in div'],
  ['system S { requirement R: when alarm\n  then alarm ', 'within for and or in div'],
  ['system S { requirement R: when alarm for ', 'limit'],
  ['system S { requirement R: when alarm then alarm for 2 ', 'us ms s min until'],
  ['system S { interaction x(i in ', 'p'],
  ['system S { interaction x(i in p): p[i].', 'press'],
  ['system S { interaction x(i in p): p[i].press ', 'broadcast when do'],
  ['system S { interaction x(i in p): p[i].press do p[i].', 'mode'],
  ['system S { never x(i in p): p[i] ', 'at configured as'],
  ['system S { never x(i in p): p[i] at off | ', 'off lit'],
  ['system S { never x(i in p): exists j > ', 'j i'],
  ['component Lamp { behavior { ', 'location final var on step'],
  ['component Lamp { behavior { on e: off -> ', 'off lit'],
  ['component Lamp { behavior { on e: off -> lit do ', 'mode'],
  [
    'channel Bus { ',
    'rate limit property signal sum min max abs used linked forall exists all any not',
  ],
])('after %j come %s', (before, labels) => {
  const proposals = complete(compilation.definitions, typingContext(before));
  expect(proposals.map(({ label }) => label).join(' ')).toBe(labels);
});

test.each([
  'limit',
  'busy',
  'off',
  'lit',
  'mode',
  'cold',
  'press',
  'alarm',
  'p',
  'k',
  'Calm',
  'both',
])('renaming %s reaches every use', (name) => {
  const word = new RegExp(`\\b${name}\\b`, 'g');
  const { symbol } = occurrenceAt(compilation, ENTRY, MODEL.search(word));
  const { edits } = planRename(compilation, symbol, 'fresh');
  expect(applyEdits(MODEL, edits)).toBe(MODEL.replace(word, 'fresh'));
});

test('a location cannot take the name of another', () => {
  const { symbol } = occurrenceAt(compilation, ENTRY, MODEL.indexOf('off'));
  expect(planRename(compilation, symbol, 'lit').refusal).toContain("location 'lit'");
});

test('formatting restores the spacing', () => {
  const cramped = MODEL.replace(/ *(->|:=|\||,) */g, '$1')
    .replace(/^ +/gm, '')
    .replace('4 ms', '4ms')
    .replace('all(', 'all (');
  expect(applyEdits(cramped, formatEdits(parse(cramped)))).toBe(MODEL);
});
