format: 1
dataset: citeseer
split: per-class:20+level:top
method: auto
method_version: 1-3e1cae53da92
key: 7ab83ccd5fedb445ae97b5895a6156a6e6c3279dbe68d483066d53feeeecbf8e
marks: [auto was designed with this data set's validation scores]
provenance: {date: '2027-01-02', system: Linux x86_64, processor: AVX512, device: cpu, threads: '1', python: 3.11.7, graphimb: 0.1.0, torch: 2.13.0+cpu, lightning: 2.6.6, torch-geometric: 2.8.1, optuna: 5.1.0, numpy: 2.4.6, scipy: 1.17.1}
tuned:
  settings:
  - {method: gprgnn+self-training, width: 64, layers: 2, dropout: 0.5, input_dropout: 0.0, lr: 0.01, weight_decay: 0.0004084246240166677, feature_norm: l2, epochs: 200, patience: 50, residual: false, norm: none, steps: 10, restart: 0.1, self-training.weight: 1.0, self-training.share: 0.6, self-training.noise: 0.5, self-training.warmup: 20, self-training.ramp: 100, self-training.refresh: 5, self-training.balance: both}
  scores:
    accuracy: [0.649982, 0.67181885, 0.66690594, 0.67649174, 0.67610174, 0.66690624, 0.6799569, 0.6729039, 0.6736462, 0.67710584]
    balanced_accuracy: [0.6268305, 0.6363724, 0.6501573, 0.63830334, 0.64676315, 0.63628423, 0.6602493, 0.6357369, 0.6381046, 0.648861]
    macro_f1: [0.6228241, 0.6323396, 0.64058185, 0.63465965, 0.64220035, 0.6319728, 0.6532844, 0.63453275, 0.63439494, 0.64648885]
    weighted_f1: [0.6665865, 0.678498, 0.68254316, 0.6794797, 0.68617237, 0.6765951, 0.693699, 0.68282807, 0.6805454, 0.68740535]
    auroc: [0.87526685, 0.88174266, 0.87216645, 0.8822097, 0.8931632, 0.8837517, 0.88082695, 0.88465124, 0.8929785, 0.89255244]
  validation: [0.5888889, 0.67777777, 0.65555555, 0.71111107, 0.68333334, 0.6611112, 0.70000005, 0.62777776, 0.70000005, 0.6944445]
  epochs: [62, 64, 108, 57, 60, 60, 124, 62, 65, 54]
  best_epoch: [12, 14, 58, 7, 10, 10, 74, 12, 15, 4]
  fit_seconds: [0.555, 0.654, 0.844, 0.485, 0.559, 0.453, 1.022, 0.547, 0.49, 0.484]
  prepare_seconds: [0.025, 0.022, 0.009, 0.018, 0.018, 0.017, 0.017, 0.017, 0.017, 0.013]
  cpu_seconds: [0.363, 0.404, 0.624, 0.342, 0.357, 0.334, 0.7, 0.393, 0.359, 0.315]
  megabytes: [17.5, 19.1, 19.5, 18.1, 19.2, 18.8, 18.1, 18.0, 19.2, 18.0]
untuned:
  settings:
  - {method: appnp+self-training, width: 64, layers: 2, dropout: 0.5, input_dropout: 0.0, lr: 0.01, weight_decay: 0.0005, feature_norm: l2, epochs: 200, patience: 50, residual: false, norm: none, steps: 10, restart: 0.1, self-training.weight: 1.0, self-training.share: 0.6, self-training.noise: 0.5, self-training.warmup: 20, self-training.ramp: 100, self-training.refresh: 5, self-training.balance: both}
  scores:
    accuracy: [0.6453007, 0.6581596, 0.6773152, 0.67936736, 0.6725188, 0.6798419, 0.6760057, 0.68549836, 0.666787, 0.6846652]
    balanced_accuracy: [0.6260441, 0.6311549, 0.66069645, 0.64845043, 0.6448431, 0.6399623, 0.6543955, 0.64307433, 0.6498576, 0.6570506]
    macro_f1: [0.61988056, 0.62595594, 0.65053385, 0.6433112, 0.6400811, 0.6355052, 0.6487699, 0.64219195, 0.6424654, 0.6528592]
    weighted_f1: [0.6633004, 0.6699915, 0.6906804, 0.6833665, 0.6815485, 0.6825328, 0.69063425, 0.6909572, 0.68340486, 0.6927484]
    auroc: [0.8748782, 0.8800435, 0.8801405, 0.885295, 0.8918863, 0.8833539, 0.88309884, 0.88551193, 0.88756704, 0.8934818]
  validation: [0.5888889, 0.68888885, 0.6611111, 0.71111107, 0.6666666, 0.6611111, 0.7055556, 0.6166667, 0.7055556, 0.6944445]
  epochs: [69, 77, 119, 66, 66, 62, 182, 65, 84, 55]
  best_epoch: [19, 27, 69, 16, 16, 12, 132, 15, 34, 5]
  fit_seconds: [0.453, 0.552, 1.035, 0.564, 0.567, 0.519, 1.589, 0.677, 0.582, 0.477]
  prepare_seconds: [0.013, 0.022, 0.017, 0.009, 0.009, 0.013, 0.009, 0.016, 0.017, 0.013]
  cpu_seconds: [0.361, 0.419, 0.729, 0.396, 0.4, 0.358, 1.037, 0.386, 0.432, 0.304]
  megabytes: [18.4, 18.2, 17.7, 17.4, 17.7, 17.4, 17.7, 18.5, 17.7, 17.4]
