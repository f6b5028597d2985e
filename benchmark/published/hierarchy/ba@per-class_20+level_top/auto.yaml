format: 1
dataset: ba
split: per-class:20+level:top
method: auto
method_version: 1-3e1cae53da92
key: 1652306766ce964615c5130fb30c90ac01a7089f761b29e9ab529f1b9bf639c7
marks: [auto was designed with this data set's validation scores]
provenance: {date: '2027-01-02', system: Linux x86_64, processor: AVX512, device: cpu, threads: '1', python: 3.11.7, graphimb: 0.1.0, torch: 2.13.0+cpu, lightning: 2.6.6, torch-geometric: 2.8.1, optuna: 5.1.0, numpy: 2.4.6, scipy: 1.17.1}
tuned:
  settings:
  - {method: gprgnn+self-training, width: 64, layers: 2, dropout: 0.5381771410346178, input_dropout: 0.0, lr: 0.01, weight_decay: 2.908858707765e-05, feature_norm: l2, epochs: 200, patience: 50, residual: false, norm: none, steps: 10, restart: 0.1, self-training.weight: 1.0, self-training.share: 0.6, self-training.noise: 0.5, self-training.warmup: 20, self-training.ramp: 100, self-training.refresh: 5, self-training.balance: both}
  scores:
    accuracy: [0.9441088, 0.92899406, 0.93721974, 0.9254386, 0.93113774, 0.9376855, 0.9375, 0.93026704, 0.9463487, 0.93519884]
    balanced_accuracy: [0.9443195, 0.92892295, 0.9372046, 0.9254863, 0.9309528, 0.9377281, 0.9376511, 0.9302622, 0.94618255, 0.9354402]
    macro_f1: [0.9442014, 0.92914665, 0.937301, 0.9254808, 0.93107456, 0.9378712, 0.9375456, 0.93037826, 0.9463366, 0.93526953]
    weighted_f1: [0.944104, 0.9290819, 0.93734443, 0.9254848, 0.931125, 0.9379349, 0.9375596, 0.93033874, 0.94634163, 0.935151]
    auroc: [0.99343854, 0.99153805, 0.9930357, 0.99145603, 0.9925891, 0.9943129, 0.9922589, 0.99286294, 0.99339134, 0.99178326]
  validation: [0.9416667, 0.9666667, 0.94166666, 0.95000005, 0.9583333, 0.94166666, 0.975, 0.9583334, 0.9416667, 0.9583334]
  epochs: [200, 200, 191, 132, 200, 200, 200, 200, 200, 182]
  best_epoch: [196, 186, 141, 82, 198, 190, 194, 178, 167, 132]
  fit_seconds: [0.708, 0.763, 0.661, 0.561, 0.609, 0.637, 0.594, 0.559, 0.635, 0.787]
  prepare_seconds: [0.008, 0.007, 0.011, 0.016, 0.006, 0.008, 0.007, 0.007, 0.006, 0.007]
  cpu_seconds: [0.581, 0.58, 0.548, 0.416, 0.551, 0.574, 0.536, 0.546, 0.537, 0.557]
  megabytes: [3.7, 4.1, 3.3, 3.5, 3.9, 3.7, 3.4, 3.9, 3.6, 3.4]
untuned:
  settings:
  - {method: appnp+self-training, width: 64, layers: 2, dropout: 0.5, input_dropout: 0.0, lr: 0.01, weight_decay: 0.0005, feature_norm: l2, epochs: 200, patience: 50, residual: false, norm: none, steps: 10, restart: 0.1, self-training.weight: 1.0, self-training.share: 0.6, self-training.noise: 0.5, self-training.warmup: 20, self-training.ramp: 100, self-training.refresh: 5, self-training.balance: both}
  scores:
    accuracy: [0.7915408, 0.84615386, 0.8370702, 0.8260234, 0.81586826, 0.86053413, 0.81696427, 0.83234423, 0.82414305, 0.8365243]
    balanced_accuracy: [0.7911088, 0.8458959, 0.8372772, 0.82565767, 0.8155715, 0.8605038, 0.8176586, 0.8326786, 0.8237892, 0.83605653]
    macro_f1: [0.7916125, 0.84608465, 0.8370691, 0.8261814, 0.8151529, 0.8605652, 0.81653357, 0.8315815, 0.82415044, 0.836373]
    weighted_f1: [0.79157615, 0.84611744, 0.83691704, 0.8261834, 0.815178, 0.86061066, 0.8163522, 0.8315872, 0.8241466, 0.836408]
    auroc: [0.95066965, 0.9709009, 0.97115654, 0.9539213, 0.9636228, 0.9748064, 0.9580326, 0.9657186, 0.9556215, 0.96928155]
  validation: [0.8333334, 0.87499994, 0.8666667, 0.8833333, 0.875, 0.8333334, 0.825, 0.85833335, 0.85833335, 0.8916667]
  epochs: [68, 200, 200, 77, 139, 200, 93, 143, 76, 128]
  best_epoch: [18, 150, 183, 27, 89, 181, 43, 93, 26, 78]
  fit_seconds: [0.299, 0.852, 0.772, 0.218, 0.413, 0.556, 0.253, 0.626, 0.328, 0.635]
  prepare_seconds: [0.015, 0.015, 0.011, 0.011, 0.006, 0.011, 0.007, 0.01, 0.014, 0.015]
  cpu_seconds: [0.203, 0.578, 0.542, 0.208, 0.364, 0.521, 0.228, 0.401, 0.212, 0.391]
  megabytes: [3.6, 3.6, 3.6, 3.6, 3.6, 3.1, 3.4, 3.4, 3.4, 3.6]
