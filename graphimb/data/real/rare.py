"""Graphs whose class 1 is naturally rare: fraud, spam and bans. None of them has a public split."""

from io import BytesIO
from zipfile import ZipFile

import numpy as np
import pandas as pd
import scipy.sparse as sp
from scipy.io import loadmat

from graphimb.data.base import Dataset
from graphimb.data.graph import UNLABELLED, Graph
from graphimb.data.hyperedges import clique_expansion, incidence_matrix
from graphimb.data.real.files import fetch
from graphimb.data.real.unpickle import read_pickle

GITHUB = "https://github.com"
AMAZON_URL = f"{GITHUB}/ljie-07/DGAD/raw/0f5a2f381a6fed1e8148c94f70516eb5a6ffb437/dataset"
REDDIT_URL = f"{GITHUB}/pygod-team/data/raw/77976df4129f5f753907beea4945bd3e21d0251f"
WEIBO_URL = f"{GITHUB}/zhao-tong/Graph-Anomaly-Loss/raw/f3d886e63bae6106696ba6d51a91d3c1b6ef55fe/data/weibo_s"
YELP_URL = (
    f"{GITHUB}/safe-graph/UGFraud/raw/b47ac521d6a0fcc1d8880619275c9d48ccfa2997/UGFraud/Yelp_Data/YelpChi"
)


class AmazonFraud(Dataset):
    """Reviewers who share a product (Dou et al. 2020), without the feature that leaks the label.

    A reviewer is a fraud if few votes call their reviews helpful, and column 19 counts such votes.
    """

    def load(self) -> Graph:
        leaking_column, num_unlabelled = 19, 2295  # the file stores its unlabelled nodes first, as class 0
        arrays = loadmat(fetch("amazon_upu/Amazon.mat", f"{AMAZON_URL}/Amazon.mat"))
        labels = arrays["Label"].ravel().astype(np.int64)
        labels[:num_unlabelled] = UNLABELLED
        features = np.delete(arrays["Attributes"].toarray(), leaking_column, axis=1)
        return Graph.build(features, sp.coo_array(arrays["Network"]).coords, labels)


class RedditBans(Dataset):
    """Users and the subreddits that they post in (Kumar et al. 2019). Class 1 is the banned users."""

    def load(self) -> Graph:
        path = fetch("reddit_bans/reddit.pt.zip", f"{REDDIT_URL}/reddit.pt.zip")
        # The tensors of the `torch.save` archive are read as raw arrays, so nothing is unpickled.
        with ZipFile(path) as outer, ZipFile(BytesIO(outer.read("reddit.pt"))) as archive:
            features, edges, labels = (
                np.frombuffer(archive.read(f"archive/data/{number}"), dtype)
                for number, dtype in enumerate(("<f4", "<i8", "<f8"))
            )
        return Graph.build(features.reshape(-1, len(labels)).T, edges.reshape(2, -1), labels)


class Weibo(Dataset):
    """A hypergraph of users, grouped by hashtag (Zhao et al. 2020). Class 1 is the suspicious users.

    The source has no features. A user's features are the logarithms of the number of hashtag uses, of the
    number of distinct hashtags and of the uses of the most frequent one.
    """

    def load(self) -> Graph:
        uses, labels = (
            read_pickle(fetch(f"weibo_hashtags/{name}", f"{WEIBO_URL}/{name}"))
            for name in ("weibo_s_graph_u2p.pkl", "weibo_s_labels_u.pkl")
        )
        uses = sp.csr_array(uses)
        counts = np.column_stack([uses.sum(1), np.diff(uses.indptr), uses.max(1).toarray()])
        return Graph.from_hyperedges(np.log1p(counts), uses.tocoo().coords, np.ravel(labels))


class YelpChi(Dataset):
    """Reviews in Chicago (Rayana and Akoglu 2015). Class 1 is the reviews that Yelp filtered as spam.

    Businesses with over 800 reviews are left out, as is usual. The features are the spam scores of the
    review, its user and its business. The file's order leaks the labels, so the reviews are shuffled.
    """

    def load(self) -> Graph:
        table, scores = (
            fetch(f"yelpchi_ugfraud/{n}", f"{YELP_URL}/{n}") for n in ("metadata.gz", "priors.pkl")
        )
        reviews = pd.read_csv(
            table, sep=r"\s+", usecols=[0, 1, 3], names=["user", "business", "label"], dtype=str
        )
        reviews = reviews[reviews.groupby("business").label.transform("size") <= 800]
        reviews = reviews.iloc[np.random.default_rng(0).permutation(len(reviews))]
        of_user, of_review, of_business = read_pickle(scores)
        pairs = zip(reviews.user, reviews.business, strict=True)
        features = [(of_review[user, shop], of_user[user], of_business[shop]) for user, shop in pairs]
        users, businesses = (pd.factorize(reviews[name])[0] for name in ("user", "business"))
        nodes = np.arange(len(reviews))
        views = {
            name: clique_expansion(incidence_matrix(np.stack([nodes, groups]), len(nodes)))
            for name, groups in (("same user", users), ("same business", businesses))
        }
        return Graph.from_views(np.array(features), views, (reviews.label == "-1").to_numpy())
