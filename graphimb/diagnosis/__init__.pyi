from .facts import Homophily as Homophily
from .facts import class_ratio as class_ratio
from .facts import estimate_homophily as estimate_homophily
from .measures import Diagnosis as Diagnosis
from .measures import diagnose as diagnose
