import { expect, it } from 'vitest';
import { parseOrcid } from './reviewer';

it.each([
  ['0000-0002-1825-0097', '0000-0002-1825-0097'],
  [' https://orcid.org/0000-0002-1825-0097/ ', '0000-0002-1825-0097'],
  ['ORCID iD: 0000 0002 1825 0097', '0000-0002-1825-0097'],
  ['0000–0002–1694–233x', '0000-0002-1694-233X'],
  ['0000-0002-1825-0098', undefined],
  ['0000-0002-1852-0097', undefined],
  ['0000-0002-1825-009', undefined],
  ['', undefined],
])('reads the ORCID iD %j as %j', (typed, expected) => {
  expect(parseOrcid(typed)).toBe(expected);
});
