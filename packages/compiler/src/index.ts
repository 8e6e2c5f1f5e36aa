export { CompileError, type Network, traceNetwork } from './network.ts';
export { importOnnx } from './onnx/import.ts';
export { type Planned, type PlanOptions, planNetwork } from './planner.ts';
