format: 1
dataset: cora
split: per-class:20+degree:0.1
method: auto
method_version: 1-3e1cae53da92
key: 5ff97cd789be3d1519a69aab1e7b5b53d429ba8fef6b89c7001c5b0e3c2bf46b
marks: [auto was designed with this data set's validation scores]
provenance: {date: '2027-01-02', system: Linux x86_64, processor: AVX512, device: cpu, threads: '1', python: 3.11.7, graphimb: 0.1.0, torch: 2.13.0+cpu, lightning: 2.6.6, torch-geometric: 2.8.1, optuna: 5.1.0, numpy: 2.4.6, scipy: 1.17.1}
tuned:
  settings:
  - {method: appnp+self-training, width: 64, layers: 2, dropout: 0.5, input_dropout: 0.0, lr: 0.005391657898365912, weight_decay: 0.0005, feature_norm: l2, epochs: 200, patience: 50, residual: false, norm: none, steps: 10, restart: 0.05796737168639817, self-training.weight: 1.0414401122901176, self-training.share: 0.6, self-training.noise: 0.5, self-training.warmup: 20, self-training.ramp: 100, self-training.refresh: 5, self-training.balance: both}
  scores:
    accuracy: [0.81686044, 0.80947775, 0.8157768, 0.8125, 0.8140655, 0.8375364, 0.81897384, 0.79652005, 0.79912454, 0.8052326]
    balanced_accuracy: [0.8304714, 0.8306082, 0.8312001, 0.83966106, 0.8426577, 0.84371394, 0.83793724, 0.8178136, 0.83685225, 0.83426625]
    macro_f1: [0.78484976, 0.7938904, 0.7869084, 0.7953714, 0.7900117, 0.82078004, 0.7986048, 0.77612627, 0.79438365, 0.7833749]
    weighted_f1: [0.82066226, 0.81194454, 0.8209125, 0.81559694, 0.8200184, 0.83873093, 0.8225739, 0.79974425, 0.7993468, 0.81027114]
    auroc: [0.9701107, 0.9669469, 0.9742653, 0.9734612, 0.9738464, 0.9765157, 0.9753365, 0.97081816, 0.9698134, 0.9666404]
  validation: [0.83809525, 0.85238093, 0.83809525, 0.82857144, 0.84285724, 0.80952376, 0.84285724, 0.85238093, 0.8619048, 0.84761906]
  epochs: [137, 76, 78, 143, 153, 82, 102, 71, 73, 200]
  best_epoch: [87, 26, 28, 93, 103, 32, 52, 21, 23, 181]
  fit_seconds: [0.418, 0.231, 0.237, 0.449, 0.488, 0.26, 0.315, 0.223, 0.226, 0.62]
  prepare_seconds: [0.006, 0.006, 0.007, 0.006, 0.006, 0.007, 0.007, 0.006, 0.007, 0.006]
  cpu_seconds: [0.424, 0.237, 0.243, 0.455, 0.494, 0.266, 0.322, 0.229, 0.232, 0.626]
  megabytes: [14.3, 13.7, 14.0, 15.5, 14.2, 13.5, 13.9, 13.6, 13.9, 13.6]
untuned:
  settings:
  - {method: appnp+self-training, width: 64, layers: 2, dropout: 0.5, input_dropout: 0.0, lr: 0.01, weight_decay: 0.0005, feature_norm: l2, epochs: 200, patience: 50, residual: false, norm: none, steps: 10, restart: 0.1, self-training.weight: 1.0, self-training.share: 0.6, self-training.noise: 0.5, self-training.warmup: 20, self-training.ramp: 100, self-training.refresh: 5, self-training.balance: both}
  scores:
    accuracy: [0.8367248, 0.8022244, 0.8249158, 0.81782943, 0.82947975, 0.8525703, 0.80784124, 0.8211697, 0.81468874, 0.8207364]
    balanced_accuracy: [0.84477985, 0.8176418, 0.8425953, 0.85098875, 0.86031103, 0.8500913, 0.8344467, 0.83585835, 0.84390175, 0.83084834]
    macro_f1: [0.81220704, 0.7766954, 0.799575, 0.8035782, 0.8151383, 0.8343165, 0.78328645, 0.8058636, 0.8021953, 0.80144066]
    weighted_f1: [0.8381899, 0.80676305, 0.8297331, 0.8203422, 0.8321411, 0.8524044, 0.8145059, 0.82355773, 0.82033825, 0.82345533]
    auroc: [0.9712075, 0.96523505, 0.9761633, 0.9690205, 0.97698873, 0.9769956, 0.96615994, 0.97723323, 0.97500306, 0.97480905]
  validation: [0.8428572, 0.8714286, 0.8333334, 0.8333333, 0.84761906, 0.82857144, 0.85238093, 0.8666667, 0.87619054, 0.85238105]
  epochs: [130, 64, 72, 182, 105, 96, 185, 98, 129, 98]
  best_epoch: [80, 14, 22, 132, 55, 46, 135, 48, 79, 48]
  fit_seconds: [0.427, 0.217, 0.243, 0.625, 0.36, 0.329, 0.701, 0.332, 0.435, 0.344]
  prepare_seconds: [0.007, 0.007, 0.007, 0.007, 0.007, 0.007, 0.007, 0.007, 0.007, 0.007]
  cpu_seconds: [0.434, 0.224, 0.25, 0.632, 0.366, 0.336, 0.708, 0.336, 0.438, 0.348]
  megabytes: [13.4, 12.9, 14.0, 14.8, 13.3, 13.8, 15.1, 14.0, 14.5, 13.7]
