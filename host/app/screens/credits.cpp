// The credits by themselves, from the title.
#include "app/screens/screen.hpp"
#include "app/ui/credit_roll.hpp"

namespace graft::host {
namespace {

class CreditsScreen final : public Screen {
public:
    explicit CreditsScreen(ScreenContext& shared)
        : Screen(shared), roll(font(), view().loadPlan.loadOrder, nullptr) {}

    void draw(Overlay& overlay) const override {
        roll.draw(overlay, menuPage.w / 2, rolled);
        drawHints(overlay, "");
    }

private:
    void layOut() override {
        constexpr Seconds pause{1.5};
        const Seconds dt = age - std::exchange(rolledAt, age);
        const float step = age > pause ? static_cast<float>(dt.count()) * 20 : 0;
        rolled = std::clamp(rolled + step, 0.0F, roll.length());
    }

    void handle(const MenuInput& input) override {
        rolled += static_cast<float>(input.down) * 33;
        if (input.confirms) {
            goBack();
        }
    }

    CreditRoll roll;
    float rolled = 0;
    Seconds rolledAt{};
};

} // namespace

std::unique_ptr<GameState> makeCreditsScreen(ScreenContext& context) {
    return std::make_unique<CreditsScreen>(context);
}

} // namespace graft::host
