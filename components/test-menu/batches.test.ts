import { advanced, isWhole, opened, replaced } from './batches';

const tests = Array.from({ length: 144 }, (_, id) => ({ id }));
const hitsOf = (documents, alias) => documents.map((document) => ({ document, alias }));

function finished(batches) {
  for (let step = 0; step < 100; step++) {
    if (isWhole(batches) && !batches.leftover) return batches;
    batches = advanced(batches);
  }
  throw new Error('The list never settles.');
}

const searched = (hits) => finished(replaced(opened([]), hits));

test('a long list is put aside untouched, so that hiding it renders no card', () => {
  const before = opened(hitsOf(tests));
  const after = replaced(before, hitsOf(tests.slice(50)));
  expect(after.leftover).toBe(before.shown);
  expect(after.shown.generation).not.toBe(before.shown.generation);
  expect(after.shown.hits).toEqual(hitsOf(tests.slice(50, 52)));
});

test('leading cards that are still right stay drawn', () => {
  const after = replaced(searched(hitsOf(tests.slice(0, 9))), hitsOf([...tests.slice(0, 6), tests[99]]));
  expect(after.shown.hits).toEqual(hitsOf(tests.slice(0, 6)));
  expect(after.leftover).toBeUndefined();
});

test('a card whose alias changes is not still right', () => {
  const after = replaced(searched(hitsOf(tests.slice(0, 9), 'yeast')), hitsOf(tests.slice(0, 9), 'thrush'));
  expect(after.shown.hits).toEqual(hitsOf(tests.slice(0, 2), 'thrush'));
});

test('the leading cards come two at a time, and the rest by the dozen', () => {
  let batches = replaced(opened([]), hitsOf(tests));
  const drawn = Array.from({ length: 7 }, () => (batches = advanced(batches)).shown.hits.length);
  expect(drawn).toEqual([4, 6, 8, 10, 12, 24, 36]);
});

test.each([0, 1, 3, 13, 144])('a list of %i ends up whole, whenever it cuts into the one before', (count) => {
  const hits = hitsOf(tests.slice(tests.length - count));
  let interrupted = replaced(opened(hitsOf(tests)), hitsOf(tests.toReversed()));
  for (let step = 0; step < 16; step++) {
    const next = replaced(interrupted, hits);
    expect(next.leftover?.generation).not.toBe(next.shown.generation);
    expect(finished(next).shown.hits).toEqual(hits);
    interrupted = advanced(interrupted);
  }
});
