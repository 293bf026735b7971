project:
  type: website
  render: ["**/*.ipynb"]

format:
  html:
    theme: [cosmo, styles.scss]
    toc: true
    code-overflow: wrap
    grid: { sidebar-width: 250px, body-width: 1100px, margin-width: 170px, gutter-width: 1rem }
    html-math-method: mathml

website:
  search: true
  navbar:
    background: primary
  sidebar:
    style: floating
    collapse-level: 2
    contents:
      - text: Overview
        href: index.ipynb
      - section: Tutorials
        contents: tutorials/*.ipynb
      - section: Manual
        contents:
          - recipes.ipynb
          - method.ipynb
          - formats.ipynb
          - outputs.ipynb
          - settings.ipynb
          - glossary.ipynb
          - limits.ipynb
          - citing.ipynb
      - section: The papers
        contents:
          - papers/vicomtech_2023.ipynb
          - papers/elirf_2024.ipynb
          - papers/annotators.ipynb
          - papers/message_labels.ipynb
          - papers/window.ipynb
      - section: Benchmarks
        contents:
          - benchmarks/quality.ipynb
          - benchmarks/onset.ipynb
          - benchmarks/ablation.ipynb
          - benchmarks/gate.ipynb
          - benchmarks/few_labels.ipynb
          - benchmarks/large.ipynb
          - benchmarks/speed.ipynb
          - benchmarks/scale.ipynb
          - benchmarks/campaign.ipynb
          - benchmarks/gpu.ipynb
          - benchmarks/encoder_runtimes.ipynb
          - benchmarks/transformer_speed.ipynb
          - benchmarks/longformer_speed.ipynb
      - section: Reference
        contents:
          - architecture.ipynb
          - 12_package.ipynb
          - { section: Runtime, contents: 00_runtime/*.ipynb }
          - section: Data
            contents:
              - auto: 01_data/*.ipynb
              - { section: Readers, contents: 01_data/readers/*.ipynb }
              - { section: Datasets, contents: 01_data/datasets/*.ipynb }
          - { section: Metrics, contents: 02_metrics/*.ipynb }
          - section: Features
            contents:
              - auto: 03_features/*.ipynb
              - { section: Encoding, contents: 03_features/encoding/*.ipynb }
          - section: Models
            contents:
              - auto: 04_models/*.ipynb
              - { section: Pooled, contents: 04_models/pooled/*.ipynb }
              - { section: Fine-tuned, contents: 04_models/finetuned/*.ipynb }
              - { section: Peers, contents: 04_models/peers/*.ipynb }
          - { section: Detection, contents: 05_detection/*.ipynb }
          - { section: Annotation, contents: 06_annotation/*.ipynb }
          - { section: Sampling, contents: 07_sampling/*.ipynb }
          - { section: Reporting, contents: 08_reporting/*.ipynb }
          - { section: Experiments, contents: 09_experiments/*.ipynb }
          - { section: Campaigns, contents: 10_campaign/*.ipynb }
          - { section: Command line, contents: 11_cli/*.ipynb }

metadata-files: [nbdev.yml]
