format: 1
dataset: cora
split: conflict:high
method: auto
method_version: 1-3e1cae53da92
key: 559e5fe9df01bc8d027edabf8ab575e1b28cd773ec9983e1bccd3e0fe16d9db6
marks: [auto was designed with this data set's validation scores]
provenance: {date: '2027-01-02', system: Linux x86_64, processor: AVX512, device: cpu, threads: '1', python: 3.11.7, graphimb: 0.1.0, torch: 2.13.0+cpu, lightning: 2.6.6, torch-geometric: 2.8.1, optuna: 5.1.0, numpy: 2.4.6, scipy: 1.17.1}
tuned:
  settings:
  - {method: appnp+self-training, width: 64, layers: 2, dropout: 0.5, input_dropout: 0.0, lr: 0.01, weight_decay: 0.0004084246240166677, feature_norm: l2, epochs: 200, patience: 50, residual: false, norm: none, steps: 10, restart: 0.1, self-training.weight: 1.0, self-training.share: 0.6, self-training.noise: 0.5, self-training.warmup: 20, self-training.ramp: 100, self-training.refresh: 5, self-training.balance: both}
  scores:
    accuracy: [0.8077295, 0.80679613, 0.79601747, 0.8129531, 0.80688983, 0.7933042, 0.81959265, 0.83674467, 0.784466, 0.8084384]
    balanced_accuracy: [0.82039964, 0.8237881, 0.81257343, 0.8285381, 0.8367692, 0.8132952, 0.8366656, 0.8403625, 0.82628834, 0.8332122]
    macro_f1: [0.7938261, 0.7895247, 0.76354, 0.79348123, 0.7926611, 0.7743263, 0.79528517, 0.8112922, 0.7697666, 0.78500795]
    weighted_f1: [0.81129664, 0.81063235, 0.8022448, 0.8165072, 0.80836236, 0.79653066, 0.8240206, 0.8384855, 0.7870976, 0.81230414]
    auroc: [0.9718359, 0.97028893, 0.96595156, 0.9674128, 0.97257423, 0.9706907, 0.97254413, 0.97600186, 0.9705078, 0.9677178]
  validation: [0.8428572, 0.87619054, 0.8571429, 0.8666667, 0.8142857, 0.85714287, 0.8714286, 0.84761906, 0.8666667, 0.87619054]
  epochs: [67, 73, 63, 71, 91, 97, 116, 99, 114, 150]
  best_epoch: [17, 23, 13, 21, 41, 47, 66, 49, 64, 100]
  fit_seconds: [0.226, 0.238, 0.211, 0.239, 0.287, 0.302, 0.361, 0.303, 0.357, 0.477]
  prepare_seconds: [0.007, 0.007, 0.007, 0.007, 0.007, 0.007, 0.007, 0.007, 0.007, 0.007]
  cpu_seconds: [0.233, 0.245, 0.217, 0.245, 0.294, 0.309, 0.368, 0.309, 0.364, 0.484]
  megabytes: [13.0, 10.0, 12.9, 13.0, 13.1, 13.1, 13.2, 11.2, 13.9, 13.2]
untuned:
  settings:
  - {method: appnp+self-training, width: 64, layers: 2, dropout: 0.5, input_dropout: 0.0, lr: 0.01, weight_decay: 0.0005, feature_norm: l2, epochs: 200, patience: 50, residual: false, norm: none, steps: 10, restart: 0.1, self-training.weight: 1.0, self-training.share: 0.6, self-training.noise: 0.5, self-training.warmup: 20, self-training.ramp: 100, self-training.refresh: 5, self-training.balance: both}
  scores:
    accuracy: [0.8009662, 0.807767, 0.7916464, 0.81005317, 0.81077147, 0.7913634, 0.81959265, 0.83625734, 0.7883495, 0.81231815]
    balanced_accuracy: [0.8257802, 0.8237191, 0.80929214, 0.82912457, 0.8320084, 0.8134288, 0.8372782, 0.8411102, 0.830952, 0.83526856]
    macro_f1: [0.7886557, 0.7902345, 0.7610161, 0.79131657, 0.78824794, 0.7722643, 0.79640293, 0.80955243, 0.77410966, 0.7881743]
    weighted_f1: [0.8032768, 0.8114239, 0.7953153, 0.81396234, 0.8129214, 0.79477143, 0.82372063, 0.838225, 0.789958, 0.816204]
    auroc: [0.96885747, 0.97032917, 0.96451265, 0.96758187, 0.97005934, 0.97074354, 0.9725795, 0.9760847, 0.97107536, 0.9683385]
  validation: [0.84285724, 0.87619054, 0.8571429, 0.8619048, 0.8095239, 0.8571429, 0.8714286, 0.85238093, 0.8619048, 0.87619054]
  epochs: [59, 73, 61, 72, 66, 96, 116, 98, 112, 150]
  best_epoch: [9, 23, 11, 22, 16, 46, 66, 48, 62, 100]
  fit_seconds: [0.18, 0.222, 0.184, 0.221, 0.201, 0.292, 0.352, 0.299, 0.342, 0.457]
  prepare_seconds: [0.007, 0.006, 0.006, 0.007, 0.007, 0.006, 0.006, 0.006, 0.006, 0.006]
  cpu_seconds: [0.186, 0.228, 0.191, 0.227, 0.208, 0.299, 0.358, 0.305, 0.348, 0.463]
  megabytes: [13.0, 13.1, 13.0, 13.1, 13.7, 13.1, 13.2, 13.2, 13.2, 13.2]
