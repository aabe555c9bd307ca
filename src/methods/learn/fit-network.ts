import { at } from '../../core/at';
import { sumOf } from '../../core/lists';
import { Block } from './block';
import { sigmoid, type Network } from './network';
import { seededRandom, shuffled, type Random } from './random';
import { scalingOf, standardised } from './standardise';
import { addScaled, dot } from './vectors';

export interface Sample {
  inputs: Float32Array;
  positive: boolean;
  /** A logit that the network is to correct, where it is to learn only the difference. */
  offset?: number;
}

export interface Fitting {
  /** With none, the result is a logistic regression. */
  units: number;
  epochs: number;
  weightDecay: number;
  /** How many networks are fitted from different seeds and averaged. */
  members: number;
}

const BATCH = 256;
const LEARNING_RATE = 0.01;

/** The least share of the negatives that an epoch looks at. Those it picks count for those it skips. */
const EASY_SHARE = 0.06;

/** Inputs come standardised, and end with a 1 that carries the biases. */
function fitMember(samples: readonly Sample[], fitting: Fitting, random: Random): Network {
  const width = at(samples, 0).inputs.length;
  const direct = new Block(width, () => 0);
  const hidden = Array.from(
    { length: fitting.units },
    () => new Block(width, () => (2 * random() - 1) / Math.sqrt(width)),
  );
  const output = new Block(fitting.units, () => 0.3 * (random() - 0.5));
  const share = sumOf(samples, ({ positive }) => Number(positive)) / samples.length;
  const bias = at(samples, 0).offset === undefined ? Math.log((share + 1e-4) / (1 - share + 1e-4)) : 0;
  const active = new Float32Array(fitting.units);
  const chances = Float32Array.from(samples, ({ positive }) => (positive ? 1 : 2 * EASY_SHARE));
  const predict = ({ inputs, offset = 0 }: Sample): number => {
    hidden.forEach(({ values }, unit) => (active[unit] = Math.max(0, dot(values, inputs))));
    return sigmoid(offset + bias + dot(direct.values, inputs) + dot(output.values, active));
  };

  let steps = 0;
  for (let epoch = 0; epoch < fitting.epochs; epoch++) {
    if (epoch % 4 === 1) {
      samples.forEach(
        (sample, i) => (chances[i] = sample.positive ? 1 : Math.min(1, EASY_SHARE + 10 * predict(sample))),
      );
    }
    const picked = shuffled(
      [...samples.keys()].filter((i) => random() < at(chances, i)),
      random,
    );
    picked.forEach((index, place) => {
      const sample = at(samples, index);
      const weight = picked.length / samples.length / at(chances, index) / BATCH;
      const error = weight * (predict(sample) - Number(sample.positive));
      addScaled(direct.gradient, sample.inputs, error);
      addScaled(output.gradient, active, error);
      hidden.forEach(({ gradient }, unit) => {
        if (active[unit]) addScaled(gradient, sample.inputs, error * at(output.values, unit));
      });
      if ((place + 1) % BATCH !== 0 && place + 1 < picked.length) return;
      const rate = LEARNING_RATE * (1 - (epoch + place / picked.length) / fitting.epochs);
      steps++;
      for (const block of [direct, output, ...hidden]) block.step(steps, rate, fitting.weightDecay);
    });
  }
  return {
    bias,
    direct: [...direct.values],
    units: hidden.map(({ values }, unit) => ({
      bias: 0,
      output: at(output.values, unit),
      weights: [...values],
    })),
  };
}

/** Minimises log loss, so the network's scores are probabilities. The same samples give the same network. */
export function fitNetwork(samples: readonly Sample[], fitting: Fitting): Network {
  const scaling = scalingOf(samples);
  const scaled = samples.map((sample) => ({ ...sample, inputs: standardised(sample.inputs, scaling) }));
  const onRawInputs = (fitted: number[]): { bias: number; weights: number[] } => {
    const weights = Array.from(scaling.scales, (scale, i) => at(fitted, i) * scale);
    return {
      weights,
      bias: at(fitted, weights.length) - sumOf(weights.keys(), (i) => at(weights, i) * at(scaling.means, i)),
    };
  };

  const members = Array.from({ length: fitting.members }, (_, seed) =>
    fitMember(scaled, fitting, seededRandom(seed)),
  );
  const average = (value: (member: Network) => number): number => sumOf(members, value) / members.length;
  const linear = onRawInputs(at(members, 0).direct.map((_, i) => average(({ direct }) => at(direct, i))));
  return {
    bias: linear.bias + average(({ bias }) => bias),
    direct: linear.weights,
    units: members
      .flatMap(({ units }) => units)
      // Weight decay empties the units that are not needed.
      .filter(({ output }) => Math.abs(output) > 0.01)
      .map(({ output, weights }) => ({ ...onRawInputs(weights), output: output / members.length })),
  };
}
