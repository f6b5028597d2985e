format: 1
dataset: pubmed
split: step:10
method: auto
method_version: 1-3e1cae53da92
key: 83b2a285f7dcdd22c9ab76f68afe4d0d6fad1a7857604a58b2b671e7911afa19
marks: [auto was designed with this data set's validation scores]
provenance: {date: '2027-01-02', system: Linux x86_64, processor: AVX512, device: cpu, threads: '1', python: 3.11.7, graphimb: 0.1.0, torch: 2.13.0+cpu, lightning: 2.6.6, torch-geometric: 2.8.1, optuna: 5.1.0, numpy: 2.4.6, scipy: 1.17.1}
tuned:
  settings:
  - {method: gprgnn+self-training, width: 64, layers: 2, dropout: 0.5, input_dropout: 0.0, lr: 0.02644018291437245, weight_decay: 0.0005, feature_norm: l2, epochs: 200, patience: 50, residual: false, norm: none, steps: 10, restart: 0.1, self-training.weight: 0.6451884768412615, self-training.share: 0.6, self-training.noise: 0.5, self-training.warmup: 20, self-training.ramp: 100, self-training.refresh: 5, self-training.balance: both}
  scores:
    accuracy: [0.804, 0.727, 0.775, 0.772, 0.761, 0.764, 0.809, 0.806, 0.783, 0.766]
    balanced_accuracy: [0.82364035, 0.74586743, 0.798014, 0.79870313, 0.7836041, 0.7900973, 0.8237348, 0.8171702, 0.7855463, 0.7949171]
    macro_f1: [0.7934693, 0.7265462, 0.7664542, 0.7644476, 0.75270444, 0.7562835, 0.80228645, 0.79980993, 0.77794075, 0.75623214]
    weighted_f1: [0.80618566, 0.71483386, 0.77624047, 0.7735965, 0.7631351, 0.76493824, 0.8099799, 0.8066745, 0.77949685, 0.77031815]
    auroc: [0.9341369, 0.8706484, 0.91865855, 0.9192403, 0.90036625, 0.9148148, 0.9270384, 0.9242328, 0.9117515, 0.9041972]
  validation: [0.829843, 0.7658703, 0.842709, 0.8117977, 0.80426604, 0.79851454, 0.8646719, 0.8364926, 0.78937364, 0.85084796]
  epochs: [171, 63, 197, 200, 164, 199, 200, 142, 124, 200]
  best_epoch: [121, 13, 147, 199, 114, 149, 185, 92, 74, 151]
  fit_seconds: [3.829, 1.423, 4.469, 4.358, 3.265, 3.843, 3.928, 2.726, 2.514, 4.452]
  prepare_seconds: [0.012, 0.012, 0.012, 0.012, 0.01, 0.011, 0.01, 0.01, 0.01, 0.016]
  cpu_seconds: [3.824, 1.424, 4.442, 4.251, 3.207, 3.823, 3.937, 2.732, 2.503, 4.377]
  megabytes: [93.7, 97.4, 103.1, 93.6, 111.9, 103.4, 111.1, 99.0, 111.2, 108.9]
untuned:
  settings:
  - {method: appnp+self-training, width: 64, layers: 2, dropout: 0.5, input_dropout: 0.0, lr: 0.01, weight_decay: 0.0005, feature_norm: l2, epochs: 200, patience: 50, residual: false, norm: none, steps: 10, restart: 0.1, self-training.weight: 1.0, self-training.share: 0.6, self-training.noise: 0.5, self-training.warmup: 20, self-training.ramp: 100, self-training.refresh: 5, self-training.balance: both}
  scores:
    accuracy: [0.786, 0.728, 0.745, 0.676, 0.675, 0.758, 0.788, 0.729, 0.738, 0.758]
    balanced_accuracy: [0.7944384, 0.7425788, 0.7734677, 0.70915794, 0.7134199, 0.7872966, 0.793073, 0.754595, 0.7669993, 0.7651546]
    macro_f1: [0.7776339, 0.72658837, 0.734579, 0.68339455, 0.67486626, 0.75153345, 0.77643573, 0.7294843, 0.73011476, 0.7544362]
    weighted_f1: [0.78581756, 0.71778893, 0.7456819, 0.67133915, 0.66940546, 0.75851715, 0.7893648, 0.7285094, 0.74174345, 0.75384754]
    auroc: [0.9196782, 0.8598833, 0.90202737, 0.85213083, 0.83544064, 0.9017582, 0.9208594, 0.89348584, 0.89592403, 0.90538853]
  validation: [0.8280091, 0.7736972, 0.8432171, 0.7435834, 0.7495101, 0.7842176, 0.84219044, 0.79646796, 0.8118162, 0.7953132]
  epochs: [200, 76, 200, 200, 200, 200, 200, 175, 200, 73]
  best_epoch: [193, 26, 189, 182, 185, 179, 196, 125, 195, 23]
  fit_seconds: [4.454, 1.651, 4.35, 4.423, 4.23, 4.003, 4.025, 3.525, 4.004, 1.388]
  prepare_seconds: [0.011, 0.011, 0.011, 0.012, 0.012, 0.011, 0.014, 0.011, 0.011, 0.011]
  cpu_seconds: [4.383, 1.622, 4.314, 4.408, 4.222, 3.997, 4.014, 3.518, 3.994, 1.385]
  megabytes: [111.2, 94.3, 99.1, 105.9, 111.1, 93.3, 97.0, 93.7, 94.0, 92.6]
