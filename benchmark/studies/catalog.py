"""The built-in studies."""

from collections.abc import Callable
from typing import TYPE_CHECKING

from graphimb.registry import Entry, Registry

if TYPE_CHECKING:
    from benchmark.studies.study import Study

_HERE = "benchmark.studies"

STUDIES: "Registry[Callable[[Study], None]]" = Registry(
    "study",
    {
        "hyper-groups": Entry(
            f"{_HERE}.hyper_groups:groups", "HGNN+: each hyperedge group, and equal against learned fusion"
        ),
        "hnm-levels": Entry(
            f"{_HERE}.hyperimba:hnm_levels", "Labels at each level of the hierarchical network model"
        ),
        "hyperimba-real": Entry(
            f"{_HERE}.hyperimba:real_graphs", "HyperIMBA and its baselines on six real graphs"
        ),
        "hyperimba-ablation": Entry(f"{_HERE}.hyperimba:ablation", "What each part of HyperIMBA adds"),
        "photo-bands": Entry(
            f"{_HERE}.photo_bands:photo_bands", "Labels in five bands of Photo's Poincare disk"
        ),
        "hnm-against-ba": Entry(
            f"{_HERE}.hierarchy:hnm_against_ba", "A hierarchical graph against a merely scale-free one"
        ),
        "spaces": Entry(f"{_HERE}.hierarchy:spaces", "A tree and HNM in Euclidean and in hyperbolic space"),
        "boundary-shift": Entry(
            f"{_HERE}.hierarchy:boundary_shift", "The labels' level shifts the class boundary"
        ),
        "reproduce": Entry(
            f"{_HERE}.reproduce:reproduce", "Step imbalance: our scores beside the published ones"
        ),
        "ognn-homophily": Entry(
            f"{_HERE}.ognn:homophily", "OGNN's accuracy and fusion weights against homophily"
        ),
        "ognn-baselines": Entry(f"{_HERE}.ognn:baselines", "OGNN against other models for heterophily"),
        "ognn-ablations": Entry(f"{_HERE}.ognn:ablations", "What each part of OGNN adds"),
        "infomgf-baselines": Entry(f"{_HERE}.infomgf:baselines", "InfoMGF against its baselines"),
        "infomgf-ablations": Entry(f"{_HERE}.infomgf:ablations", "What each part of InfoMGF adds"),
        "infomgf-robustness": Entry(
            f"{_HERE}.infomgf:robustness", "InfoMGF with edges added or deleted, or features masked"
        ),
        "infomgf-maps": Entry(
            f"{_HERE}.infomgf_maps:heat_maps", "Heat maps of views, fused graphs and node correlations"
        ),
        "renode-backbones": Entry(f"{_HERE}.renode_gains:backbones", "ReNode on six backbones"),
        "renode-quantity": Entry(
            f"{_HERE}.renode_gains:quantity", "ReNode with losses for quantity imbalance"
        ),
        "renode-conflict": Entry(f"{_HERE}.renode_conflict:conflict", "Total conflict against test score"),
        "renode-totoro": Entry(f"{_HERE}.renode_maps:totoro_map", "Nodes by Totoro value"),
        "renode-propagation": Entry(
            f"{_HERE}.renode_maps:propagation", "Label propagation's agreement with a GCN"
        ),
        "self-training": Entry(f"{_HERE}.own_methods:self_training", "What each part of self-training adds"),
        "auto": Entry(f"{_HERE}.own_methods:auto", "auto over the boards, and on set-aside graphs"),
        "large-graphs": Entry(f"{_HERE}.large_graphs:large_graphs", "PPRGo and ReNode on a large graph"),
    },
)
