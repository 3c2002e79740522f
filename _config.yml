title: Comet
author: the Comet contributors
copyright: "2026"
logo: book/_static/logo.svg

# `only_build_toc_files` alone would still read, and execute, the notebooks inside .venv.
only_build_toc_files: true
exclude_patterns: [".*", ".*/**", "_build", "**.ipynb_checkpoints", "book/_ext", "book/_static"]

execute:
  execute_notebooks: force # `cache` keeps old outputs after the engine changes
  timeout: 300
  stderr_output: remove-warn

parse:
  myst_enable_extensions: [deflist] # no dollarmath: it pulls MathJax from a CDN

html:
  favicon: book/_static/logo.svg

# The extension adds the launch and source buttons when it knows the repository's address.
repository:
  url: ""
  branch: main

latex:
  use_jupyterbook_latex: false

sphinx:
  recursive_update: true # without it, any html_theme_options removes the Binder button
  local_extensions:
    comet_site: book/_ext
  config:
    include_patterns: ["book/**"]
    language: en
    html_title: Comet, the card game
    html_static_path: [book/_static]
    templates_path: [book/_ext/templates]
    html_additional_pages: { index: root.html }
    html_context: { default_mode: auto }
    html_css_files: [book.css]
    html_show_copyright: false
    html_use_index: false
    html_theme_options:
      navbar_persistent: [] # otherwise the phone menu is dead and there are two search boxes
      use_fullscreen_button: false
      back_to_top_button: false # on a phone it covers the cards
      logo: { text: Comet, alt_text: "" }
      search_bar_text: Search the book
    myst_heading_anchors: 3
    myst_heading_slug_func: comet_site.pages.jupyter_anchor
    nb_execution_raise_on_error: true
    nb_code_prompt_show: Show the code
    nb_code_prompt_hide: Hide the code
    # Pages use our HTML output, not 4.4 MB of widget manager from a CDN.
    nb_ipywidgets_js: {}
    nb_mime_priority_overrides: [[html, application/vnd.jupyter.widget-view+json, null]]
