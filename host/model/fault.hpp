// A plugin going wrong, and the marks that tell which one did.
#pragma once

#include <graft/abi.h>

#include <array>
#include <cstdint>
#include <exception>
#include <string>
#include <string_view>
#include <vector>

namespace graft::host {

/// Ordered by what each may do to the world: nothing, then read it, then change it.
enum class Callback : std::uint32_t {
    staticInitializer,
    registration,
    constructor,
    destructor,
    shape,
    load,
    render,
    spawn,
    remove,
    update,
    timer,
    overlap,
    touch,
    message,
    hostCheck
};

[[nodiscard]] constexpr std::string_view nameOf(Callback callback) {
    constexpr std::array names{"static initializer",
                               "registration",
                               "constructor",
                               "destructor",
                               "shape",
                               "onLoad",
                               "render",
                               "onSpawn",
                               "onRemove",
                               "update",
                               "onTimer",
                               "overlap callback",
                               "onTouch",
                               "message handler",
                               "a check by the host"};
    const auto index = static_cast<std::size_t>(callback);
    return index < names.size() ? names[index] : "a callback";
}

struct TypeInfo;

struct CallFrame {
    std::uint32_t plugin = 0; ///< its place in the load order
    Callback callback{};
    std::uint64_t serial = 0; ///< differs between any two calls
    graft_handle object = 0;
    const TypeInfo* type = nullptr;
};

/// Plugins, by their places in the load order. Past 64 they share bits, so it may hold too many.
struct PluginMask {
    static constexpr std::size_t bitCount = 64;

    void add(std::size_t plugin) { bits |= std::uint64_t{1} << (plugin % bitCount); }
    [[nodiscard]] bool has(std::size_t plugin) const {
        return (bits >> (plugin % bitCount) & 1U) != 0;
    }

    std::uint64_t bits = 0;
};

/// The plugin code that is running. A world process keeps it in memory that the shell can read.
struct CallStack {
    static constexpr std::uint32_t deepest = 32;

    std::uint64_t calls = 0;
    std::uint32_t ticksDone = 0; ///< of the request in hand
    std::uint32_t depth = 0;
    std::array<CallFrame, deepest> frames{};
    /// For each plugin, those that have given it an extreme number or a crowd of objects.
    std::array<PluginMask, PluginMask::bitCount> suspects{};

    /// Of harming the plugin that is `height` callbacks deep.
    [[nodiscard]] PluginMask suspectsAt(std::uint32_t height) const {
        return height > 0 && height <= deepest
                   ? suspects[frames[height - 1].plugin % suspects.size()]
                   : PluginMask{};
    }
};

struct StackFrame {
    std::string module;
    std::uint64_t offset = 0;
};

struct Fault : std::exception {
    enum class Kind : std::uint32_t {
        direct,     ///< a rule was broken, or the plugin gave up
        corruption, ///< may be the late effect of another plugin's stray write
        hang
    };

    Kind kind = Kind::direct;
    std::string cause;
    std::string plugin;  ///< the one that was running, if any
    PluginMask suspects; ///< of harming that one
    std::string type;
    std::uint64_t object = 0; ///< its id; 0 if it has none
    std::string callback;
    std::uint32_t ticksDone = 0;
    std::vector<StackFrame> stack;
    std::string printed; ///< what the running plugin had printed

    [[nodiscard]] const char* what() const noexcept override { return cause.c_str(); }
};

} // namespace graft::host
