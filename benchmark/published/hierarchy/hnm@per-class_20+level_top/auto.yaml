format: 1
dataset: hnm
split: per-class:20+level:top
method: auto
method_version: 1-3e1cae53da92
key: a422d970d293482b64ef2b5693c3bc2ffeab3bc846da6fe5baa91b29051893ab
marks: [auto was designed with this data set's validation scores]
provenance: {date: '2027-01-02', system: Linux x86_64, processor: AVX512, device: cpu, threads: '1', python: 3.11.7, graphimb: 0.1.0, torch: 2.13.0+cpu, lightning: 2.6.6, torch-geometric: 2.8.1, optuna: 5.1.0, numpy: 2.4.6, scipy: 1.17.1}
tuned:
  settings:
  - {method: gprgnn+self-training, width: 64, layers: 2, dropout: 0.5, input_dropout: 0.0, lr: 0.01, weight_decay: 0.0005, feature_norm: l2, epochs: 200, patience: 50, residual: false, norm: none, steps: 10, restart: 0.1, self-training.weight: 1.0, self-training.share: 0.6, self-training.noise: 0.5, self-training.warmup: 20, self-training.ramp: 100, self-training.refresh: 5, self-training.balance: both}
  scores:
    accuracy: [0.98859316, 0.9873578, 0.9860583, 0.9861286, 0.9910942, 0.9848293, 0.9898734, 0.988622, 0.9860406, 0.9936709]
    balanced_accuracy: [0.9885834, 0.98735934, 0.9859995, 0.986187, 0.9910987, 0.98475665, 0.9898699, 0.98863155, 0.98605347, 0.9936576]
    macro_f1: [0.98857856, 0.98734236, 0.9860431, 0.98612976, 0.99108434, 0.98477685, 0.9898628, 0.9886359, 0.9860165, 0.9936576]
    weighted_f1: [0.9885858, 0.9873433, 0.9860594, 0.9860972, 0.9911015, 0.9848142, 0.989871, 0.98862875, 0.9860085, 0.9936781]
    auroc: [0.9997662, 0.9997242, 0.99969584, 0.9996975, 0.9996817, 0.9996443, 0.99971175, 0.9996454, 0.99968845, 0.99992293]
  validation: [1.0, 0.9888889, 1.0, 1.0, 0.9888889, 1.0, 1.0, 0.9888889, 1.0, 0.9777778]
  epochs: [200, 200, 200, 200, 200, 200, 200, 200, 200, 200]
  best_epoch: [199, 189, 199, 180, 190, 189, 199, 195, 200, 200]
  fit_seconds: [0.877, 0.887, 0.853, 0.949, 0.932, 0.843, 0.84, 0.896, 0.803, 0.844]
  prepare_seconds: [0.011, 0.012, 0.007, 0.01, 0.011, 0.007, 0.011, 0.015, 0.011, 0.008]
  cpu_seconds: [0.593, 0.586, 0.589, 0.605, 0.604, 0.573, 0.58, 0.59, 0.579, 0.562]
  megabytes: [4.3, 4.4, 4.3, 4.5, 4.3, 4.3, 4.3, 4.4, 4.3, 4.3]
untuned:
  settings:
  - {method: appnp+self-training, width: 64, layers: 2, dropout: 0.5, input_dropout: 0.0, lr: 0.01, weight_decay: 0.0005, feature_norm: l2, epochs: 200, patience: 50, residual: false, norm: none, steps: 10, restart: 0.1, self-training.weight: 1.0, self-training.share: 0.6, self-training.noise: 0.5, self-training.warmup: 20, self-training.ramp: 100, self-training.refresh: 5, self-training.balance: both}
  scores:
    accuracy: [0.93282634, 0.92414665, 0.9340938, 0.9407314, 0.9389313, 0.9443742, 0.9379747, 0.9304678, 0.93147206, 0.943038]
    balanced_accuracy: [0.9327968, 0.924156, 0.9337561, 0.94087386, 0.93884176, 0.94418716, 0.93794256, 0.9304691, 0.93148637, 0.9428217]
    macro_f1: [0.9327949, 0.92415833, 0.9340569, 0.940709, 0.93888026, 0.94424164, 0.93791485, 0.9304848, 0.9314983, 0.9429711]
    weighted_f1: [0.93280876, 0.92414665, 0.9340717, 0.9407079, 0.93889445, 0.9442711, 0.9379176, 0.9304743, 0.9314997, 0.94298875]
    auroc: [0.98928136, 0.9846709, 0.9895945, 0.9899339, 0.9898751, 0.9898607, 0.98983955, 0.9814868, 0.97864, 0.99094635]
  validation: [0.9555555, 0.8888889, 0.9777778, 0.9222222, 0.9444444, 0.9555555, 0.9666667, 0.9111111, 0.9222222, 0.93333334]
  epochs: [200, 87, 200, 200, 200, 200, 200, 68, 66, 200]
  best_epoch: [162, 37, 198, 179, 181, 180, 150, 18, 16, 167]
  fit_seconds: [0.816, 0.393, 0.778, 0.974, 0.894, 0.867, 0.847, 0.295, 0.3, 0.862]
  prepare_seconds: [0.011, 0.007, 0.007, 0.007, 0.015, 0.011, 0.007, 0.009, 0.006, 0.011]
  cpu_seconds: [0.556, 0.263, 0.555, 0.588, 0.582, 0.578, 0.566, 0.199, 0.197, 0.577]
  megabytes: [4.4, 4.3, 4.3, 4.5, 4.3, 4.3, 4.3, 4.3, 4.3, 4.3]
