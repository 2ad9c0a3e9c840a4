// The widget for each kind of field.
#pragma once

#include "base/value.hpp"
#include "model/field_shape.hpp"

#include <functional>
#include <map>
#include <optional>

namespace graft::host {

class ValueEditor {
public:
    /// True if it has changed the reference.
    using EditReference = std::function<bool(Reference& reference)>;

    /// One that is live returns each value as it is typed.
    explicit ValueEditor(bool live = false) : isLive(live) {}

    /// Returns a new value while one is dragged or picked, but only at the end if it is typed.
    [[nodiscard]] std::optional<Value> edit(const FieldShape& shape, const Value& seen,
                                            const EditReference& editReference = {});

private:
    /// What the widget in use shows, since the world answers a frame later and goes on changing.
    struct Draft {
        int frame = 0; ///< in which it was last shown
        Value before;
        Value value;
        bool isUnsent = false;
    };

    bool isLive;
    std::map<unsigned, Draft> drafts;
};

} // namespace graft::host
