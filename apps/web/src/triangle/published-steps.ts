import { COLLABORATOR, MODEL } from '@sotto/triangle';
import { connectionsOf, inputsFromSums, sumsSeenByCollaborator, weightSeenBy } from '@sotto/triangle/leaks';
import { type Fact, type Step, stated, toEach } from './step.ts';
import type { Trial } from './trial.ts';

const POWERS = ['', '', '²', '³'];
const SHOWN_SUMS = 3;

function weightLeaks({ owners, transcript, variables, protocol }: Trial): Fact[] {
  const method = protocol === 'insecure-ratios' ? 'from two answers' : 'from the polynomial at ratio 1';
  return owners.flatMap((party) => {
    const [connection] = connectionsOf(party, transcript);
    const weight = connection && weightSeenBy(party, transcript, 0);
    if (!weight) return [];
    const { name } = variables.filter(({ owner }) => owner === party)[connection.field].field;
    return {
      party,
      text: `A weight of ${name}${POWERS[connection.power]} is ${weight}, ${method}`,
      leak: true,
    };
  });
}

function inputLeaks({ owners, transcript, variables }: Trial): Fact[] {
  return owners.flatMap((owner, index) => {
    const rows = sumsSeenByCollaborator(transcript, owners, index);
    const neurons = [...rows[0].keys()].map((neuron) =>
      rows.flatMap((row) => row.get(neuron)?.round() ?? []),
    );
    if (neurons.length === 0) return [];
    const guesses = neurons.map((sums) => Math.abs(Number(inputsFromSums(sums)[0])));
    const found = variables.filter(
      (variable) => variable.owner === owner && guesses.includes(Math.abs(variable.units)),
    );
    const sums = neurons
      .slice(0, SHOWN_SUMS)
      .map(([sum]) => sum)
      .join(', ');
    return [
      `The ${owner.toLowerCase()}’s weighted inputs: ${sums}${neurons.length > SHOWN_SUMS ? '…' : ''}`,
      ...found.map(
        (variable) => `${stated(variable)}, up to its sign, since the weight divides every row’s sum`,
      ),
    ].map((text) => ({ party: COLLABORATOR, text, leak: true }));
  });
}

export function publishedSteps(trial: Trial): Step[] {
  const { owners, result } = trial;
  const weights = weightLeaks(trial);
  return [
    {
      title: 'The network is split',
      text: 'Each connection from an input becomes two. The collaborator gets one, with a random weight, and all the later layers. The data party gets the other, as yet without a weight.',
      labels: ['collaboration network', 'retained connections'],
      facts: [
        { party: COLLABORATOR, text: 'Every bias, and every weight after the input layer', leak: true },
        ...toEach(owners, 'Which neurons its inputs feed'),
      ],
    },
    {
      title: 'A polynomial for each weight',
      text: 'The model party fits the retained weight as a polynomial in the retained ratio, so that a data party need not ask.',
      labels: ['retained polynomials'],
      facts: weights,
    },
    {
      title: 'The inputs are split',
      text: 'A data party cuts each input in two by a random ratio, and sends the collaborator one part.',
      labels: ['collaboration numbers'],
      facts: [
        {
          party: COLLABORATOR,
          text: 'A part of each input, which shows its sign and rough size',
          leak: true,
        },
      ],
    },
    {
      title: 'Ratios for weights',
      text: 'The data party tells the model party its ratios. The answer is the retained weight that makes the two connections add up to the true one.',
      labels: ['ratios', 'retained weights'],
      facts: [{ party: MODEL, text: 'The ratios' }, ...weights],
    },
    {
      title: 'The retained sums',
      text: 'The data party weighs the parts that it kept, and sends their sums. The collaborator adds its own, and now has the first layer in the clear.',
      labels: ['retained sums'],
      facts: inputLeaks(trial),
    },
    {
      title: 'The result',
      text: 'The collaborator runs the rest of the network, and sends the output.',
      labels: ['results'],
      facts: [
        { party: COLLABORATOR, text: 'Every neuron’s value, and the output', leak: true },
        { party: MODEL, text: `The result: ${result}` },
      ],
    },
  ];
}
