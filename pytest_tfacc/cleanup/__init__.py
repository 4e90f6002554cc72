"""The state that live tests keep on disk, so that what a run leaves behind can be destroyed later."""
