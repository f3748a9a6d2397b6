import fc from 'fast-check';
import { expect, test } from 'vitest';
import { PriceTree } from '../../src/core/book/price-tree';

type Node = { left: Node; right: Node } | null;
const depthOf = (node: Node): number => (node ? 1 + Math.max(depthOf(node.left), depthOf(node.right)) : 0);

test('finds the same floor as a plain list after any inserts and removals', () => {
  const key = fc.bigInt({ min: -40n, max: 40n });
  const property = fc.property(fc.array(fc.tuple(key, key), { minLength: 50, maxLength: 200 }), (steps) => {
    const tree = new PriceTree<bigint>();
    const keys = new Set<bigint>();
    for (const [toggled, probe] of steps) {
      if (keys.delete(toggled)) {
        tree.remove(toggled);
      } else {
        keys.add(toggled);
        tree.insert(toggled, toggled);
      }
      const atMost = [...keys].filter((other) => other <= probe).sort((one, other) => Number(other - one));
      expect(tree.floor(probe)).toBe(atMost[0] ?? null);
    }
  });
  fc.assert(property, { seed: 7, numRuns: 100 });
});

test.each([
  ['rising', (index: number) => index],
  ['falling', (index: number) => -index],
  ['closing in', (index: number) => (index % 2 === 0 ? index : 100_000 - index)],
])('stays shallow when prices come %s', (_order, keyAt) => {
  const tree = new PriceTree<number>();
  const expectShallow = (size: number) =>
    expect(depthOf(Reflect.get(tree, 'root'))).toBeLessThanOrEqual(1.45 * Math.log2(size + 2));
  for (let index = 0; index < 10_000; index += 1) tree.insert(BigInt(keyAt(index)), index);
  expectShallow(10_000);
  for (let index = 0; index < 10_000; index += 1) if (index % 500 !== 0) tree.remove(BigInt(keyAt(index)));
  expectShallow(20);
});
