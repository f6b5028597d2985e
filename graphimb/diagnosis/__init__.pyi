from .homophily import Homophily as Homophily
from .homophily import estimate_homophily as estimate_homophily
from .measures import Diagnosis as Diagnosis
from .measures import class_ratio as class_ratio
from .measures import diagnose as diagnose
from .random_sets import Measure as Measure
