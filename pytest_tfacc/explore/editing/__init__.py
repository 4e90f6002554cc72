"""Reading the block that is explored, and writing it again with edits."""
