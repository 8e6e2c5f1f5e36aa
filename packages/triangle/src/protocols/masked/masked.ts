import type { Row } from '../../field.ts';
import { COLLABORATOR, MODEL, malformed, type Peers } from '../../link/link.ts';
import { MAX_POWER } from '../../network/network.ts';
import { batches, type Job, type Protocol } from '../protocol.ts';
import { batchRows, Circuit, padded } from './circuit.ts';
import { layOut } from './layout.ts';
import { dealer, evaluator, receiveWords } from './party.ts';
import { Ring } from './ring.ts';
import { chooseShape, inputWires, SHAPE, type Shape } from './shape.ts';
import { Stream } from './stream.ts';
import { concat, toBytes, type Words } from './words.ts';

interface Setting {
  readonly peers: Peers;
  readonly job: Job;
  readonly shape: Shape;
  readonly ring: Ring;
}

async function receiveSetting(peers: Peers, job: Job): Promise<Setting> {
  const shape = await SHAPE.receive(peers.link(MODEL));
  if (job.resultBits > shape.ringBits - 2) throw malformed(peers.link(MODEL), SHAPE.label);
  return { peers, job, shape, ring: await Ring.create(shape.ringBits) };
}

/** The words in a batch of one data party's inputs. */
function inputLength({ job, ring }: Setting, party: number, rows: number): number {
  return job.fieldCounts[party] * MAX_POWER * padded(rows) * ring.limbs;
}

function encodePowers(ring: Ring, rows: Row[]): Words {
  const lines = rows[0].flatMap((_, field) => {
    const values = Array.from({ length: padded(rows.length) }, (_, row) => BigInt(rows[row]?.[field] ?? 0));
    const powers = [ring.encode(values)];
    while (powers.length < MAX_POWER) powers.push(ring.multiply(powers[powers.length - 1], powers[0]));
    return powers;
  });
  return concat(lines);
}

async function evaluate(setting: Setting, sharesOfInputs: (rows: number) => Promise<Words[]>): Promise<void> {
  const { peers, job, shape, ring } = setting;
  const party = await evaluator(peers);
  const pads = await Stream.sharedWith(
    peers.link(party.leads ? COLLABORATOR : peers.dataParties[0]),
    'result seed',
  );
  const circuit = new Circuit(party, ring, shape, job);
  await circuit.shareWeights();
  for (const rows of batches(job.rows, batchRows(shape, job))) {
    const codes = await circuit.run(concat(await sharesOfInputs(rows)), padded(rows));
    // The model party dealt what a share is made of, and could solve it for the inputs. So the share gets a
    // pad that it did not deal, and loses every bit above those that the data parties allowed.
    const share = codes.subarray(0, rows * ring.limbs);
    const pad = await pads.take(share.length);
    const hidden = party.leads ? ring.add(share, pad) : ring.subtract(share, pad);
    peers.link(MODEL).send('result share', toBytes(ring.shift(hidden, ring.bits - job.resultBits)));
  }
}

async function lead(setting: Setting, read: (rows: number) => Row[]): Promise<void> {
  const others = setting.peers.dataParties.slice(1).map((name) => setting.peers.link(name));
  await evaluate(setting, async (rows) => {
    const shares = [encodePowers(setting.ring, read(rows))];
    for (const [index, link] of others.entries()) {
      shares.push(await receiveWords(link, 'input share', inputLength(setting, index + 1, rows)));
      link.send('next', new Uint8Array());
    }
    return shares;
  });
}

/** Any other data party gives the lead its inputs minus random words that the collaborator draws too. */
async function contribute(
  { peers, job, shape, ring }: Setting,
  read: (rows: number) => Row[],
): Promise<void> {
  const stream = await Stream.sharedWith(peers.link(COLLABORATOR), 'input seed');
  const link = peers.link(peers.dataParties[0]);
  for (const rows of batches(job.rows, batchRows(shape, job))) {
    const inputs = encodePowers(ring, read(rows));
    link.send('input share', toBytes(ring.subtract(inputs, await stream.take(inputs.length))));
    await link.receive('next');
  }
}

/** The default protocol. docs/triangle.md argues its security. */
export const masked: Protocol = {
  check: chooseShape,

  async model(peers, job, network, deliver) {
    const { shape, seats } = chooseShape(network);
    for (const name of [COLLABORATOR, ...peers.dataParties]) SHAPE.send(peers.link(name), shape);
    const ring = await Ring.create(shape.ringBits);
    const circuit = new Circuit(await dealer(peers), ring, shape, job);
    await circuit.shareWeights(layOut(network, shape, seats, inputWires(job)));

    const collect = async (rows: number): Promise<void> => {
      const share = (name: string): Promise<Words> =>
        receiveWords(peers.link(name), 'result share', rows * ring.limbs);
      const total = ring.add(await share(COLLABORATOR), await share(peers.dataParties[0]));
      await deliver(ring.decode(ring.shift(total, job.resultBits - ring.bits)));
    };
    // Dealing one batch ahead keeps the evaluators busy and the queues short.
    let pending = 0;
    for (const rows of batches(job.rows, batchRows(shape, job))) {
      await circuit.run(new Uint32Array((inputWires(job) - 1) * padded(rows) * ring.limbs), padded(rows));
      if (pending) await collect(pending);
      pending = rows;
    }
    if (pending) await collect(pending);
  },

  async collaborator(peers, job, advance) {
    const setting = await receiveSetting(peers, job);
    const streams = await Promise.all(
      peers.dataParties.slice(1).map((name) => Stream.sharedWith(peers.link(name), 'input seed')),
    );
    await evaluate(setting, async (rows) => {
      advance(rows);
      const others = streams.map((stream, index) => stream.take(inputLength(setting, index + 1, rows)));
      return [new Uint32Array(inputLength(setting, 0, rows)), ...(await Promise.all(others))];
    });
  },

  async data(peers, job, read) {
    const role = peers.self === peers.dataParties[0] ? lead : contribute;
    await role(await receiveSetting(peers, job), read);
  },
};
