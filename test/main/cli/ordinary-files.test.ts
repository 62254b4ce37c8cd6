import { afterAll, beforeAll, expect, test } from 'vitest';
import { makePlace } from '../../place';
import { runQrml } from './run-qrml';

const PARTS = `// Caméra, à régler
component Caméra {
  quality débit
  configuration éco { débit = 15; property nom = "été" }
  configuration plein { débit = 60 }
}
`;
const system = (demand) => `import "pièces.qrml"
system Réseau {
  component Caméra c /* une
  seule */
  ${demand}
}
`;

const WAYS = {
  clean: (text) => text,
  CRLF: (text) => text.replaceAll('\n', '\r\n'),
  CR: (text) => text.replaceAll('\n', '\r'),
  BOM: (text) => `\ufeff${text}`,
  tabs: (text) => text.replaceAll(' ', '\t'),
  'no-break spaces': (text) => text.replaceAll(' ', '\u00a0'),
  'accents apart': (text) => text.normalize('NFD'),
  'no last line end': (text) => text.trimEnd(),
  "模型 (l'été) #1 100% & $HOME": (text) => text,
};
const MODELS = { 'sound.qrml': system('c.débit < 20'), 'typo.qrml': system('inconnu < 20') };

const place = makePlace();
afterAll(place.remove);

let output;
beforeAll(() => {
  const files = Object.entries(WAYS).flatMap(([way, save]) => {
    place.write(`${way}/pièces.qrml`, save(PARTS));
    for (const [name, text] of Object.entries(MODELS)) place.write(`${way}/${name}`, save(text));
    return Object.keys(MODELS).map((name) => `${way}/${name}`);
  });
  output = JSON.parse(runQrml(['check', ...files, '--json'], { cwd: place.folder }).stdout);
}, 120_000);

test.each(Object.keys(WAYS))('files saved as "%s" give the same result', (way) => {
  const isOwn = ({ file }) => file.startsWith(`${way}/`);
  expect(output.roots.filter(isOwn)).toMatchObject([
    { name: 'Réseau', configurations: { c: 'éco' }, values: { 'c.débit': 15, 'c.nom': 'été' } },
  ]);
  expect(output.diagnostics.filter(isOwn)).toMatchObject([
    { code: 'unknown-name', line: 5, column: 3 },
  ]);
});
