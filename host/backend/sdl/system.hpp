// What SDL leaves to the game on one system or another.
#pragma once

namespace graft::host {

/// Keeps the libraries below SDL from complaining on standard error.
void muteSoundLibraries();

/// Hands SDL the system's news of pads. Call it on the thread that started the pads.
void dispatchDeviceMessages();

} // namespace graft::host
