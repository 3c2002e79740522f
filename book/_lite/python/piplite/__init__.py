"""Stands in for JupyterLite's installer, which the kernel imports. It would reach other sites."""
