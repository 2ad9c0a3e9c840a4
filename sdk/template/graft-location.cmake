# Written by `graft new`. It holds for this computer only, so git ignores it.
set(GRAFT_LOCATION @LOCATION@)
