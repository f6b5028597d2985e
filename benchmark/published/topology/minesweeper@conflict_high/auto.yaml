format: 1
dataset: minesweeper
split: conflict:high
method: auto
method_version: 1-3e1cae53da92
key: b73556c548367651f92a8cfc12197b8b57ab1ab571aa7c43391f4326904aa2be
marks: []
provenance: {date: '2027-01-02', system: Linux x86_64, processor: AVX512, device: cpu, threads: '1', python: 3.11.7, graphimb: 0.1.0, torch: 2.13.0+cpu, lightning: 2.6.6, torch-geometric: 2.8.1, optuna: 5.1.0, numpy: 2.4.6, scipy: 1.17.1}
tuned:
  settings:
  - {method: gprgnn+self-training, width: 64, layers: 2, dropout: 0.5381771410346178, input_dropout: 0.0, lr: 0.01, weight_decay: 2.908858707765e-05, feature_norm: l2, epochs: 200, patience: 50, residual: false, norm: none, steps: 10, restart: 0.1, self-training.weight: 0.9139613124407092, self-training.share: 0.6, self-training.noise: 0.5, self-training.warmup: 20, self-training.ramp: 100, self-training.refresh: 5, self-training.balance: both}
  scores:
    accuracy: [0.6958784, 0.30024484, 0.63269055, 0.29769436, 0.67183673, 0.7359722, 0.65425426, 0.6844898, 0.73760456, 0.73382986]
    balanced_accuracy: [0.7356845, 0.50202537, 0.7114345, 0.55037737, 0.64115924, 0.611176, 0.65597236, 0.7041706, 0.7703525, 0.56802154]
    macro_f1: [0.64291495, 0.29989535, 0.5945232, 0.29362476, 0.5918663, 0.60348076, 0.5889481, 0.6247568, 0.68209195, 0.5688849]
    weighted_f1: [0.7270672, 0.29032058, 0.67066747, 0.26080537, 0.7024755, 0.74382913, 0.68920565, 0.7164187, 0.7633822, 0.7320615]
    auroc: [0.8165269, 0.48822582, 0.8030319, 0.59224486, 0.697085, 0.6946249, 0.7145636, 0.7766975, 0.85471, 0.5506672]
  validation: [0.8, 0.55, 0.7166667, 0.65, 0.73333335, 0.6, 0.7166667, 0.73333335, 0.85, 0.68333334]
  epochs: [195, 55, 200, 51, 87, 60, 102, 149, 200, 91]
  best_epoch: [145, 5, 192, 1, 37, 10, 52, 99, 176, 41]
  fit_seconds: [1.743, 0.504, 1.991, 0.474, 0.785, 0.577, 1.185, 1.676, 1.967, 0.944]
  prepare_seconds: [0.007, 0.007, 0.008, 0.015, 0.007, 0.007, 0.016, 0.011, 0.011, 0.007]
  cpu_seconds: [1.363, 0.399, 1.522, 0.386, 0.645, 0.458, 0.785, 1.136, 1.494, 0.692]
  megabytes: [35.1, 34.7, 34.8, 34.1, 34.7, 39.0, 34.1, 34.0, 35.4, 33.8]
untuned:
  settings:
  - {method: appnp+self-training, width: 64, layers: 2, dropout: 0.5, input_dropout: 0.0, lr: 0.01, weight_decay: 0.0005, feature_norm: l2, epochs: 200, patience: 50, residual: false, norm: none, steps: 10, restart: 0.1, self-training.weight: 1.0, self-training.share: 0.6, self-training.noise: 0.5, self-training.warmup: 20, self-training.ramp: 100, self-training.refresh: 5, self-training.balance: both}
  scores:
    accuracy: [0.62181187, 0.290859, 0.5742271, 0.3234034, 0.62, 0.68332994, 0.6024281, 0.57928574, 0.5166293, 0.6707815]
    balanced_accuracy: [0.63404953, 0.5013965, 0.62064284, 0.5605324, 0.62279814, 0.6023121, 0.61463934, 0.57236177, 0.6041238, 0.5969678]
    macro_f1: [0.56257904, 0.2898851, 0.53085625, 0.32207435, 0.5571462, 0.5771398, 0.5446725, 0.5159463, 0.49044442, 0.5690183]
    weighted_f1: [0.661076, 0.27378768, 0.61816555, 0.3037008, 0.65929216, 0.7068941, 0.6439042, 0.6231498, 0.561127, 0.69716775]
    auroc: [0.6736506, 0.47895938, 0.6663482, 0.5944421, 0.6607144, 0.66717076, 0.64935637, 0.6076678, 0.6599659, 0.63292664]
  validation: [0.65, 0.56666666, 0.6666666, 0.65, 0.7166667, 0.56666666, 0.6333333, 0.68333334, 0.6666667, 0.68333334]
  epochs: [114, 55, 92, 51, 86, 59, 75, 53, 73, 82]
  best_epoch: [64, 5, 42, 1, 36, 9, 25, 3, 23, 32]
  fit_seconds: [1.01, 0.498, 0.854, 0.727, 0.847, 0.58, 0.781, 0.633, 0.746, 1.003]
  prepare_seconds: [0.015, 0.007, 0.007, 0.016, 0.007, 0.016, 0.007, 0.014, 0.016, 0.012]
  cpu_seconds: [0.806, 0.401, 0.664, 0.423, 0.63, 0.431, 0.557, 0.408, 0.549, 0.672]
  megabytes: [35.2, 34.9, 34.6, 34.7, 34.8, 33.8, 34.5, 33.3, 34.8, 33.7]
