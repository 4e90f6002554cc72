"""Running trials on fresh objects, live or from their cassettes."""
