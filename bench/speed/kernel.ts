// What Sheaf's kernel gains over ONNX Runtime on the int8 products that take most of a model's time.
import { figure, type Figure } from './figure';
import { race } from './race';
import { withSite } from './site';

/** The widest product of the sentence encoder, on a full batch. */
const SHAPE = { tokens: 512, inputs: 384, outputs: 1536 };
const PRODUCTS = 400;

export async function measureKernel(): Promise<Figure[]> {
  return withSite({}, async (page) => {
    const native = await page.evaluate((shape) => speed.prepareProducts(shape), SHAPE);
    if (!native) console.error('This processor has no exact dot product, so the kernel is the portable one.');
    const by = (way: 'kernel' | 'runtime') => (some: number[]) =>
      page.evaluate((given) => speed.multiply(given.way, given.count), { way, count: some.length });
    const items = Array.from({ length: PRODUCTS }, (_, index) => index);
    const { ours, baseline } = await race({
      items,
      round: 40,
      warmUp: items.slice(0, 40),
      ours: by('kernel'),
      baseline: by('runtime'),
    });
    if (ours.results[0] !== baseline.results[0]) throw new Error('The two products differ');
    const billions = (SHAPE.tokens * SHAPE.inputs * SHAPE.outputs) / 1e9;
    return [figure('relaxed-simd', 'billion products/s', billions * ours.rate, billions * baseline.rate)];
  });
}
