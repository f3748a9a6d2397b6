import { expect, test } from 'vitest';
import { contrast, mix } from '@/shared/theme/colours';
import { coloursOf } from '@/shared/theme/palette';

const LEVELS = ['00', '33', '66', '99', 'cc', 'ff'];
const ACCENTS = LEVELS.flatMap((red) =>
  LEVELS.flatMap((green) => LEVELS.map((blue) => `#${red}${green}${blue}`)),
);

test('contrast is as WCAG defines it', () => {
  expect(contrast('#000000', '#ffffff')).toBeCloseTo(21);
  expect(contrast('#ffffff', '#767676')).toBeCloseTo(4.54);
});

test.each(['night', 'day'] as const)('any accent can be read on the %s skin', (skin) => {
  const unreadable = ACCENTS.filter((chosen) => {
    const { accent, page, panel, raised, ink } = coloursOf(skin, chosen);
    return [page, panel, raised, ink, mix(panel, accent, 0.12)].some(
      (other) => contrast(accent, other) < 4.5,
    );
  });
  expect(unreadable).toEqual([]);
});

test('an accent that reads well is kept exactly', () => {
  expect(coloursOf('day', '#003399').accent).toBe('#003399');
  expect(coloursOf('night', '#66ccff').accent).toBe('#66ccff');
});
