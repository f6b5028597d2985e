format: 1
dataset: citeseer
split: step:10
method: auto
method_version: 1-3e1cae53da92
key: aae0c157655b8ee9c2f6d570e31b7554976582234a985d35193785217ef80849
marks: [auto was designed with this data set's validation scores]
provenance: {date: '2027-01-02', system: Linux x86_64, processor: AVX512, device: cpu, threads: '1', python: 3.11.7, graphimb: 0.1.0, torch: 2.13.0+cpu, lightning: 2.6.6, torch-geometric: 2.8.1, optuna: 5.1.0, numpy: 2.4.6, scipy: 1.17.1}
tuned:
  settings:
  - {method: appnp+self-training, width: 64, layers: 2, dropout: 0.5, input_dropout: 0.0, lr: 0.01, weight_decay: 0.0005, feature_norm: l2, epochs: 200, patience: 50, residual: true, norm: none, steps: 10, restart: 0.1, self-training.weight: 1.0, self-training.share: 0.6, self-training.noise: 0.5, self-training.warmup: 20, self-training.ramp: 100, self-training.refresh: 5, self-training.balance: both}
  scores:
    accuracy: [0.696, 0.597, 0.693, 0.698, 0.69, 0.7, 0.688, 0.699, 0.695, 0.708]
    balanced_accuracy: [0.6755863, 0.5876455, 0.6759147, 0.67842317, 0.669415, 0.6788058, 0.66901785, 0.6852815, 0.6796403, 0.68795747]
    macro_f1: [0.67215306, 0.576203, 0.6713069, 0.6735555, 0.6642567, 0.6728619, 0.663102, 0.6782464, 0.67472655, 0.68339497]
    weighted_f1: [0.7089982, 0.5989438, 0.7078754, 0.7105367, 0.69613874, 0.70966625, 0.69882834, 0.7136236, 0.71116626, 0.71834725]
    auroc: [0.8862327, 0.80234224, 0.8729315, 0.88542765, 0.89481455, 0.8682039, 0.8767269, 0.88884354, 0.8776589, 0.88319224]
  validation: [0.69679826, 0.6142726, 0.69385266, 0.7043789, 0.69812816, 0.68745726, 0.6859283, 0.7002093, 0.67412347, 0.69766563]
  epochs: [192, 200, 200, 192, 85, 172, 176, 135, 136, 168]
  best_epoch: [142, 185, 177, 142, 35, 122, 126, 85, 86, 118]
  fit_seconds: [1.255, 1.477, 1.497, 1.269, 0.544, 1.136, 1.1, 0.883, 0.994, 1.264]
  prepare_seconds: [0.009, 0.01, 0.01, 0.009, 0.009, 0.009, 0.009, 0.009, 0.009, 0.01]
  cpu_seconds: [1.262, 1.484, 1.504, 1.275, 0.553, 1.133, 1.102, 0.888, 1.0, 1.269]
  megabytes: [29.9, 28.3, 29.5, 28.5, 29.1, 28.5, 28.2, 30.0, 29.1, 28.9]
untuned:
  settings:
  - {method: appnp+self-training, width: 64, layers: 2, dropout: 0.5, input_dropout: 0.0, lr: 0.01, weight_decay: 0.0005, feature_norm: l2, epochs: 200, patience: 50, residual: false, norm: none, steps: 10, restart: 0.1, self-training.weight: 1.0, self-training.share: 0.6, self-training.noise: 0.5, self-training.warmup: 20, self-training.ramp: 100, self-training.refresh: 5, self-training.balance: both}
  scores:
    accuracy: [0.705, 0.686, 0.695, 0.698, 0.698, 0.696, 0.688, 0.698, 0.694, 0.702]
    balanced_accuracy: [0.68556076, 0.66721916, 0.67436916, 0.6830445, 0.68093866, 0.6799509, 0.6715965, 0.68102527, 0.67368776, 0.68074244]
    macro_f1: [0.6818598, 0.6606584, 0.6685415, 0.6764217, 0.67537695, 0.6728711, 0.66517544, 0.6761182, 0.6707503, 0.6765449]
    weighted_f1: [0.715788, 0.6952037, 0.7020643, 0.71027446, 0.71099085, 0.7094784, 0.7020826, 0.71180445, 0.710746, 0.71224415]
    auroc: [0.88807994, 0.866929, 0.8861356, 0.8960118, 0.89963484, 0.8855865, 0.88194776, 0.8950641, 0.88330173, 0.88636273]
  validation: [0.6849017, 0.6812214, 0.68163085, 0.6883151, 0.7179443, 0.6944761, 0.6727626, 0.70424455, 0.68376654, 0.7100008]
  epochs: [136, 200, 97, 199, 191, 200, 200, 129, 197, 162]
  best_epoch: [86, 168, 47, 149, 141, 168, 179, 79, 147, 112]
  fit_seconds: [0.715, 1.078, 0.518, 1.121, 1.036, 1.184, 1.257, 0.827, 1.204, 0.966]
  prepare_seconds: [0.009, 0.008, 0.009, 0.009, 0.009, 0.009, 0.01, 0.009, 0.01, 0.009]
  cpu_seconds: [0.72, 1.082, 0.524, 1.124, 1.041, 1.185, 1.248, 0.821, 1.2, 0.961]
  megabytes: [19.4, 19.4, 18.8, 18.9, 18.7, 18.9, 19.6, 18.7, 18.9, 18.6]
