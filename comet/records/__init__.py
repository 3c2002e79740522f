"""What readers store, as JSON. docs/formats.md describes each format."""
