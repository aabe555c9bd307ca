import fc from 'fast-check';
import { expect, it } from 'vitest';
import { AFTER_GELU, SIGNED } from '../vectors';
import { floatModule } from './float-kernels';
import { Heap } from './heap';
import { Matrix } from './matrix';

const wave = (count, seed, size = 1) =>
  Float32Array.from({ length: count }, (_, i) => size * Math.sin(seed + (i + 1) ** 1.5));
const sum = (count, term) => Array.from({ length: count }, (_, i) => term(i)).reduce((a, b) => a + b, 0);
const near = (values, digits) => Array.from(values, (value) => expect.closeTo(value, digits));

it('multiplies matrices of any size, off by no more than the rounding of the activations', () => {
  const size = fc.integer({ min: 1, max: 19 });
  fc.assert(
    fc.property(size, size, size, fc.constantFrom(SIGNED, AFTER_GELU), (rows, inputs, outputs, rounding) => {
      const heap = new Heap();
      const codes = Int8Array.from(wave(inputs * outputs, 1, 127.9));
      const [scales, biases] = [wave(outputs, 2), wave(outputs, 3)];
      const matrix = new Matrix(heap, { codes, inputs, scales, biases });
      const least = rounding === SIGNED ? -9 : -0.17;
      const x = wave(rows * matrix.inputs, 4, 9).map((value) => Math.max(least, value));
      const out = matrix.allocateOutput(rows);
      matrix.multiply(heap.store(x), rows, out, rounding);
      const found = heap.floats(out, rows * matrix.outputs);
      for (let row = 0; row < rows; row++) {
        for (let output = 0; output < outputs; output++) {
          const weight = (i) => scales[output] * codes[output * inputs + i];
          const exact = biases[output] + sum(inputs, (i) => weight(i) * x[row * matrix.inputs + i]);
          const slack = sum(inputs, (i) => Math.abs(weight(i))) * 4.5 * rounding.step + 1e-3;
          expect(Math.abs(found[row * matrix.outputs + output] - exact)).toBeLessThan(slack);
        }
      }
    }),
  );
});

const [WIDTH, HEADS] = [16, 2];
const heap = new Heap();
const { gelu, normalise, attend } = heap.link(floatModule(WIDTH, HEADS));

it('gives GELU, also far from zero', () => {
  const values = Float32Array.of(-1e4, -30, -3, -0.75, -0.01, 0, 0.01, 0.5, 1, 3, 30, 1e4);
  const x = heap.store(values);
  gelu(x, values.length);
  const exact = values.map(
    (v) => (v * (1 + Math.tanh(Math.sqrt(2 / Math.PI) * (v + 0.044715 * v ** 3)))) / 2,
  );
  expect([...heap.floats(x, values.length)]).toEqual(near(exact, 5));
});

it('normalises each row by itself', () => {
  const rows = [wave(WIDTH, 1, 50), wave(WIDTH, 2).map((value) => value + 7)];
  const [gain, bias] = [wave(WIDTH, 3), wave(WIDTH, 4)];
  const x = heap.store(Float32Array.of(...rows[0], ...rows[1]));
  normalise(x, 2, heap.store(gain), heap.store(bias), 1e-12);
  const exact = rows.flatMap((row) => {
    const mean = sum(WIDTH, (i) => row[i]) / WIDTH;
    const spread = Math.sqrt(sum(WIDTH, (i) => (row[i] - mean) ** 2) / WIDTH);
    return Array.from(row, (value, i) => ((value - mean) / spread) * gain[i] + bias[i]);
  });
  expect([...heap.floats(x, 2 * WIDTH)]).toEqual(near(exact, 4));
});

it.each([1, 4, 7])('attends within a sequence of %i', (rows) => {
  const size = WIDTH / HEADS;
  const all = wave(3 * rows * WIDTH, rows, 3);
  const part = (row, field, place) => all[(3 * row + field) * WIDTH + place];
  const out = heap.allocate(4 * rows * WIDTH);
  attend(heap.store(all), rows, out, heap.allocate(4 * (rows + 4)));
  const exact = Array.from({ length: rows * WIDTH }, (_, index) => {
    const [row, place] = [Math.floor(index / WIDTH), index % WIDTH];
    const head = place - (place % size);
    const share = (other) =>
      Math.exp(sum(size, (i) => part(row, 0, head + i) * part(other, 1, head + i)) / Math.sqrt(size));
    return sum(rows, (other) => share(other) * part(other, 2, place)) / sum(rows, share);
  });
  expect([...heap.floats(out, rows * WIDTH)]).toEqual(near(exact, 4));
});
