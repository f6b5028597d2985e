format: 1
dataset: cora
split: step:10
method: auto
method_version: 1-3e1cae53da92
key: 09ce7fb9d7eabf4ce539c7df4d65f796e5b9ce8362bcc2ca674ee0893dae595c
marks: [auto was designed with this data set's validation scores]
provenance: {date: '2027-01-02', system: Linux x86_64, processor: AVX512, device: cpu, threads: '1', python: 3.11.7, graphimb: 0.1.0, torch: 2.13.0+cpu, lightning: 2.6.6, torch-geometric: 2.8.1, optuna: 5.1.0, numpy: 2.4.6, scipy: 1.17.1}
tuned:
  settings:
  - {method: gprgnn+self-training, width: 64, layers: 2, dropout: 0.5, input_dropout: 0.0, lr: 0.024975005994117477, weight_decay: 0.0004084246240166677, feature_norm: l2, epochs: 200, patience: 50, residual: false, norm: none, steps: 10, restart: 0.1, self-training.weight: 1.0, self-training.share: 0.6, self-training.noise: 0.5, self-training.warmup: 20, self-training.ramp: 100, self-training.refresh: 5, self-training.balance: both}
  scores:
    accuracy: [0.766, 0.792, 0.79, 0.809, 0.718, 0.761, 0.775, 0.81, 0.789, 0.797]
    balanced_accuracy: [0.77129334, 0.7821432, 0.7879516, 0.82412606, 0.7115019, 0.72605044, 0.77638435, 0.82658184, 0.80978924, 0.80593365]
    macro_f1: [0.7482758, 0.77264905, 0.7695051, 0.8039295, 0.7003542, 0.70874316, 0.7568312, 0.8012734, 0.78041947, 0.78239053]
    weighted_f1: [0.7725119, 0.79445326, 0.7945512, 0.8126806, 0.72475755, 0.7601054, 0.7782069, 0.813117, 0.79374176, 0.80127335]
    auroc: [0.9297148, 0.94688606, 0.936758, 0.9589532, 0.93882996, 0.9198645, 0.94836533, 0.9602519, 0.9516139, 0.96010095]
  validation: [0.7777863, 0.77135706, 0.79614675, 0.8194853, 0.7396614, 0.7345378, 0.7776788, 0.8193916, 0.81813544, 0.80866385]
  epochs: [177, 128, 169, 151, 98, 101, 142, 150, 200, 135]
  best_epoch: [127, 78, 119, 101, 48, 51, 92, 100, 163, 85]
  fit_seconds: [1.214, 0.681, 0.797, 0.776, 0.557, 0.477, 0.888, 0.926, 1.31, 0.754]
  prepare_seconds: [0.009, 0.013, 0.009, 0.012, 0.008, 0.011, 0.016, 0.008, 0.008, 0.009]
  cpu_seconds: [0.913, 0.612, 0.75, 0.631, 0.425, 0.432, 0.643, 0.697, 1.0, 0.61]
  megabytes: [12.5, 11.8, 13.8, 12.7, 11.1, 13.1, 12.4, 12.8, 13.6, 13.1]
untuned:
  settings:
  - {method: appnp+self-training, width: 64, layers: 2, dropout: 0.5, input_dropout: 0.0, lr: 0.01, weight_decay: 0.0005, feature_norm: l2, epochs: 200, patience: 50, residual: false, norm: none, steps: 10, restart: 0.1, self-training.weight: 1.0, self-training.share: 0.6, self-training.noise: 0.5, self-training.warmup: 20, self-training.ramp: 100, self-training.refresh: 5, self-training.balance: both}
  scores:
    accuracy: [0.772, 0.775, 0.785, 0.773, 0.736, 0.745, 0.76, 0.789, 0.789, 0.751]
    balanced_accuracy: [0.78804153, 0.77984416, 0.7947284, 0.80606836, 0.73950243, 0.7229219, 0.7869859, 0.81100875, 0.8067069, 0.77064645]
    macro_f1: [0.7574192, 0.7548669, 0.76887405, 0.767362, 0.71577287, 0.70129335, 0.7494404, 0.7770794, 0.77855664, 0.7427241]
    weighted_f1: [0.7767678, 0.78078437, 0.7909035, 0.7747828, 0.74368286, 0.74164385, 0.76275873, 0.79203033, 0.79191005, 0.7528332]
    auroc: [0.95472515, 0.95504946, 0.95087063, 0.9659553, 0.9410272, 0.9243127, 0.9545495, 0.96629757, 0.970056, 0.954422]
  validation: [0.78190374, 0.77703863, 0.78931177, 0.82244474, 0.7273828, 0.72075164, 0.78455865, 0.828012, 0.8040861, 0.7798521]
  epochs: [163, 166, 200, 169, 150, 75, 163, 173, 98, 79]
  best_epoch: [113, 116, 189, 119, 100, 25, 113, 123, 48, 29]
  fit_seconds: [1.064, 0.945, 1.138, 1.147, 1.181, 0.489, 0.885, 1.271, 0.778, 0.621]
  prepare_seconds: [0.013, 0.013, 0.007, 0.008, 0.016, 0.009, 0.007, 0.008, 0.008, 0.008]
  cpu_seconds: [0.759, 0.824, 1.011, 0.837, 0.789, 0.371, 0.72, 0.907, 0.556, 0.401]
  megabytes: [12.8, 13.0, 12.4, 13.0, 13.2, 12.0, 13.2, 13.6, 12.2, 11.9]
