import { COLLABORATOR, chooseShape, MODEL } from '@sotto/triangle';
import { type Step, toEach } from './step.ts';
import type { Trial } from './trial.ts';

export function maskedSteps({ fit, owners, result }: Trial): Step[] {
  const { depth, width, ringBits } = chooseShape(fit.network).shape;
  const [lead] = owners;
  const evaluators = [COLLABORATOR, lead];
  return [
    {
      title: 'The shape',
      text: `The network is padded to a standard shape. The collaborator and the ${lead.toLowerCase()} will evaluate it together.`,
      labels: ['shape'],
      facts: toEach(
        [COLLABORATOR, ...owners],
        `The shape: depth ${depth}, width ${width}, ${ringBits}-bit numbers, ${fit.network.resultBits}-bit results`,
      ),
    },
    {
      title: 'Fresh seeds',
      text: 'Pairs of parties agree on seeds. Every mask is the sum of two parts, drawn from the two evaluators’ seeds. The model party has no part in the seed for results.',
      labels: ['mask seed', 'input seed', 'result seed'],
      facts: [
        { party: MODEL, text: 'Every mask, but never a masked value' },
        ...toEach(evaluators, 'One part of each mask'),
      ],
    },
    {
      title: 'The weights are split',
      text: 'In every layer, each collaboration weight is a random number from the collaborator’s seed. The retained weight is the true weight minus that, so it is just as random.',
      labels: ['retained weights'],
      facts: [
        { party: COLLABORATOR, text: 'The collaboration weights, which are random' },
        { party: lead, text: 'The retained weights, which alone are random' },
      ],
    },
    {
      title: 'The model party deals',
      text: 'It computes what each layer will need from the masks alone, and splits that too. Nothing is used for a second row.',
      labels: ['weighted masks', 'comparison helpers', 'product helpers'],
      facts: [],
    },
    {
      title: 'The other data party splits its inputs',
      text: 'It sends each input minus a random number, which the collaborator draws from their seed.',
      labels: ['input share'],
      facts: toEach(evaluators, 'A random share of the other data party’s inputs'),
    },
    {
      title: 'Weighted sums',
      text: 'The evaluators open each value plus its mask, and each multiplies that by its own part of the weights. Neither has the sum.',
      labels: ['masked values'],
      facts: toEach(evaluators, 'Inputs and neurons plus masks, which are random'),
    },
    {
      title: 'Comparisons and products',
      text: 'The activations are computed on shares, bit by bit. Whatever is opened has a mask of its own.',
      labels: ['masked sums', 'masked bits', 'masked factors'],
      facts: [],
    },
    {
      title: 'The result',
      text: 'Each evaluator pads its share of the result, cuts it to the agreed bits, and sends it. The pads cancel.',
      labels: ['result share'],
      facts: [{ party: MODEL, text: `The result: ${result}` }],
    },
  ];
}
