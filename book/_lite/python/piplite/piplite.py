"""The kernel stores its installer's settings in this module."""
