import { expect, test } from 'vitest';
import { canvasOf } from './canvas';
import { openStudio } from './studio';

const RIG = `channel Video { property fps; }
budget Power { property watts : real additive; }

component Camera {
  outputs Video out;
  requires Power in;
  quality mass = 1;
  configuration eco { out.fps = 15; }
  configuration full { out.fps = 60; }
}
component Battery {
  supports Power out { watts = 10 }
}

system Rig {
  component Camera cam; // the eye
  component Battery cell;

  cam.in runs on cell.out;
}
`;

function formsOf({ page, pane }) {
  const field = (name) => pane('inspector').getByRole('textbox', { name, exact: true });
  return {
    field,
    select: (name) => pane('tree').getByText(name, { exact: true }).click(),
    enter: canvasOf(page).enter,
    /** Types into the dialog of that title. */
    async answer(title, text) {
      const dialog = page.getByRole('dialog', { name: title });
      await dialog.locator('input:focus').waitFor();
      await page.keyboard.insertText(text);
      await page.keyboard.press('Enter');
      await dialog.waitFor({ state: 'detached' });
    },
  };
}

test('commands and keys alone build a model from an empty file', async () => {
  const studio = await openStudio({ files: { 'lamp.qrml': '' } });
  const { answer } = formsOf(studio);
  const steps = [
    ['New Budget', ['New budget', 'Power']],
    ['Add Property or Field', ['Add a field to Power', 'watts']],
    ['New Component', ['New component', 'Lamp']],
    ['Add Port', ['Add a port to Lamp', 'requires Power']],
    [
      'Add Link',
      ['Link which port', 'lamp.power'],
      ['Link lamp.power to', 'New component'],
      ['New component', 'Cell'],
    ],
    [
      'Add Constraint',
      ['Add a constraint to Main', 'lamp.power.watts = 3 && cell.power.watts = 5'],
    ],
  ];
  for (const [command, ...answers] of steps) {
    await studio.command(command);
    for (const [title, text] of answers) await answer(title, text);
  }
  await studio.verdict('consistent');
  expect(await studio.saved()).toBe(`budget Power {
  property watts : real additive;
}

component Lamp {
  requires Power power;
}

component Cell {
  supports Power power;
}

closed system Main {
  component Lamp lamp;
  component Cell cell;

  lamp.power runs on cell.power;

  lamp.power.watts = 3 && cell.power.watts = 5;
}
`);
});

test('the inspector edits an instance and its component, in the style of the file', async () => {
  const inStyle = (text) => `\ufeff${text.replaceAll('  ', '\t').replaceAll('\n', '\r\n')}`;
  const studio = await openStudio({ files: { 'rig.qrml': inStyle(RIG) } });
  const { select, enter, field } = formsOf(studio);
  const inspector = studio.pane('inspector');
  await select('cam');
  await enter('Name', 'cams');
  await enter('Count', '2');
  await enter('in.watts', '6');
  await studio.verdict('inconsistent');
  await enter('in.watts', '5');
  await studio.verdict('consistent');

  await inspector.getByRole('button', { name: 'full', exact: true }).click();
  await enter('mass', '2');
  await enter('Add a constraint to cams', 'cams[0].mas < 2');
  await inspector.getByText("Did you mean 'mass'?").waitFor();
  expect(await field('Add a constraint to cams').innerText()).toBe('cams[0].mas < 2');
  await studio.page.keyboard.press('Escape');

  const expected = RIG.replace('Camera cam;', 'Camera cams[2];')
    .replace('cam.in', 'cams[...].in')
    .replace('mass = 1;', 'mass;\n  in.watts = 5;')
    .replace('15;', '15; mass = 1;')
    .replace('60;', '60; mass = 2;');
  expect(await studio.saved()).toBe(inStyle(expected));
});

test('the palette finds, adds and deletes, and Delete in a field deletes no block', async () => {
  const studio = await openStudio({ files: { 'rig.qrml': RIG } });
  const { keyboard } = studio.page;
  const palette = studio.pane('palette');
  await palette.getByRole('textbox').fill('batt');
  await keyboard.press('Enter');
  await keyboard.press('Delete');
  expect(await studio.saved()).toBe(RIG.replace('cell;', 'cell;\n  component Battery battery;'));
  await keyboard.press('ControlOrMeta+Z');

  await palette.getByRole('option', { name: 'Battery' }).click();
  await keyboard.press('Delete');
  await studio.page.getByText("'Rig' still uses 'Battery'").waitFor();
  await formsOf(studio).select('cell');
  await keyboard.press('Delete');
  expect(await studio.saved()).toBe(RIG.replace(/ {2}component Battery cell;[^}]*/, ''));
});
