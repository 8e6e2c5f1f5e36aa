// The ring's kernels for a processor whose vectors V8 cannot join, such as ARM.
@global const NARROW = true;

export * from '../ring/index';
