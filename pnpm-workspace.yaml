packages:
  - apps/*
  - packages/*
  - examples
  - models
  - test

# `node` puts Node 24 on the scripts' PATH. onnxruntime-node's script only downloads CUDA libraries.
allowBuilds:
  node: true
  onnxruntime-node: false
  protobufjs: false
  webgpu: false
