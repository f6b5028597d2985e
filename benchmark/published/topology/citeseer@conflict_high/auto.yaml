format: 1
dataset: citeseer
split: conflict:high
method: auto
method_version: 1-3e1cae53da92
key: 93820d9f440de33223e1faaf8978670efa6431b48a44519a4caddd7ab5cd8ec9
marks: [auto was designed with this data set's validation scores]
provenance: {date: '2027-01-02', system: Linux x86_64, processor: AVX512, device: cpu, threads: '1', python: 3.11.7, graphimb: 0.1.0, torch: 2.13.0+cpu, lightning: 2.6.6, torch-geometric: 2.8.1, optuna: 5.1.0, numpy: 2.4.6, scipy: 1.17.1}
tuned:
  settings:
  - {method: sage+self-training, width: 64, layers: 2, dropout: 0.5, input_dropout: 0.0, lr: 0.01, weight_decay: 0.0005, feature_norm: l2, epochs: 200, patience: 50, residual: false, norm: none, fanout: 0, self-training.weight: 1.0, self-training.share: 0.6, self-training.noise: 0.5, self-training.warmup: 20, self-training.ramp: 100, self-training.refresh: 5, self-training.balance: both}
  scores:
    accuracy: [0.6478056, 0.675254, 0.6816534, 0.65457183, 0.64840347, 0.6530909, 0.66097385, 0.6615997, 0.67816925, 0.6479942]
    balanced_accuracy: [0.6341388, 0.654761, 0.6556844, 0.6222151, 0.6412706, 0.61585385, 0.64988774, 0.62713426, 0.65671283, 0.62601495]
    macro_f1: [0.624943, 0.6470009, 0.6493204, 0.62147796, 0.62719107, 0.61753917, 0.64019006, 0.62556297, 0.6486057, 0.6218871]
    weighted_f1: [0.6663755, 0.6884382, 0.69153863, 0.6704187, 0.66873205, 0.6732014, 0.6852559, 0.67377067, 0.6913644, 0.6669295]
    auroc: [0.87583184, 0.885312, 0.883673, 0.87756866, 0.87626415, 0.859415, 0.8808008, 0.8745977, 0.88427454, 0.87249404]
  validation: [0.74444443, 0.7166667, 0.67777777, 0.67777777, 0.7055556, 0.65000004, 0.6277778, 0.6611111, 0.6611111, 0.6722222]
  epochs: [120, 151, 133, 87, 128, 183, 147, 96, 169, 119]
  best_epoch: [70, 101, 83, 37, 78, 133, 97, 46, 119, 69]
  fit_seconds: [0.946, 1.226, 1.062, 0.765, 1.394, 1.659, 1.351, 0.918, 1.729, 1.043]
  prepare_seconds: [0.017, 0.009, 0.008, 0.022, 0.017, 0.014, 0.018, 0.022, 0.009, 0.022]
  cpu_seconds: [0.631, 0.796, 0.747, 0.528, 0.845, 1.104, 0.912, 0.566, 1.078, 0.689]
  megabytes: [28.0, 28.8, 29.9, 28.3, 28.6, 29.2, 28.7, 29.2, 30.3, 29.2]
untuned:
  settings:
  - {method: appnp+self-training, width: 64, layers: 2, dropout: 0.5, input_dropout: 0.0, lr: 0.01, weight_decay: 0.0005, feature_norm: l2, epochs: 200, patience: 50, residual: false, norm: none, steps: 10, restart: 0.1, self-training.weight: 1.0, self-training.share: 0.6, self-training.noise: 0.5, self-training.warmup: 20, self-training.ramp: 100, self-training.refresh: 5, self-training.balance: both}
  scores:
    accuracy: [0.6840769, 0.68795353, 0.6812908, 0.6875907, 0.6777939, 0.67563635, 0.6809593, 0.6905537, 0.70977116, 0.681966]
    balanced_accuracy: [0.6470471, 0.647811, 0.65897244, 0.6441271, 0.6476675, 0.63234985, 0.65390486, 0.65017295, 0.67777544, 0.6497986]
    macro_f1: [0.6416226, 0.6463518, 0.6507239, 0.6448858, 0.64103234, 0.630456, 0.64558303, 0.64969593, 0.6737029, 0.64829147]
    weighted_f1: [0.6829277, 0.6895696, 0.6890569, 0.69382674, 0.6829828, 0.6841788, 0.6901769, 0.6948751, 0.7159222, 0.6969393]
    auroc: [0.89470774, 0.89302, 0.88962245, 0.88496304, 0.8942568, 0.88259333, 0.8863797, 0.8826446, 0.8937404, 0.88216305]
  validation: [0.7166667, 0.6944444, 0.6722222, 0.6666667, 0.68888885, 0.6944444, 0.6333334, 0.6944444, 0.65555555, 0.67777777]
  epochs: [60, 74, 74, 75, 71, 68, 100, 109, 139, 131]
  best_epoch: [10, 24, 24, 25, 21, 18, 50, 59, 89, 81]
  fit_seconds: [0.426, 0.552, 0.603, 0.917, 0.643, 0.438, 1.061, 0.843, 1.145, 0.831]
  prepare_seconds: [0.009, 0.016, 0.016, 0.017, 0.016, 0.017, 0.008, 0.013, 0.017, 0.013]
  cpu_seconds: [0.301, 0.373, 0.422, 0.49, 0.409, 0.311, 0.591, 0.544, 0.7, 0.579]
  megabytes: [18.1, 17.3, 18.1, 17.6, 18.1, 17.3, 18.0, 18.7, 17.9, 18.2]
