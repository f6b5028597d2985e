format: 1
dataset: cora
split: per-class:20+level:top
method: auto
method_version: 1-3e1cae53da92
key: 3f99f2f00bcb5e975c09baa25829dba4f1358a78daef66d8825f30cb008a1654
marks: [auto was designed with this data set's validation scores]
provenance: {date: '2027-01-02', system: Linux x86_64, processor: AVX512, device: cpu, threads: '1', python: 3.11.7, graphimb: 0.1.0, torch: 2.13.0+cpu, lightning: 2.6.6, torch-geometric: 2.8.1, optuna: 5.1.0, numpy: 2.4.6, scipy: 1.17.1}
tuned:
  settings:
  - {method: gprgnn+self-training, width: 64, layers: 2, dropout: 0.5, input_dropout: 0.0, lr: 0.02644018291437245, weight_decay: 0.0005, feature_norm: l2, epochs: 200, patience: 50, residual: false, norm: none, steps: 10, restart: 0.2, self-training.weight: 1.0, self-training.share: 0.6, self-training.noise: 0.5, self-training.warmup: 20, self-training.ramp: 100, self-training.refresh: 5, self-training.balance: both}
  scores:
    accuracy: [0.80250484, 0.78701925, 0.74698216, 0.8009592, 0.76130897, 0.8105769, 0.7990453, 0.7970106, 0.83164984, 0.8082852]
    balanced_accuracy: [0.78410137, 0.77057993, 0.76660687, 0.78978926, 0.7724495, 0.7971329, 0.799195, 0.7777278, 0.8378366, 0.7903408]
    macro_f1: [0.76800936, 0.7481076, 0.71539074, 0.77171165, 0.7413182, 0.7802337, 0.76676345, 0.75914127, 0.8090676, 0.7700105]
    weighted_f1: [0.8034131, 0.7929851, 0.75240004, 0.8028052, 0.76421, 0.8117175, 0.80239356, 0.8007706, 0.83304226, 0.8084235]
    auroc: [0.96529824, 0.9524569, 0.951549, 0.9506674, 0.9471664, 0.95965004, 0.96215206, 0.95072544, 0.9610916, 0.9549158]
  validation: [0.8, 0.80476195, 0.79047626, 0.8047619, 0.78571427, 0.8285714, 0.8047619, 0.83809525, 0.8333334, 0.82380956]
  epochs: [59, 105, 56, 106, 141, 62, 57, 91, 152, 97]
  best_epoch: [9, 55, 6, 56, 91, 12, 7, 41, 102, 47]
  fit_seconds: [0.279, 0.526, 0.277, 0.665, 1.032, 0.285, 0.409, 0.538, 0.991, 0.523]
  prepare_seconds: [0.007, 0.008, 0.008, 0.012, 0.011, 0.008, 0.016, 0.012, 0.012, 0.014]
  cpu_seconds: [0.273, 0.501, 0.281, 0.501, 0.737, 0.278, 0.303, 0.416, 0.73, 0.426]
  megabytes: [13.8, 13.0, 12.6, 12.7, 13.2, 13.0, 12.4, 12.7, 13.8, 14.0]
untuned:
  settings:
  - {method: appnp+self-training, width: 64, layers: 2, dropout: 0.5, input_dropout: 0.0, lr: 0.01, weight_decay: 0.0005, feature_norm: l2, epochs: 200, patience: 50, residual: false, norm: none, steps: 10, restart: 0.1, self-training.weight: 1.0, self-training.share: 0.6, self-training.noise: 0.5, self-training.warmup: 20, self-training.ramp: 100, self-training.refresh: 5, self-training.balance: both}
  scores:
    accuracy: [0.7914258, 0.7971154, 0.78512794, 0.7793765, 0.7483157, 0.80865383, 0.7875895, 0.804243, 0.8157768, 0.80780345]
    balanced_accuracy: [0.79117304, 0.7868722, 0.81447345, 0.7662265, 0.75980043, 0.7974923, 0.77059376, 0.78979445, 0.81201404, 0.7974877]
    macro_f1: [0.7572593, 0.7567883, 0.7619982, 0.7412279, 0.71538734, 0.77664447, 0.7469708, 0.76162994, 0.7861442, 0.7748987]
    weighted_f1: [0.7957986, 0.801573, 0.79198146, 0.78427464, 0.7540355, 0.81135315, 0.7913614, 0.8083877, 0.8175374, 0.80831766]
    auroc: [0.9647191, 0.9662118, 0.9546881, 0.95064914, 0.9466317, 0.96060103, 0.9552788, 0.95703495, 0.9674184, 0.965054]
  validation: [0.7809524, 0.8095239, 0.8333334, 0.7857143, 0.78095245, 0.8333333, 0.82380956, 0.8238095, 0.79047626, 0.82857144]
  epochs: [92, 95, 179, 64, 60, 89, 63, 122, 88, 92]
  best_epoch: [42, 45, 129, 14, 10, 39, 13, 72, 38, 42]
  fit_seconds: [0.669, 0.749, 1.49, 0.527, 0.53, 0.788, 0.512, 1.107, 0.688, 0.704]
  prepare_seconds: [0.015, 0.014, 0.012, 0.014, 0.013, 0.011, 0.013, 0.012, 0.012, 0.012]
  cpu_seconds: [0.448, 0.495, 1.008, 0.369, 0.347, 0.514, 0.359, 0.705, 0.442, 0.458]
  megabytes: [13.3, 13.4, 13.3, 13.7, 13.4, 14.1, 12.4, 12.8, 13.2, 14.4]
