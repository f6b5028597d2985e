# Build the site with `mkdocs build`, or preview it with `mkdocs serve`.
# The site has the same layout as the repository, so the paths below start at the repository's root.
site_name: graphimb
site_description: The benchmark for node classification on graphs with imbalanced labels
use_directory_urls: false # so that the site also works when it is opened from a folder
hooks: [docs/mkdocs_hooks.py]
watch: [README.md, leaderboards, graphimb, benchmark]

nav:
  - Home: README.md
  - Benchmarking:
      - Running: docs/running.md
      - Protocol: docs/protocol.md
      - Predictions and figures: docs/paper.md
      - Data sets: docs/datasets.md
      - Splits: docs/splits.md
      - Plugins: docs/plugins.md
      - Writing a remedy: docs/remedies.md
      - Lightning and your own loop: docs/lightning.md
      - Clusters and GPUs: docs/clusters.md
  - Your own graph:
      - Fraud tutorial: docs/fraud-tutorial.md
      - Reading: docs/your-graph.md
      - Diagnosing: docs/diagnose.md
      - Predicting: docs/predict.md
  - Methods:
      - Overview: docs/methods.md
      - Quantity imbalance: docs/quantity.md
      - Topology imbalance: docs/topology.md
      - Hierarchy imbalance: docs/hierarchy.md
      - Degree imbalance: docs/degree.md
      - PASTEL: docs/pastel.md
      - Rare classes: docs/rare-classes.md
      - Pseudo-labels: docs/pseudo-labels.md
      - Second stages: docs/second-stages.md
      - Estimators: docs/estimators.md
      - Auto and self-training: docs/auto.md
      - Heterophily: docs/heterophily.md
      - Hypergraphs: docs/hypergraphs.md
      - Multiplex graphs: docs/multiplex.md
      - Large graphs: docs/large-graphs.md
      - Geometry: docs/geometry.md
  - Results:
      - Findings: docs/findings.md
      - How the boards work: docs/boards.md
      - Speed: docs/speed.md
      - Leaderboards:
          - Overview: leaderboards/README.md
          - Quantity: leaderboards/quantity/README.md
          - Topology: leaderboards/topology/README.md
          - Hierarchy: leaderboards/hierarchy/README.md
          - Heterophily: leaderboards/heterophily/README.md
          - Hypergraph: leaderboards/hypergraph/README.md
          - Multiplex: leaderboards/multiplex/README.md
  - API reference:
      - graphimb: docs/reference/graphimb.md
      - graphimb.diagnosis: docs/reference/diagnosis.md
      - graphimb.geometry: docs/reference/geometry.md
      - benchmark: docs/reference/benchmark.md
  - Development: docs/development.md

validation:
  omitted_files: info # for example, the study pages are reached only through links
  anchors: warn
  unrecognized_links: warn

theme:
  name: material
  font: false # use the reader's own fonts, so that a page loads nothing from other hosts
  features: [content.code.copy, navigation.sections, navigation.tabs]

markdown_extensions:
  - pymdownx.superfences
  - pymdownx.escapeall # the generated pages escape the same characters as on GitHub
  - toc:
      permalink: true
      slugify: !!python/object/apply:pymdownx.slugs.slugify { kwds: { case: lower } } # as on GitHub

plugins:
  - search
  - mkdocstrings:
      handlers:
        python:
          paths: [.]
          options:
            filters: ["!^_"]
            inherited_members: [default_budget]
            members_order: source
            merge_init_into_class: true
            separate_signature: true
            show_root_full_path: false
            show_root_heading: true
            show_source: false
            show_symbol_type_heading: true
