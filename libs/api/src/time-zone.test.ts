import { expect, test } from 'vitest';
import { whyNoZone } from './time-zone.ts';

const refused = (names) => names.filter((name) => whyNoZone('spec.timeZone', name));

test('every IANA name is a zone, the old ones too', () => {
  const others = 'UTC utc GMT CET EST MST EST5EDT PRC GB US/Pacific Asia/Kolkata Etc/GMT+1 europe/berlin'.split(' ');
  expect(refused([...Intl.supportedValuesOf('timeZone'), ...others])).toEqual([]);
});

test('no other name is, whatever ICU makes of it', () => {
  const names = 'BST bst IST PST CST AST JST ART SystemV/EST5 US/Pacific-New CEST Mars/Olympus'.split(' ');
  expect(refused(names)).toEqual(names);
  expect(whyNoZone('spec.timeZone', 'BST')).toMatch(/^spec.timeZone is "BST".*Europe\/London/);
});
