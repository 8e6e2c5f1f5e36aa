// Node and browsers take different builds of the runtime (see package.json), with the same types.
export * from 'onnxruntime-web';
