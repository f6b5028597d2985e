from .conflict import cosine_weights as cosine_weights
from .conflict import totoro as totoro
from .conflict import totoro_from_rows as totoro_from_rows
from .curvature import class_aware_ricci as class_aware_ricci
from .curvature import ollivier_ricci as ollivier_ricci
from .pagerank import label_propagation as label_propagation
from .pagerank import personalized_pagerank as personalized_pagerank
