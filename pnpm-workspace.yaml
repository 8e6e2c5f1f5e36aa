packages:
  - apps/*
  - packages/*
  - examples
  - models
  - test

# onnxruntime-node's script only downloads CUDA libraries.
allowBuilds:
  onnxruntime-node: false
  protobufjs: false
  webgpu: false
