from sklearn.ensemble import ExtraTreesClassifier

from graphimb import Range, register

# It is trained on each node's features, and on their means over the node's neighbours.
register.estimator(
    "my-estimator", search={"min_samples_leaf": Range(1, 5), "max_features": ["sqrt", "log2"]}
)(ExtraTreesClassifier(n_estimators=50, class_weight="balanced"))
