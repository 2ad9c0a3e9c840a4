// The loaded plugins, and the one way into their code. It outlasts the worlds that run on it.
#pragma once

#include "model/fault.hpp"
#include "model/setting.hpp"
#include "world/draw/image_table.hpp"
#include "world/influence.hpp"
#include "world/objects/catalog.hpp"
#include "world/shell_questions.hpp"

#include <set>
#include <utility>

namespace graft::host {

struct World;
class Registration;

struct DeclaredSetting {
    std::uint32_t plugin = 0;
    graft_name id{}; ///< its name without the plugin's
    SettingInfo info;
};

/// Told just before each callback begins, and just before it ends.
class CallWatcher {
public:
    virtual ~CallWatcher() = default;
    virtual void beforeSwitch(const CallStack& calls) = 0;
};

class Runtime {
public:
    /// Ends the process at the place of a fault, so that its stack can be reported.
    using FatalHandler = void (*)(std::string_view cause);

    /// Without a handler, a Fault is thrown once the outermost callback has returned.
    explicit Runtime(CallStack& stack, FatalHandler handler = nullptr)
        : calls(stack), onFault(handler) {}

    /// The one whose plugin is calling the host. C function pointers carry no context.
    [[nodiscard]] static Runtime& active() { return *current; }

    /// Runs plugin code, marked so that whatever goes wrong in it is blamed on the plugin.
    template <class Code> void call(CallFrame frame, const Code& code) {
        if (calls.depth == CallStack::deepest) [[unlikely]] {
            blame(nestedTooDeeply);
            return;
        }
        current = this;
        frame.serial = ++calls.calls;
        tellWatcher();
        calls.frames[calls.depth++] = frame;
        code();
        tellWatcher();
        if (--calls.depth == 0 && pending) [[unlikely]] {
            throwPending();
        }
    }

    template <class Code>
    void call(const TypeInfo& type, Callback callback, graft_handle object, const Code& code) {
        call({type.plugin, callback, 0, object, &type}, code);
    }

    /// The innermost callback; there must be one.
    [[nodiscard]] CallFrame& running() const { return calls.frames[calls.depth - 1]; }

    [[nodiscard]] const CallStack& callStack() const { return calls; }

    /// False, with the caller blamed, if there is no room for the callbacks that a change to the
    /// world may run. Also false while a Fault waits to be thrown, so that recursion unwinds.
    [[nodiscard]] bool mayGoOn() {
        if (calls.depth >= CallStack::deepest - 1) [[unlikely]] {
            blameNesting();
        }
        return !pending;
    }

    /// Reports a fault of the running plugin.
    [[gnu::cold, gnu::noinline]] void blame(std::string_view cause);
    /// Reports a fault of an object's plugin, whichever plugin is running.
    [[gnu::cold, gnu::noinline]] void blame(const TypeInfo& type, graft_handle object,
                                            std::string_view cause);
    /// The same from inside a callback, where it never throws. Only the frame's plugin is needed.
    [[gnu::cold, gnu::noinline]] void blameAnother(CallFrame culprit, std::string_view cause);

    /// Notes the running plugin as the likely cause, should this type's plugin fault.
    void suspectOfHarming(const TypeInfo& type) {
        calls.suspects[type.plugin % calls.suspects.size()].add(running().plugin);
    }

    /// Each message is given once.
    void warn(const std::string& message);
    void forgetWarnings() { warned.clear(); }
    [[nodiscard]] std::vector<std::string> takeWarnings() { return std::exchange(warnings, {}); }

    std::vector<std::string> plugins; ///< in load order
    Catalog catalog;
    NameTable names;
    ImageTable images;
    Influence influence;
    std::vector<DeclaredSetting> settings; ///< in the order of their plugins
    ShellQuestions shell;
    Registration* registration = nullptr; ///< while a plugin registers
    World* world = nullptr;
    CallWatcher* watcher = nullptr;

private:
    void tellWatcher() const {
        if (watcher != nullptr) [[unlikely]] {
            watcher->beforeSwitch(calls);
        }
    }
    [[gnu::cold, gnu::noinline]] void blameNesting();
    [[noreturn, gnu::noinline]] void throwPending();

    static constexpr std::string_view nestedTooDeeply =
        "callbacks are nested too deeply: do two handlers send to each other?";
    static inline Runtime* current = nullptr;

    CallStack& calls;
    FatalHandler onFault;
    std::optional<Fault> pending;
    std::set<std::string> warned;
    std::vector<std::string> warnings;
};

/// A struct that crossed the ABI, with zeros for what an older plugin's version of it lacks.
template <class Sized> [[nodiscard]] Sized received(const Sized* theirs) {
    if (theirs->size >= sizeof(Sized)) [[likely]] {
        return *theirs;
    }
    if (theirs->size == 0) {
        Runtime::active().blame("it gave the host a struct whose size is not set");
    }
    Sized ours{};
    std::memcpy(&ours, theirs, theirs->size);
    return ours;
}

/// Fills as much of a plugin's struct as its version has. `fill` sets every member but `size`, in
/// place if it can: copying what has only just been written would stall the processor.
template <class Sized, class Fill> void fillIn(Sized* theirs, const Fill& fill) {
    const std::uint32_t size = theirs->size;
    if (size >= sizeof(Sized)) [[likely]] {
        fill(*theirs);
    } else {
        Sized ours{};
        fill(ours);
        std::memcpy(theirs, &ours, size);
    }
    theirs->size = size;
}

/// Likewise, from a whole struct.
template <class Sized> void reply(Sized* theirs, const Sized& ours) {
    fillIn(theirs, [&](Sized& filled) { filled = ours; });
}

} // namespace graft::host
