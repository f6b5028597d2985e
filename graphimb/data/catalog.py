"""The built-in data sets."""

from typing import TYPE_CHECKING

from graphimb.registry import Entry, Registry

if TYPE_CHECKING:
    from graphimb.data.base import Dataset


def _real(target: str, summary: str) -> Entry:
    return Entry(f"graphimb.data.real.{target}", summary)


def _synthetic(target: str, summary: str) -> Entry:
    return Entry(f"graphimb.data.synthetic.{target}", summary)


DATASETS: "Registry[type[Dataset]]" = Registry(
    "data set",
    {
        "hnm": _synthetic("hnm:HierarchicalNetwork", "Generated hierarchical network, e.g. hnm:levels=6"),
        "ba": _synthetic("ba:BarabasiAlbert", "Generated scale-free graph, e.g. ba:nodes=9999,homophily=0.3"),
        "cora": _real("planetoid:Cora", "Citations: 2,708 papers, 7 topics"),
        "citeseer": _real("planetoid:CiteSeer", "Citations: 3,327 papers, 6 topics"),
        "pubmed": _real("planetoid:PubMed", "Citations: 19,717 papers, 3 topics"),
        "photo": _real("csr_npz:Photo", "Amazon co-purchases: 7,650 products, 8 categories"),
        "computers": _real("csr_npz:Computers", "Amazon co-purchases: 13,752 products, 10 categories"),
        "actor": _real("geom_gcn:Actor", "Wikipedia co-occurrence: 7,600 actors, 5 classes"),
        "chameleon": _real("geom_gcn:Chameleon", "Wikipedia links: 2,277 pages, 5 levels of traffic"),
        "squirrel": _real("geom_gcn:Squirrel", "Wikipedia links: 5,201 pages, 5 levels of traffic"),
        "chameleon-filtered": _real("heterophilous:ChameleonFiltered", "Chameleon's 890 distinct pages"),
        "squirrel-filtered": _real("heterophilous:SquirrelFiltered", "Squirrel's 2,223 distinct pages"),
        "texas": _real("geom_gcn:Texas", "WebKB: 183 university pages, 5 kinds"),
        "cornell": _real("geom_gcn:Cornell", "WebKB: 183 university pages, 5 kinds"),
        "wisconsin": _real("geom_gcn:Wisconsin", "WebKB: 251 university pages, 5 kinds"),
        "minesweeper": _real("heterophilous:Minesweeper", "A grid of 10,000 cells, a fifth of them mines"),
        "tolokers": _real("heterophilous:Tolokers", "Shared tasks: 11,758 crowd workers, banned or not"),
        "amazon-fraud": _real("rare:AmazonFraud", "Shared products: 10,224 reviewers, 8.7% fraudulent"),
        "reddit-bans": _real("rare:RedditBans", "Posts: 10,984 users and subreddits, 3.3% banned"),
        "yelpchi": _real("rare:YelpChi", "Multiplex: 45,954 reviews, 2 views, 14.5% spam"),
        "weibo": _real("rare:Weibo", "Hypergraph: 8,405 users, grouped by hashtag, 10.3% suspicious"),
        "facebook-musae": _real("musae:Facebook", "Mutual likes: 22,470 Facebook pages, 4 kinds"),
        "github-musae": _real("musae:GitHub", "Mutual follows: 37,700 developers, web or machine learning"),
        "syn-cora": _real("csr_npz:SynCora", "Cora's features at a chosen homophily, e.g. syn-cora:h=0.3"),
        "ogbn-arxiv": _real("ogb:Arxiv", "Citations: 169,343 papers, 40 subject areas"),
        "reddit": _real("reddit:Reddit", "Shared commenters: 232,965 posts, 41 communities; 1.4 GB"),
        "mag-scholar": _real(
            "mag_scholar:MagScholar", "Over 10 million papers; labels=coarse or labels=fine"
        ),
        "acm-han": Entry("graphimb.data.real.multiplex:AcmHan", "Multiplex: 3,025 papers, 2 views, 3 areas"),
        "acm-heco": Entry(
            "graphimb.data.real.multiplex:AcmHeco", "Multiplex: 4,019 papers, 2 views, 3 areas"
        ),
        "dblp-heco": Entry(
            "graphimb.data.real.multiplex:DblpHeco", "Multiplex: 4,057 authors, 2 views, 4 areas"
        ),
        "dblp-hgsl": Entry(
            "graphimb.data.real.multiplex:DblpHgsl", "Multiplex: 2,957 authors, 2 views, 4 areas"
        ),
        "yelp-hgsl": Entry(
            "graphimb.data.real.multiplex:YelpHgsl", "Multiplex: 2,614 businesses, 3 views, 3 kinds"
        ),
        "imdb-srrsc": Entry(
            "graphimb.data.real.multiplex:ImdbSrRsc", "Multiplex: 4,278 films, 2 views, 3 genres"
        ),
        "multiplex": Entry(
            "graphimb.data.synthetic.multiplex:Multiplex",
            "Generated multiplex graph, e.g. multiplex:nodes=9999,views=3",
        ),
        "perturbed": Entry(
            "graphimb.data.synthetic.perturbed:Perturbed",
            "A data set with noise, e.g. perturbed:base=acm-han,add=0.5",
        ),
        "cocitation-cora": Entry(
            "graphimb.data.real.hypergraphs:CocitationCora",
            "Hypergraph: 2,708 papers, grouped by who cites them",
        ),
        "cocitation-citeseer": Entry(
            "graphimb.data.real.hypergraphs:CocitationCiteSeer",
            "Hypergraph: 3,312 papers, grouped by who cites them",
        ),
        "coauthorship-cora": Entry(
            "graphimb.data.real.hypergraphs:CoauthorshipCora", "Hypergraph: 2,708 papers, grouped by author"
        ),
        "ntu2012": Entry("graphimb.data.real.hypergraphs:Ntu2012", "Hypergraph: 2,012 3D shapes, 67 kinds"),
        "mushroom": Entry(
            "graphimb.data.real.hypergraphs:Mushroom", "Hypergraph: 8,124 mushrooms, edible or not"
        ),
        "zoo": Entry("graphimb.data.real.hypergraphs:Zoo", "Hypergraph: 101 animals, 7 kinds"),
        "syn": Entry("graphimb.data.synthetic.syn:Syn", "syn-cora's generator, e.g. syn:h=0.35,source=cora"),
        "coauthor-cs": Entry(
            "graphimb.data.real.coauthor:CoauthorCS", "Co-authorship: 18,333 authors, 15 fields"
        ),
        "coauthor-physics": Entry(
            "graphimb.data.real.coauthor:CoauthorPhysics", "Co-authorship: 34,493 authors, 5 fields"
        ),
        "penn94": Entry(
            "graphimb.data.real.linkx:Penn94", "Facebook friends: 41,554 students, by reported gender"
        ),
        "genius": Entry(
            "graphimb.data.real.linkx:Genius", "Follows: 421,961 users, gone from the site or not"
        ),
    },
)
