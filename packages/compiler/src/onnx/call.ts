import type { NodeProto } from 'onnx-buf';
import type { Circuit } from '../network/circuit.ts';
import type { Replacer } from '../replace/replacer.ts';
import { numbersOf, type Tensor } from './tensor.ts';

/** A node, with its inputs. An optional input that is left out is undefined. */
export class Call {
  readonly node: NodeProto;
  readonly inputs: Tensor[];
  readonly circuit: Circuit;
  readonly replacer: Replacer;

  constructor(node: NodeProto, inputs: Tensor[], circuit: Circuit, replacer: Replacer) {
    this.node = node;
    this.inputs = inputs;
    this.circuit = circuit;
    this.replacer = replacer;
  }

  attribute(name: string): NodeProto['attribute'][number] | undefined {
    return this.node.attribute.find((candidate) => candidate.name === name);
  }

  integer(name: string, otherwise: number): number {
    return Number(this.attribute(name)?.i ?? otherwise);
  }

  real(name: string, otherwise: number): number {
    return this.attribute(name)?.f ?? otherwise;
  }

  text(name: string): string {
    return new TextDecoder().decode(this.attribute(name)?.s);
  }

  /** A list that is an attribute, or in later opsets the input at `index`. */
  list(name: string, index?: number): number[] | undefined {
    return this.attribute(name)?.ints.map(Number) ?? (index === undefined ? undefined : this.constant(index));
  }

  constant(index: number): number[] | undefined {
    return this.inputs[index] && numbersOf(this.inputs[index]);
  }
}

export type Operators = Record<string, (call: Call) => Tensor | Tensor[]>;
