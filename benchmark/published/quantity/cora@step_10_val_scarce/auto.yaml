format: 1
dataset: cora
split: step:10,val=scarce
method: auto
method_version: 1-3e1cae53da92
key: 9f1b88ff82dc5b40e6a6855ac77a2f8bc6ccf8f6d62d7e762137c6c3334e84ef
marks: [auto was designed with this data set's validation scores]
provenance: {date: '2027-01-02', system: Linux x86_64, processor: AVX512, device: cpu, threads: '1', python: 3.11.7, graphimb: 0.1.0, torch: 2.13.0+cpu, lightning: 2.6.6, torch-geometric: 2.8.1, optuna: 5.1.0, numpy: 2.4.6, scipy: 1.17.1}
tuned:
  settings:
  - {method: gprgnn+self-training, width: 64, layers: 2, dropout: 0.5, input_dropout: 0.0, lr: 0.01, weight_decay: 0.0005, feature_norm: l2, epochs: 200, patience: 50, residual: false, norm: none, steps: 10, restart: 0.1, self-training.weight: 1.0, self-training.share: 0.6, self-training.noise: 0.5, self-training.warmup: 20, self-training.ramp: 100, self-training.refresh: 5, self-training.balance: both}
  scores:
    accuracy: [0.768, 0.76, 0.781, 0.764, 0.755, 0.765, 0.717, 0.808, 0.797, 0.748]
    balanced_accuracy: [0.74773484, 0.7661915, 0.7813843, 0.76254255, 0.7478774, 0.7332269, 0.6956563, 0.82007754, 0.81425196, 0.7391992]
    macro_f1: [0.73472774, 0.7401324, 0.7671956, 0.7508111, 0.7333244, 0.7199316, 0.6837923, 0.7962359, 0.78770816, 0.7315352]
    weighted_f1: [0.7672477, 0.7680789, 0.7851375, 0.76750565, 0.75831044, 0.76090896, 0.7229332, 0.8104363, 0.8011539, 0.7523565]
    auroc: [0.95100945, 0.947157, 0.95803595, 0.9609679, 0.9393293, 0.9255168, 0.9305301, 0.962917, 0.9617904, 0.95442945]
  validation: [0.75714284, 0.85714287, 0.8, 0.7785715, 0.90000004, 0.85, 0.7714286, 0.95, 0.93571424, 0.8214286]
  epochs: [76, 159, 123, 79, 147, 67, 89, 140, 143, 78]
  best_epoch: [26, 109, 73, 29, 97, 17, 39, 90, 93, 28]
  fit_seconds: [0.522, 1.167, 0.988, 0.6, 1.046, 0.573, 0.747, 0.936, 1.18, 0.532]
  prepare_seconds: [0.009, 0.017, 0.008, 0.017, 0.017, 0.016, 0.009, 0.013, 0.016, 0.022]
  cpu_seconds: [0.407, 0.805, 0.658, 0.404, 0.745, 0.374, 0.493, 0.73, 0.768, 0.429]
  megabytes: [11.8, 13.2, 12.3, 10.9, 11.5, 12.4, 13.2, 12.9, 10.4, 13.9]
untuned:
  settings:
  - {method: appnp+self-training, width: 64, layers: 2, dropout: 0.5, input_dropout: 0.0, lr: 0.01, weight_decay: 0.0005, feature_norm: l2, epochs: 200, patience: 50, residual: false, norm: none, steps: 10, restart: 0.1, self-training.weight: 1.0, self-training.share: 0.6, self-training.noise: 0.5, self-training.warmup: 20, self-training.ramp: 100, self-training.refresh: 5, self-training.balance: both}
  scores:
    accuracy: [0.77, 0.774, 0.788, 0.786, 0.706, 0.763, 0.751, 0.809, 0.789, 0.751]
    balanced_accuracy: [0.78331584, 0.77994055, 0.7945975, 0.8074776, 0.71703655, 0.73381823, 0.76573217, 0.8249504, 0.8098192, 0.77064645]
    macro_f1: [0.7536711, 0.75538397, 0.77353, 0.77908665, 0.6834361, 0.7201553, 0.73400104, 0.7970951, 0.7789837, 0.7427241]
    weighted_f1: [0.77578354, 0.779341, 0.79316527, 0.7886187, 0.71508706, 0.7612754, 0.7561046, 0.81132615, 0.7953669, 0.7528332]
    auroc: [0.9540643, 0.9549018, 0.96063095, 0.9683498, 0.9248983, 0.9293764, 0.9542498, 0.9676663, 0.9634958, 0.954422]
  validation: [0.75, 0.86428577, 0.78571427, 0.8357143, 0.88571423, 0.85714287, 0.7428571, 0.94285715, 0.9214286, 0.8142857]
  epochs: [161, 165, 127, 113, 200, 90, 117, 156, 159, 79]
  best_epoch: [111, 115, 77, 63, 168, 40, 67, 106, 109, 29]
  fit_seconds: [1.217, 1.427, 1.177, 0.835, 1.56, 0.789, 0.95, 1.312, 1.326, 0.65]
  prepare_seconds: [0.009, 0.008, 0.021, 0.009, 0.008, 0.017, 0.009, 0.013, 0.009, 0.013]
  cpu_seconds: [0.829, 0.88, 0.754, 0.611, 1.106, 0.513, 0.684, 0.901, 0.895, 0.443]
  megabytes: [13.1, 13.1, 13.5, 12.9, 13.4, 12.9, 13.4, 13.6, 13.3, 12.5]
