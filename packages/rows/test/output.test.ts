import { mkdirSync, mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { tableFile } from '@sitelore/rows';
import { expect, onTestFinished, test } from 'vitest';

function scratch() {
  const dir = mkdtempSync(join(tmpdir(), 'sitelore-output-'));
  onTestFinished(() => rmSync(dir, { recursive: true }));
  return dir;
}

function saved(name, columns, rows) {
  const path = join(scratch(), name);
  tableFile(path).save({ columns, rows, more: false });
  return readFileSync(path, 'utf8');
}

test.each(['=1+1', '+49 30 1234', '@SUM(A1)', '-2+3', '-A1', '-1-1', ' =A1', '＝A1'])('%j stays text', (cell) => {
  expect(saved('a.csv', [cell], [[cell]]).replace('\ufeff', '')).toBe(`'${cell}\n'${cell}\n`);
});

test.each(['-5', '-0.25', '-1 234.50', '-12%', '-$4.00', '-1e-3', '-', 'a=b'])('%j is saved as it is', (cell) => {
  expect(saved('a.csv', ['Sum'], [[cell]])).toBe(`Sum\n${cell}\n`);
});

test('CSV quotes what needs it, and marks text that is not ASCII as UTF-8', () => {
  expect(saved('a.CSV', ['Name', 'Sum'], [['Café "Nord"', '-1,50']])).toBe('\ufeffName,Sum\n"Café ""Nord""","-1,50"\n');
});

test('JSON has an object for each row, with the cells unchanged', () => {
  const text = saved('a.json', ['Name', '__proto__'], [['=1+1', 'x']]);
  expect(JSON.parse(text).map(Object.entries)).toEqual([
    [
      ['Name', '=1+1'],
      ['__proto__', 'x'],
    ],
  ]);
});

test('a path that cannot take a table is refused, and a good one is untouched until it is saved', () => {
  const dir = scratch();
  mkdirSync(join(dir, 'folder.csv'));
  writeFileSync(join(dir, 'old.csv'), 'before');
  expect(() => tableFile(join(dir, 'a.xlsx'))).toThrow('.csv or .json');
  expect(() => tableFile(join(dir, 'missing', 'a.csv'))).toThrow('There is no folder');
  expect(() => tableFile(join(dir, 'old.csv', 'a.csv'))).toThrow('There is no folder');
  expect(() => tableFile(join(dir, 'folder.csv'))).toThrow('cannot be written');

  const file = tableFile(join(dir, 'old.csv'));
  expect(readFileSync(join(dir, 'old.csv'), 'utf8')).toBe('before');
  file.save({ columns: ['A'], rows: [['1']], more: false });
  expect(readFileSync(join(dir, 'old.csv'), 'utf8')).toBe('A\n1\n');
  expect(readdirSync(dir).sort()).toEqual(['folder.csv', 'old.csv']);
});
