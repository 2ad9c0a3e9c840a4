// Asks whether mods may run on a system that cannot sandbox them.
#include "os/trust.hpp"
#include "app/screens/dialog.hpp"

namespace graft::host {
namespace {

class TrustScreen final : public Dialog {
public:
    using Dialog::Dialog;

private:
    void layOut() override {
        present({tr("Trust your mods?"),
                 tr("This system cannot sandbox mods. Any mod could then read, change or send away "
                    "your files. Your answer holds until you quit."),
                 {{Icon::fine, tr("Keep them unloaded"), [this] { context.navigator.close(); }},
                  {Icon::warning, tr("Load all my mods"),
                   [this] {
                       trustMods();
                       context.navigator.close();
                   }}},
                 280});
    }
};

} // namespace

std::unique_ptr<GameState> makeTrustScreen(ScreenContext& context) {
    return std::make_unique<TrustScreen>(context);
}

} // namespace graft::host
