title: Comet
author: the Comet contributors
copyright: "2026"

# `only_build_toc_files` alone would still read, and execute, the notebooks inside .venv.
only_build_toc_files: true
exclude_patterns: [".*", ".*/**", "_build", "**.ipynb_checkpoints", "book/_*"]

execute:
  execute_notebooks: force # `cache` keeps old outputs after the engine changes
  timeout: 300
  stderr_output: remove-warn

parse:
  myst_enable_extensions: [deflist] # no dollarmath: it pulls MathJax from a CDN

latex:
  use_jupyterbook_latex: false

sphinx:
  local_extensions:
    comet_site: book/_ext
  config:
    # Jupyter Book always configures sphinx_comments, though we have none.
    extensions: [myst_nb, jupyter_book, sphinx_comments, sphinx_external_toc, comet_site]
    include_patterns: ["book/**"]
    language: en
    html_title: Comet, the card game
    html_theme: _theme
    html_theme_path: [book]
    html_theme_options:
      compares: [book/variants, book/arguments]
    html_static_path: [book/_static]
    html_additional_pages: { index: root.html, search: search.html, "404": 404.html }
    html_use_index: false
    myst_heading_anchors: 3
    myst_heading_slug_func: comet_site.pages.jupyter_anchor
    nb_execution_raise_on_error: true
    nb_code_prompt_show: "For programmers: show the code"
    nb_code_prompt_hide: Hide the code
    # Pages use our HTML output, not 4.4 MB of widget manager from a CDN.
    nb_ipywidgets_js: {}
    nb_mime_priority_overrides: [[html, application/vnd.jupyter.widget-view+json, null]]
