// Draws the speech, question or list menu that a plugin has opened.
#pragma once

#include "app/ui/overlay.hpp"
#include "media/text/typeset.hpp"
#include "model/dialog_view.hpp"

namespace graft::host {

/// Translates it, and fits it to the overlay's screen. Accepts any DialogView.
void drawDialog(Overlay& overlay, const DialogView& dialog, const Prompts& prompts);

} // namespace graft::host
