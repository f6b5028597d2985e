format: 1
dataset: pubmed
split: conflict:high
method: auto
method_version: 1-3e1cae53da92
key: ce42815289bd9225b0280838c0fd26567aee42868915c309eea6483eba54ff1c
marks: [auto was designed with this data set's validation scores]
provenance: {date: '2027-01-02', system: Linux x86_64, processor: AVX512, device: cpu, threads: '1', python: 3.11.7, graphimb: 0.1.0, torch: 2.13.0+cpu, lightning: 2.6.6, torch-geometric: 2.8.1, optuna: 5.1.0, numpy: 2.4.6, scipy: 1.17.1}
tuned:
  settings:
  - {method: gcn+self-training, width: 64, layers: 2, dropout: 0.5, input_dropout: 0.0, lr: 0.01, weight_decay: 0.0005, feature_norm: l2, epochs: 200, patience: 50, residual: false, norm: none, self-training.weight: 1.0, self-training.share: 0.6, self-training.noise: 0.5, self-training.warmup: 20, self-training.ramp: 100, self-training.refresh: 5, self-training.balance: both}
  scores:
    accuracy: [0.71757376, 0.7661448, 0.740241, 0.75650203, 0.79399496, 0.81934285, 0.7556265, 0.69813067, 0.7761755, 0.79389197]
    balanced_accuracy: [0.7453842, 0.77549917, 0.76092386, 0.7691558, 0.8069255, 0.829889, 0.77813745, 0.7367416, 0.7802636, 0.8027126]
    macro_f1: [0.72084683, 0.76876533, 0.7448595, 0.7564087, 0.791752, 0.8142252, 0.75579995, 0.6918766, 0.7730409, 0.7878107]
    weighted_f1: [0.7140907, 0.7655875, 0.7364367, 0.7550047, 0.79307187, 0.82034767, 0.7551193, 0.68905705, 0.7765393, 0.79221606]
    auroc: [0.88790494, 0.9037135, 0.8959388, 0.8995127, 0.92442846, 0.9395222, 0.90895414, 0.88866407, 0.9076527, 0.9222009]
  validation: [0.81111115, 0.77777773, 0.84444445, 0.8, 0.81111115, 0.88888884, 0.82222223, 0.78888893, 0.81111115, 0.81111115]
  epochs: [63, 85, 58, 134, 100, 187, 106, 59, 56, 107]
  best_epoch: [13, 35, 8, 84, 50, 137, 56, 9, 6, 57]
  fit_seconds: [0.809, 1.073, 0.711, 1.651, 1.275, 2.322, 1.316, 0.672, 0.652, 1.249]
  prepare_seconds: [0.012, 0.012, 0.012, 0.012, 0.012, 0.012, 0.012, 0.012, 0.011, 0.011]
  cpu_seconds: [0.818, 1.08, 0.717, 1.659, 1.28, 2.291, 1.324, 0.675, 0.663, 1.253]
  megabytes: [84.8, 85.0, 73.5, 75.0, 80.1, 79.7, 83.6, 72.6, 78.2, 83.2]
untuned:
  settings:
  - {method: appnp+self-training, width: 64, layers: 2, dropout: 0.5, input_dropout: 0.0, lr: 0.01, weight_decay: 0.0005, feature_norm: l2, epochs: 200, patience: 50, residual: false, norm: none, steps: 10, restart: 0.1, self-training.weight: 1.0, self-training.share: 0.6, self-training.noise: 0.5, self-training.warmup: 20, self-training.ramp: 100, self-training.refresh: 5, self-training.balance: both}
  scores:
    accuracy: [0.72581226, 0.79452056, 0.76552683, 0.7842612, 0.79749703, 0.815223, 0.76963484, 0.7411298, 0.78941137, 0.8010506]
    balanced_accuracy: [0.75085133, 0.8098654, 0.78123385, 0.78515106, 0.8084943, 0.8229992, 0.7852475, 0.75723106, 0.7970609, 0.81043273]
    macro_f1: [0.72730994, 0.79272807, 0.7676629, 0.7815145, 0.79345536, 0.80944836, 0.76895577, 0.7398962, 0.7842833, 0.7946297]
    weighted_f1: [0.7231496, 0.79502094, 0.7650582, 0.78391755, 0.79529184, 0.8154962, 0.7697834, 0.7399738, 0.78889906, 0.7993778]
    auroc: [0.89419025, 0.92085916, 0.91076994, 0.9171631, 0.92927986, 0.9391348, 0.9164178, 0.90008444, 0.920161, 0.93183756]
  validation: [0.82222223, 0.85555553, 0.84444445, 0.7888889, 0.82222223, 0.8666666, 0.82222223, 0.82222223, 0.84444445, 0.81111115]
  epochs: [63, 200, 134, 99, 93, 138, 107, 70, 133, 86]
  best_epoch: [13, 193, 84, 49, 43, 88, 57, 20, 83, 36]
  fit_seconds: [1.208, 3.768, 2.594, 1.953, 1.864, 2.718, 2.193, 1.443, 2.77, 1.733]
  prepare_seconds: [0.011, 0.011, 0.011, 0.012, 0.011, 0.012, 0.012, 0.012, 0.013, 0.013]
  cpu_seconds: [1.214, 3.753, 2.597, 1.957, 1.865, 2.72, 2.18, 1.437, 2.749, 1.723]
  megabytes: [94.8, 92.4, 97.1, 95.0, 94.8, 92.3, 95.8, 96.2, 96.9, 89.3]
