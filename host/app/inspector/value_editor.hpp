// The widget for each kind of field.
#pragma once

#include "app/inspector/inspector_state.hpp"

namespace graft::host {

class ValueEditor {
public:
    /// Returns a new value while one is dragged or picked, but only at the end if it is typed.
    [[nodiscard]] std::optional<Value> edit(InspectorState& state, const FieldShape& shape,
                                            const Value& seen);

private:
    /// What the widget in use shows, since the world answers a frame later and goes on changing.
    struct Draft {
        int frame = 0; ///< in which it was last shown
        Value before;
        Value value;
        bool isUnsent = false;
    };

    std::map<unsigned, Draft> drafts;
};

} // namespace graft::host
